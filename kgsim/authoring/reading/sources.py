"""Find a source's files, and merge them with those of the worlds that it extends."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from kgsim.authoring.document import File, Mark, MarkedDict, MarkedList
from kgsim.authoring.reading.limits import MAX_BYTES
from kgsim.authoring.reading.merging import concatenate, overlay
from kgsim.authoring.reading.yaml_reader import YamlReader
from kgsim.core.confinement import Confinement, confinement
from kgsim.core.errors import MOST_PROBLEMS, ContentError, InputError, Problem, first_few, suggest
from kgsim.core.sources import SHIPPED

_WORD = re.compile(r"[\w.-]+(?::[\w.-]+)*")
_RAW_ONLY_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_ENDINGS = (".yaml", ".yml")


def shipped_worlds() -> list[str]:
    return sorted(folder.name for folder in (SHIPPED / "worlds").iterdir() if folder.is_dir())


def find(source: str | os.PathLike[str], beside: Path = Path()) -> Path:
    """A file or folder of the user's, or else a shipped world."""
    text = os.fspath(source)
    path, is_shipped = readable_path(text, beside), text.lower() in shipped_worlds()
    if text and path and os.path.exists(path) and (not is_shipped or _files(path)):  # noqa: PTH110
        return path
    if is_shipped:
        return SHIPPED / "worlds" / text.lower()
    if not path:
        is_file = text.lower().endswith(_ENDINGS)
        raise out_of_bounds(text, None if is_file else suggest(text, shipped_worlds()))
    has_folder = text and os.path.isdir(path.parent)  # noqa: PTH112
    nearby = [file.name for file in _files(path.parent)] if has_folder else []
    fix = suggest(path.name, [*shipped_worlds(), *nearby])
    raise InputError(f"There is no file, folder or shipped world '{text}'. {fix}")


def paths_of(source: Path) -> list[Path]:
    """The files and folders of a source and of what it extends, as far as they can be read."""
    reader = SourceReader()
    with suppress(InputError):
        document = reader.read(source)
        reader.paths += _contact_file(document)
    return reader.paths or [source]


def _contact_file(document: MarkedDict) -> list[Path]:
    section, key = document, "contacts"
    if isinstance(document.get(key), MarkedDict):
        section, key = document[key], "file"
    if not isinstance(name := section.get(key), str):
        return []
    return [*filter(None, [readable_path(name, Path(section.marks[key][1].file.name).parent)])]


def readable_path(typed: str, beside: Path = Path()) -> Path | None:
    """None for one that the caller may not read."""
    if limits := confinement():
        return limits.path(typed, beside, SHIPPED)
    return beside / os.path.expanduser(typed)  # noqa: PTH111 (Path's own raises on ~nobody)


def out_of_bounds(typed: str, fix: str | None) -> InputError:
    limits = confinement() or Confinement(None)
    message = f"'{typed}' is not a shipped world, and not in {limits.folder_name}."
    if fix is None:
        fix = f"Send the file's text, or {limits.advice}."
    return InputError(message, fix, code="path_refused")


def is_yaml(source: str) -> bool:
    """Whether it is content itself, and not the name of some."""
    if "\n" not in source and ": " not in source:
        return False
    path = readable_path(source)
    return not (path and os.path.exists(path))  # noqa: PTH110


def as_yaml(content: Mapping[str, Any]) -> str:
    text, encoder = StringIO(), json.JSONEncoder(indent=1, ensure_ascii=False, default=os.fspath)
    try:
        # In pieces, since nesting and shared parts can make a small dict into a huge text.
        for piece in encoder.iterencode(dict(content)):
            text.write(piece)
            if text.tell() > MAX_BYTES:
                raise _too_large("<dict>")
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"A dict of content may hold only what YAML can: {error}.") from None
    return _RAW_ONLY_IN_JSON.sub(lambda found: json.dumps(found[0])[1:-1], text.getvalue())


def _too_large(name: str) -> InputError:
    return InputError(f"'{name}' is over the limit of {MAX_BYTES // 10**6} MB of YAML.")


class TableFile(NamedTuple):
    path: Path
    is_inherited: bool


