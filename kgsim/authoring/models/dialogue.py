"""What people say, and what can be read: lines, documents, traits and stock phrases."""

from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from kgsim.authoring.models.values import (
    WHOLE_NUMBER,
    Access,
    ById,
    ClaimId,
    DurationOrNever,
    Grade,
    Id,
    Keyed,
    Many,
    People,
    PlaceId,
    Prose,
    Section,
    Share,
    SlotValue,
    Text,
    Topic,
    Trust,
    TypedAs,
    keyed_from_list,
    one_of,
)
from kgsim.authoring.models.variables import Tests

_Cue = Literal["talk", "ask", "unprompted"]
_Tier = Literal["public", "private", "secret"]


class Grant(Section):
    """What a line or a document gives of one claim. Shorthand: the grade."""

    shorthand = "grade"
    indispensable = ("slots",)

    grade: Grade = "knows_of"
    """The most that it gives. Never above `knows_details`, nor above the speaker's own."""
    slots: ById[SlotValue] = {}
    """Slots that it states otherwise. In a line, that is a lie."""


Grants = Annotated[Keyed[ClaimId, Grant], BeforeValidator(keyed_from_list), TypedAs("grants")]


class Prerequisites(Section):
    """What must hold before a line can be said."""

    indispensable = ("speaker_knows", "listener_knows")

    speaker_knows: Keyed[ClaimId, Grade] = {}
    """Claims that the speaker holds, at these grades or higher."""
    listener_knows: Keyed[ClaimId, Grade] = {}
    """Claims that the listener holds, and so can bring up."""
    trust: Trust | None = None
    """The least trust that the speaker has in the listener."""
    trust_tier: Annotated[_Tier, one_of(_Tier)] | None = None
    """The same, as the trust that it takes to share a claim of this sensitivity."""
    access: Many[Access] = []
    """Access tiers that the listener holds."""
    tags: Many[Id] = []
    """Each is a tag, trait or mood of the speaker, or a tag of the place."""
    variables: Tests = {}
    """What [variables](games.md#variables) must be, such as `gold: at least 10`."""


class Line(Section):
    """Something that an NPC can say to a player. Shorthand: its text."""

    shorthand = "text"
    indispensable = ("grants",)

    text: Prose
    """The words. It may use {speaker}, {listener} and any variable, and if unprompted, {claim}."""
    speaker: Many[People] | None = None
    """Who can say it. Default: any NPC."""
    to: Many[People] | None = None
    """Who can hear it. Default: any player."""
    cue: Many[Annotated[_Cue, one_of(_Cue)]] = ["talk", "ask"]
    """When it can come up. Default: `talk` and `ask`."""
    about: Many[Topic] = []
    """People, places and claims to ask about for it, beside those of its grants."""
    grants: Grants = {}
    """Claims that it passes on."""
    lie: bool = False
    """The speaker makes up all that it grants, and need not believe any of it."""
    requires: Prerequisites = Field(default_factory=Prerequisites)
    """What must hold first."""
    tags: Many[Id] = []
    """Its tone. Speakers prefer lines with their traits' tags."""
    priority: Annotated[int, Field(ge=-1000, le=1000), WHOLE_NUMBER] = 0
    """Among lines not yet said, the highest comes first."""
    rests: DurationOrNever | None = None
    """How long before its speaker says it again. Default: the rule `line_rests`."""


class Document(Section):
    """A paper or an object that can be examined."""

    name: Prose | None = None
    """Default: the id."""
    place: PlaceId
    """Where it lies."""
    text: Prose | None = None
    """What the examiner reads or notices."""
    access: Many[Access] = []
    """Access tiers that the examiner must hold."""
    grants: Grants = {}
    """Claims that it shows."""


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
        **dict.fromkeys(["witnessed", "background", "institutional"], ("claim",)),
        **dict.fromkeys(["told", "overheard"], ("claim", "teller")),
        **dict.fromkeys(["answer", "disclosure"], ("claim", "speaker", "listener")),
        **dict.fromkeys(["no_answer", "nothing_to_say", "too_stressed"], ("speaker", "listener")),
        **dict.fromkeys(
            ["location", "attribute", "fact", "version"],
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
    me: Text = ""
    """What speakers call themselves inside a sentence."""
    i: Text = ""
    """What they call themselves at its start."""
