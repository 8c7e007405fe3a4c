"""One model for each `do` verb.

A verb's Python method, command line, key in a story and page in the manual all come from its model
here. Its handler is in `kgsim/actions/`.
"""

import os
import re
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_serializer, model_validator

from kgsim.authoring.models import temperaments
from kgsim.authoring.models.abilities import Alteration
from kgsim.authoring.models.values import (
    Axis,
    ById,
    Count,
    Duration,
    Grade,
    Id,
    Keyed,
    Magnitude,
    Many,
    ObligationKind,
    Refers,
    Section,
    SlotValue,
    Text,
    Trust,
    TypedAs,
)
from kgsim.authoring.models.variables import Number, Value
from kgsim.core.ids import handling_kind

# A game may give a display name, so these take any text.
Who = Annotated[Text, Refers("person")]
Identity = Annotated[Text, Refers("identity")]
Group = Annotated[Text, Refers("people")]
Where = Annotated[Text, Refers("place")]
ClaimName = Annotated[Text, Refers("named claim")]
DocumentName = Annotated[Text, Refers("document")]
_Spot = Annotated[Text, Refers("spot")]
Fragment = Annotated[
    str | dict[str, Any],
    BeforeValidator(lambda given: os.fspath(given) if isinstance(given, os.PathLike) else given),
    TypedAs("source"),
]

PLAYER, LEVERAGE, EVIDENCE = "As the player", "Use leverage", "Handle evidence"
STAGING, DIRECTING = "Stage what people learn", "Direct the world"
LONGEST_RUMOR = 200
COMMANDS: dict[str, type["Command"]] = {}


class Position(Section):
    """Where the game has someone. Shorthand: its place, or text such as `sleep:inn`."""

    shorthand = "place"

    place: Where | None = None
    """Be at this place."""
    sleep: Where | None = None
    """Be asleep at this place."""
    awake: Where | None = None
    """Be awake at this place."""

    @classmethod
    def expand(cls, bare: Any) -> Any:
        key, colon, place = str(bare).partition(":")
        return {key: place} if colon and key in ("sleep", "awake") else {"place": bare}

    @model_validator(mode="after")
    def _is_one_or_other(self) -> Self:
        if [self.place, self.sleep, self.awake].count(None) != 2:
            raise ValueError("Give a place, such as inn, or else {sleep: inn} or {awake: inn}.")
        return self

    @model_serializer
    def _as_typed(self) -> str | dict[str, str]:
        return self.where if self.place else {self.key: self.where}

    @property
    def where(self) -> str:
        return self.place or self.sleep or self.awake or ""

    @property
    def key(self) -> str:
        return "place" if self.place else "sleep" if self.sleep else "awake"

    @property
    def asleep(self) -> bool | None:
        """None if it does not say."""
        return None if self.place else bool(self.sleep)


