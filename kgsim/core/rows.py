"""What goes to Neo4j and comes back. `columns` has the whole rows of each statement."""

from collections.abc import Mapping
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
    is_rattled: NotRequired[bool]
    """Whether they have met, but one is in no state to talk."""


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


class Story(TypedDict):
    """A claim, as the fragment `story` gives it."""

    node: Key
    id: str
    kind: str
    template: str
    detail: str | None
    slots: list[str]
    slot_types: list[str]
    topics: list[str] | None
    culprit: int | None
    culprits: list[int] | None
    doer: str | None
    subject: str | None
    accomplices: list[str] | None
    sensitivity: str
    salience: int
    stale_at: int | None
    lasting: bool
    fading: int | None
    heat: int | None
    clash: str | None
    ends: int | None
    violent: bool | None
    sways: list[str] | None


class Version(TypedDict):
    node: Key
    values: list[str]


class Listener(TypedDict):
    """Someone whom an account reaches, as the fragment `listener` gives them."""

    node: Key
    id: str
    name: str
    listening: bool | None
    covers: list[str] | None
    keen: bool | None
    heir: bool | None
    factions: list[str] | None
    trust: int
    """In the teller, if there is one."""


class Telling(TypedDict):
    """One thing that someone says, as the fragment `telling` gives it."""

    scope: int
    place: str | None
    teller: Row
    listeners: list[Listener]
    """Whom it is said to, and then who is in earshot."""
    priors: list[Row | None]
    """What each of them believes of it already."""
    story: Story
    belief: Row | None
    origin: Row
    """The evidence that is passed on."""
    is_frank: bool | None
    """Whether that is what the teller's `belief` rests on. If not, that is the `basis`."""
    basis: Row | None
    held: Version
    garbled: Row | None
    """The `position` of a slot that they get wrong, with its `value` and the `word` for that."""
    best_grade: int
    line: NotRequired[str | None]
    heard: NotRequired[str | None]
    guessed: NotRequired[list[str]]


class Deed(TypedDict):
    """What one person makes of a claim, as `tick/deeds_held` gives it."""

    claim: Row
    belief: Key
    basis: Key
    values: list[str]
    sure: list[str | None]
    """Those of the values that they are sure of."""
    confidence: int
    rank: list[float]
    """How good their evidence is, and then how late."""


def culprit_slots(claim: Mapping[str, Any]) -> list[int]:
    """The positions of those that name who did it."""
    return claim.get("culprits") or [claim["culprit"]] * (claim["culprit"] is not None)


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
    face: str
    """The accused as the account has them, which may be by their looks."""
    is_true: bool
    """The accused knows that. For others it only saves work, as a culprit has no true alibi."""
    is_told: bool

    def keys(self) -> Row:
        keys = {"claim": self.claim, "belief": self.belief, "evidence": self.evidence}
        return keys | {"face": self.face, "is_true": self.is_true}
