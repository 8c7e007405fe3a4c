"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much is done, and the total (0 if unknown)."""


def silent(task: str, done: int, total: int) -> None:
    """The default: report nothing."""


def part_of(progress: Progress, before: int, whole: int) -> Progress:
    """Reports a task that starts from 0 as part of a longer one, of which `before` is done."""
    return lambda task, done, _: progress(task, before + done, whole)
