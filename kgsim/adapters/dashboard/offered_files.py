"""The stories and sources that the Tests view offers. The page can name no other file."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kgsim.api.offline import SHIPPED
from kgsim.core.errors import InputError, suggest

_DEPTHS = ("*", "*/*")
_OF_A_STORY = "(expect|world)"


def stories(source: Path | None) -> dict[str, Path]:
    folders = [Path.cwd(), *([source.parent] if source else [])]
    files = (
        path for folder in folders for depth in _DEPTHS for path in folder.glob(f"{depth}.y*ml")
    )
    # Either key will do, so that a story which misspells the other is offered all the same.
    found = {_label(path.resolve()): path for path in sorted(files) if _has(_OF_A_STORY, [path])}
    shipped = sorted((SHIPPED / "stories").glob("*.yaml"))
    return found | {path.stem: Path(path.stem) for path in shipped}


def sources(source: Path | None) -> dict[str, Path]:
    shipped = sorted((SHIPPED / "worlds").iterdir())
    mysteries = {one.name: one for one in shipped if _has("(cases|mystery)", one.glob("*.yaml"))}
    return ({_label(source.resolve()): source} if source else {}) | mysteries


def chosen(name: str, offered: dict[str, Path]) -> Path:
    if name not in offered:
        raise InputError(f"The dashboard does not offer '{name}'.", suggest(name, offered))
    return offered[name]


def _has(key: str, files: Iterable[Path]) -> bool:
    pattern = re.compile(rf"""^\W{{0,2}}{key}["']?\s*:""", re.MULTILINE)
    with suppress(OSError):
        return any(pattern.search(path.read_text("utf-8", "replace")) for path in files)
    return False


def _label(path: Path) -> str:
    here = Path.cwd().resolve()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
