"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much is done, and the total (0 if unknown)."""


def silent(task: str, done: int, total: int) -> None:
    """The default: report nothing."""
