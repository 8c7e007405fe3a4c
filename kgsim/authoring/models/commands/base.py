"""What every verb has, and the types of their arguments."""

import re
from typing import Annotated, Any, ClassVar

from kgsim.authoring.models.values import (
    Refers,
    Section,
    Text,
)

# A game may give a display name, so these take any text.
Who = Annotated[Text, Refers("person")]
Identity = Annotated[Text, Refers("identity")]
Group = Annotated[Text, Refers("people")]
Where = Annotated[Text, Refers("place")]
ClaimName = Annotated[Text, Refers("named claim")]
DocumentName = Annotated[Text, Refers("document")]

PLAYER, LEVERAGE, EVIDENCE = "As the player", "Use leverage", "Handle evidence"
STAGING, DIRECTING = "Stage what people learn", "Direct the world"
COMMANDS: dict[str, type["Command"]] = {}


class Command(Section):
    verb: ClassVar[str]
    job: ClassVar[str]
    """The heading under which it is listed. A model that gives one is a verb."""
    positional: ClassVar[tuple[str, ...]] = ()
    example: ClassVar[str] = ""
    """Its arguments, as on the command line."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if "job" in vars(cls):
            cls.verb = re.sub(r"\B[A-Z]", r"_\g<0>", cls.__name__).lower()
            COMMANDS[cls.verb] = cls

    def named_event(self) -> tuple[str, str] | None:
        """The id and the kind of the event that it makes happen, if it gives the id."""
        return None


class ByPlayer(Command):
    player: Who | None = None
    """Which player, if the world has several."""

    @property
    def actor(self) -> str:
        """For a handler, which always gets the player filled in."""
        return self.player or ""


class WithNpc(ByPlayer):
    shorthand: ClassVar[str | None] = "npc"
    positional: ClassVar[tuple[str, ...]] = ("npc",)

    npc: Who
    """The NPC, by id or name."""
