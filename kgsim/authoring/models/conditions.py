"""What an authored event can wait for."""

from typing import Annotated

from kgsim.authoring.models.bounds import Bound, Limits
from kgsim.authoring.models.conduct import BreakpointName
from kgsim.authoring.models.values import (
    ClaimId,
    Duration,
    FactionId,
    Id,
    Keyed,
    Many,
    People,
    Person,
    Refers,
    Section,
)
from kgsim.authoring.models.variables import Tests


class Condition(Section):
    """What an event waits for, all of which must hold. Shorthand: `after`."""

    shorthand = "after"
    indispensable = ("after", "believes", "present", "regards", "breakpoint", "office")

    after: Many[Annotated[Id, Refers("event")]] = []
    """Events that have happened."""
    delay: Duration = 0
    """How long ago they must have."""
    believes: Keyed[People, Many[ClaimId]] = {}
    """Who has heard of which claims. In a group, one member is enough."""
    present: Many[Person] = []
    """People who are at the event's place, alive and awake."""
    player_near: bool = False
    """A player is at its place, or next to it."""
    regards: Keyed[Person, Keyed[Person, Limits]] = {}
    """Limits on ties: who, then toward whom."""
    breakpoint: Keyed[Person, Many[BreakpointName]] = {}
    """People who are at one of these breakpoints toward a player."""
    alert: Keyed[FactionId, Bound] = {}
    """Limits on the alert of factions."""
    office: Keyed[Annotated[Id, Refers("office")], Person] = {}
    """Who has taken which office."""
    variables: Tests = {}
    """What [variables](games.md#variables) must be, such as `gold: at least 10`."""
