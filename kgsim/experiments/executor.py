"""Work in two threads, so that Neo4j runs one's statement while Python prepares the other's."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, CancelledError, ThreadPoolExecutor, wait
from functools import partial
from threading import Event
from typing import TypeVar

from kgsim.authoring.models.values import build_models
from kgsim.core.progress import Progress

_I = TypeVar("_I")
_R = TypeVar("_R")
_LANES = 2
_FEWEST_TO_SPLIT = 8
_SECONDS_PER_REPORT = 0.1


def in_threads(
    work: Callable[[Sequence[_I], Progress], list[_R]], items: Sequence[_I], progress: Progress
) -> list[_R]:
    """Results keep their order. Only the caller's thread reports progress, or is interrupted."""
    if len(items) < _FEWEST_TO_SPLIT:
        return work(items, progress)
    build_models()  # which two threads must not do at once
    size, stop = -(-len(items) // _LANES), Event()
    reports: list[tuple[str, int, int]] = [("", 0, 0)] * _LANES

    def note(lane: int, task: str, done: int, total: int) -> None:
        if stop.is_set():
            raise CancelledError
        reports[lane] = task, done, total

    with ThreadPoolExecutor(_LANES) as pool:
        try:
            lanes = [
                pool.submit(work, items[lane * size : (lane + 1) * size], partial(note, lane))
                for lane in range(_LANES)
            ]
            while True:
                ended, going = wait(lanes, _SECONDS_PER_REPORT, FIRST_EXCEPTION)
                for lane in ended:
                    lane.result()
                tasks, dones, totals = zip(*reports, strict=True)
                if all(tasks):
                    progress(tasks[0], sum(dones), sum(totals))
                if not going:
                    return [result for lane in lanes for result in lane.result()]
        finally:
            stop.set()
