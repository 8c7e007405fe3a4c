"""The page, and the routes that only it uses. They are no part of the documented service."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Query, Response
from fastapi.responses import HTMLResponse

from kgsim.adapters.dashboard import experiment_routes
from kgsim.adapters.dashboard.replying import Text, replying
from kgsim.adapters.dashboard.watched_source import WatchedSource
from kgsim.adapters.http.bodies import JsonRoute
from kgsim.adapters.http.replies import reply
from kgsim.adapters.http.routing import Identity
from kgsim.adapters.http.worlds import Target, Worlds
from kgsim.api.database import Database, identities_and_cursors
from kgsim.api.event_kinds import event_kinds
from kgsim.api.verbs import verbs
from kgsim.api.world import World
from kgsim.core.errors import InputError, KgsimError
from kgsim.page.packing import packed_page

_NOT_FRAMED = {"Content-Security-Policy": "frame-ancestors 'none'", "Cache-Control": "no-store"}


def add_routes(
    app: FastAPI, worlds: Worlds, source: WatchedSource | None, is_stopping: Callable[[], bool]
) -> None:
    page, task = packed_page("kgsim"), dict[str, Any]()

    def progress(name: str, done: int, whole: int) -> None:
        if is_stopping():  # or the process would last until the search has ended
            raise KgsimError("The dashboard is stopping.")
        if task.get("is_unwanted"):
            raise InputError("The search was stopped.")
        task.update(name=name, share=done / whole if whole else None)

    router = APIRouter(prefix="/dashboard", include_in_schema=False, route_class=JsonRoute)

    @app.get("/", include_in_schema=False)
    async def front_page() -> Response:
        return HTMLResponse(page, headers=_NOT_FRAMED)

    @router.get("/state")
    async def state(world: Annotated[list[str] | None, Query()] = None) -> Response:
        """All that the page must look at to notice any change."""

        def read(db: Database) -> dict[str, Any]:
            edited = source and {
                "path": str(source.path),
                "stamp": source.stamp(),
                "has_a_world": source.has_a_world,
            }
            found = {"worlds": db.worlds(), "latest": identities_and_cursors(db, world or [])}
            return found | {"source": edited, "task": dict(task) or None}

        return await worlds.read(replying(read))

    @router.post("/stop")
    async def stop_the_search() -> Response:
        if task:
            task["is_unwanted"] = True
        return reply({})

    @router.get("/verbs")
    async def list_verbs() -> Response:
        return reply(verbs())

    @router.get("/kinds")
    async def kinds(world: str) -> Response:
        return await worlds.ask(Target(world), "kinds", replying(event_kinds))

    experiment_routes.add_routes(
        router, worlds, source.path if source else None, progress, task.clear
    )
    if source:
        _add_source(router, worlds, source)
    app.include_router(router)


def prepare(world: World) -> None:
    """Neo4j plans each question the first time, which the page should not have to wait for."""
    with suppress(InputError):
        world.movements()
        world.timeline()
        for headline in world.overview().claims[:1]:
            world.spread(headline.claim)


def _add_source(router: APIRouter, worlds: Worlds, source: WatchedSource) -> None:
    @router.post("/make")
    async def make() -> Response:
        return await worlds.write("", replying(source.world))

    @router.get("/edits")
    async def edits(world: str) -> Response:
        return await worlds.change(Target(world), replying(source.edits))

    @router.get("/warnings")
    def warnings() -> Response:
        return reply(source.warnings())

    @router.post("/patch")
    async def patch(world: Text, identity: Identity = None) -> Response:
        work = replying(partial(World.patch, source=source.path))
        return await worlds.change(Target(world, identity), work)

    @router.post("/replay")
    async def replay(world: Text, name: Text, identity: Identity = None) -> Response:
        work = replying(partial(World.replay, source=source.path, name=name))
        return await worlds.change(Target(world, identity), work)
