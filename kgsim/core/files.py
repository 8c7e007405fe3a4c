"""Write a user's file whole or not at all, and never over a file of another kind."""

import gzip
import os
import re
import secrets
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, BinaryIO, NamedTuple

from kgsim.core.errors import Argument, InputError

_HEAD = 1 << 16


class FileKind(NamedTuple):
    """Something that kgsim writes, and how such a file begins."""

    name: str
    beginning: bytes
    """A regular expression."""
    open: Callable[[Path, str], IO[Any] | gzip.GzipFile] = open

    def matches(self, path: Path) -> bool:
        with suppress(OSError, EOFError, zlib.error), self.open(path, "rb") as file:
            return bool(re.match(self.beginning, file.read(_HEAD), re.DOTALL))
        return False


SAVE = FileKind("a kgsim save", rb'\{"kgsim_save":', gzip.open)
REPORT = FileKind("a kgsim report", rb"<!doctype html>.*: who knows what</title>\s*<style>")
SEED_RECORD = FileKind("a seed's record", rb'\{\s*"meta": \{.*"content_hash":')
JUNIT = FileKind("a JUnit report", rb"(<\?xml[^>]*>)?\s*<testsuites?\b")


@contextmanager
def replacing(path: Path, kind: FileKind | None) -> Iterator[BinaryIO]:
    """An old file stays as it is until the new one is complete. With no kind, any file may go."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".kgsim-{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"'{path}' is not a file. Choose another name.")
        if kind and target.exists() and target.stat().st_size and not kind.matches(target):
            raise InputError(
                f"'{path}' exists and is not {kind.name}, so it was left as it is.",
                *("Choose another name, or use ", Argument("overwrite"), "."),
                code="other_kind_of_file",
            )
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write '{path}': {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
