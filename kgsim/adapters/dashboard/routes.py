"""The page, and the routes that only it uses. They are no part of the documented service."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Body, FastAPI, Query, Response
from fastapi.responses import HTMLResponse

from kgsim.adapters.dashboard.stories import Stories
from kgsim.adapters.dashboard.watched_source import WatchedSource
from kgsim.adapters.http.bodies import JsonRoute
from kgsim.adapters.http.replies import reply
from kgsim.adapters.http.worlds import Worlds
from kgsim.api.database import Database
from kgsim.api.verbs import verbs
from kgsim.api.world import World
from kgsim.core.confinement import confined
from kgsim.page.packing import packed_page

_A = TypeVar("_A")
_Text = Annotated[str, Body(embed=True)]
_Number = Annotated[int, Body(embed=True)]
_NOT_FRAMED = {"Content-Security-Policy": "frame-ancestors 'none'", "Cache-Control": "no-store"}


def add_routes(app: FastAPI, worlds: Worlds, source: WatchedSource | None) -> None:
    page, task = packed_page("kgsim"), dict[str, Any]()
    router = APIRouter(prefix="/dashboard", include_in_schema=False, route_class=JsonRoute)

    @app.get("/", include_in_schema=False)
    async def front_page() -> Response:
        return HTMLResponse(page, headers=_NOT_FRAMED)

    @router.get("/state")
    async def state(world: Annotated[list[str] | None, Query()] = None) -> Response:
        """All that the page must look at to notice any change."""

        def read(db: Database) -> dict[str, Any]:
            edited = source and {"path": str(source.path), "stamp": source.stamp()}
            found = {"worlds": db.worlds(), "cursors": db.cursors(world or [])}
            return found | {"source": edited, "task": dict(task) or None}

        return await worlds.read(_replying(read))

    @router.get("/verbs")
    async def list_verbs() -> Response:
        return reply(verbs())

    folders = [Path.cwd(), *([source.path.parent] if source else [])]
    _add_stories(router, worlds, Stories(folders), task)
    if source:
        _add_source(router, worlds, source)
    app.include_router(router)


def _add_source(router: APIRouter, worlds: Worlds, source: WatchedSource) -> None:
    @router.get("/edits")
    async def edits(world: str) -> Response:
        return await worlds.change(world, _replying(source.edits))

    @router.post("/patch")
    async def patch(world: _Text) -> Response:
        return await worlds.change(world, _replying(partial(World.patch, source=source.path)))

    @router.post("/replay")
    async def replay(world: _Text, name: _Text) -> Response:
        return await worlds.change(world, _replying(lambda w: w.replay(source.path, name)))


def _add_stories(router: APIRouter, worlds: Worlds, stories: Stories, task: dict[str, Any]) -> None:
    def progress(name: str, done: int, whole: int) -> None:
        task.update(name=name, share=done / whole if whole else None)

    async def in_turn(work: Callable[[Database], Any]) -> Response:
        try:
            return await worlds.write("", _replying(work))  # no world has that name
        finally:
            task.clear()

    @router.get("/stories")
    def list_stories() -> Response:
        return reply({name: stories.results.get(name) for name in stories.paths()})

    @router.post("/test")
    async def test(story: _Text, seeds: Annotated[int | None, Body()] = None) -> Response:
        def run(db: Database) -> None:
            stories.results[story] = db.test(stories.path(story), seeds=seeds, progress=progress)

        return await in_turn(run)

    @router.post("/play")
    async def play(story: _Text, seed: _Number) -> Response:
        return await in_turn(
            lambda db: db.play(stories.path(story), seed=seed, progress=progress).status()
        )


def _replying(work: Callable[[_A], Any]) -> Callable[[_A], Response]:
    """The user chose these files by starting the dashboard, so they may lie anywhere."""

    def run(given: _A) -> Response:
        with confined(None):
            return reply(work(given))

    return run
