"""Limits on a caller who is not the user of this machine, such as one who comes over HTTP."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Confinement:
    folder: Path | None
    """Where content may be read from, beside the shipped worlds. It is a real, absolute path."""
    folder_name: str = "the service's content folder"
    advice: str = "start the service with the file's folder as its content"
    """How a caller can have a file read that is outside the folder."""
    ticks: int = 10_000
    rows: int = 10_000
    query_seconds: float = 10

    def path(self, typed: str, beside: Path, shipped: Path) -> Path | None:
        """What a name stands for, if it may be read. Nothing outside is even looked for."""
        start = beside if beside.is_absolute() else self.folder
        if start is None or "\0" in typed:
            return None
        path = Path(os.path.normpath(start / typed))
        roots = [root for root in (self.folder, shipped) if root and path.is_relative_to(root)]
        is_inside = any(Path(os.path.realpath(path)).is_relative_to(r.resolve()) for r in roots)
        return path if is_inside else None


_current: ContextVar[Confinement | None] = ContextVar("confinement", default=None)
confinement = _current.get


@contextmanager
def confined(limits: Confinement | None) -> Iterator[None]:
    token = _current.set(limits)
    try:
        yield
    finally:
        _current.reset(token)
