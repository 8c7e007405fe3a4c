"""Rows that more than one part of the tick handles. The rest stand beside their phase."""

from typing import Any, NamedTuple, NotRequired, TypedDict

from kgsim.core.rows import Key, Row


class Conversation(TypedDict):
    scope: int
    place: str | None
    one: str
    other: str
    pair: list[Key]
    bystanders: list[Key]
    turns: NotRequired[list[int]]
    """Which of the pair can tell the other anything, if not both."""


class Trigger(TypedDict):
    id: str
    due: int | None
    fired: int


Alarm = Row
"""Its `place`, when it sounds `at` and `until`, and whether it is heard `everywhere`."""


class StanceCheck(TypedDict):
    """A reason to work out an NPC's breakpoint toward a player again."""

    npc: str
    toward: str
    cause: NotRequired[str]
    node: NotRequired[Key]
    moves_axes: NotRequired[bool]
    is_free: NotRequired[bool]
    """Whether a chain has just ended, so that another can begin."""


class Checked(TypedDict):
    scope: int
    checks: list[StanceCheck]


class Account(TypedDict):
    """What reaches one person of one claim. Only `tick/learn` reads the keys that are not here."""

    scope: int
    source: str
    holder: str
    claim: str
    at: int
    teller: NotRequired[str]
    fading: NotRequired[int | None]


class Accusation(NamedTuple):
    claim: Key
    belief: Key
    evidence: Key
    holder: str
    accused: str
    is_true: bool
    """Only to save work: nobody can have been elsewhere with the true culprit."""
    is_told: bool

    def keys(self) -> Row:
        return {"claim": self.claim, "belief": self.belief, "evidence": self.evidence}


class Given(TypedDict):
    """One row for a whole world, since the driver is slower by the row than by the value."""

    scope: int
    accounts: list[Account]


class Learned(TypedDict):
    """All that came of the accounts in one world."""

    scope: int
    news_until: int | None
    entries: list[Row]
    noticed: list[list[Any]]
    accusing: list[list[Any]]
    to_judge: list[list[Key]]
    concerned: list[list[Key]]
    sways: list[list[str]]
    exchanges: list[list[list[Any]]]
    to_cover: list[Row]
