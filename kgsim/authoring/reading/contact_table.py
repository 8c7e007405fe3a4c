"""From the lines of a contact file to contacts. `csv` reads the table, and this checks it."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from kgsim.authoring.document import File, Mark
from kgsim.authoring.models.contacts import Contact
from kgsim.core import clock
from kgsim.core.errors import MOST_PROBLEMS, InputError, Problem, suggest

SHAPE = "A row is a time in seconds and two people, such as '3600 ada ben'."
_SHAPE_OR_TITLE = f"{SHAPE} Close any quote, and start a title or a total with #."
_MOST_SUGGESTED = 30
_MOST_TITLES = 50
_SEPARATORS = "\t;, "
_NOT_A_ROW = re.compile(r"\s*(#|%|sep=.\s*$)|[\s,;]*$")
_ERROR_CELL = re.compile(r"\s*#(N/?[ABDV]|[A-Z¡¿А-Я][\w/]*[!?]|#{2,})[\s,;]")  # noqa: RUF001
# A spreadsheet may set thousands apart with a space that does not break.
_NUMBER = re.compile(
    r"-?[0-9]{1,18}(?:[\xa0\u202f][0-9]{3}){0,5}(?:([.,])[0-9]*)?([eE][-+]?[0-9]{1,2})?"
)
_LIKE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")
_TIME_HEADS = ("t", "time", "timestamp", "at", "second", "seconds")
_PAIR_HEADS = (
    ("i", "j"), ("source", "target"), ("from", "to"), ("one", "other"), ("a", "b"), ("u", "v"),
    *((f"{noun}{first}", f"{noun}{second}")
      for noun in ("id", "node", "npc", "person", "user") for first, second in ("12", "ab", "ij")),
)  # fmt: skip


class _Row(NamedTuple):
    line: int
    cells: list[str]


class ContactTable:
    def __init__(self, file: File, lines: list[str], offset: int, people: Collection[str]) -> None:
        self._file, self._lines, self._offset, self._people = file, lines, offset, people
        self._problems: list[Problem] = []
        self._unknown: set[str] = set()
        # csv.Sniffer goes by how often a character comes up, and takes '20,5;ada;ben' for commas.
        # Here there is no need to guess: the right separator is the one that sets people apart.
        self._separator = max(_SEPARATORS, key=self._people_found)
        self._marks_seen: set[str] = set()
        self._doubtful: list[tuple[int, str]] = []

    def contacts(self) -> Iterator[Contact]:
        rows = self._rows(self._separator)
        top = list(islice(rows, _MOST_TITLES))
        first, columns = self._layout(top)
        for line, cells in chain(top[first:], rows):
            if len(self._problems) > MOST_PROBLEMS:
                return
            if len(cells) <= max(columns) or not all(cells[column] for column in columns):
                self._refuse(line, "", "This row lacks a time or a person.", _SHAPE_OR_TITLE)
            elif contact := self._contact(line, *(cells[column] for column in columns)):
                yield contact

    def problems(self) -> list[Problem]:
        """Once the contacts have been read."""
        usual = "," if self._separator == ";" else "."
        for line, time in self._doubtful:
            # Whatever writes 86.400 as a decimal would not write a bare 40 in the same column.
            is_padded_alone = time.endswith("0") and "" in self._marks_seen
            if time[-4] not in self._marks_seen and (time[-4] != usual or is_padded_alone):
                whole, decimal = re.sub("[.,]", "", time), f"{time[:-4]}.{time[-3:]}0"
                message = f"'{time}' could be {whole} seconds, or about {time[:-4]}."
                self._refuse(line, time, message, f"Write {whole}, or {decimal} for a decimal.")
        return self._problems

    def _rows(self, separator: str) -> Iterator[_Row]:
        # Comments are emptied and not dropped, so that the reader counts lines as the file does.
        texts = (self._without_comment(line, separator) + "\n" for line in self._lines)
        read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
        reader, line = read(texts), 0
        try:
            for cells in reader:
                rows = [(line, cells)]
                # A quoted note may span lines, but a stray quote must not swallow contacts.
                for within in range(line + 1, reader.line_num):
                    text = self._without_comment(self._lines[within], separator)
                    rows += [(within, inner) for inner in read([text]) if self._is_contact(text)]
                for number, values in rows:
                    if any(values := [cell.strip() for cell in values]):
                        yield _Row(self._offset + number, values)
                line = reader.line_num
        except csv.Error:
            yield _Row(self._offset + line, [])

    def _without_comment(self, line: str, separator: str) -> str:
        line = unicodedata.normalize("NFC", line)
        # A spreadsheet's #N/A starts as a comment does, but the rest of a contact follows it.
        if _NOT_A_ROW.match(line) and not (_ERROR_CELL.match(line) and self._is_contact(line)):
            return ""
        return " ".join(line.split()) if separator == " " else line

    def _is_contact(self, text: str) -> bool:
        """Whether it is most of one, however it is split."""
        words = [*re.split(r'[\s,;"]+', text), *re.split(r' *[\t,;"] *', text)]
        people = {word for word in words if word in self._people}
        return len(people) >= 2 or (
            bool(people) and any(map(_NUMBER.fullmatch, set(words) - people))
        )

    def _people_found(self, separator: str) -> tuple[int, int]:
        """In the first rows. Where none names a person, the times decide."""
        rows = [row.cells for row in islice(self._rows(separator), _MOST_TITLES) if row.cells[2:]]
        people = sum(min(sum(cell in self._people for cell in cells), 2) for cells in rows)
        return people, 0 if people else sum(_seconds(cells[0]) is not None for cells in rows)

    def _layout(self, top: list[_Row]) -> tuple[int, tuple[int, ...]]:
        """Where contacts begin, below any titles, and the columns of the time and the people."""
        columns: tuple[int, ...] = (0, 1, 2)
        for position, (_, cells) in enumerate(top):
            heads = [re.sub(r"[\W_]", "", cell).lower() for cell in cells]
            times = [_seconds(cell) is not None for cell in cells]
            named = None if any(times) else _columns(heads)
            if named and heads[named[0]] in _TIME_HEADS and _named_pair(heads):
                return position + 1, named
            has_person = any(cell in self._people for cell in cells)
            if named and (heads[named[0]] in _TIME_HEADS or not has_person):
                columns = named
            elif (
                has_person
                or self._is_contact(",".join(cells))
                or (any(cells[1:]) and any(times[columns[0] :][:1]))
            ):
                return position, columns
        return len(top), columns

    def _contact(self, line: int, time: str, one: str, other: str) -> Contact | None:
        if _LIKE_THOUSANDS.fullmatch(time):
            self._doubtful += [(line, time)][: MOST_PROBLEMS + 1 - len(self._doubtful)]
        elif found := _NUMBER.fullmatch(time):
            self._marks_seen.add(found[1] or "")
        one, other = self._id(one), self._id(other)
        if (at := _seconds(time)) is None:
            self._refuse(line, time, f"'{time[:40]}' is not a time.", SHAPE)
        elif abs(at) > clock.LATEST:
            self._refuse(line, time, f"{time} is past a million days.", "Give it in seconds.")
        elif one == other:
            self._refuse(line, other, "Nobody meets themselves.", "Remove the row.")
        elif one in self._people and other in self._people:
            return Contact(at, one, other)
        for id in sorted({one, other} - self._unknown):
            if id not in self._people:
                self._unknown.add(id)
                # A suggestion reads every id, which a large broken file cannot afford each time.
                fix = suggest(id, self._people) if len(self._unknown) < _MOST_SUGGESTED else ""
                fix = fix if fix.startswith("Did") else "Add them under 'npcs'."
                self._refuse(line, id, f"There is no person '{id[:200]}'.", fix)
        return None

    def _id(self, cell: str) -> str:
        """numpy and pandas write the id 7 as 7.000e+00 or 7.0."""
        if cell in self._people or _LIKE_THOUSANDS.fullmatch(cell) or cell.isdigit():
            return cell
        number = _number(cell)
        return str(int(number)) if number is not None and number == int(number) else cell

    def _refuse(self, number: int, cell: str, message: str, fix: str) -> None:
        line = "".join(self._file.lines[number : number + 1])
        found = re.search(rf"(?<!\w){re.escape(cell)}(?!\w)", line) if cell else None
        mark = Mark(self._file, number, found.start() if found else 0)
        self._problems.append(mark.problem(message, fix))


def _columns(heads: list[str]) -> tuple[int, ...] | None:
    """Those of the time and the two people, if these heads give three."""
    # A column with no head is a data frame's row number.
    named = [column for column, head in enumerate(heads) if head]
    time = next((heads.index(head) for head in _TIME_HEADS if head in heads), (named or [0])[0])
    columns = (time, *(_named_pair(heads) or [column for column in named if column != time][:2]))
    return columns if len(set(columns)) == 3 else None


def _named_pair(heads: list[str]) -> list[int] | None:
    return next(([*map(heads.index, p)] for p in _PAIR_HEADS if set(p) <= set(heads)), None)


def _number(cell: str) -> Decimal | None:
    return Decimal("".join(cell.split()).replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _seconds(cell: str) -> int | None:
    if (number := _number(cell)) is not None:
        return int(number)
    try:
        return clock.parse_moment(cell)
    except InputError:
        return None