class Command(Section):
    verb: ClassVar[str]
    job: ClassVar[str]
    """The heading under which it is listed. A model that gives one is a verb."""
    positional: ClassVar[tuple[str, ...]] = ()
    example: ClassVar[str] = ""
    """Its arguments, as on the command line."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if "job" in vars(cls):
            cls.verb = re.sub(r"\B[A-Z]", r"_\g<0>", cls.__name__).lower()
            COMMANDS[cls.verb] = cls

    def named_event(self) -> tuple[str, str] | None:
        """The id and the kind of the event that it makes happen, if it gives the id."""
        return None


class ByPlayer(Command):
    player: Who | None = None
    """Which player, if the world has several."""

    @property
    def actor(self) -> str:
        """For a handler, which always gets the player filled in."""
        return self.player or ""


class WithNpc(ByPlayer):
    shorthand: ClassVar[str | None] = "npc"
    positional: ClassVar[tuple[str, ...]] = ("npc",)

    npc: Who
    """The NPC, by id or name."""


class Leverage(WithNpc):
    """Its report also says what it cost, and how the NPC now stands."""


class Add(Command):
    """Add people, places or other content, from now on.

    It is checked as a world file is, may refer to all that the world has, and is added whole or not
    at all. An id that exists is refused.

    A newcomer appears where their schedule has them. A new reaction answers an old claim too, when
    that next reaches someone. In a story, put the content itself under the key `fragment`.
    """

    job, positional, example = DIRECTING, ("fragment",), "newcomers.yaml"
    shorthand = "fragment"

    fragment: Fragment
    """A part of a world file: its path, YAML text, or a dict."""


class Patch(Command):
    """Bring the world up to edited content, from now on.

    The past and the seed's draws stand, and what play has changed is kept. An edit that cannot be
    followed is listed and left out.
    """

    job, positional, example = DIRECTING, ("source",), "my-town --dry-run"
    shorthand = "source"

    source: Fragment
    """The whole of the edited world: a file, a folder, a shipped world, YAML text, or a dict."""
    dry_run: bool = False
    """Only say what would change."""


class Remove(Command):
    """Take someone out of the world.

    What they have said and done stands, and others remember them.
    """

    job, positional, example = DIRECTING, ("who",), "nazeem"
    shorthand = "who"

    who: Who
    """A person, by id or name."""


class Restore(Command):
    """Bring back someone who was removed, active and with all their memories."""

    job, positional, example = DIRECTING, ("who",), "nazeem"
    shorthand = "who"

    who: Who
    """A person, by id or name."""


class Revive(Command):
    """Bring someone back to life, where they died, even if they were removed.

    The body goes, and whoever meets them stops believing them dead.
    """

    job, positional, example = DIRECTING, ("who",), "nazeem"
    shorthand = "who"

    who: Who
    """A person, by id or name."""


class Membership(Command):
    positional: ClassVar[tuple[str, ...]] = ("who", "group")

    who: Who
    """A person, by id or name."""
    group: Group
    """A faction, a group or a household."""


class Join(Membership):
    """Make someone a member of a group, with the ties and the knowledge that it gives."""

    job, example = DIRECTING, "you guards"


class Leave(Membership):
    """Take someone out of a group. They keep what they know, and ties changed in play."""

    job, example = DIRECTING, "you guards"


class Tier(Command):
    """Set how much of the tick runs for someone, however near a player is."""

    job, positional, example = DIRECTING, ("npc", "tier"), "hulda dormant"

    npc: Who
    """The NPC, by id or name."""
    tier: temperaments.Tier
    """active, background or dormant."""


class Move(Command):
    """Put someone at a place, awake.

    An NPC's schedule takes over again at its next entry. A player's never does.
    """

    job, positional, example = PLAYER, ("who", "place"), "you market"

    who: Who
    """A person, by id or name."""
    place: Where
    """A place, by id or name."""


def _one_pair(typed: Any) -> Any:
    """As in `set: {gold: 25}`."""
    if isinstance(typed, dict) and len(typed) == 1 and not typed.keys() & {"name", "value"}:
        return dict(zip(("name", "value"), *typed.items(), strict=True))
    return typed


class Set(Command):
    """Set one of the world's variables. The value that it has already changes nothing."""

    job, positional, example = DIRECTING, ("name", "value"), "gold 25"

    name: Annotated[Text, Refers("variable")]
    """One of those under `variables`."""
    value: Annotated[Value, Refers("word")]
    """A number, true, false or any text."""

    _pair = model_validator(mode="before")(_one_pair)


class AddTo(Command):
    """Add to a variable that holds a number. A negative value takes away."""

    job, positional, example = DIRECTING, ("name", "value"), "gold 5"

    name: Annotated[Text, Refers("variable")]
    """One of those under `variables`."""
    value: Number
    """How much."""

    _pair = model_validator(mode="before")(_one_pair)


class Vote(Command):
    """Have a case's jury vote now, which closes it."""

    job, positional, example = DIRECTING, ("id",), "who-did-it"
    shorthand = "id"

    id: Annotated[Text, Refers("case")]
    """A case that has a `vote`."""


class Arrive(Command):
    """Say where the game has people now.

    It passes over the dead, the dormant, and anyone who is there already.
    """

    job, positional, example = DIRECTING, ("places",), "hulda=sleep:market you=market"

    places: Keyed[Who, Position]
    """A place for each person. Write `sleep:PLACE` or `awake:PLACE` to say whether they sleep."""


