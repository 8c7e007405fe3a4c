"""Verbs that sway an NPC."""

from kgsim.authoring.models.commands.base import LEVERAGE, ClaimName, WithNpc


class Leverage(WithNpc):
    """Its report also says what it cost, and how the NPC now stands."""


class Bribe(Leverage):
    """Buy some of an NPC's trust.

    The cost is reported, for the game to charge.
    """

    job, example = LEVERAGE, "belethor"


class Threaten(Leverage):
    """Frighten an NPC, at some cost in trust."""

    job, example = LEVERAGE, "belethor"


class Blackmail(Leverage):
    """Put a secret to someone, and threaten to tell.

    It works only if it is theirs, and they come to think that the player knows it. A guess is not
    enough.
    """

    job, positional, example, shorthand = LEVERAGE, ("npc", "claim"), "holt murder", None

    claim: ClaimName
    """A claim that the player holds."""


class Help(Leverage):
    """Do an NPC a favor, which they then owe."""

    job, example = LEVERAGE, "hulda"


class Betray(Leverage):
    """Betray an NPC."""

    job, example = LEVERAGE, "hulda --secretly"

    secretly: bool = False
    """Do it behind their back, before whoever is here. They change only once they hear of it."""
