"""What can be known: kinds of claim, events and standing facts."""

from typing import Annotated, Any, Literal

from kgsim.authoring.values import (
    ById,
    Duration,
    Id,
    Many,
    Moment,
    Section,
    Sensitivity,
    Text,
    Weight,
    one_of,
)

_SlotType = Literal["npc", "place", "text"]


class Slot(Section):
    """A detail of a claim. Shorthands: a type, or a list of values."""

    type: Annotated[_SlotType, one_of(_SlotType)] = "text"
    """What fills the slot."""
    values: Many[Text] = []
    """For text: the only values allowed. Without them, any text is."""
    distortions: ById[Weight] | None = None
    """What the slot can turn into when retold, with weights. Default: any value of its type."""
    fixed: bool = False
    """The slot never mutates."""

    @classmethod
    def expand(cls, bare: Any) -> Any:
        return {"values" if isinstance(bare, list) else "type": bare}


class ClaimKind(Section):
    text: Text
    """The claim as a sentence, with a {gap} for each slot."""
    slots: ById[Slot] = {}
    """The details that can differ between versions."""
    sensitivity: Sensitivity = "public"
    """How much trust it takes to share."""
    salience: Duration | None = None
    """How much longer than other news it stays on people's lips."""
    lasting: bool = False
    """It is never forgotten."""
    culprit: Id | None = None
    """The slot that names who did it. Nobody volunteers their own crime."""
    kills: Id | None = None
    """The slot that names who dies."""


class Happening(Section):
    """An event, apart from its time."""

    id: Id | None = None
    """The id of the event and of its claim."""
    kind: Id
    """A claim kind: death, crime, or one of your own."""
    place: Id
    """Where it happens."""
    slots: ById[Text] = {}
    """What truly happens. A slot left out is unknown."""
    witnesses: Many[Id] | None = None
    """Who sees it. Default: whoever is there and awake."""
    unseen: Many[Id] = []
    """Slots that no witness but the culprit sees."""
    saw: ById[ById[Text]] = {}
    """For single witnesses, the slots that they see otherwise."""
    sensitivity: Sensitivity | None = None
    """In place of the kind's."""
    salience: Duration | None = None
    """In place of the kind's."""
    lasting: bool | None = None
    """In place of the kind's."""


class Event(Happening):
    id: Id
    """The id of the event and of its claim."""
    at: Moment
    """When it happens. Before the start, it is backstory."""


class Fact(Section):
    """Standing knowledge. Shorthand: its text."""

    shorthand = "text"

    text: Text
    """The fact as a sentence."""
    sensitivity: Sensitivity = "public"
    """How much trust it takes to share."""
    salience: Duration = 0
    """How much longer than other news it stays on people's lips."""
    lasting: bool = True
    """It is never forgotten."""
