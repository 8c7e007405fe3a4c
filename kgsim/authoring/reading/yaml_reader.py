"""Read YAML without its guesses: every scalar stays text until a model gives it a type."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from kgsim.authoring.document import File, Mark, MarkedDict, MarkedList
from kgsim.authoring.reading.limits import (
    MAX_BYTES,
    MAX_DEPTH,
    MAX_VALUES,
    TOO_MANY_LINES,
    TOO_MANY_VALUES,
    TOO_MUCH_TEXT,
    excess,
    has_too_many_lines,
)
from kgsim.core.errors import MOST_PROBLEMS, ContentError, Problem

_TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULL_WORDS = {"null", "Null", "NULL"}
_NOTHING = {"", "~", *_NULL_WORDS}
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_NUMBER_SIGN = re.compile(r" +#[0-9]")
_OPENS_WITH_GAP = re.compile(r"(:|^\s*-)\s+(\{[^{}:,]+\})\s*[^\s,}\]#]")


class _Value(NamedTuple):
    data: Any
    mark: Mark
    size: int = 1  # with aliases expanded
    letters: int = 0  # likewise
    depth: int = 0


class YamlReader:
    """Reads the files of one source, which share one allowance of values."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._values = self._letters = 0
        self._null_ids: set[str] = set()
        self._nulls: list[tuple[str, Mark]] = []
        self._keys: list[Any] = []
        """Those that lead to the value being read."""

    def read(self, name: str, data: bytes) -> list[MarkedDict]:
        """The file's documents. Faults that leave it unreadable raise; the rest are kept."""
        # Text pasted from a web page is full of these, and YAML does not take them for spaces.
        text = decode(name, data).replace("\N{NO-BREAK SPACE}", " ")
        if message := excess(text):
            raise ContentError([Problem(name, 1, 1, message)])
        self._file = File(name, _LINE_BREAK.split(text))
        self._anchors: dict[str, _Value] = {}
        if control := _CONTROL.search(text):
            message = f"This line holds the control character U+{ord(control[0]):04X}."
            raise ContentError([_end_of(self._file, text[: control.start()]).problem(message)])
        self._next = _LOADER(text).get_event
        documents = []
        try:
            while (event := self._next()) is not None:
                if isinstance(event, yaml.DocumentStartEvent):
                    documents.append(self._value(self._next(), 0))
        except yaml.MarkedYAMLError as error:
            raise ContentError([_syntax_problem(self._file, error)]) from None
        for document in documents:
            if not isinstance(document.data, MarkedDict | None):
                fix = "Write 'key: value' lines, with a space after each colon."
                raise ContentError([document.mark.problem("The file must hold keys.", fix)])
        return [document.data for document in documents if document.data is not None]

    def _value(self, event: Any, depth: int, is_key: bool = False) -> _Value:
        mark = Mark(self._file, event.start_mark.line, event.start_mark.column)
        before, letters_before = self._values, self._letters
        self._values += 1
        if isinstance(event, yaml.ScalarEvent):
            value = _Value(self._scalar(event, mark, is_key), mark, letters=len(event.value))
            self._letters += value.letters
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                fix = "Put the anchor earlier in this file, or quote text that starts with *."
                raise ContentError([mark.problem(f"There is no anchor &{event.anchor}.", fix)])
            value = self._anchors[event.anchor]
            self._values += value.size - 1
            self._letters += value.letters
        elif depth >= MAX_DEPTH:
            value = _Value(None, mark, depth=1)
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            data, below = (self._list if is_list else self._dict)(mark, depth + 1)
            self._values += 1
            letters = self._letters - letters_before
            value = _Value(data, mark, self._values - before, letters, below + 1)
        if depth + value.depth > MAX_DEPTH:
            raise ContentError([mark.problem(_TOO_DEEP)])
        if self._values > MAX_VALUES:
            raise ContentError([mark.problem(TOO_MANY_VALUES)])
        if self._letters > MAX_BYTES:
            raise ContentError([mark.problem(TOO_MUCH_TEXT)])
        if len(self.problems) > MOST_PROBLEMS:
            raise ContentError(self.problems)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value
        return value

    def _scalar(self, event: Any, mark: Mark, is_key: bool) -> str | None:
        text: str = event.value
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            message = f"YAML reads '{event.tag}' as a tag, and not as text."
            self.problems.append(mark.problem(message, "Put the whole text in quotes."))
        if event.style:
            return text
        end = event.end_mark
        if text and _NUMBER_SIGN.match(self._file.lines[end.line], end.column):
            message = f"The # starts a comment, so this reads as just '{text}'."
            fix = "Put the whole text in quotes, or a space after the # if it is a comment."
            self.problems.append(mark.problem(message, fix))
        if is_key or text not in _NOTHING:
            if text in _NULL_WORDS:
                self._null_ids.add(text)
            return text
        # Null is a surname. Someone who means "no name" leaves the key out, or writes null.
        if text in ("Null", "NULL") and (
            self._keys[-1:] == ["name"] or self._keys[:-1] == ["places"]
        ):
            return text
        if text in _NULL_WORDS:
            self._nulls.append((text, mark))
        return None

    def ambiguous_nulls(self) -> Iterator[Problem]:
        """Once every file is read: YAML's word for nothing, where something has it as its id."""
        for text, mark in self._nulls:
            if text in self._null_ids:
                message = f"YAML reads {text} as nothing, but something has that id."
                yield mark.problem(message, f'Write "{text}" for the id, or ~ for nothing.')

    def _list(self, mark: Mark, depth: int) -> tuple[MarkedList, int]:
        items, below = MarkedList(mark), 0
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            self._keys[depth - 1 :] = [None]
            item = self._value(event, depth)
            items.put(item.data, item.mark)
            below = max(below, item.depth)
        return items, below

    def _dict(self, mark: Mark, depth: int) -> tuple[MarkedDict, int]:
        entries, below = MarkedDict(mark), 0
        merged: list[_Value] = []
        previous = None
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._value(event, depth, is_key=True)
            self._keys[depth - 1 :] = [key.data]
            value = self._value(self._next(), depth)
            below = max(below, value.depth)
            if not isinstance(key.data, str):
                fix = "If this is text, put it in quotes."
                self.problems.append(key.mark.problem("A key must be plain text.", fix))
            elif key.data == "<<":
                merged.append(value)
            elif entries and previous and _is_split_number(previous, key, value):
                entries[next(reversed(entries))] = f"{previous.data},{key.data}"
            elif key.data in entries:
                message = f"'{key.data}' is given twice, first at {entries.marks[key.data][0]}."
                self.problems.append(key.mark.problem(message, "Keep one, or rename one."))
            else:
                entries.put(key.data, value.data, (key.mark, value.mark))
            previous = value
        for value in merged:
            self._merge(entries, value)
        return entries, below

    def _merge(self, entries: MarkedDict, value: _Value) -> None:
        for other in value.data if isinstance(value.data, list) else [value.data]:
            if not isinstance(other, MarkedDict):
                self.problems.append(value.mark.problem("'<<' can only merge keys and values."))
                continue
            for key, item, marks in other.entries():
                if key not in entries:
                    entries.put(key, item, marks)


