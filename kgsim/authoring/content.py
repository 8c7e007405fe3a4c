"""A whole world file."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from pydantic import Field

from kgsim.authoring.claims import ClaimKind, Event, Fact
from kgsim.authoring.people import Group, Household, MutualTie, Npc, Obligation
from kgsim.authoring.rules import Rules
from kgsim.authoring.schedule import HOME, Stay, Stop, stays
from kgsim.authoring.values import ById, Duration, Id, Many, Moment, Section, Text
from kgsim.clock import MINUTE


class Place(Section):
    """Somewhere to be. Shorthand: its name."""

    shorthand = "name"

    name: Text | None = None
    """Default: the id."""
    about: Text | None = None
    """A line on what it is."""
    adjacent: Many[Id] = []
    """Places next to it. Naming one side is enough."""


class Content(Section):
    name: Text | None = None
    """The world's title. Default: the name of its file or folder."""
    about: Text | None = None
    """A few lines on the world."""
    version: Text | None = None
    """Your own version of this content, kept with each world made from it."""
    tick: Annotated[Duration, Field(gt=0)] = 30 * MINUTE
    """The length of one step."""
    start: Moment = 0
    """When the world begins."""
    rules: Rules = Field(default_factory=Rules)
    """The numbers of the simulation."""
    places: ById[Place] = {}
    """Places, by id."""
    npcs: ById[Npc] = {}
    """People, by id."""
    groups: ById[Group] = {}
    """Groups, by id. A group's id works wherever a list of people does."""
    households: ById[Household] = {}
    """Groups that share a home and trust each other."""
    ties: Many[MutualTie] = []
    """Ties that run both ways."""
    facts: ById[Fact] = {}
    """Standing knowledge, by id."""
    claim_kinds: ById[ClaimKind] = {}
    """Kinds of event, beside the built-in death and crime."""
    events: Many[Event] = []
    """What happens, and when."""
    obligations: Many[Obligation] = []
    """Who owes whom."""

    @cached_property
    def all_groups(self) -> dict[str, Group]:
        return {**self.groups, **self.households}

    @cached_property
    def names(self) -> dict[str, str]:
        """The display name of every person and place."""
        named: dict[str, Place | Npc] = {**self.places, **self.npcs}
        return {id: item.name or id for id, item in named.items()}

    @cached_property
    def homes(self) -> dict[str, str]:
        return {
            member: household.home
            for _, household in sorted(self.households.items())
            if household.home
            for member in self.people(household.members)
        }

    def people(self, ids: Iterable[str]) -> list[str]:
        """The people whom these ids name, with groups opened up."""
        seen: set[str] = set()
        waiting = list(ids)
        while waiting:
            if (id := waiting.pop()) not in seen:
                seen.add(id)
                waiting += self.all_groups[id].members if id in self.all_groups else []
        return sorted(id for id in seen if id in self.npcs)

    def stays(self, npc: str) -> list[Stay]:
        home = self.homes.get(npc)
        schedule = self.npcs[npc].schedule or ({"00:00": Stop(place=HOME)} if home else {})
        return stays(schedule, home)
