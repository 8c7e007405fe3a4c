"""The file itself: gzipped lines of JSON, with a header first and a checksum last."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, BinaryIO

from kgsim.core.errors import Call, InputError, KgsimError
from kgsim.core.rows import Row
from kgsim.graph.migrations import FORMAT, must_be_readable

MAX_UNPACKED = 8 * 10**9
MAX_LINE = 100 * 10**6
_MAGIC = b'{"kgsim_save":'


def write(file: BinaryIO, header: Row, parts: Iterable[Row]) -> None:
    file.seek(0)  # a transaction may be tried again
    file.truncate()
    checksum, size = sha256(), 0
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0) as packed:
        for parts_so_far in ([{"kgsim_save": FORMAT} | header], parts):
            for line in map(_line, parts_so_far):
                size += len(line)
                if size > MAX_UNPACKED or len(line) > MAX_LINE:
                    raise KgsimError("This world is past the limits of a save.")
                checksum.update(line)
                packed.write(line)
        packed.write(_line({"sha256": checksum.hexdigest()}))


def check(path: Path) -> Row:
    """Read the whole file without keeping it, and give its header."""
    lines = _lines(path)
    header = _parsed(path, next(lines))
    for _ in lines:
        pass
    return header


def parts(path: Path) -> Iterator[Row]:
    """All but the header and the checksum. It raises at the end if they do not match."""
    lines = _lines(path)
    next(lines)
    return (_parsed(path, line) for line in lines)


def damaged(path: Path, cause: str) -> InputError:
    return InputError(
        f"The save '{path}' is damaged: {cause}. Export it again, or use another copy.",
        code="bad_save",
    )


def _line(part: Row) -> bytes:
    return json.dumps(part, separators=(",", ":")).encode() + b"\n"


def _lines(path: Path) -> Iterator[bytes]:
    checksum, size = sha256(), 0
    try:
        with gzip.open(path) as packed:
            if (line := packed.read(len(_MAGIC))) != _MAGIC:
                raise gzip.BadGzipFile("Not a gzipped")
            line += packed.readline(MAX_LINE)
            if type(version := _parsed(path, line)["kgsim_save"]) is not int or version < 1:
                raise damaged(path, "it names no format")
            must_be_readable(version, f"The save '{path}'")
            while following := packed.readline(MAX_LINE + 1):
                size += len(line)
                if size > MAX_UNPACKED or len(following) > MAX_LINE:
                    raise InputError(
                        f"The save '{path}' is past the limits: {MAX_UNPACKED // 10**9} GB "
                        f"unpacked, and {MAX_LINE // 10**6} MB in one line."
                    )
                checksum.update(line)
                yield line
                line = following
    except gzip.BadGzipFile as error:
        if str(error).startswith("Not a gzipped") and not size:
            raise InputError(
                f"'{path}' is not a kgsim save.", Call("export"), " makes one.", code="bad_save"
            ) from None
        raise damaged(path, "it does not unpack") from None
    except (EOFError, zlib.error):
        raise damaged(path, "it is cut short or does not unpack") from None
    except OSError as error:
        raise InputError(f"Cannot read '{path}': {error.strerror}.") from None
    if line != _line({"sha256": checksum.hexdigest()}):
        raise damaged(path, "its checksum does not match")


def _parsed(path: Path, line: bytes) -> Row:
    try:
        part: Any = json.loads(line)
    except (ValueError, RecursionError):
        part = None
    if not isinstance(part, dict):
        raise damaged(path, "a line is not a JSON object")
    return part
