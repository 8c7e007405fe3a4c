"""A place in one world's past."""

import re
from typing import NamedTuple

from kgsim.core.errors import Call, InputError


class Cursor(NamedTuple):
    """After a tick and a count of actions, and then some rows further."""

    scope: int
    tick: int
    actions: int
    rows: int = 0

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        found = re.fullmatch(
            r"c(\d{1,12})\.(-1|\d{1,12})\.(\d{1,12})\.(\d{1,7})", str(text).strip()
        )
        if not found:
            message = f"'{text}' is not a cursor. Give one from a status, or from earlier changes."
            raise InputError(message, code="bad_cursor")
        return cls(*map(int, found.groups()))

    def must_be_within(self, latest: "Cursor") -> None:
        if self.scope != latest.scope or self.tick > latest.tick or self.actions > latest.actions:
            raise InputError(
                "That cursor is from another world, or from before this one was replaced.",
                *("Read the world afresh, and take a new cursor from ", Call("status"), "."),
                code="stale_cursor",
            )

    def __str__(self) -> str:
        return "c" + ".".join(map(str, self))


def is_cursor(text: object) -> bool:
    """Whether it is meant as one. No moment begins like that."""
    return isinstance(text, str) and bool(re.match(r"\s*c\d", text))
