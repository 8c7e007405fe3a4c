"""What people say, and what can be read: lines, documents, traits and stock phrases."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from kgsim.authoring.models.conditions import Condition
from kgsim.authoring.models.effects import Effects
from kgsim.authoring.models.values import (
    WHOLE_NUMBER,
    Access,
    ById,
    ClaimId,
    DurationOrNever,
    Grade,
    Id,
    Keyed,
    Live,
    Many,
    People,
    Person,
    Prose,
    Refers,
    Section,
    Share,
    SlotValue,
    Text,
    Topic,
    TypedAs,
    keyed_from_list,
    one_of,
)

_Cue = Literal["talk", "ask", "unprompted", "shown", "confronted"]


class Grant(Section):
    """What a line or a document gives of one claim. Shorthand: the grade."""

    shorthand = "grade"
    indispensable = ("slots",)

    grade: Grade = "knows_of"
    """The most that it gives. Never above `knows_details`, nor above the speaker's own."""
    slots: ById[SlotValue] = {}
    """Slots that it states otherwise. In a line, that is a lie."""


Grants = Annotated[Keyed[ClaimId, Grant], BeforeValidator(keyed_from_list), TypedAs("grants")]


class Line(Section):
    """Something that an NPC can say to a player. Shorthand: its text."""

    shorthand = "text"
    indispensable = ("grants",)

    text: Prose
    """The words. It may use {speaker}, {listener}, variables, names, and unprompted, {claim}."""
    speaker: Many[People] | None = None
    """Who can say it. Default: any NPC."""
    to: Many[People] | None = None
    """Who can hear it. Default: any player."""
    cue: Many[Annotated[_Cue, one_of(_Cue)]] = ["talk", "ask"]
    """When it can come up. Default: `talk` and `ask`."""
    about: Many[Topic] = []
    """People, places, claims and documents that bring it up, beside those of its grants."""
    grants: Grants = {}
    """Claims that it passes on."""
    lie: bool = False
    """The speaker makes up all that it grants, and need not believe any of it."""
    requires: Condition = Field(default_factory=Condition)
    """What must hold first."""
    tags: Many[Id] = []
    """Its tone. Speakers prefer lines with their traits' tags."""
    priority: Annotated[int, Field(ge=-1000, le=1000), WHOLE_NUMBER] = 0
    """Among lines not yet said, the highest comes first."""
    rests: DurationOrNever | None = None
    """How long before its speaker says it again. Default: the rule `line_rests`."""
    then: Effects = {}
    """What it [sets off](conditions.md#effects)."""


class Document(Section):
    """A paper or an object that can be examined."""

    name: Prose | None = None
    """Default: the id."""
    place: Annotated[Annotated[Id, Refers("spot")] | None, Live.FIXED] = None
    """Where it lies. A person or a role stands for their home."""
    carried_by: Annotated[Person | None, Live.FIXED] = None
    """Or else who has it on them."""
    when: Condition = Field(default_factory=Condition)
    """What must hold for it to be there at all."""
    fixed: bool = False
    """It cannot be moved, like a footprint, and no player can destroy it."""
    text: Prose | None = None
    """What the examiner reads or notices."""
    access: Many[Access] = []
    """Access tiers that the examiner must hold."""
    grants: Grants = {}
    """Claims that it shows."""

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if bool(self.place) == bool(self.carried_by):
            raise ValueError("A document needs either a 'place' or a 'carried_by'.")
        return self

    def is_undone_by(self, changes: dict[str, object]) -> bool:
        return any(changes.get(key, "") is None for key in ("place", "carried_by"))

    def condition(self) -> Condition:
        """With no `when`, one that tells only of events waits for the first of them."""
        if self.when.stated() or not self.grants:
            return self.when
        events = [Condition.model_construct(after=[claim]) for claim in self.grants]
        return Condition.model_construct(any=events)


class Trait(Section):
    """A manner of volunteering things."""

    min_grade: Grade | None = None
    """The lowest grade that they volunteer. With no trait to say, it is `knows_of`."""
    min_confidence: Share = 0
    """The lowest confidence that they volunteer."""
    tags: Many[Id] = []
    """The tags of the lines that they prefer."""


