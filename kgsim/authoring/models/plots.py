"""Parts of a story that only some seeds have: triangles' states, and modules."""

from typing import Annotated, Literal

from kgsim.authoring.models.claims import Event, Fact
from kgsim.authoring.models.people import MutualTie, Obligation, Tie
from kgsim.authoring.models.reactions import Reaction
from kgsim.authoring.models.values import (
    ById,
    Id,
    Keyed,
    Many,
    Name,
    People,
    Person,
    Prose,
    Section,
    Share,
    Weights,
    one_of,
)

_Mode = Literal["active", "passive"]


class Plot(Section):
    """A story module, or a state of a triangle. Shorthand: what it is about."""

    shorthand = "about"

    about: Prose | None = None
    """The tension, in a line."""
    trusts: Keyed[People, Keyed[People, Tie]] = {}
    """Directed ties: who, then toward whom."""
    ties: Many[MutualTie] = []
    """Ties that run both ways."""
    obligations: Many[Obligation] = []
    """Who owes whom."""
    facts: ById[Fact] = {}
    """Facts that hold only in this plot."""
    events: Many[Event] = []
    """What happens in it."""
    reactions: ById[Reaction] = {}
    """How people take it."""
    mode: Annotated[_Mode, one_of(_Mode)] | None = None
    """If active, each event waits for a player to be near. Default: the triangle's, or passive."""


class Triangle(Section):
    """Three people, and the tension between them."""

    name: Name | None = None
    """Default: the id."""
    members: ById[Person]
    """Three roles, each with a person, a pool or a template's role."""
    states: ById[Plot] = {}
    """The states that it can be in."""
    start: Weights[Id] = {}
    """The states that it can start in, with weights. Default: any."""
    mode: Annotated[_Mode, one_of(_Mode)] | None = None
    """Default: active if a member is entangled."""
    optional: bool = False
    """It may be left out."""
    chance: Share = 0.5
    """The chance that an optional triangle is in, unless `entanglement` decides."""
