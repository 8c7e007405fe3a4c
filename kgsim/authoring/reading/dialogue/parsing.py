"""Parse a script into a tree of the parts that its grammar names."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from parsimonious.grammar import Grammar
from parsimonious.nodes import Node

from kgsim.authoring.document import File, Mark
from kgsim.authoring.reading.yaml_reader import decode
from kgsim.core.errors import InputError


@dataclass(frozen=True, eq=False)
class Part:
    """What one rule has matched. A rule whose name starts with `_` leaves only its children."""

    kind: str
    text: str
    mark: Mark
    children: list["Part"]

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def each(self, kind: str) -> list["Part"]:
        return [child for child in self.children if child.kind == kind]

    def at(self, offset: int) -> Mark:
        return self.mark._replace(column=self.mark.column + offset)

    @property
    def bare(self) -> "Part":
        """Without the expressions and brackets that only wrap it."""
        is_wrapper = self.kind in ("expression", "comparison", "term") and len(self.children) == 1
        return self.children[0].bare if is_wrapper else self


def read_file(path: Path) -> File:
    try:
        return File(str(path), re.split(r"\r\n?|\n", decode(str(path), path.read_bytes())))
    except OSError as error:
        raise InputError(f"Cannot read '{path}': {error.strerror}.") from None


def parse(language: str, file: File, text: str) -> Part:
    """Any text will do, since a line that fits no other rule is an `unread`."""
    starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def parts(node: Node) -> list[Part]:
        children = [part for child in node.children for part in parts(child)]
        if not node.expr_name or node.expr_name.startswith("_"):
            return children
        line = bisect_right(starts, node.start) - 1
        return [
            Part(node.expr_name, node.text, Mark(file, line, node.start - starts[line]), children)
        ]

    try:
        return parts(_grammar(language).parse(text + "\n"))[0]
    except RecursionError:
        raise InputError(f"'{file.name}' nests its brackets or braces too deeply.") from None


@cache
def _grammar(language: str) -> Grammar:
    folder = files(__package__)
    rules = ((folder / f"{name}.peg").read_text("utf-8") for name in (language, "expressions"))
    return Grammar("\n".join(rules))
