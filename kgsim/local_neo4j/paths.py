"""Spell a path so that Java finds the same file as Python does."""

import ctypes
import os
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

from kgsim.core.errors import ServerError

_LONGEST_PATH = 32767


def for_java(path: Path) -> str:
    """The path must exist."""
    # Python from the Microsoft Store has a private %LOCALAPPDATA%, which other programs don't see.
    real = os.path.realpath(path)
    if _java_can_read(real):
        return real
    if _java_can_read(short := _short_name(real)):
        return short
    raise ServerError(
        f"Java cannot open '{real}', which holds letters outside this system's code page. "
        "Set KGSIM_HOME and KGSIM_CACHE to folders with plain names, such as C:\\kgsim."
    )


def runnable(java: Path, cache: Path) -> Path:
    """Java cannot start from a path that it cannot read, even by its short name. A copy can."""
    if _java_can_read(str(java := java.resolve())):
        return java
    record = cache / f"java-copy-{java.stat().st_mtime_ns}.txt"  # an upgrade gets a new one
    if not (record.exists() and Path(record.read_text("utf-8")).exists()):
        folder = Path(mkdtemp(prefix="kgsim-java-", dir=os.environ.get("PROGRAMDATA")))
        shutil.copytree(java.parents[1], folder, dirs_exist_ok=True)
        record.write_text(str(folder / java.parent.name / java.name), "utf-8")
    return Path(record.read_text("utf-8"))


def _java_can_read(text: str) -> bool:
    """On Windows, Java gets its arguments in the ANSI code page."""
    return sys.platform != "win32" or text.encode("mbcs", "replace").decode("mbcs") == text


def _short_name(path: str) -> str:
    """The 8.3 name, such as C:\\Users\\5A1B~1, on a drive that keeps them."""
    buffer = ctypes.create_unicode_buffer(_LONGEST_PATH)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetShortPathNameW(path, buffer, _LONGEST_PATH)
    return buffer.value or path
