"""Time `solve` against `test`, count the candidates of `tune`, and find what Dask costs."""

import json
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import TypeVar

import psutil

from benchmarks.bench import Bench, fresh_bench, machine
from benchmarks.town import town
from kgsim import Database

_T = TypeVar("_T")
SEEDS, MANY_SEEDS = 20, 200


def timed(work: Callable[[], _T]) -> tuple[_T, float]:
    began = perf_counter()
    return work(), perf_counter() - began


def time_solving(db: Database) -> None:
    db.solve("manor", seeds=1)  # so that neither pays for planning
    _, testing = timed(partial(db.test, "manor", seeds=SEEDS))
    found, solving = timed(partial(db.solve, "manor", seeds=SEEDS))
    print(f"solve manor: {found.share:.0%} of {SEEDS} seeds in {solving:.0f} s")
    print(*(f"  seed {own.seed}: {own.reason}" for own in found.seeds if not own.solved), sep="\n")
    print(f"test manor: {testing:.0f} s, so solving takes {solving / testing:.1f} times as long")


def count_candidates(db: Database, bench: Bench) -> None:
    """The mark is the last to hear of a theft, and must not hear of it in any of three seeds."""
    content = town(200, 1) | {"rules": {"talk_chance": 0.6}}
    (bench.folder / "town.yaml").write_text(json.dumps(content))
    world = db.init(content)
    world.step(until="day 2 00:00", log=False)
    for mark in world.rumor("theft-0").holders[-3:]:
        story: dict[str, object] = {"world": "town.yaml", "until": "day 2 00:00", "seeds": 3}
        story["expect"] = {"who": mark.npc, "never_hears": "theft-0"}
        (bench.folder / "leak.yaml").write_text(json.dumps(story))
        found, seconds = timed(partial(db.tune, bench.folder / "leak.yaml", silence=3))
        answer = f"{len(found.changes.silence)} silenced" if found.found else "none confirmed"
        print(f"tune --silence 3: {answer}, {found.played} candidates, {seconds:.0f} s", flush=True)


def time_scheduler(db: Database) -> None:
    """One worker does just what this process would, so the difference is Dask's."""
    db.test("whiterun", seeds=SEEDS)
    for workers in (None, 1, 2):
        peaks: list[int] = []

        def note(*_: object, peaks: list[int] = peaks) -> None:
            own = [p for p in psutil.Process().children(recursive=True) if "java" not in p.name()]
            peaks.append(max(p.memory_info().rss for p in (psutil.Process(), *own)))

        test = partial(db.test, "whiterun", seeds=MANY_SEEDS, workers=workers)
        _, seconds = timed(partial(test, progress=note) if workers else test)
        halves = [max(own, default=0) / 1e6 for own in (peaks[: len(peaks) // 2], peaks)]
        memory = f", at most {halves[0]:.0f} MB by half way and {halves[1]:.0f} MB in all" * bool(
            peaks
        )
        print(f"{MANY_SEEDS} seeds, {workers or 'no'} workers: {seconds:.0f} s{memory}", flush=True)


def main() -> None:
    print(machine())
    with fresh_bench() as bench:
        db = Database(bench.store)
        time_solving(db)
        count_candidates(db, bench)
        time_scheduler(db)


if __name__ == "__main__":
    main()
