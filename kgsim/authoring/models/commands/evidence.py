"""Verbs that move a document."""

from typing import Annotated, ClassVar

from kgsim.authoring.models.commands.base import EVIDENCE, Command, DocumentName, Group, Who
from kgsim.authoring.models.values import (
    Id,
    Many,
    Refers,
    Text,
)
from kgsim.core.ids import handling_kind

_Spot = Annotated[Text, Refers("spot")]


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
