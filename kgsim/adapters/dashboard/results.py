"""The latest result of each search, and whether its files have been edited since."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from kgsim.adapters.dashboard.keeping import Kept

_T = TypeVar("_T")


@dataclass(frozen=True)
class Result(Generic[_T]):
    found: _T
    paths: list[Path]
    digest: str

    @property
    def is_stale(self) -> bool:
        return _digest(self.paths) != self.digest


class Results(Generic[_T]):
    def __init__(
        self, name: str, shape: type[Result[_T]], paths_of: Callable[[Path], list[Path]]
    ) -> None:
        self._kept, self._paths_of = Kept(name, TypeAdapter(shape)), paths_of

    def run(self, file: Path, search: Callable[[], _T]) -> None:
        paths = [path.absolute() for path in self._paths_of(file)]
        digest = _digest(paths)  # first, so that an edit during the search counts
        self._kept.put(file, Result(search(), paths, digest))

    def latest(self, file: Path) -> Result[_T] | None:
        return self._kept.get(file)

    def among(self, offered: Mapping[str, Path]) -> dict[str, dict[str, Any]]:
        return {
            name: {"found": result.found, "is_stale": result.is_stale}
            for name, file in offered.items()
            if (result := self.latest(file))
        }


def _digest(paths: Iterable[Path]) -> str:
    return sha256(repr([*map(_held, paths)]).encode()).hexdigest()


def _held(path: Path) -> object:
    """What it holds, so that saving it unchanged or undoing an edit leaves a result fresh."""
    try:
        if path.is_dir():
            return sorted(
                file.name for kind in ("y*ml", "csv") for file in path.glob(f"[!.]*.{kind}")
            )
        return sha256(path.read_bytes()).digest()
    except OSError:
        return None
