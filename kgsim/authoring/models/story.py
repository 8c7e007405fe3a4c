"""A story: a world, what a player does in it and when, and what should come of that."""

from collections.abc import Iterator
from typing import Any, Literal

from kgsim.authoring.models.expectations import Expectation
from kgsim.authoring.models.temperaments import Tier
from kgsim.authoring.models.values import (
    Axis,
    ById,
    Count,
    CountOrZero,
    Duration,
    Id,
    Magnitude,
    Many,
    Moment,
    ObligationKind,
    People,
    Person,
    PlaceId,
    Section,
    Text,
    Trust,
)


class Inject(Section):
    kind: Id
    place: PlaceId
    slots: ById[Text] = {}
    witnesses: Many[People] | None = None
    unseen: Many[Id] = []
    id: Id | None = None


class Witness(Section):
    npc: Person
    claim: Text
    slots: ById[Text] = {}


class Move(Section):
    who: Person
    place: PlaceId


class Converse(Section):
    one: Person
    other: Person


class Tell(Section):
    speaker: Person
    listener: Person
    claim: Text
    slots: ById[Text] = {}


class ByPlayer(Section):
    player: Person | None = None


class WithNpc(ByPlayer):
    shorthand = "npc"

    npc: Person


class Talk(WithNpc):
    line: Id | None = None


class Ask(WithNpc):
    topic: Text


class Show(WithNpc):
    document: Id


class Betray(WithNpc):
    secretly: bool = False


class Examine(ByPlayer):
    shorthand = "document"

    document: Id | None = None


class Listen(ByPlayer):
    stop: bool = False


class Adjust(Section):
    npc: Person
    toward: Person
    trust: Trust | None = None
    fear: Axis | None = None
    greed: Axis | None = None
    loyalty: Axis | None = None


class Owe(Section):
    debtor: Person
    creditor: Person
    kind: ObligationKind = "debt"
    magnitude: Magnitude = 1
    description: Text | None = None


class Settle(Section):
    shorthand = "obligation"

    obligation: Text
    broken: bool = False


class Sound(Section):
    shorthand = "place"

    place: PlaceId
    lasts: Duration | None = None
    everywhere: bool = False
    lockdown: bool = False
    off: bool = False


class Retier(Section):
    npc: Person
    tier: Tier


class Beat(Section):
    """Each key but `at` and `say` is an action of `world.do`. Several are done in this order."""

    at: Moment
    say: Text | None = None
    tier: Retier | None = None
    move: Move | None = None
    adjust: Adjust | None = None
    event: Inject | None = None
    witness: Witness | None = None
    alarm: Sound | None = None
    listen: Listen | None = None
    converse: Converse | None = None
    tell: Tell | None = None
    talk: Talk | None = None
    ask: Ask | None = None
    examine: Examine | None = None
    show: Show | None = None
    bribe: WithNpc | None = None
    threaten: WithNpc | None = None
    help: WithNpc | None = None
    betray: Betray | None = None
    owe: Owe | None = None
    settle: Settle | None = None

    def actions(self) -> Iterator[tuple[str, dict[str, Any]]]:
        return iter(self.model_dump(exclude={"at", "say"}, exclude_none=True).items())


class Story(Section):
    world: Text
    seed: CountOrZero = 0
    """The demo's. A test counts its seeds from 0."""
    seeds: Count = 20
    character: Id | None = None
    ending: Literal["spread", "contradiction", "incident"] = "spread"
    """Whether a demo ends on how `follow` spread, on the player's doubts about it, or on what an
    incident did to people."""
    follow: Text | None = None
    """The claim that the story is about. For an incident, how the ids of such claims begin."""
    until: Moment
    actions: Many[Beat] = []
    expect: Many[Expectation] = []

    def beats(self) -> list[Beat]:
        return sorted(self.actions, key=lambda beat: beat.at)
