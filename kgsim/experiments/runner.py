"""Run a task on batches of seeds, in this process. `cluster.py` does the same on Dask."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from more_itertools import sliced

from kgsim.authoring.models.content import Content
from kgsim.core.counts import seed_count
from kgsim.core.progress import Progress
from kgsim.graph.store import Store

_I = TypeVar("_I")
_R = TypeVar("_R")
Task = Callable[[Store, Sequence[_I], Progress], _R]
"""It may be sent to a worker, so it holds all that it needs, and its result is small."""
_MOST_WORLDS = 100
_MOST_PEOPLE = 3000


class Runner:
    def __init__(self, store: Store) -> None:
        self.store = store

    def map(
        self, task: Task[_I, _R], items: Sequence[_I], content: Content, progress: Progress
    ) -> Iterator[_R]:
        """Each item takes one world. Results come in the order of the items."""
        for number, batch in enumerate(sliced(items, size := batch_size(content))):
            which = f"Worlds {number * size + 1} to {number * size + len(batch)} of {len(items)}"
            yield task(self.store, batch, named(which, progress))


def batch_size(content: Content) -> int:
    """Small enough that memory does not grow with the number of seeds."""
    return min(max(_MOST_PEOPLE // len(content.npcs), 1), _MOST_WORLDS)


def named(name: str, progress: Progress) -> Progress:
    return lambda task, done, all: progress(f"{name}: {task[:1].lower()}{task[1:]}", done, all)


def seed_range(seeds: object, first: int = 0) -> range:
    return range(first, first + seed_count(seeds))
