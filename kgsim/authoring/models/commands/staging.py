"""Verbs that stage what people learn."""

from typing import Annotated

from pydantic import Field

from kgsim.authoring.models.commands.base import STAGING, ClaimName, Command, Group, Where, Who
from kgsim.authoring.models.values import (
    ById,
    Duration,
    Grade,
    Id,
    Keyed,
    Many,
    Refers,
    SlotValue,
    Text,
)


class Event(Command):
    """Make an event happen now.

    The same id again changes nothing, and is refused if the details differ.
    """

    job, positional = STAGING, ("kind",)
    example = "death --place market --slot victim=nazeem --slot perpetrator=you"

    kind: Annotated[Text, Refers("kind")]
    """death, crime, or a claim kind of the world's."""
    place: Where
    """Where it happens."""
    slots: ById[SlotValue] = {}
    """The details, by the names of their slots."""
    witnesses: Many[Group] | None = None
    """People or groups who see it. Default: all who are there."""
    unseen: Many[Text] = []
    """Slots that the witnesses do not see."""
    saw: Keyed[Who, ById[SlotValue]] = {}
    """For single witnesses, the slots that they see otherwise."""
    id: Id | None = None
    """An id for the event and its claim."""
    lasts: Duration | None = None
    """The span of an event of the kind whereabouts."""

    def named_event(self) -> tuple[str, str] | None:
        return (self.id, self.kind) if self.id else None


class Witness(Command):
    """Have someone see the truth of a claim now, but for any slots given."""

    job, positional = STAGING, ("npc", "claim")
    example = "hulda jarl-death --slot perpetrator=unknown"

    npc: Who
    """Who sees it."""
    claim: ClaimName
    """A claim's id."""
    slots: ById[SlotValue] = {}
    """Details that they miss or mistake."""


class Brief(Command):
    """Give people the truth of a claim wherever they are, even asleep or dormant."""

    job, positional, example = STAGING, ("who", "claim"), "guards jarl-death"

    who: Many[Group]
    """People or groups."""
    claim: ClaimName
    """A claim's id."""
    grade: Grade = "knows_details"
    """suspects, knows_of, knows_details or direct."""


class Hush(Command):
    """Have people keep a claim to themselves.

    They neither gossip about it nor answer questions on it. A line or `tell` still passes it on.

    A group stands for its members at the time. Where several hushes cover one person, the latest
    counts.
    """

    job, positional, example = STAGING, ("claim",), "jarl-death --who hulda --lasts 2d"
    shorthand = "claim"

    claim: ClaimName
    """A claim's id."""
    who: Many[Group] | None = None
    """People or groups. Default: everyone, even those who hear of it later."""
    lasts: Duration | None = None
    """For how long. Default: for good."""
    off: bool = False
    """Let them speak of it again."""
    firm: bool = False
    """They hold back even the lines that would give it away, and accuse nobody over it."""


class Promote(Command):
    """Make a claim fresh news again for those who hold it.

    They will tell it even to people whom they have told before.
    """

    job, positional, example = STAGING, ("claim",), "jarl-death"
    shorthand = "claim"

    claim: ClaimName
    """A claim's id."""
    who: Many[Group] | None = None
    """People or groups. Default: all who hold it."""


class Converse(Command):
    """Have two people in one place gossip, by the usual rules."""

    job, positional, example = STAGING, ("one", "other"), "you hulda"

    one: Who
    """A person, by id or name."""
    other: Who
    """Another person in the same place."""
    private: bool = False
    """Let nobody overhear."""


class Announce(Command):
    """Have someone tell their version of a claim to all who are there, whatever the trust."""

    job, positional, example = STAGING, ("speaker", "claim"), "proventus jarl-death"

    speaker: Who
    """Who tells it."""
    claim: ClaimName
    """A claim that the speaker holds."""
    to: Many[Group] | None = None
    """Only these people, and those of these groups who are there."""
    slots: ById[SlotValue] = {}
    """Details to give in place of those that the speaker believes, which is a lie."""


class Tell(Command):
    """Pass on one claim, whatever the trust.

    With a changed slot, it is a lie.
    """

    job, positional = STAGING, ("speaker", "listener", "claim")
    example = "you hulda jarl-death --slot perpetrator=nazeem"

    speaker: Who
    """Who tells it."""
    listener: Who
    """Another person in the same place."""
    claim: ClaimName
    """A claim that the speaker holds."""
    slots: ById[SlotValue] = {}
    """Details to give in place of those that the speaker believes."""


class Retract(Command):
    """Have someone take back what they told of a claim, or correct some of its slots.

    The listener follows, unless they have had it from elsewhere too. So does a speaker who believed
    it, and a liar gives up their cover story. A speaker who drops it is under a firm `hush` on it.

    The slot `when` corrects the time at which a sighting or whereabouts start. The claim is then
    withdrawn for a new one, which counts as true if the old one was `untrue`.
    """

    job, positional = STAGING, ("speaker", "listener", "claim")
    example = "hulda you jarl-death --slot perpetrator=unknown"

    speaker: Who
    """Who takes it back."""
    listener: Who
    """Another person in the same place."""
    claim: ClaimName
    """What they told."""
    slots: ById[SlotValue] = {}
    """What they now say. Default: they withdraw it all."""


class Say(Command):
    """Record what someone has said from their perspective, in any words.

    Stories and effects cannot use it. In a story, `say` is narration.
    """

    job, positional, example = STAGING, ("npc",), "hulda --to you --ref r1f2e3d4c5"

    npc: Who
    """Who spoke."""
    to: Who | None = None
    """Who was spoken to. Default: the player."""
    ref: Many[Text] = []
    """The entries of the perspective that were passed on."""
    text: Annotated[Text, Field(max_length=2000)] | None = None
    """The words. They pass nothing on by themselves. Default: those of the entries."""


WithSlots = Announce | Retract | Tell | Witness
"""The verbs that give a version of a claim."""
