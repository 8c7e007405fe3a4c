"""What goes to Neo4j and comes back. `columns` has the whole rows of each statement."""

from typing import Any, NamedTuple, NotRequired, TypedDict

Row = dict[str, Any]
Key = int
"""Names a node for a later statement. It is never stored, or sorted by."""
Alarm = Row
"""Its `place`, when it sounds `at` and `until`, and whether it is heard `everywhere`."""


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


class StanceCheck(TypedDict):
    """A reason to work out an NPC's breakpoint toward a player again."""

    npc: str
    toward: str
    cause: NotRequired[str]
    node: NotRequired[Key]
    moves_axes: NotRequired[bool]
    is_free: NotRequired[bool]
    """Whether a chain has just ended, so that another can begin."""


class Account(TypedDict):
    """What reaches one person of one claim. Only `tick/learn` reads the keys that are not here."""

    scope: int
    source: str
    holder: str
    claim: str
    at: int
    teller: NotRequired[str]
    fading: NotRequired[int | None]


class Waking(TypedDict):
    npc: str
    ponders: bool
    """Whether they weigh their goals now, and not only take a chain's next step."""


class Speaker(TypedDict):
    speaker: str
    news: list[Row]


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
