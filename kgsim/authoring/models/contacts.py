"""Recorded meetings, which take the place of drawn ones."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, Self

from pydantic import model_validator

from kgsim.authoring.models.values import Section, Text


class Contact(NamedTuple):
    at: int
    one: str
    other: str


class Contacts(Section):
    """Who talks to whom, and when, as rows of a time and two people. Shorthand: the file.

    A row is a conversation at the end of the tick that holds its time, which is in game seconds.
    The two need not be in one place, and nobody overhears them. Sleepers, the stressed, the dormant
    and the dead miss their contacts.

    Columns are split by spaces, tabs, commas or semicolons. The first three are read, unless a
    header names others: `t`, `time` or `timestamp`, with `i` and `j`, `source` and `target`, or
    `from` and `to`. Lines that start with `#` or `%` are skipped. The file may be gzipped, or alone
    in a zip. Unpacked, it may hold 50 MB and 1,000,000 rows, and 100,000 characters in a line.

    Rows may come in any order. Those from before the `start` are left out, and a pair talks at most
    once in a tick. A world keeps its own copy of the contacts.
    """

    shorthand = "file"

    file: Text | None = None
    """The contact file, from the folder of this one."""
    rows: Text | None = None
    """Such a file's text, in place of a file."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.file is None) == (self.rows is None):
            raise ValueError("Give either a 'file' or 'rows'.")
        return self

    @classmethod
    def of(cls, contacts: Iterable[Contact]) -> Self:
        """The form that a world keeps, which is the same however the file was laid out."""
        distinct = {(at, *sorted(pair)) for at, *pair in contacts}
        return cls(rows="\n".join("\t".join(map(str, row)) for row in sorted(distinct)))

    @cached_property
    def all(self) -> list[Contact]:
        """Reads that form, and no other."""
        rows = (line.split("\t") for line in (self.rows or "").split("\n"))
        return [Contact(int(at), one, other) for at, one, other in rows]