class Phrases(Section):
    """Stock sentences. Every world starts with English ones, and can replace any."""

    gaps: ClassVar[dict[str, tuple[str, ...]]] = {
        **dict.fromkeys(
            ["witnessed", "background", "institutional", "discovered", "implied"], ("claim",)
        ),
        **dict.fromkeys(["told", "overheard"], ("claim", "teller")),
        **dict.fromkeys(["answer", "disclosure", "report"], ("claim", "speaker", "listener")),
        **dict.fromkeys(
            [
                "no_answer",
                "nothing_to_say",
                "too_stressed",
                "denial",
                "shown",
                "frightened",
                "unaware",
                "evasion",
                "told_already",
            ],
            ("speaker", "listener"),
        ),
        **dict.fromkeys(["confessed", "cleared", "vouch"], ("accused",)),
        "dead": ("victim",),
        **dict.fromkeys(
            ["location", "attribute", "fact", "version", "alibi"],
            ("teller", "subject", "told", "seen", "told_value", "seen_value"),
        ),
        "document": ("claim", "document"),
        "suspicion": ("value",),
        "never_do": ("verb",),
        "never_enter": ("place",),
    }

    witnessed: Text = ""
    """How someone speaks of a {claim} that they saw."""
    told: Text = ""
    """Of a {claim} that a {teller} told them."""
    overheard: Text = ""
    """Of a {claim} that they overheard from a {teller}."""
    document: Text = ""
    """Of a {claim} that they found in a {document}."""
    background: Text = ""
    """Of a {claim} that they have always known."""
    institutional: Text = ""
    """Of a {claim} on which they were briefed."""
    discovered: Text = ""
    """Of a {claim} that they learned by finding a body."""
    implied: Text = ""
    """Of a {claim} that they inferred from a succession."""
    dead: Text = ""
    """A death of which nothing is known but the {victim}."""
    confessed: Text = ""
    """Added if the {accused} has confessed to them."""
    cleared: Text = ""
    """Added for each {accused} whom they have ruled out."""
    accused: Text = ""
    """Added if they have been falsely named themselves."""
    suspicion: Text = ""
    """Added for each {value} that they only suspect."""
    unsure: Text = ""
    """Added if the grade is `suspects`."""
    doubt: Text = ""
    """Added if the belief is in an open contradiction."""
    answer: Text = ""
    """A {claim}, in reply to a question."""
    no_answer: Text = ""
    """The reply of someone who cannot or will not say."""
    nothing_to_say: Text = ""
    """The reply of someone with no line to say."""
    too_stressed: Text = ""
    """The reply of someone who is too stressed to talk."""
    denial: Text = ""
    """The reply of someone who is accused."""
    vouch: Text = ""
    """What someone says before giving the {accused} an alibi."""
    unaware: Text = ""
    """The reply of someone who is confronted with what they had not heard of."""
    evasion: Text = ""
    """The reply of someone who is confronted with what they will not speak of."""
    told_already: Text = ""
    """The reply of someone who has said their lines on a topic, or has confessed."""
    shown: Text = ""
    """The reply of someone who is shown a document, if no line fits."""
    frightened: Text = ""
    """The same, if it tells against them."""
    report: Text = ""
    """A {claim} that is urgent, from a witness who is on the way to report it."""
    never_do: Text = ""
    """What someone did, in breaking a never-rule on a {verb}."""
    never_enter: Text = ""
    """In breaking one by entering a {place}."""
    never_reveal: Text = ""
    """In breaking one by telling a secret."""
    disclosure: Text = ""
    """A {claim} that is volunteered, if no unprompted line fits."""
    location: Text = ""
    """A player's monologue on a location contradiction. It may use {teller}, {subject}, both
    versions as {told} and {seen}, and what differs as {told_value} and {seen_value}."""
    attribute: Text = ""
    """The same, for an attribute."""
    fact: Text = ""
    """The same, for two facts."""
    version: Text = ""
    """The same, for two versions of an event."""
    alibi: Text = ""
    """The same, for an accusation and an alibi."""
    me: Text = ""
    """What speakers call themselves inside a sentence."""
    i: Text = ""
    """What they call themselves at its start."""
