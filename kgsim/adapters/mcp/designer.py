"""A designer's tools: every question, the checks, story tests and, if allowed, the actions."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import Field, create_model

from kgsim.adapters.http import arguments
from kgsim.adapters.http.arguments import Arguments
from kgsim.adapters.mcp.descriptions import TOOLS
from kgsim.adapters.mcp.serving import Tool
from kgsim.api import offline
from kgsim.api.database import Database
from kgsim.api.methods import CHANGES, QUESTIONS
from kgsim.api.verbs import verbs
from kgsim.api.world import World
from kgsim.core.confinement import Confinement, confined
from kgsim.core.errors import InputError
from kgsim.records import Replay

INSTRUCTIONS = (
    "kgsim simulates what game characters know. Start with `worlds`, `rumors` and `people`. `why`, "
    "`why_not`, `blame` and `cause` explain a belief or a deed. These tools show every secret."
)
_WORLD: Any = (
    str | None,
    Field(None, description="Default: the one last made here, or else the current."),
)
_ELSEWHERE = ("workers", "scheduler", "out", "keep", "scripts")
_Get = Callable[[], Database]


class _Designer:
    def __init__(self, current: Callable[[Database], str]) -> None:
        self._current = current
        self._limits = Confinement(
            Path.cwd().resolve(),
            folder_name="the folder in which the server runs",
            advice="move the file under that folder",
        )
        self._last_made: str | None = None

    def of_a_world(
        self, help: str | None, model: type[Arguments], call: Callable[..., Any], changes: bool
    ) -> Tool:
        def run(database: _Get, given: dict[str, Any]) -> Any:
            db = database()
            world = db.open(given.pop("world", None) or self._last_made or self._current(db))
            if call is World.diff:
                given["other"] = db.open(given["other"])
            with confined(self._limits):
                return self._plain(call(world, **given))

        return Tool(
            help or "", create_model(model.__name__, __base__=model, world=_WORLD), run, changes
        )

    def of_files(self, method: Callable[..., Any], changes: bool = False) -> Tool:
        def run(database: _Get, given: dict[str, Any]) -> Any:
            story = given.get("story")
            if story and not self._limits.path(story, Path(), offline.SHIPPED):
                raise InputError(f"'{story}' is not under {self._limits.folder_name}.")
            with confined(self._limits):
                return self._plain(
                    method(*[] if method is offline.check else [database()], **given)
                )

        model = arguments.of_method(method, method.__name__, without=_ELSEWHERE)
        return Tool(TOOLS.get(method.__name__, method.__doc__ or ""), model, run, changes)

    def _plain(self, result: Any) -> Any:
        """A world that has just been made becomes the default, as on the command line."""
        if isinstance(result, World):
            self._last_made = result.name
            return result.status()
        if isinstance(result, Replay):
            self._last_made = result.world
        return result


def tools(current: Callable[[Database], str], may_act: bool) -> Iterator[tuple[str, Tool]]:
    designer = _Designer(current)
    for method in (Database.worlds, offline.check, Database.test, Database.solve):
        yield method.__name__, designer.of_files(method)
    for name, method in (QUESTIONS | (CHANGES if may_act else {})).items():
        model = arguments.of_method(method, name)
        yield (
            name,
            designer.of_a_world(TOOLS.get(name, method.__doc__), model, method, name in CHANGES),
        )
    if may_act:
        yield "init", designer.of_files(Database.init, changes=True)
        for verb in verbs():
            yield (
                f"do_{verb.name}",
                designer.of_a_world(verb.help, arguments.of_verb(verb), _doing(verb.name), True),
            )


def _doing(verb: str) -> Callable[..., Any]:
    return lambda world, **given: getattr(world.do, verb)(**given)
