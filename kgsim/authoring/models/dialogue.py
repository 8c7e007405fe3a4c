"""What people say, and what can be read: lines, documents and traits."""

from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from kgsim.authoring.models.conditions import Condition
from kgsim.authoring.models.effects import Effects, Numbered
from kgsim.authoring.models.speech import Noun, Voiced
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
    Message,
    People,
    Person,
    Prose,
    Refers,
    Section,
    Share,
    SlotValue,
    Topic,
    TypedAs,
    keyed_from_list,
    one_of,
)

_Cue = Literal["talk", "ask", "unprompted", "shown", "confronted", "reply"]


class Grant(Section):
    """What a line or a document gives of one claim. Shorthand: the grade.

    It never lowers the grade that the listener has.
    """

    shorthand = "grade"
    indispensable = ("slots",)

    grade: Grade = "knows_of"
    """The most that it gives. Never above `knows_details`, nor above the speaker's own."""
    slots: ById[SlotValue] = {}
    """Slots that it states otherwise. In a line, that is a lie."""


Grants = Annotated[Keyed[ClaimId, Grant], BeforeValidator(keyed_from_list), TypedAs("grants")]


class Reply(Section):
    """Something that a player can say back."""

    text: Prose
    """The player's words."""
    line: Annotated[Id, Refers("line")]
    """The speaker's answer. The reply is on offer only while they can say that."""


class Line(Section):
    """Something that an NPC can say to a player. Shorthand: its text."""

    shorthand = "text"
    indispensable = ("grants",)

    text: Message
    """The words, with any [gaps](speech.md#lines), such as {listener}, {claim} or a variable."""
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
    replies: Numbered[Reply] = {}
    """What the player can [say back](mysteries.md#lines), until the speaker says another line."""
    then: Effects = {}
    """What it [sets off](world.md#effects)."""

    @property
    def holds_a_claim(self) -> bool:
        return "{claim}" in self.text


class Document(Noun):
    """A paper or an object that can be examined."""

    name: Prose | None = None
    """Default: the id."""
    place: Annotated[Annotated[Id, Refers("spot")] | None, Live.FIXED] = None
    """Where it lies. A person or a role stands for their home."""
    carried_by: Annotated[Person | None, Live.FIXED] = None
    """Or else who has it on them."""
    spot: Annotated[Prose | None, Live.FIXED] = None
    """What it is [kept in](minds.md#where-things-are), such as "the drawer"."""
    owner: Person | None = None
    """Whose it is. They miss it, and anyone else who takes it is a thief."""
    when: Condition = Field(default_factory=Condition)
    """What must hold for it to be there at all."""
    fixed: bool = False
    """It cannot be moved, like a footprint, and no player can destroy it."""
    text: Message | None = None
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

    @property
    def is_kept(self) -> bool:
        """Whether people have beliefs about where it is."""
        return bool(self.owner or self.spot)

    def is_undone_by(self, changes: dict[str, object]) -> bool:
        return any(changes.get(key, "") is None for key in ("place", "carried_by"))

    def condition(self) -> Condition:
        """With no `when`, one that tells only of events waits for the first of them."""
        return self.when if self.when.stated() or not self.grants else _after_any(*self.grants)


@lru_cache(maxsize=4096)
def _after_any(*claims: str) -> Condition:
    """Every view asks this of every document."""
    events = [Condition.model_construct(after=[claim]) for claim in claims]
    return Condition.model_construct(any=events)


class Trait(Voiced):
    """A manner of speaking, and of volunteering things.

    News is worded by an unprompted line that contains `{claim}` and shares a tag with the trait.
    """

    min_grade: Grade | None = None
    """The lowest grade that they volunteer. With no trait to say, it is `knows_of`."""
    min_confidence: Share = 0
    """The lowest confidence that they volunteer."""
    tags: Many[Id] = []
    """The tags of the lines that they prefer."""
