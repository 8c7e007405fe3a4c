"""All that a program can rely on, as one fact to a line.

`python -m tests.release.surface FILE`, run with a release installed, records that release's.
"""

import dataclasses
import inspect
import json
import os
import secrets
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import kgsim

# Each is run with --json, in this order. WORLD is a name of this run's own, and DIR a folder.
COMMANDS = """
new DIR/town; check DIR/town; check DIR/broken.yaml; seed sova-shuffled; demo sova -w WORLD-case
contradictions; lines sera-venn; npc sera-venn; why-not sera-venn poi.terminal; demo -w WORLD
use WORLD
status; worlds; beliefs olfrid; why olfrid jarl-death; why you jarl-death; rumors; rumor jarl-death
why-not farengar jarl-death; blame jarl-death; path vignar olfrid; report --out DIR/page.html
why-not adrianne jarl-death; blame feud; path hrongar olfrid
browser; people; recap; factions; obligations; cause accuse/eorlund/t110; log; step 4 --log
do move you market; do move hulda market; do betray hulda; npc hulda; digest; verify; db status
export DIR/save; import DIR/save -w WORLD-copy; do help hulda; diff WORLD WORLD-copy
drop WORLD-copy --yes; init DIR/town -w WORLD-town; step; fork WORLD-fork
replay DIR/town WORLD-again; test DIR/story.yaml; what-if DIR/story.yaml --silence vignar
"""
STORY = """
world: whiterun
until: day 1 09:00
seeds: 2
actions: {at: day 1 07:00, help: balgruuf}
expect: {who: vignar, never_hears: jarl-death}
"""


def python_names(world):
    owners = {name: getattr(kgsim, name) for name in kgsim.__all__} | {"World.do": world.do}
    for name, thing in owners.items():
        yield f"kgsim.{name}"
        if dataclasses.is_dataclass(thing) or inspect.isfunction(thing):
            yield from _signature(name, thing)
            continue
        if inspect.isclass(thing):
            yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-1])
        for member in (member for member in dir(thing) if not member.startswith("_")):
            yield f"{name}.{member}"
            if inspect.isfunction(own := getattr(thing, member)) or inspect.ismethod(own):
                yield from _signature(f"{name}.{member}", own)


def _signature(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    yield f"{name} requires {[p.name for p in parameters if p.default is p.empty]}"
    for position, own in enumerate(parameters):
        yield f"{name} takes {own.name}"
        if own.kind is own.POSITIONAL_OR_KEYWORD:
            yield f"{name} takes {own.name} in position {position}"
        if own.default is not own.empty and not callable(own.default):
            yield f"{name} has {own.name}={own.default!r}"


def command_line(command, words="kgsim"):
    yield f"{words} requires {[own.name for own in command.params if own.required]}"
    arguments = [own for own in command.params if own.param_type_name == "argument"]
    for own in command.params:
        names = [f"argument {arguments.index(own)}"] if own in arguments else own.opts
        shape = "flag" if getattr(own, "is_flag", False) else f"{own.nargs} value"
        repeats = ", repeated" * bool(own.multiple)
        yield from (f"{words} {name}: {shape}{repeats}, default {own.default!r}" for name in names)
    for name, below in getattr(command, "commands", {}).items():
        yield from command_line(below, f"{words} {name}")


def json_keys(run, folder):
    """`run` takes a command's words, and gives its JSON whatever its exit status."""
    (folder / "broken.yaml").write_text("npcs: {ada: {schedule: nowhere}}")
    (folder / "story.yaml").write_text(STORY)
    world = f"surface-{secrets.token_hex(4)}"
    for line in filter(None, COMMANDS.replace("\n", "; ").split("; ")):
        words = [w.replace("WORLD", world).replace("DIR", str(folder)) for w in line.split()]
        name = " ".join(words[: 1 + (words[0] in ("do", "db"))])
        yield from (f"{name} gives {path}" for path in _paths(run(*words, "--json"), ""))


def _paths(value, path):
    if isinstance(value, list):
        for item in value:
            yield from _paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            # The keys of these are a world's own ids, or the reasons that happened to come up.
            if key not in ("slots", "truth", "heard", "names", "misses"):
                yield from _paths(item, f"{path}.{key}")


def world_keys():
    def keys(node):
        yield from node.get("properties", ())
        for form in node.get("anyOf", ()):
            yield from keys(form)

    schema = kgsim.schema()
    blocks = {"": schema, **schema["definitions"]}
    blocks.setdefault("Prerequisites", blocks["Condition"])  # which is what a line now requires
    for block, node in blocks.items():
        yield from (f"a world file's {block or 'top'} has {key}" for key in keys(node))


def surface(app, run, world, folder):
    from typer.main import get_command

    parts = (
        python_names(world),
        command_line(get_command(app)),
        json_keys(run, folder),
        world_keys(),
    )
    return {line for part in parts for line in part}


if __name__ == "__main__":
    try:
        from kgsim.cli.app import app
    except ImportError:  # the first release
        from kgsim.cli.main import app

    def run(*words):
        result = subprocess.run([sys.executable, "-m", "kgsim", *words], capture_output=True)
        return json.loads(result.stdout or sys.exit(os.fsdecode(result.stderr)))

    with kgsim.connect() as db, TemporaryDirectory() as folder:
        lines = surface(app, run, db.init("mall", replace=True), Path(folder))
    Path(sys.argv[1]).write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
