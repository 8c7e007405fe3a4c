"""Write a user's file whole or not at all, and never over a file of another kind."""

import gzip
import os
import re
import secrets
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import TextIOBase
from pathlib import Path
from typing import IO, Any, BinaryIO, NamedTuple

from kgsim.core.errors import Argument, InputError, KgsimError

_HEAD = _CHUNK = 1 << 16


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
WALKTHROUGH = FileKind("a walkthrough", rb"# A walkthrough that `kgsim solve` found")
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


@contextmanager
def writing(file: str | os.PathLike[str] | BinaryIO, kind: FileKind | None) -> Iterator[BinaryIO]:
    """As `replacing`. A file object gets nothing until all is written, and is left open."""
    if isinstance(file, str | os.PathLike):
        with replacing(Path(file), kind) as draft:
            yield draft
        return
    _must_be_binary(file, "write")
    with temporary() as draft:
        yield draft
        draft.seek(0)
        with _blaming_the_file_object():
            shutil.copyfileobj(draft, file)


@contextmanager
def temporary() -> Iterator[BinaryIO]:
    with blaming_the_temporary_folder(), tempfile.TemporaryFile(prefix="kgsim-") as file:
        yield file


@contextmanager
def blaming_the_temporary_folder() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise KgsimError(
            f"Cannot write a temporary file: {error.strerror}.",
            f"Make room in {tempfile.tempdir or 'the temporary folder'}, or set TMPDIR to another.",
            code="cannot_write",
        ) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder '{folder}': {error.strerror}.") from None


@contextmanager
def reading(file: str | os.PathLike[str] | BinaryIO) -> Iterator[tuple[BinaryIO, str]]:
    """A file that can be read more than once, and its name for messages, if it has one."""
    if not isinstance(file, str | os.PathLike):
        _must_be_binary(file, "read")
        with temporary() as copy:
            copy.writelines(_chunks(file))
            copy.flush()
            if not copy.tell():
                message = "The file object is empty, or is at its end."
                raise InputError(message, "Rewind it with `seek(0)`.", code="bad_save")
            name = getattr(file, "name", None)  # a temporary file's is a number
            yield copy, name if isinstance(name, str) else ""
        return
    with ExitStack() as stack:
        try:
            opened = stack.enter_context(Path(file).open("rb"))
        except OSError as error:
            raise InputError(f"Cannot read '{file}': {error.strerror}.") from None
        yield opened, os.fspath(file)


def _must_be_binary(file: object, method: str) -> None:
    if isinstance(file, TextIOBase) or not hasattr(file, method):
        raise InputError("Give a path, or a file object that is open in binary mode.")


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    with _blaming_the_file_object():
        while chunk := file.read(_CHUNK):
            yield chunk


@contextmanager
def _blaming_the_file_object() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise InputError(f"The file object cannot be used: {error}.") from None
