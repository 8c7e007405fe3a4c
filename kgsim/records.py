"""What the API returns. Each record's fields are the keys of the matching command's JSON.

Times are game seconds, confidence runs from 0 to 1, and people, places and claims are ids.
Records gain fields over time, so read them by name.
"""

from dataclasses import dataclass

from kgsim.errors import Problem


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


@dataclass(frozen=True)
class Belief:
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
    contradicted: bool


@dataclass(frozen=True)
class Link:
    """One piece of evidence. `changed` names the slot that was garbled or falsified here."""

    holder: str
    source: str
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


@dataclass(frozen=True)
class Variant:
    id: str
    parent: str | None
    changed: str | None
    slots: dict[str, str]
    text: str
    at: int
    by: str | None


@dataclass(frozen=True)
class Holder:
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


@dataclass(frozen=True)
class Rumor:
    """`unheard` lists the living who have not heard."""

    claim: str
    text: str
    at: int
    truth: dict[str, str]
    variants: list[Variant]
    holders: list[Holder]
    unheard: list[str]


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


@dataclass(frozen=True)
class LogEntry:
    """`kind` is `event`, `action`, or the source by which `npc` came by something."""

    at: int
    kind: str
    text: str
    claim: str | None
    slots: dict[str, str]
    place: str | None
    npc: str | None
    told_by: str | None
    changed: str | None
    outcome: str | None


@dataclass(frozen=True)
class Report:
    """What a step or an action brought about, and where it left the clock."""

    world: str
    tick: int
    time: int
    ticks: int
    events: list[str]
    witnessings: int
    tellings: int
    log: list[LogEntry]


@dataclass(frozen=True)
class Check:
    name: str
    text: str
    passed: bool
    failures: int
    examples: list[str]


@dataclass(frozen=True)
class Verification:
    passed: bool
    checks: list[Check]


@dataclass(frozen=True)
class Findings:
    """What `check` found in a source. `seeds` is how many it tried for each character."""

    passed: bool
    errors: list[Problem]
    warnings: list[Problem]
    seeds: int
