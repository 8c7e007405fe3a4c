"""Do an action that is given as data."""

from collections.abc import Mapping
from inspect import signature
from typing import Any

from kgsim.actions.act import perform
from kgsim.actions.verbs import Actions
from kgsim.api.world import World
from kgsim.core.errors import InputError

_VERBS = {name for name in vars(Actions) if not name.startswith("_")}


def attempt(world: World, verb: str, arguments: Mapping[str, Any]) -> str | None:
    """Gives the reason if it cannot be done."""
    try:
        if verb not in _VERBS:
            raise InputError(str(arguments.get("reason", f"There is no action '{verb}'.")))
        action = getattr(world.do, verb)
        if unknown := arguments.keys() - signature(action).parameters.keys():
            raise InputError(f"'{verb}' takes no '{min(unknown)}'.")
        action(**arguments)
    except InputError as error:
        reason = str(error)
        # It keeps its place in the log, so that later actions keep their ids and their luck.
        perform(
            world._stored,
            lambda act: act.record("skip", f"Skipped an action: {reason}", reason=reason),
        )
        return reason
    return None
