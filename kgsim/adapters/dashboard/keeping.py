"""What the dashboard remembers of a file across restarts, in kgsim's home."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from kgsim.api.server import default_home
from kgsim.core.errors import InputError
from kgsim.core.files import make_folder, replacing

_T = TypeVar("_T")


class Kept(Generic[_T]):
    """Where the home cannot be written, a value lasts as long as the process."""

    def __init__(self, name: str, shape: TypeAdapter[_T]) -> None:
        self._name, self._shape = name, shape
        self._values: dict[Path, _T | None] = {}

    def get(self, about: Path) -> _T | None:
        if (file := self._file(about)) not in self._values:
            try:
                self._values[file] = self._shape.validate_json(file.read_bytes())
            except (OSError, ValidationError):  # such as one from another version
                self._values[file] = None
        return self._values[file]

    def put(self, about: Path, value: _T) -> None:
        self._values[file := self._file(about)] = value
        with suppress(InputError):
            make_folder(file.parent)
            with replacing(file, None) as written:
                written.write(self._shape.dump_json(value))

    def _file(self, about: Path) -> Path:
        key = sha256(bytes(about.resolve())).hexdigest()[:24]
        return default_home() / "dashboard" / f"{self._name}-{key}.json"
