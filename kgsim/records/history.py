"""A world's whole past at a glance, as the dashboard draws it."""

from dataclasses import dataclass, field

from kgsim.records.knowledge import Status


@dataclass(frozen=True)
class MappedPlace:
    """`x` and `y` are None unless its content puts it on the map."""

    id: str
    name: str
    about: str | None
    adjacent: list[str]
    x: int | None
    y: int | None


@dataclass(frozen=True)
class Resident:
    """`was_dead` has the times at which they died and were revived, in turn."""

    id: str
    name: str
    player: bool
    died_at: int | None
    was_dead: list[int]


@dataclass(frozen=True)
class Membership:
    """A group, household or faction."""

    id: str
    name: str
    members: list[str]


@dataclass(frozen=True)
class Headline:
    """A claim as it truly is. If an NPC `decided` on it, `cause` says why."""

    claim: str
    text: str
    at: int
    decided: bool


@dataclass(frozen=True)
class Overview:
    """`claims` begin with any killing that someone knows of, and then the most told and garbled."""

    status: Status
    start: int
    places: list[MappedPlace]
    people: list[Resident]
    groups: list[Membership]
    claims: list[Headline]
    personas: dict[str, str] = field(default_factory=dict)
    """The name of each persona and the looks of each stranger, by id."""


@dataclass(frozen=True)
class Stop:
    """Where someone was from a time on. With no `place`, they were not in the world."""

    at: int
    place: str | None
    asleep: bool


@dataclass(frozen=True)
class Mark:
    """`kind` is `event`, `deed`, `accusation`, `contradiction`, `shift` or `grudge`.

    A contradiction's `id` is among its holder's contradictions. Any other can be given to `cause`.
    """

    at: int
    kind: str
    id: str
    text: str
    npc: str | None
    claim: str | None
    matter: str | None = None
    """The claim that it came of, if someone acted or felt so because of a belief."""


@dataclass(frozen=True)
class Version:
    """One wording of a claim. It is `false` if a detail is wrong, and not merely unknown."""

    text: str
    slots: dict[str, str]
    false: bool


@dataclass(frozen=True)
class Branch:
    """A `Variant` in the tree of descent. `authorship` says who made the change, and how."""

    version: int
    parent: int | None
    changed: str | None
    at: int
    by: str | None
    authorship: str | None


@dataclass(frozen=True)
class Account:
    """A `Link`, with positions in place of words: `said` is a version, and `parent` an account.

    If it was `adopted`, its holder believed its `branch` from then on.
    """

    at: int
    holder: str
    source: str
    told_by: str | None
    place: str | None
    said: int
    branch: int
    parent: int | None
    adopted: bool
    changed: str | None
    line: str | None
    document: str | None
    rest_from: str | None
    confessed: bool
    conclusion: str | None
    stood: str | None
    """Where a witness was, if they were not at the `place`."""
    did_it: bool = False


@dataclass(frozen=True)
class Reach:
    """The figures that `rumor` and `rumors` give, from a time on."""

    at: int
    heard: int
    people: int
    versions: int
    mistaken: int


@dataclass(frozen=True)
class Spread:
    """A claim's whole history. Its first version and its first branch are as it was written."""

    claim: str
    text: str
    at: int
    untrue: bool
    versions: list[Version]
    branches: list[Branch]
    accounts: list[Account]
    reach: list[Reach]


@dataclass(frozen=True)
class Tie:
    """How `npc` regards `other`."""

    npc: str
    other: str
    trust: int
    fear: int
    greed: int
    loyalty: int
    basis: str
