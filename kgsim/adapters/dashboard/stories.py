"""The stories that the Tests view offers, and their latest results."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kgsim.api.offline import SHIPPED
from kgsim.core.errors import InputError, suggest

_DEPTHS = ("*", "*/*")
_EXPECTS = re.compile(r"""^\W{0,2}expect["']?\s*:""", re.MULTILINE)


@dataclass
class Stories:
    folders: list[Path]
    results: dict[str, Any] = field(default_factory=dict)

    def paths(self) -> dict[str, Path]:
        """By the name that the page uses, and so it can name no other file."""
        own = (path for folder in self.folders for path in _stories_in(folder))
        shipped = sorted((SHIPPED / "stories").glob("*.yaml"))
        return {_label(path): path for path in own} | {
            path.stem: Path(path.stem) for path in shipped
        }

    def path(self, name: str) -> Path:
        if name not in (paths := self.paths()):
            raise InputError(f"There is no story '{name}'.", suggest(name, paths))
        return paths[name]


def _stories_in(folder: Path) -> Iterator[Path]:
    for path in sorted(path for depth in _DEPTHS for path in folder.glob(f"{depth}.y*ml")):
        with suppress(OSError):
            if _EXPECTS.search(path.read_text("utf-8", "replace")):
                yield path.resolve()


def _label(path: Path) -> str:
    here = Path.cwd().resolve()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
