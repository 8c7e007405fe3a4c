"""A story: a world, and what a player does in it, and when."""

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


class Beat(Section):
    """Each key but `at` and `say` is an action of `world.do`, with its arguments."""

    at: Moment
    say: Text | None = None
    event: Inject | None = None
    move: Move | None = None
    converse: Converse | None = None
    tell: Tell | None = None


class Story(Section):
    world: Text
    seed: int = 0
    follow: Id
    """The claim whose spread is shown at the end."""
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
