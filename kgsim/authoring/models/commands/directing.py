"""Verbs that direct the world."""

import os
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, model_serializer, model_validator

from kgsim.authoring.models import temperaments
from kgsim.authoring.models.abilities import Alteration
from kgsim.authoring.models.commands.base import (
    DIRECTING,
    ClaimName,
    Command,
    Group,
    Identity,
    Where,
    Who,
)
from kgsim.authoring.models.values import (
    Axis,
    Duration,
    Id,
    Keyed,
    Magnitude,
    Many,
    ObligationKind,
    Refers,
    Section,
    Text,
    Trust,
    TypedAs,
)
from kgsim.authoring.models.variables import Number, Value

Fragment = Annotated[
    str | dict[str, Any],
    BeforeValidator(lambda given: os.fspath(given) if isinstance(given, os.PathLike) else given),
    TypedAs("source"),
]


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
