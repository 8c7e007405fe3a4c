"""The `do` commands, each made from its verb's description."""

from collections import defaultdict
from collections.abc import Callable
from inspect import Parameter, Signature
from typing import TYPE_CHECKING, Annotated, Any

import typer

from . import session, views
from .help import Jobs, late_group
from .options import Json, WorldName, pairs
from .output import warn, write

if TYPE_CHECKING:
    from kgsim.api import verbs

_REPEATED = ("list", "map", "keys")
_TYPES: dict[str, Any] = {"number": int, "flag": bool} | dict.fromkeys(_REPEATED, list[str])
_METAVARS = {"duration": "DURATION", "map": "NAME=VALUE", "number": "N"}
_SINGULAR = {"slots": "slot", "witnesses": "witness", "places": "person", "changes": "key"}


def _jobs() -> Jobs:
    from kgsim.api.verbs import verbs  # slow to import

    jobs = defaultdict(list)
    for verb in verbs():
        jobs[verb.job].append(_command(verb))
    return dict(sorted(jobs.items()))


def _command(verb: "verbs.Verb") -> Callable[..., None]:
    # There is no way to type a map of maps.
    parameters = [own for own in verb.parameters if own.sort != "map of maps"]

    def command(world: str | None, as_json: bool, **typed: Any) -> None:
        for own in parameters:
            if own.sort in ("map", "keys"):
                typed[own.name] = pairs(typed[own.name], _SINGULAR.get(own.name, own.name))
            elif own.sort == "list":
                typed[own.name] = typed[own.name] or own.default
        with session.opened(world) as opened:
            report = getattr(opened.do, verb.name)(**typed)
            names = opened.names  # which the action has read, so no failure can come after it
        warn(report.warnings)
        write(report, as_json, lambda: views.happenings.acted(report, names))

    declared = [
        *map(_parameter, parameters),
        Parameter("world", Parameter.KEYWORD_ONLY, default=None, annotation=WorldName),
        Parameter("as_json", Parameter.KEYWORD_ONLY, default=False, annotation=Json),
    ]
    example = f"\n\nExample: kgsim do {verb.name} {verb.example}" * bool(verb.example)
    command.__name__, command.__doc__ = verb.name, verb.help + example
    command.__annotations__ = {own.name: own.annotation for own in declared}
    vars(command)["__signature__"] = Signature(declared)
    return command


def _parameter(own: "verbs.Parameter") -> Parameter:
    is_repeated = own.sort in _REPEATED
    help = own.help + " Give it once for each." * (is_repeated and not own.is_positional)
    metavar = "WORDS" if own.name == "text" else _METAVARS.get(own.sort)
    flag = f"--{_SINGULAR.get(own.name, own.name).replace('_', '-')}"
    how = (
        typer.Argument(help=help, metavar="NAME=VALUE..." if own.sort in _REPEATED[1:] else None)
        if own.is_positional
        else typer.Option(flag, help=help, metavar=metavar)
    )
    default = Parameter.empty if own.is_required else None if is_repeated else own.default
    annotation = Annotated[_TYPES.get(own.sort, str), how]  # type: ignore[valid-type]
    return Parameter(own.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


app = late_group(_jobs, name="do", help="Act on a world, with effect at once.")
