"""YAML as dicts, lists and text that remember where each part was typed."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kgsim.core.errors import Problem, shortened

Path = Sequence[Hashable]


class Fault(NamedTuple):
    """A problem whose place is still a path of keys."""

    path: Path
    message: str
    fix: str = ""
    in_key: bool = False
    unknown: str | None = None
    """The id, if the fault is that nothing has it."""


@dataclass(frozen=True)
class File:
    name: str
    lines: list[str] = field(repr=False, compare=False)


class Mark(NamedTuple):
    file: File
    line: int
    column: int

    def problem(self, message: str, fix: str = "") -> Problem:
        text = "".join(self.file.lines[self.line : self.line + 1])
        place = self.file.name, self.line + 1, self.column + 1
        return Problem(*place, shortened(message), shortened(fix), text[:400])

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line + 1}"


class MarkedDict(dict[str, Any]):
    __slots__ = ("mark", "marks")

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.marks: dict[str, tuple[Mark, Mark]] = {}  # of the key, and of its value

    def put(self, key: str, value: Any, marks: tuple[Mark, Mark]) -> None:
        self[key] = value
        self.marks[key] = marks

    def entries(self) -> Iterator[tuple[str, Any, tuple[Mark, Mark]]]:
        return ((key, value, self.marks[key]) for key, value in self.items())


class MarkedList(list[Any]):
    __slots__ = ("mark", "marks")

    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.marks: list[Mark] = []

    def put(self, value: Any, mark: Mark) -> None:
        self.append(value)
        self.marks.append(mark)


def copied(value: Any) -> Any:
    """A copy that can be changed at any depth."""
    if isinstance(value, MarkedDict):
        entries = MarkedDict(value.mark)
        for key, item, marks in value.entries():
            entries.put(key, copied(item), marks)
        return entries
    if isinstance(value, MarkedList):
        items = MarkedList(value.mark)
        for item, mark in zip(value, value.marks, strict=True):
            items.put(copied(item), mark)
        return items
    return value


def locate(document: MarkedDict, fault: Fault) -> Problem:
    """Follow the path as far as it was typed. Steps that a shorthand implied are skipped."""
    node: Any = document
    key_mark = mark = document.mark
    for step in fault.path:
        if isinstance(node, MarkedDict) and isinstance(step, str) and step in node:
            (key_mark, mark), node = node.marks[step], node[step]
        elif isinstance(node, MarkedList) and isinstance(step, int) and step < len(node):
            key_mark = mark = node.marks[step]
            node = node[step]
        elif isinstance(node, MarkedList) and isinstance(step, str) and step in node:
            key_mark = mark = node.marks[node.index(step)]
            node = step
        elif isinstance(step, str) and step == node:
            key_mark = mark
    at_key = fault.in_key or not isinstance(node, str)
    return (key_mark if at_key else mark).problem(fault.message, fault.fix)
