"""What people do once the news reaches them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kgsim.authoring.models.conditions import Condition
from kgsim.authoring.models.effects import Effects
from kgsim.authoring.models.schedule import Schedule
from kgsim.authoring.models.values import (
    ById,
    Count,
    DurationOrNever,
    Id,
    Keyed,
    Many,
    Map,
    Name,
    People,
    Person,
    Prose,
    Refers,
    Section,
    SlotValue,
    Trust,
    TypedAs,
    keyed_from_list,
    one_of,
)
from kgsim.core.clock import DAY

_Source = Literal[
    "witnessed", "told", "overheard", "document", "background", "institutional", "discovered",
    "implied",
]  # fmt: skip

WHO = "$who"


class Change(Section):
    """A change in a tie. Shorthand: the change in trust."""

    shorthand = "trust"

    trust: Trust = 0
    """Added to trust."""
    fear: Trust = 0
    """Added to fear."""
    greed: Trust = 0
    """Added to greed."""
    loyalty: Trust = 0
    """Added to loyalty."""


class Reaction(Section):
    """What someone does, once, on coming to believe a claim."""

    indispensable = ("slots",)

    to: Annotated[Id, Refers("news")]
    """A fact, an event, or a claim kind for any event of it."""
    who: Many[People] | None = None
    """Who reacts. Default: every NPC."""
    slots: ById[SlotValue] = {}
    """What their own version must say."""
    source: Many[Annotated[_Source, one_of(_Source)]] = []
    """How they must have come by it. A culprit is no witness to their own deed. Default: anyhow."""
    text: Prose | None = None
    """A line for the log, in which {who} is the person."""
    schedule: Schedule = {}
    """Laid over their own. An entry `routine` hands back to it."""
    lasts: DurationOrNever = DAY
    """How long they keep that schedule."""
    shifts: Keyed[People, Change] = {}
    """Changes in their ties to people or groups."""
    when: Condition = Field(default_factory=Condition)
    """What else must hold as the news reaches them."""
    then: Effects = {}
    """What it [sets off](world.md#effects)."""


def _ranked(typed: Any) -> Any:
    """Stored content sorts its lists, so the order is spelt out."""
    if isinstance(typed, dict):
        return typed
    ids = list(keyed_from_list(typed))
    if isinstance(typed, list) and len(ids) < len(typed):
        raise ValueError("Someone is in this line twice. Keep one.")
    return {id: rank for rank, id in enumerate(ids, start=1)}


class Office(Section):
    """A position that passes on when its holder dies."""

    name: Name | None = None
    """Default: the id."""
    holder: Person
    """Who holds it at the start."""
    succession: Annotated[Map[Person, Count], BeforeValidator(_ranked), TypedAs("ranking")] = {}
    """Heirs, first to last. Each takes it on believing that all before them are dead."""
    schedule: Schedule = {}
    """Laid over the schedule of an heir who takes it."""

    @property
    def line(self) -> list[str]:
        return [self.holder, *sorted(self.succession, key=lambda id: (self.succession[id], id))]
