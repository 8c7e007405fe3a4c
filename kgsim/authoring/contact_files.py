"""Read a contact file, however it is packed and laid out."""

import csv
import gzip
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from kgsim import clock
from kgsim.authoring.contacts import Contact, Contacts
from kgsim.authoring.document import File, Mark, MarkedDict
from kgsim.authoring.limits import MAX_BYTES, MAX_CONTACTS
from kgsim.authoring.yaml_reader import decode
from kgsim.errors import ContentError, InputError, Problem, suggest

_MOST_PROBLEMS = 20
_SEPARATORS = ("\t", ";", ",", " ")
_NOT_A_ROW = re.compile(r"\s*(#|%|sep=.\s*$)|[\s,;]*$")
_SECONDS = re.compile(r"(-?[0-9]{1,18})([.,][0-9]*)?")
_TIME_HEADS = ("t", "time", "timestamp", "at", "second", "seconds")
_PAIR_HEADS = (
    ("i", "j"), ("source", "target"), ("from", "to"), ("one", "other"), ("a", "b"), ("u", "v"),
    *((f"{noun}{first}", f"{noun}{second}")
      for noun in ("id", "node", "npc", "person", "user") for first, second in ("12", "ab", "ij")),
)  # fmt: skip
_SHAPE = "A row is a time in seconds and two people, such as '3600 ada ben'."


def read_contacts(given: Contacts, document: MarkedDict, people: Collection[str]) -> Contacts:
    block, mark = document["contacts"], document.marks["contacts"][1]
    if isinstance(block, MarkedDict):
        mark = block.marks["rows" if given.file is None else "file"][1]
    if given.file is None:
        lines = (given.rows or "").split("\n")
        table = _Table(mark.file, lines, mark.line + (len(lines) > 1), people)
    else:
        path = Path(mark.file.name).parent / os.path.expanduser(given.file)  # noqa: PTH111
        try:
            lines = re.split("\r\n|\r|\n", decode(str(path), _unpacked(path)))
        except ContentError:
            raise
        except InputError as error:
            raise ContentError([mark.problem(str(error))]) from None
        table = _Table(File(str(path), lines), lines, 0, people)
    if len(table.rows) > MAX_CONTACTS:
        raise ContentError([mark.problem(f"This is over the limit of {MAX_CONTACTS:,} contacts.")])
    contacts = list(table.contacts())
    if table.problems or not contacts:
        raise ContentError(table.problems or [mark.problem("There are no contacts here.", _SHAPE)])
    return Contacts.of(contacts)


def _unpacked(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises on a name that is too long)
        raise InputError(f"There is no file '{path}'.")
    try:
        with path.open("rb") as file:
            magic = file.read(4)
            file.seek(0)
            if magic.startswith(b"\x1f\x8b"):
                data = gzip.open(file).read(MAX_BYTES + 1)  # noqa: SIM115
            elif magic in (b"PK\3\4", b"PK\5\6"):
                archive = zipfile.ZipFile(file)
                data = archive.open(_only_member(archive, path)).read(MAX_BYTES + 1)
            else:
                data = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, cut short or encrypted"
        raise InputError(f"Cannot read '{path}': {cause}.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"'{path}' is over the limit of {MAX_BYTES // 10**6} MB, unpacked.")
    return data


def _only_member(archive: zipfile.ZipFile, path: Path) -> str:
    names = [
        name
        for name in archive.namelist()
        if not name.endswith("/") and not PurePosixPath(name).name.startswith(".")
    ]
    if len(names) != 1:
        raise InputError(f"'{path}' holds {len(names)} files. Zip the contact file alone.")
    return names[0]


class _Table:
    def __init__(self, file: File, lines: list[str], offset: int, people: Collection[str]) -> None:
        self._file, self._people = file, people
        rows = ((n, line) for n, line in enumerate(lines, offset) if not _NOT_A_ROW.match(line))
        self.rows = list(islice(rows, MAX_CONTACTS + 1))
        self.problems: list[Problem] = []
        self._unknown: set[str] = set()

    def contacts(self) -> Iterator[Contact]:
        if not self.rows:
            return
        separator = max(_SEPARATORS, key=self._fit)
        heads = self._heads(_cells(self.rows[0][1], separator))
        columns = heads or (0, 1, 2)
        for number, line in self.rows[bool(heads) :]:
            cells = _cells(line, separator)
            if len(self.problems) >= _MOST_PROBLEMS:
                return
            if len(cells) <= max(columns) or not all(cells[column] for column in columns):
                self._refuse(number, "", "This row lacks a time or a person.", _SHAPE)
            elif contact := self._contact(number, *(cells[column] for column in columns)):
                yield contact

    def _fit(self, separator: str) -> tuple[int, int]:
        """How much of the first rows makes sense, when they are split so."""
        rows = [_cells(line, separator) for _, line in self.rows[:5]]
        whole = [cells for cells in rows if len(cells) >= 3]
        return (
            sum(min(sum(cell in self._people for cell in cells), 2) for cells in whole),
            sum(1 + (_seconds(cells[0]) is not None) for cells in whole),
        )

    def _heads(self, cells: list[str]) -> tuple[int, ...] | None:
        """The columns of the time and the two people, if this row is a header."""
        heads = [re.sub(r"[\W_]", "", cell).lower() for cell in cells]
        time = next((heads.index(head) for head in _TIME_HEADS if head in heads), None)
        has_data = any(cell in self._people or _seconds(cell) is not None for cell in cells)
        if any(_seconds(cell) is not None for cell in cells) or (has_data and time is None):
            return None
        # A column with no head is a data frame's row number.
        named = [column for column, head in enumerate(heads) if head]
        time = (named or [0])[0] if time is None else time
        pair = next(([*map(heads.index, p)] for p in _PAIR_HEADS if set(p) <= set(heads)), None)
        columns = (time, *(pair or [column for column in named if column != time][:2]))
        return columns if len(set(columns)) == 3 else None

    def _contact(self, number: int, time: str, one: str, other: str) -> Contact | None:
        if (at := _seconds(time)) is None:
            self._refuse(number, time, f"'{time[:40]}' is not a time.", _SHAPE)
        elif abs(at) > clock.LATEST:
            self._refuse(number, time, f"{time} is past a million days.", "Give it in seconds.")
        elif one == other:
            self._refuse(number, other, "Nobody meets themselves.", "Remove the row.")
        elif one in self._people and other in self._people:
            return Contact(at, one, other)
        for id in sorted({one, other} - self._unknown):
            if id not in self._people:
                self._unknown.add(id)
                fix = suggest(id, self._people)
                fix = fix if fix.startswith("Did") else "Add them under 'npcs'."
                self._refuse(number, id, f"There is no person '{id[:200]}'.", fix)
        return None

    def _refuse(self, number: int, cell: str, message: str, fix: str) -> None:
        line = "".join(self._file.lines[number : number + 1])
        found = re.search(rf"(?<!\w){re.escape(cell)}(?!\w)", line) if cell else None
        mark = Mark(self._file, number, found.start() if found else 0)
        self.problems.append(mark.problem(message, fix))


def _cells(line: str, separator: str) -> list[str]:
    line = unicodedata.normalize("NFC", line)
    if separator == " ":
        line = " ".join(line.split())
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell.strip() for cell in cells]


def _seconds(cell: str) -> int | None:
    if found := _SECONDS.fullmatch(cell):
        return int(found[1])
    try:
        return clock.parse_moment(cell)
    except InputError:
        return None
