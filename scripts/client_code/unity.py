"""The C# package's .meta files. From a git URL, Unity ignores any asset that has none."""

from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

_CLIENTS = Path(__file__).parents[2] / "clients"
_ASSETS = (
    "README.md",
    "package.json",
    "nuget.config",
    "Runtime",
    "Runtime/*.cs",
    "Runtime/*.asmdef",
)


def files() -> dict[str, str]:
    paths = (path for pattern in _ASSETS for path in (_CLIENTS / "csharp").glob(pattern))
    return {f"{path.relative_to(_CLIENTS).as_posix()}.meta": _meta(path) for path in sorted(paths)}


def _meta(path: Path) -> str:
    """The id comes from the path, so that it never changes."""
    guid = uuid5(NAMESPACE_URL, f"org.kgsim.client/{path.relative_to(_CLIENTS).as_posix()}").hex
    return f"fileFormatVersion: 2\nguid: {guid}\n" + "folderAsset: yes\n" * path.is_dir()
