"""A limit on the real time that a search may take."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import time

from kgsim.core.clock import duration_of
from kgsim.core.errors import InputError
from kgsim.core.progress import Progress


class _OutOfTimeError(Exception):
    pass


@dataclass
class Budget:
    ends: float
    stopped: str | None = None
    """Why the search ended early: `time` or `interrupted`."""

    @classmethod
    def of(cls, duration: float | str) -> "Budget":
        if (seconds := duration_of(duration)) <= 0:
            raise InputError("The budget must be more than no time.")
        return cls(time() + seconds)

    def watching(self, progress: Progress) -> Progress:
        """All long work reports often, so that is where it is stopped."""

        def report(task: str, done: int, total: int) -> None:
            if time() > self.ends:
                raise _OutOfTimeError
            progress(task, done, total)

        return report

    @contextmanager
    def until_stopped(self) -> Iterator[None]:
        """The caller goes on after the block, with the best that it has."""
        try:
            yield
        except _OutOfTimeError:
            self.stopped = "time"
        except KeyboardInterrupt:
            self.stopped = "interrupted"