class Alter(Command):
    """Change someone's senses, speech, disguise, memory, name, schedule or sleep.

    To take a disguise off, have them appear as themselves. Whoever sees a persona put on or taken
    off learns who wears it. On the command line, a schedule is one place.
    """

    job, positional, example = DIRECTING, ("who", "changes"), "you appears_as=nazeem hears=false"

    who: Who
    """A person, by id or name."""
    changes: Alteration
    """Any of sees, hears, speaks, visible, appears_as, memory, name, schedule and asleep."""


class Adjust(Command):
    """Set how one person regards another."""

    job, positional, example = DIRECTING, ("npc", "toward"), "hulda you --trust 70 --loyalty 60"

    npc: Who
    """Whose tie it is."""
    toward: Identity
    """Whom it is toward."""
    trust: Trust | None = None
    """From -100 to 100."""
    fear: Axis | None = None
    """From 0 to 100."""
    greed: Axis | None = None
    """From 0 to 100."""
    loyalty: Axis | None = None
    """From 0 to 100."""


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
    """They hold back even the lines that would give it away."""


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


class Alarm(Command):
    """Sound an alarm, or turn it off."""

    job, positional, example = DIRECTING, ("place",), "atrium --lasts 10m --lockdown"
    shorthand = "place"

    place: Where
    """Where the trouble is."""
    lasts: Duration | None = None
    """How long it sounds. Default: 15m."""
    everywhere: bool = False
    """Be heard beyond next door."""
    lockdown: bool = False
    """Let no NPC in or out."""
    off: bool = False
    """Turn it off."""


class Listen(ByPlayer):
    """Listen in on the talk here, secrets included, until the player moves.

    They hear every word, at a grade of up to `knows_of`.
    """

    job = PLAYER

    stop: bool = False
    """Stop listening."""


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


class Talk(WithNpc):
    """Hear what someone has to say to the player."""

    job, example = PLAYER, "sera-venn"

    line: Annotated[Text, Refers("line")] | None = None
    """A line's id. Default: their best."""


class Ask(WithNpc):
    """Ask someone about a person, a place or a claim."""

    job, positional, example = PLAYER, ("npc", "topic"), "sera-venn kael-davan"

    topic: Annotated[Text, Refers("topic")]
    """A person, a place or a claim."""
    where: bool = False
    """Ask only where that person is or was. It may be when they last saw them."""


class Reply(WithNpc):
    """Pick a reply to the line that someone has just said, and hear their answer."""

    job, positional, example, shorthand = PLAYER, ("npc", "number"), "sera-venn 2", None

    number: Count
    """Among those that the player's view offers, from 1."""


class Follow(ByPlayer):
    """Go after someone who has left within the last tick.

    It leads into no place that is closed to the player.
    """

    job, positional, example = PLAYER, ("who",), "holt"
    shorthand = "who"

    who: Identity
    """Whom they appeared to be."""


class Rumor(ByPlayer):
    """Make something up, and tell it. It is an untrue fact, which spreads like any other."""

    job, positional, example = PLAYER, ("words",), '"Holt waters the ale" --about holt'
    shorthand = "words"

    words: Annotated[Text, Field(max_length=LONGEST_RUMOR)]
    """What they make up."""
    to: Who | None = None
    """Who is told. Default: all who are there."""
    about: Many[Identity] = []
    """The people whom it is about, who will not repeat it."""


class Examine(ByPlayer):
    """Examine a document or an object where the player is."""

    job, positional, example = PLAYER, ("document",), "rota"
    shorthand = "document"

    document: DocumentName | None = None
    """Which one. Default: all that is here."""


class Show(WithNpc):
    """Show someone a document, so that they have it at first hand, and hear their reply."""

    job, positional, example = PLAYER, ("npc", "document"), "sera-venn rota"

    document: DocumentName
    """One that the player has examined."""


class Confront(WithNpc):
    """Put what the player knows of a claim to someone, and hear their answer."""

    job, positional, example = PLAYER, ("npc", "claim"), "holt murder"

    claim: ClaimName
    """A claim that the player holds."""


class Accuse(ByPlayer):
    """Accuse someone of a deed, before all who are there.

    If a case is about that claim, the report has the verdict.

    It has the effects of an NPC's accusation. Anyone who vouches for the accused is heard by all.
    """

    job, positional, example = PLAYER, ("who", "claim"), "holt murder"

    who: Identity
    """A person or a persona, by id or name. They need not be there."""
    claim: ClaimName
    """A claim that the accuser holds. To name someone else than they believe is a lie."""
    by: Who | None = None
    """An NPC who does it in place of the player. A case's judge closes it so."""


