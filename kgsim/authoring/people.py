"""People, and what binds them."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from kgsim.authoring.schedule import Schedule
from kgsim.authoring.values import NUMBER, Axis, ById, Grade, Id, Many, Section, Text, Trust, one_of

_ObligationKind = Literal["favor", "debt", "threat", "betrayal"]


class Tie(Section):
    """How one person regards another. Shorthand: the trust."""

    shorthand: ClassVar[str | None] = "trust"

    trust: Trust = 0
    """Sets what is shared, and how much is believed."""
    fear: Axis = 0
    """Fear of the other."""
    greed: Axis = 30
    """Hope of gain from the other."""
    loyalty: Axis = 50
    """Loyalty to the other."""


class MutualTie(Tie):
    shorthand = None

    between: Many[Id]
    """People or groups, each of whom gets this tie to each of the others."""


class Npc(Section):
    name: Text | None = None
    """Default: the id."""
    about: Text | None = None
    """A line on who they are."""
    player: bool = False
    """A player witnesses events, but talks only when told to."""
    schedule: Schedule = {}
    """Where they are from each time on."""
    trusts: ById[Tie] = {}
    """Their ties to people or groups."""
    knows: ById[Grade] = {}
    """Facts that they know from the start, each with a grade."""
    talkativeness: Annotated[float, Field(ge=0, le=100), NUMBER] = 1
    """Multiplies how often they talk."""
    accuracy: Annotated[float, Field(ge=0.01, le=1000), NUMBER] = 1
    """Divides how often they garble a story."""
    protected: bool = False
    """No garbled story puts their name in."""


class Group(Section):
    """A name for several people. Shorthand: its members."""

    shorthand = "members"

    name: Text | None = None
    """Default: the id."""
    members: Many[Id] = []
    """People, or other groups."""
    trust: Trust | None = None
    """If given, each member has a tie of this trust to each of the others."""


class Household(Group):
    """A group that lives together. Shorthand: its members."""

    trust: Trust | None = 75
    """Each member's trust in each of the others."""
    home: Id | None = None
    """What `home` means in a member's schedule, and where one with no schedule stays."""


class Obligation(Section):
    kind: Annotated[_ObligationKind, one_of(_ObligationKind)]
    """What is owed."""
    debtor: Id
    """Who owes it."""
    creditor: Id
    """Who is owed."""
    magnitude: Annotated[int, Field(ge=1, le=5), NUMBER] = 1
    """How much it weighs."""
    description: Text | None = None
    """How it came about."""
