"""What can be known: kinds of claim, events and standing facts."""

from typing import Annotated, Any, Literal

from kgsim.authoring.values import (
    ById,
    Duration,
    Grade,
    Id,
    Keyed,
    Many,
    Moment,
    People,
    Person,
    PlaceId,
    Prose,
    Section,
    Sensitivity,
    SlotValue,
    Text,
    Weights,
    one_of,
)

_SlotType = Literal["npc", "place", "text"]


class Slot(Section):
    """A detail of a claim. Shorthands: a type, or a list of values."""

    type: Annotated[_SlotType, one_of(_SlotType)] = "text"
    """What fills the slot."""
    values: Many[Text] = []
    """For text: the only values allowed. Without them, any text is."""
    distortions: Weights[SlotValue] | None = None
    """What the slot can turn into when retold, with weights. Default: any value of its type."""
    fixed: bool = False
    """The slot never mutates."""

    @classmethod
    def expand(cls, bare: Any) -> Any:
        return {"values" if isinstance(bare, list) else "type": bare}


class ClaimKind(Section):
    """A kind of event, and how people speak of it."""

    text: Prose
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
    place: PlaceId
    """Where it happens."""
    slots: ById[SlotValue] = {}
    """What truly happens. A slot left out is unknown."""
    witnesses: Many[People] | None = None
    """Who sees it. Default: whoever is there and awake."""
    unseen: Many[Id] = []
    """Slots that no witness but the culprit sees."""
    saw: Keyed[Person, ById[SlotValue]] = {}
    """For single witnesses, the slots that they see otherwise."""
    sensitivity: Sensitivity | None = None
    """In place of the kind's."""
    salience: Duration | None = None
    """In place of the kind's."""
    lasting: bool | None = None
    """In place of the kind's."""


class Event(Happening):
    """Something that happens, with one claim."""

    id: Id
    """The id of the event and of its claim."""
    at: Moment
    """When it happens. Before the start, it is backstory."""


class Fact(Section):
    """Standing knowledge. Shorthand: its text."""

    shorthand = "text"

    text: Prose
    """The fact as a sentence."""
    sensitivity: Sensitivity = "public"
    """How much trust it takes to share."""
    salience: Duration = 0
    """How much longer than other news it stays on people's lips."""
    lasting: bool = True
    """It is never forgotten."""
    known_by: Keyed[People, Grade] = {}
    """Who knows it from the start, each with a grade."""


class Attribute(Section):
    """Something that can be known of a person. Shorthand: its text."""

    shorthand = "text"

    text: Text
    """A sentence with the gaps {person} and {value}."""
    values: Many[Text] = []
    """The only values allowed, among which gossip can slip. Without them, any text is allowed."""
    sensitivity: Sensitivity = "private"
    """How much trust it takes to share."""
    known_from: Grade = "knows_of"
    """Knowing a person this well includes it, unless it is secret or gated."""

    def as_kind(self) -> ClaimKind:
        slots = {"person": Slot(type="npc", fixed=True), "value": Slot(values=self.values)}
        return ClaimKind(text=self.text, slots=slots, sensitivity=self.sensitivity, lasting=True)