class Handling(Command):
    """Someone does something with a document. It is an event, which those who are there see."""

    positional: ClassVar[tuple[str, ...]] = ("document",)
    shorthand: ClassVar[str | None] = "document"

    document: DocumentName
    """Which one."""
    by: Who | None = None
    """Who does it. Default: the player, who must be where it is. An NPC need not be."""
    id: Id | None = None
    """An id for the event and its claim."""
    witnesses: Many[Group] | None = None
    """Who else sees it. Default: all who are there."""

    def named_event(self) -> tuple[str, str] | None:
        return (self.id, handling_kind(self.verb)) if self.id else None


class Take(Handling):
    """Pick a document up, to carry it. An NPC also reads it. Taking another's is theft."""

    job, example = EVIDENCE, "rota"

    spot: Text | None = None
    """What they hide it in, such as "a pocket". Default: they carry it openly."""


class Give(Handling):
    """Hand a document over. An NPC who gets it reads it."""

    job, positional, example, shorthand = EVIDENCE, ("document", "to"), "rota sera-venn", None

    to: Who
    """Who gets it."""


class Plant(Handling):
    """Leave a document at a place, or slip it to someone who does not notice."""

    job, example = EVIDENCE, "rota --on sera-venn"

    place: _Spot | None = None
    """Where. A person stands for their home. Default: where the doer is."""
    on: Who | None = None
    """Or else on whom."""
    spot: Text | None = None
    """What it is put in, such as "the drawer". Default: it lies in the open."""


class Destroy(Handling):
    """Destroy a document. Those who have read it still know what it said."""

    job, example = EVIDENCE, "rota"


class Bribe(Leverage):
    """Buy some of an NPC's trust.

    The cost is reported, for the game to charge.
    """

    job, example = LEVERAGE, "belethor"


class Threaten(Leverage):
    """Frighten an NPC, at some cost in trust."""

    job, example = LEVERAGE, "belethor"


class Blackmail(Leverage):
    """Put a secret to someone, and threaten to tell.

    It works only if it is theirs, and they come to think that the player knows it. A guess is not
    enough.
    """

    job, positional, example, shorthand = LEVERAGE, ("npc", "claim"), "holt murder", None

    claim: ClaimName
    """A claim that the player holds."""


class Help(Leverage):
    """Do an NPC a favor, which they then owe."""

    job, example = LEVERAGE, "hulda"


class Betray(Leverage):
    """Betray an NPC."""

    job, example = LEVERAGE, "hulda --secretly"

    secretly: bool = False
    """Do it behind their back, before whoever is here. They change only once they hear of it."""


class Pardon(Command):
    """Have people let a wrong rest, as when a fine is paid or an apology taken.

    They still remember it and may tell it, but their blame, grudge and pursuit end for good.
    """

    job, positional, example = DIRECTING, ("who", "claim"), "you jarl-death --by guards"

    who: Identity
    """A person or a persona whom they blame."""
    claim: ClaimName
    """A claim's id."""
    by: Many[Group] | None = None
    """People or groups, even those who hear of it later. Default: everyone."""


class Owe(Command):
    """Book an obligation, of which both people know."""

    job, positional = DIRECTING, ("debtor", "creditor")
    example = 'you hulda --magnitude 2 --description "A week of board"'

    debtor: Identity
    """Who owes."""
    creditor: Identity
    """Whom they owe."""
    kind: ObligationKind = "debt"
    """favor, debt, threat or betrayal."""
    magnitude: Magnitude = 1
    """From 1 to 5."""
    description: Text | None = None
    """How it came about."""
    id: Id | None = None
    """An id for it, by which a story or an effect can settle it."""


class Settle(Command):
    """Have the debtor fulfil an obligation, or break it."""

    job, positional, example = DIRECTING, ("obligation",), "debt/3"
    shorthand = "obligation"

    obligation: Text
    """Its id, as the list of obligations gives it."""
    broken: bool = False
    """Break it instead."""


WithSlots = Announce | Retract | Tell | Witness
"""The verbs that give a version of a claim."""
