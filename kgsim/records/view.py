"""What one person perceives, knows and may do. A `ref` gives nothing away, and verbs accept it."""

from dataclasses import dataclass, field

from kgsim.records.perspectives import Saying


@dataclass(frozen=True)
class Figure:
    """`id` is whom they appear to be, or `unknown`. `state` is `awake`, `asleep` or `dead`."""

    ref: str
    id: str
    name: str
    state: str
    replies: list[str] = field(default_factory=list)
    """What a player can say back to them. The action `reply` counts these from 1."""


@dataclass(frozen=True)
class Thing:
    """A document. `where` is `here` or `carried`, or `elsewhere` or `gone` once it is examined."""

    ref: str
    name: str
    where: str
    examined: bool
    text: str | None = None
    """As they last read it."""


@dataclass(frozen=True)
class Span:
    """A sighting lasts no time. A `daily` span starts at a time of day."""

    starts: int
    lasts: int
    daily: bool


@dataclass(frozen=True)
class Testimony:
    """One account as it was given, or else the `conclusion` that they drew."""

    at: int
    source: str
    told_by: str | None
    text: str
    conclusion: str | None = None
    words: str | None = None
    """All that was said, if it was spoken to them in a reply or a line."""
    in_own_words: bool = False
    """It came in a line, and not in a stock phrase."""
    document: str | None = None
    """The name of the thing that showed it."""
    slots: dict[str, str] = field(default_factory=dict)
    guessed: list[str] = field(default_factory=list)
    """The slots that it gave as no more than a suspicion."""
    span: Span | None = None
    """When, if it says where someone was."""


@dataclass(frozen=True)
class Note:
    """A belief in its holder's words. It keeps its ref, even once it is no longer `held`."""

    ref: str
    text: str
    slots: dict[str, str]
    grade: str
    since: int
    held: bool
    slot_types: dict[str, str]
    """Of the slots that can be told otherwise. That of the culprit is `culprit`."""
    of_open_case: bool
    accounts: list[Testimony]
    case: str | None
    """The case that is about it."""
    about: list[str]
    """The people and places that it is about, beside those in its slots."""
    shows: dict[str, str]
    """By case, what it shows of those whom it is about, such as `motive`."""


@dataclass(frozen=True)
class Doubt:
    """Two accounts that cannot both be so."""

    doubted: Testimony
    against: Testimony


@dataclass(frozen=True)
class Happening:
    """`kind` is `came`, `left`, or as in the log. `by` and `to` are whom people appeared to be."""

    at: int
    kind: str
    text: str
    by: str | None
    to: str | None
    in_own_words: bool = False
    """It was a line, and not a stock phrase."""


@dataclass(frozen=True)
class View:
    """Give the `cursor` as `after` next time. Each of the `moves` is an action for `do_all`."""

    who: str
    time: int
    cursor: str
    alive: bool
    asleep: bool
    sees: bool
    state: dict[str, str | float | bool]
    """Their own keys as they are now, such as `mood`."""
    appears_as: str | None
    """Their disguise."""
    personas: list[str]
    """Those that they keep, or have worn."""
    place: str | None
    about: str | None
    people: list[Figure]
    things: list[Thing]
    exits: list[str]
    """The places next to this one. A hidden place is left out until they learn of it."""
    places: list[str]
    """All that they know the way to."""
    names: dict[str, str]
    """Of each person and place that comes up in this view."""
    happened: list[Happening]
    """What they have seen and heard since the cursor `after`."""
    notes: list[Note]
    asides: list[Note]
    """Beliefs that are no news to them: who is who, the way to places, and their own deeds."""
    doubts: list[Doubt]
    says: list[Saying]
    """What they would tell the listener `to`."""
    moves: list[dict[str, dict[str, str]]]
    """A `rumor` comes with stock `words`, which you can replace."""