def _is_split_number(previous: _Value, key: _Value, value: _Value) -> bool:
    """Inside braces, YAML reads 0,5 as the value 0 and then a key 5."""
    return (
        value.data is None
        and key.data.isdigit()
        and isinstance(previous.data, str)
        and previous.data.lstrip("-").isdigit()
        and key.mark[1:] == (previous.mark.line, previous.mark.column + len(previous.data) + 1)
    )


def decode(name: str, data: bytes) -> str:
    encoding = json.detect_encoding(data).removesuffix("-sig")  # YAML's rules are JSON's here
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if has_too_many_lines(text := data.decode(encoding, "replace")):
            raise ContentError([Problem(name, 1, 1, TOO_MANY_LINES)]) from None
        file = File(name, _LINE_BREAK.split(text))
        mark = _end_of(file, data[: error.start].decode(encoding, "replace"))
        message = f"The byte 0x{data[error.start]:02X} is not valid {encoding.upper()}."
        raise ContentError([mark.problem(message, "Save the file as UTF-8.")]) from None


def _end_of(file: File, text: str) -> Mark:
    lines = _LINE_BREAK.split(text)
    return Mark(file, len(lines) - 1, len(lines[-1]))


def _syntax_problem(file: File, error: yaml.MarkedYAMLError) -> Problem:
    where = error.problem_mark or error.context_mark
    mark = Mark(file, where.line, where.column) if where else Mark(file, 0, 0)
    line = "".join(file.lines[mark.line : mark.line + 1])
    if "nesting depth" in (error.problem or ""):
        return mark.problem(_TOO_DEEP)
    if "\t" in line[: len(line) - len(line.lstrip())]:
        mark = mark._replace(column=line.index("\t"))
        return mark.problem("This line is indented with a tab.", "Indent with spaces.")
    if line.startswith("```"):
        return mark.problem("This line is a Markdown fence, and not YAML.", "Delete it.")
    if gap := _OPENS_WITH_GAP.search(line):
        mark = mark._replace(column=gap.start(2))
        return mark.problem("Text that starts with { needs quotes.", 'Write "{slot} ...".')
    cause = f"This is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    fix = "Check the indenting and brackets, and quote text that holds ': '."
    return mark.problem(f"{cause}.", fix)
