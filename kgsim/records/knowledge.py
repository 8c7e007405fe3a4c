"""Worlds, beliefs and rumors."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Status:
    world: str
    title: str
    seed: int
    tick: int
    time: int
    tick_length: int
    people: int
    dead: int
    places: int
    claims: int
    beliefs: int
    actions: int
    character: str | None
    cursor: str = field(default="", compare=False)
    """For `World.changes`. It says where this world is kept, and is no part of its state."""
    identity: str = field(default="", compare=False)
    """Tells this world from any other that has had its name, or will. It is opaque."""


@dataclass(frozen=True)
class Belief:
    """They first learned of it at `since`, by `first_source` and from `first_told_by`.

    The version that they hold now came at `source_at`, by `source` and from `told_by`.
    """

    claim: str
    text: str
    slots: dict[str, str]
    grade: str
    confidence: float
    stage: str
    source: str
    told_by: str | None
    since: int
    suspected: list[str]
    """The slots that they only suspect."""
    contradicted: bool
    """It is in an open contradiction."""
    stale: bool
    """It says where someone was long ago."""
    source_at: int | None = None
    first_source: str | None = None
    first_told_by: str | None = None
    confessed_by: str | None = None
    ruled_out: list[str] = field(default_factory=list)
    """Those who they know did not do it."""
    kind: str = ""
    culprits: list[str] = field(default_factory=list)
    """Those who they are sure did it, with whomever they believe to be behind a persona."""


@dataclass(frozen=True)
class Judgement:
    """Whom someone blames for a deed, and what bears on that."""

    culprit: str
    blame: float
    """From 0 to 1. It is their confidence, unless the deed is excused or pardoned."""
    unmasking: str | None
    """The claim by which they take a persona or a stranger for the culprit."""
    excuse: str | None
    """The claim of the attack that the deed answered."""
    pardoned: bool
    text: str


@dataclass(frozen=True)
class Link:
    """One piece of evidence. `changed` names the slot that was garbled or falsified here."""

    holder: str
    source: str
    """`witnessed`, `told`, `overheard`, `document`, `background`, `institutional` for a briefing,
    `discovered` for a body, `implied` for a succession or a loss, `reasoned` for a conclusion, or
    `lie`.
    """
    told_by: str | None
    at: int
    place: str | None
    text: str
    slots: dict[str, str]
    changed: str | None
    outcome: str
    confidence: float
    heard: dict[str, str] | None
    """What was said, where the holder took just one detail from it."""
    line: str | None
    document: str | None
    rest_from: str | None = None
    """The source of the other details, where that was a better one, such as `witnessed`."""
    confessed: bool = False
    conclusion: str | None = None
    """For the source `reasoned`: what the holder concluded."""
    did_it: bool = False
    """They witnessed it as its culprit."""


@dataclass(frozen=True)
class Side:
    """One account in a contradiction, with its path from an event."""

    claim: str
    text: str
    slots: dict[str, str]
    source: str
    told_by: str | None
    at: int
    chain: list[Link]


@dataclass(frozen=True)
class Contradiction:
    """The doubted side comes first. The last four fields are set only if a teller is blamed."""

    id: str
    holder: str
    kind: str
    subject: str
    told_by: str | None
    open: bool
    at: int
    slot: str | None
    sides: list[Side]
    settled_at: int | None
    settled_by: str | None
    anomaly: str | None
    """The subject, about whom first-hand evidence has contradicted a teller."""
    person_of_interest: str | None
    """That teller."""
    trust_lost: int
    monologue: str | None


@dataclass(frozen=True)
class Blocker:
    reason: str
    text: str


@dataclass(frozen=True)
class LineStatus:
    """`skipped` holds the grants that the speaker could not make now, each with the reason."""

    line: str
    text: str
    available: bool
    blocked_by: list[Blocker]
    grants: list[str]
    skipped: dict[str, str]
    lie: bool
    cue: list[str]
    about: list[str]


@dataclass(frozen=True)
class Why:
    """`chain` runs from the event to the belief. It is empty if the person has not heard."""

    npc: str
    claim: str
    event: str | None
    chain: list[Link]
    stage: str
    belief: Belief | None
    other_evidence: list[Link]
    truth: dict[str, str]
    untrue: bool
    contradictions: list[Contradiction]
    judgements: list[Judgement] = field(default_factory=list)


@dataclass(frozen=True)
class Variant:
    """The truth, or one change to its `parent`. Several variants may have the same wording.

    `how` is as for a `Falsehood`, `reasoned` where `by` ruled a name out, or `adopted` where
    `by` took this one detail from an account of
    the variant `taken_from`. `also_by` lists other witnesses who saw it the same way.
    """

    id: str
    parent: str | None
    changed: str | None
    slots: dict[str, str]
    text: str
    at: int
    by: str | None
    how: str | None = None
    also_by: list[str] = field(default_factory=list)
    taken_from: str | None = None


@dataclass(frozen=True)
class Holder:
    """The fields are those of a `Belief`. `hops` counts the tellings behind the version held."""

    npc: str
    variant: str
    slots: dict[str, str]
    grade: str
    confidence: float
    stage: str
    source: str
    told_by: str | None
    hops: int
    since: int
    suspected: list[str]
    source_at: int | None = None
    first_source: str | None = None
    first_told_by: str | None = None
    did_it: bool = False
    """They witnessed it as its culprit."""


@dataclass(frozen=True)
class Point:
    """How many had heard by a time."""

    at: int
    heard: int


@dataclass(frozen=True)
class Spreader:
    """`informed` first heard it from them, and `reach` from them or further down the line."""

    npc: str
    tellings: int
    informed: int
    reach: int


@dataclass(frozen=True)
class Rumor:
    """`unheard` lists the living who have not heard, and `died_unheard` says when others died.

    `people` counts the holders and the unheard, and `versions` the different wordings held.
    """

    claim: str
    text: str
    at: int
    truth: dict[str, str]
    variants: list[Variant]
    holders: list[Holder]
    unheard: list[str]
    untrue: bool
    curve: list[Point]
    spreaders: list[Spreader]
    people: int = 0
    versions: int = 0
    died_unheard: dict[str, int] = field(default_factory=dict)

    def most_misled(self) -> Holder:
        """Whoever has the most details wrong, and by the longest way. Someone must have heard."""
        truth = self.truth.items()
        return max(
            self.holders, key=lambda holder: (len(holder.slots.items() - truth), holder.hops)
        )

    def people_at(self, time: int) -> int:
        """What `people` was at an earlier time."""
        return self.people + sum(died_at > time for died_at in self.died_unheard.values())


@dataclass(frozen=True)
class RumorSummary:
    """`mistaken` counts the holders who have a detail wrong, and not merely unknown."""

    claim: str
    kind: str
    text: str
    at: int
    holders: int
    versions: int
    mistaken: int
    untrue: bool = False
