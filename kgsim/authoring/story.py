"""A story: a world, and what a player does in it, and when."""

from typing import Literal

from kgsim.authoring.document import locate
from kgsim.authoring.sources import SHIPPED, SourceReader
from kgsim.authoring.validation import validate
from kgsim.authoring.values import ById, Id, Many, Moment, Section, Text
from kgsim.errors import ContentError, InputError, suggest


class Inject(Section):
    kind: Id
    place: Id
    slots: ById[Text] = {}
    witnesses: Many[Id] | None = None
    unseen: Many[Id] = []
    id: Id | None = None


class Move(Section):
    who: Id
    place: Id


class Converse(Section):
    one: Id
    other: Id


class Tell(Section):
    speaker: Id
    listener: Id
    claim: Text
    slots: ById[Text] = {}


class Talk(Section):
    shorthand = "npc"

    npc: Id
    line: Id | None = None


class Ask(Section):
    npc: Id
    topic: Text


class Examine(Section):
    shorthand = "document"

    document: Id | None = None


class Show(Section):
    npc: Id
    document: Id


class Leverage(Section):
    shorthand = "npc"

    npc: Id


class Beat(Section):
    """Each key but `at` and `say` is an action of `world.do`, with its arguments."""

    at: Moment
    say: Text | None = None
    event: Inject | None = None
    move: Move | None = None
    converse: Converse | None = None
    tell: Tell | None = None
    talk: Talk | None = None
    ask: Ask | None = None
    examine: Examine | None = None
    show: Show | None = None
    bribe: Leverage | None = None
    threaten: Leverage | None = None
    help: Leverage | None = None
    betray: Leverage | None = None


class Story(Section):
    world: Text
    seed: int = 0
    character: Id | None = None
    ending: Literal["spread", "contradiction", "incident"] = "spread"
    """Whether the end shows how `follow` spread, the player's doubts about it, or what an
    incident did to people."""
    follow: Text
    """The claim that the story is about. For an incident, how the ids of such claims begin."""
    until: Moment
    actions: Many[Beat] = []


def shipped_story(name: str) -> Story:
    stories = {path.stem: path for path in (SHIPPED / "stories").glob("*.yaml")}
    if name.lower() not in stories:
        raise InputError(f"There is no demo '{name}'. {suggest(name, stories)}")
    document = SourceReader().read(stories[name.lower()])
    story, faults = validate(Story, document)
    if not story:
        raise ContentError([locate(document, fault) for fault in faults])
    return story