class SourceReader:
    def __init__(self) -> None:
        self._yaml = YamlReader()
        self._bytes = 0
        self.paths: list[Path] = []
        """Each file and folder that it has read, or has tried to."""
        self.tables: list[TableFile] = []
        """Its translation tables, and then those of what it extends."""
        self.tables_folder: Path | None = None
        self.unread_words: set[str] = set()
        """All that stands in files that could not be read, any of which may be an id."""

    @property
    def problems(self) -> list[Problem]:
        return [*self._yaml.problems, *first_few(self._yaml.ambiguous_nulls())]

    def read(self, path: Path, extended_by: tuple[Path, ...] = ()) -> MarkedDict:
        self._note_tables(path, bool(extended_by))
        return self._on_its_base(self._read_files(path, bool(extended_by)), path, extended_by)

    def read_text(self, text: str, name: str) -> MarkedDict:
        """Files that it names are looked for in the working folder."""
        data = text.encode(errors="surrogatepass")
        self._count(len(data), name)
        merged = MarkedDict(Mark(File(name, []), 0, 0))
        for document in self._yaml.read(name, data):
            self._join(merged, document, levels=1)
        return self._on_its_base(merged, Path(name), ())

    def _note_tables(self, path: Path, is_base: bool) -> None:
        folder = path / "languages" if path.is_dir() else path.with_suffix(".languages")
        self.tables_folder = self.tables_folder if is_base else folder
        files = _files(_within_bounds(folder), (".csv",)) if os.path.isdir(folder) else []  # noqa: PTH112
        self.tables += [TableFile(_within_bounds(file), is_base) for file in files]
        self.paths += [folder, *files]

    def _count(self, size: int, name: str) -> None:
        self._bytes += size
        if self._bytes > MAX_BYTES:
            raise _too_large(name)

    def _on_its_base(
        self, document: MarkedDict, path: Path, extended_by: tuple[Path, ...]
    ) -> MarkedDict:
        base = document.pop("extends", None)
        if base is None:
            return document
        mark = document.marks["extends"][1]
        if not isinstance(base, str):
            raise ContentError([mark.problem("'extends' takes one file, folder or world.")])
        try:
            base_path = find(base, path if path.is_dir() else path.parent)
        except InputError as error:
            raise ContentError([*self.problems, mark.problem(str(error))]) from None
        extended_by = (*extended_by, path.resolve())
        if base_path.resolve() in extended_by:
            raise ContentError([mark.problem(f"'{base}' leads back to this world.")])
        inherited = self.read(base_path, extended_by)
        inherited.pop("name", None)
        result: MarkedDict = overlay(inherited, document)
        return result

    def _read_files(self, path: Path, is_base: bool) -> MarkedDict:
        files = _files(path)
        self.paths += [path, *files]
        if not files:
            raise InputError(f"'{path}' holds no .yaml or .yml files.")
        self._count(sum(file.stat().st_size for file in files), str(path))
        merged = MarkedDict(Mark(File(str(files[0]), []), 0, 0))
        unreadable: dict[Path, Sequence[Problem]] = {}
        for file in files:
            try:
                for document in self._yaml.read(str(file), file.read_bytes()):
                    self._join(merged, document, levels=1)
            except ContentError as error:
                unreadable[file] = error.problems
            except OSError as error:
                raise InputError(f"Cannot read '{file}': {error.strerror}.") from None
        self._yaml.problems += chain.from_iterable(unreadable.values())
        # The other files can still be checked, unless they may build on what is missing.
        for file in unreadable:
            if is_base or not merged:
                raise ContentError(self.problems)
            words = _WORD.finditer(file.read_text("utf-8", "replace"))
            self.unread_words.update(word[0] for word in words)
            if "extends" in self.unread_words:
                raise ContentError(self.problems)
        return merged

    def _join(self, merged: MarkedDict, document: MarkedDict, levels: int) -> None:
        """Files may share a section, but not an entry in it."""
        for key, value, marks in document.entries():
            earlier = merged.get(key)
            if key not in merged or (levels and earlier is None):
                merged.put(key, _own_copy(value) if levels else value, marks)
            elif levels and value is None:
                continue
            elif levels and isinstance(earlier, MarkedDict) and isinstance(value, MarkedDict):
                self._join(earlier, value, levels - 1)
            elif levels and (isinstance(earlier, list) or isinstance(value, list)):
                if not isinstance(earlier, list):
                    merged[key] = concatenate((earlier, merged.marks[key][1]))
                added = concatenate((value, marks[1]))
                merged[key] += added
                merged[key].marks += added.marks
            elif len(self._yaml.problems) <= MOST_PROBLEMS:
                message = f"'{key}' is given twice, first at {merged.marks[key][0]}."
                self._yaml.problems.append(marks[0].problem(message, "Keep one, or rename one."))


def _own_copy(section: Any) -> Any:
    """One to add to, since an alias may share the original."""
    if isinstance(section, MarkedDict):
        return overlay(section, MarkedDict(section.mark))
    return concatenate((section, section.mark)) if isinstance(section, MarkedList) else section


def _within_bounds(path: Path) -> Path:
    """It may be a link to somewhere else."""
    if not readable_path(f"./{path.name}", path.parent):
        raise out_of_bounds(str(path), "Put a copy in place of the link.")
    return path


def _files(path: Path, endings: tuple[str, ...] = _ENDINGS) -> list[Path]:
    if not path.is_dir():
        return [path] if path.is_file() else []
    try:
        children = sorted(path.iterdir())
    except OSError as error:
        raise InputError(f"Cannot read '{path}': {error.strerror}.") from None
    return [
        file
        for file in children
        if file.suffix.lower() in endings and not file.name.startswith(".") and file.is_file()
    ]
