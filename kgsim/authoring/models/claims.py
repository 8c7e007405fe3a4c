"""What can be known: kinds of claim, events and standing facts."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kgsim.authoring.models.abilities import Memory
from kgsim.authoring.models.conditions import Condition
from kgsim.authoring.models.effects import Effects
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.schedule import spell_time
from kgsim.authoring.models.speech import Worded
from kgsim.authoring.models.temperaments import Alarm
from kgsim.authoring.models.values import (
    Axis,
    ById,
    Count,
    Duration,
    Grade,
    Id,
    Keyed,
    Live,
    Many,
    Message,
    Moment,
    People,
    Person,
    PlaceId,
    Refers,
    Section,
    Sensitivity,
    SlotValue,
    Text,
    Topic,
    Trust,
    Weights,
    one_of,
    read_text,
)
from kgsim.core.ids import WHEN

_SlotType = Literal["npc", "place", "text", "time"]
FactId = Annotated[Id, Refers("fact")]


class Slot(Section):
    """A detail of a claim. Shorthands: a type, or a list of values."""

    type: Annotated[_SlotType, one_of(_SlotType)] = "text"
    """What fills the slot. A [time](mysteries.md#times-that-can-be-wrong) is such as "00:30"."""
    values: Many[Text] = []
    """For text: the only values allowed. Without them, any text is."""
    distortions: Weights[SlotValue] | None = None
    """What the slot can turn into when retold, with weights. Default: any value of its type."""
    fixed: bool = False
    """The slot never mutates."""
    material: bool = False
    """Hearsay that differs here from first-hand evidence is a contradiction."""

    @classmethod
    def expand(cls, bare: Any) -> Any:
        return {"values" if isinstance(bare, list) else "type": bare}


class ClaimKind(Worded):
    """A kind of event, and how people speak of it."""

    text: Message
    """The claim as a sentence, with a {gap} for each slot."""
    charge: Message | None = None
    """What its culprit is accused of, as in "striking {victim.object}"."""
    slots: ById[Slot] = {}
    """The details that can differ between versions."""
    sensitivity: Sensitivity = "public"
    """How much trust it takes to share."""
    salience: Duration | None = None
    """How much longer than other news it stays on people's lips."""
    lasting: bool = False
    """It is never forgotten, and whoever holds it can always answer a question about it."""
    memory: Memory | None = None
    """Multiplies how long it is [remembered](how-it-works.md#memory)."""
    culprit: Many[Id] = []
    """The slot that names who did it, or several. Nobody tells of their own crime."""
    kills: Id | None = None
    """The slot that names who dies."""
    victim: Id | None = None
    """The slot that names who is wronged. Default: the one who dies."""
    harm: Trust = 0
    """The trust that the culprit loses with someone who is sure of it. Negative for good deeds."""
    violent: bool = False
    """The culprit is feared by as much, and the victim is in danger."""
    urgent: bool | None = None
    """Witnesses [report it](how-it-works.md#reports). Default: if it kills or is violent."""
    context: Id | None = None
    """The kind of reputation that it bears on. Default: the kind's id."""
    alert: Axis | None = None
    """The alert that it raises in the victim's factions. Default: the harm."""
    pressure: Axis | None = None
    """The pressure that it puts on them. Default: the harm."""
    loud: bool | None = None
    """It is a commotion, and is heard next door. Default: if it is violent."""
    alarm: Alarm | None = None
    """An alarm that it sets off."""

    @property
    def culprits(self) -> list[str]:
        """In the order in which its text names them."""
        return sorted({*self.culprit}, key=lambda slot: (self.text.find(f"{{{slot}"), slot))

    @property
    def people(self) -> list[str]:
        """Its slots of the type npc."""
        return [name for name, slot in self.slots.items() if slot.type == "npc"]

    @property
    def times(self) -> list[str]:
        """Its slots of that type, of which the first says when it happened."""
        return sorted(name for name, slot in self.slots.items() if slot.type == "time")

    def with_its_time(self) -> "ClaimKind":
        """A sighting or whereabouts, as a witness can correct it."""
        return changed(self, slots=self.slots | {WHEN: Slot(type="time")})

    @property
    def first_culprit(self) -> str:
        """The slot that an accusation or a case is about. It is empty if there is none."""
        return "".join(self.culprits[:1])


class Happening(Section):
    """An event, apart from its time."""

    indispensable = ("slots",)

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
    harm: Trust | None = None
    """In place of the kind's."""
    alarm: Alarm | None = None
    """In place of the kind's."""
    body: bool = True
    """If someone dies, their [body](how-it-works.md#something-happens) lies at the place."""
    lasts: Duration | None = None
    """For the kind `whereabouts`: its span. Default: the rule `whereabouts_span`."""


class Event(Happening):
    """Something that happens, with one claim."""

    id: Id
    """The id of the event and of its claim."""
    at: Moment | None = None
    """When it happens, or the earliest that it can. Before the start, it is backstory."""
    when: Condition = Field(default_factory=Condition)
    """What it waits for."""
    every: Annotated[Duration, Field(gt=0)] | None = None
    """It happens again after this long, as `ID/take-2` and so on."""
    times: Count | None = None
    """The most times that it happens. Default: no limit."""
    then: Effects = {}
    """What it [sets off](world.md#effects)."""

    @property
    def waits(self) -> bool:
        """Whether its time is found only as the world runs."""
        return bool(self.every or self.when.stated())


class Fact(Worded):
    """Standing knowledge. Shorthand: its text."""

    shorthand = "text"

    text: Message
    """The fact as a sentence. People whom it names, and whom it is `about`, say "I" in it."""
    sensitivity: Sensitivity = "public"
    """How much trust it takes to share."""
    salience: Annotated[Duration, Live.FIXED] = 0
    """How much longer than other news it stays on people's lips."""
    lasting: Annotated[bool, Live.FIXED] = True
    """It is never forgotten, and whoever holds it can always answer a question about it."""
    memory: Annotated[Memory | None, Live.FIXED] = None
    """Multiplies how long it is [remembered](how-it-works.md#memory)."""
    known_by: Keyed[People, Grade] = {}
    """Who knows it from the start, each with a grade."""
    about: Many[Topic] = []
    """People and places to ask about for it."""
    excludes: Annotated[Many[FactId], Live.FIXED] = []
    """Facts that cannot hold if this one does. Naming one side is enough."""
    untrue: Annotated[bool, Live.FIXED] = False
    """It is a falsehood. Only the designer's queries say so."""


class Whereabouts(Section):
    """Where someone is said to be, over a span of time. It moves nobody.

    It is known from the start, even for a later hour. For where someone goes during play, use an
    event of the kind `whereabouts`.
    """

    person: Person
    """Who."""
    place: PlaceId
    """Where."""
    starts: Annotated[str, AfterValidator(spell_time), BeforeValidator(read_text)]
    """A moment, or a time of day for a span that comes every day."""
    lasts: Annotated[Duration, Field(gt=0)] | None = None
    """Default: the rule `whereabouts_span`."""
    sensitivity: Sensitivity = "private"
    """How much trust it takes to share."""
    known_by: Keyed[People, Grade] = {}
    """Who holds it from the start, each with a grade."""
    untrue: bool = False
    """It is a false alibi. Nobody in the world can tell, but questions say so."""


class CoverStory(Section):
    """What someone tells in place of a claim that they hold. Shorthand: the fact."""

    shorthand = "fact"
    indispensable = ("slots",)

    fact: FactId | None = None
    """A fact to tell instead."""
    slots: ById[SlotValue] = {}
    """Or else the slots to change."""
    only_if_asked: bool = False
    """They do not bring it up themselves."""

    @model_validator(mode="after")
    def _is_one_or_other(self) -> Self:
        if bool(self.fact) == bool(self.slots):
            raise ValueError("A cover story gives either a fact, or the slots that it changes.")
        return self


class Attribute(Worded):
    """Something that can be known of a person. Shorthand: its text."""

    shorthand = "text"

    text: Message
    """A sentence with the gaps {person} and {value}."""
    exclusive: Many[Text] = []
    """Values of which only one can be true of a person."""
    values: Many[Text] = []
    """The only values allowed, among which gossip can slip. Without them, any text is allowed."""
    sensitivity: Sensitivity = "private"
    """How much trust it takes to share."""
    known_from: Grade = "knows_of"
    """Knowing a person this well includes it, unless it is secret or gated."""

    def as_kind(self) -> ClaimKind:
        slots = {"person": Slot(type="npc", fixed=True), "value": Slot(values=self.values)}
        return ClaimKind(
            **self.model_dump(include={*Worded.model_fields}),
            slots=slots,
            sensitivity=self.sensitivity,
            lasting=True,
        )
