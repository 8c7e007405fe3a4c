"""Verbs that a player does."""

from typing import Annotated

from pydantic import Field

from kgsim.authoring.models.commands.base import (
    PLAYER,
    ByPlayer,
    ClaimName,
    Command,
    DocumentName,
    Identity,
    Where,
    Who,
    WithNpc,
)
from kgsim.authoring.models.values import (
    Count,
    Many,
    Refers,
    Text,
)

LONGEST_RUMOR = 200


class Move(Command):
    """Put someone at a place, awake.

    An NPC's schedule takes over again at its next entry. A player's never does.
    """

    job, positional, example = PLAYER, ("who", "place"), "you market"

    who: Who
    """A person, by id or name."""
    place: Where
    """A place, by id or name."""


class Listen(ByPlayer):
    """Listen in on the talk here, secrets included, until the player moves.

    They hear every word, at a grade of up to `knows_of`.
    """

    job = PLAYER

    stop: bool = False
    """Stop listening."""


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
