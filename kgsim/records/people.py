"""People and factions."""

from dataclasses import dataclass, field

from kgsim.records.knowledge import Belief, Link
from kgsim.records.reports import Report


@dataclass(frozen=True)
class Modifiers:
    cost: float
    """Multiplies the price of leverage."""
    reputation: float
    """Multiplies what it does to the player's name."""
    heat: float
    """Multiplies the confidence of those who hear of it from a witness."""
    side_effect: float
    """The chance that it gets out."""


@dataclass(frozen=True)
class NextBreakpoint:
    """`change` is what to add to which axes, and `distance` is its size."""

    breakpoint: str
    distance: int
    change: dict[str, int]


@dataclass(frozen=True)
class Goal:
    """`because` is the belief behind it, if it comes of one and not of the axes alone."""

    verb: str
    priority: float
    target: str
    because: Belief | None


@dataclass(frozen=True)
class Grudge:
    """While it is `sore`, the holder avoids the culprit and wants to accuse them."""

    against: str
    victim: str
    severity: float
    sore: bool
    because: Belief


@dataclass(frozen=True)
class Obligation:
    """`outcome` is `fulfilled` or `broken` once it is resolved. `claim` is what it came of."""

    id: str
    kind: str
    debtor: str
    creditor: str
    magnitude: int
    description: str
    made_at: int
    resolved_at: int | None
    outcome: str | None
    claim: str | None


@dataclass(frozen=True)
class Reputation:
    """What one observer makes of one subject, in one context."""

    subject: str
    context: str
    points: int


@dataclass(frozen=True)
class Step:
    verb: str
    at: int
    done: bool


@dataclass(frozen=True)
class Chain:
    kind: str
    target: str
    since: int
    claim: str | None
    steps: list[Step]


@dataclass(frozen=True)
class Wish:
    """Why someone whom the game moves would go to a `place`.

    `reason` is `schedule`, `report`, `flee`, `investigate`, `chase`, `patrol`, `event`, another
    of their states, or a scheme. `claim` is the news or the event behind it. `target` is whom they
    would report to, flee from or go after.
    """

    place: str
    reason: str | None
    claim: str | None
    target: str | None


@dataclass(frozen=True)
class Intent:
    """`source` is `interrupt`, `chain`, `goal` or `state`, in order of precedence.

    `destination` is where they wish to go, if it is the game that moves them, and `wish` says why.
    """

    verb: str
    target: str | None
    source: str
    reason: str
    destination: str | None = None
    wish: Wish | None = None


@dataclass(frozen=True)
class Person:
    """One person, and their stance `toward` another, or toward a stranger if that is None.

    `condition` holds the limits that gave the breakpoint. `rumors` are their beliefs that name
    the other, and `obligations` all their open ones.
    """

    id: str
    name: str
    about: str | None
    player: bool
    alive: bool
    asleep: bool
    place: str | None
    roles: list[str]
    factions: list[str]
    offices: list[str]
    toward: str | None
    axes: dict[str, int]
    net: int
    """What they owe the other, less what they are owed."""
    basis: str | None
    closeness: float
    breakpoint: str
    condition: dict[str, str]
    nearest: list[NextBreakpoint]
    dominant_axis: str
    """The axis that is furthest from 0."""
    hint: str
    modifiers: Modifiers
    goals: list[Goal]
    chain: Chain | None
    grudges: list[Grudge]
    obligations: list[Obligation]
    reputations: list[Reputation]
    rumors: list[Belief]
    tier: str
    archetype: str | None
    profile: str | None
    state: str
    intent: Intent
    temperament: dict[str, float]
    stamina: float
    stress: float
    band: str
    nuance: float
    """The share of their curiosity that stress has left them."""
    fights: str
    mood: str
    pressure: int
    threshold: int
    never: dict[str, list[str]]
    present: bool = True
    """False before they were added, and once they have been removed."""


@dataclass(frozen=True)
class RecapEntry:
    """`was` is the earlier breakpoint, if it shifted."""

    npc: str
    breakpoint: str
    was: str | None
    obligations: list[Obligation]
    chain: Chain | None


@dataclass(frozen=True)
class Recap:
    since: int
    until: int
    toward: str | None
    people: list[RecapEntry]


@dataclass(frozen=True)
class Pressure:
    """`by` is whom the members in `known_to` put it down to."""

    claim: str
    by: str | None
    amount: int
    known_to: list[str]


@dataclass(frozen=True)
class Faction:
    """`standing` is the mean reputation of `toward` among its living members."""

    id: str
    name: str
    members: list[str]
    alert: int
    pressures: list[Pressure]
    toward: str | None
    standing: float


@dataclass(frozen=True)
class Reason:
    """One record behind an action, such as a goal, a chain, a grudge or a feeling."""

    kind: str
    text: str
    at: int | None


@dataclass(frozen=True)
class Cause:
    """`reasons` run back from the event. `chain` runs from `origin` to the belief behind them."""

    event: str
    text: str
    at: int
    reasons: list[Reason]
    claim: str | None
    chain: list[Link]
    origin: str | None
    truth: dict[str, str]
    story: list[str] = field(default_factory=list)
    """The same in sentences, from the beginning, with any mistake and who is innocent."""


@dataclass(frozen=True)
class Leverage(Report):
    """The report of a bribe, threat, help or betrayal. The game charges the `cost`."""

    npc: str
    cost: float
    modifiers: Modifiers
    side_effect: bool
    was: str
    breakpoint: str
    axes: dict[str, int]
    gains: dict[str, int] = field(default_factory=dict)
    """How far each axis has moved."""


@dataclass(frozen=True)
class Charge:
    """A wrong that some people lay at someone's door, truly or not."""

    claim: str
    kind: str
    harm: int
    """That of the claim, less what those who take it for self-defence let off."""
    believers: list[str]
    share: float
    """Their part of the living people who were asked about, from 0 to 1."""
