"""Write a user's file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from kgsim.errors import InputError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """An old file stays as it is until the new one is complete."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".kgsim-{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"'{path}' is not a file. Choose another name.")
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
