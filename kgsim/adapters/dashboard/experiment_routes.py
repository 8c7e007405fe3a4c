"""The routes of the Tests view. They run one at a time, and keep their latest results."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, Body, Response

from kgsim.adapters.dashboard.offered_files import chosen, sources, stories
from kgsim.adapters.dashboard.replying import Text, replying
from kgsim.adapters.dashboard.results import Result, Results
from kgsim.adapters.http.replies import as_json, reply
from kgsim.adapters.http.worlds import Worlds
from kgsim.api.database import Database
from kgsim.api.offline import paths_of, paths_of_story
from kgsim.api.searches import failing_seed, ranges, walkthrough
from kgsim.core.errors import InputError
from kgsim.core.files import blaming_the_temporary_folder
from kgsim.core.progress import Progress
from kgsim.records import Solution, Status, StoryTest, Tuning

_Number = Annotated[int, Body(embed=True)]
_MaybeNumber = Annotated[int | None, Body(embed=True)]


def add_routes(
    router: APIRouter,
    worlds: Worlds,
    watched: Path | None,
    progress: Progress,
    ended: Callable[[], None],
) -> None:
    tested = Results("test", Result[StoryTest], paths_of_story)
    tuned = Results("tune", Result[Tuning], paths_of_story)
    solved = Results("solve", Result[Solution], paths_of)

    async def in_turn(work: Callable[[Database], Any]) -> Response:
        try:
            return await worlds.write("", replying(work))  # no world has that name
        finally:
            ended()

    def offered() -> dict[str, Any]:
        told, worlds = stories(watched), sources(watched)
        found = {"tested": tested.among(told), "tuned": tuned.among(told)}
        return found | {"solved": solved.among(worlds), "stories": [*told], "sources": [*worlds]}

    @router.get("/experiments")
    def experiments() -> Response:
        return reply(offered())

    @router.get("/experiments/stamp")
    def stamp() -> Response:
        """It changes with the files on offer, with each result, and when one goes stale."""
        return reply(sha256(as_json(offered()).encode()).hexdigest()[:16])

    @router.post("/test")
    async def test(story: Text, seeds: _MaybeNumber = None) -> Response:
        def run(db: Database) -> None:
            path = chosen(story, stories(watched))
            tested.run(path, lambda: db.test(path, seeds=seeds, coverage=True, progress=progress))

        return await in_turn(run)

    @router.post("/tune")
    async def tune(
        story: Text,
        silence: _Number = 0,
        tell: _Number = 0,
        vary: Text = "",
        seeds: _MaybeNumber = None,
    ) -> Response:
        def run(db: Database) -> None:
            path, keys = chosen(story, stories(watched)), ranges(vary.replace(",", " ").split())
            search = partial(db.tune, silence=silence, tell=tell, vary=keys, seeds=seeds)
            tuned.run(path, lambda: search(path, progress=progress))

        return await in_turn(run)

    @router.post("/solve")
    async def solve(source: Text, case: Text = "", seeds: _Number = 20) -> Response:
        def run(db: Database) -> None:
            path = chosen(source, sources(watched))
            search = partial(db.solve, case=case or None, seeds=seeds)
            solved.run(path, lambda: search(path, progress=progress))

        return await in_turn(run)

    @router.post("/play")
    async def play(story: Text, seed: _Number) -> Response:
        def run(db: Database) -> dict[str, Any]:
            name, verdicts = failing_seed(db, chosen(story, stories(watched)), seed, progress)
            return {"world": name, "expectations": verdicts}

        return await in_turn(run)

    @router.post("/walk")
    async def walk(source: Text, seed: _Number) -> Response:
        def run(db: Database) -> Status:
            latest = solved.latest(path := chosen(source, sources(watched)))
            found = latest.found if latest else None
            if not found or seed not in (result.seed for result in found.seeds if result.solved):
                raise InputError(f"Seed {seed} has no walkthrough.", "Solve it again.")
            with blaming_the_temporary_folder(), TemporaryDirectory() as folder:
                file = Path(folder, f"{found.case}.yaml")
                file.write_text(walkthrough(path, found, seed), "utf-8")
                return db.play(file, seed=seed, progress=progress).status()

        return await in_turn(run)
