"""What a story expects to come about."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from kgsim.authoring.models.conditions import Condition
from kgsim.authoring.models.conduct import BreakpointName, ChainKey, Verb
from kgsim.authoring.models.values import (
    NUMBER,
    ById,
    Many,
    Moment,
    People,
    Person,
    Section,
    Share,
    Text,
    TypedAs,
)

ABOUT_BELIEF = ("knows", "believes", "suspects", "accurate", "never_hears")
ABOUT_CLAIM = (*ABOUT_BELIEF, "doubts", "happens")
_VERBS = (*ABOUT_CLAIM, "turns", "resents", "begins", "does", "that")


def _in_words(typed: Any) -> Any:
    return {"always": 1, "never": 0}.get(str(typed).strip().lower(), typed)


class Expectation(Section):
    """One thing that should come about. Give just one of the keys from `knows` to `that`."""

    who: Many[People] | None = None
    """People, groups or roles. Default: every NPC."""
    knows: Text | None = None
    """They have heard some version of this claim, and remember it."""
    believes: Text | None = None
    """They are sure of a version of it that has the `slots`."""
    suspects: Text | None = None
    """They hold such a version, but only as a suspicion."""
    accurate: Text | None = None
    """Those of them who have heard this claim have no detail of it wrong."""
    never_hears: Text | None = None
    """It has reached none of them."""
    doubts: Text | None = None
    """A contradiction about it has opened."""
    happens: Text | None = None
    """This event has happened."""
    turns: BreakpointName | None = None
    """They have reached this breakpoint toward a player."""
    resents: Person | None = None
    """They have borne a grudge against this person."""
    begins: ChainKey | None = None
    """They have begun a chain of this kind."""
    does: Verb | None = None
    """They have acted on a goal with this verb."""
    that: Condition | None = None
    """This condition holds."""
    toward: Person | None = None
    """For `turns`, `begins` and `does`: the target."""
    slots: ById[Text] = {}
    """For `believes` and `suspects`."""
    share: Share | None = None
    """The least part of `who`. Default: all for the first four keys, and else one."""
    by: Moment | None = None
    """When it is judged. Default: the story's end."""
    holds: Annotated[
        float, Field(ge=0, le=1), NUMBER, BeforeValidator(_in_words), TypedAs("share of seeds")
    ] = 1
    """`always`, `never`, or the least share of seeds, such as 80%."""
    text: Text | None = None
    """Its name in the results. Default: a sentence made from the keys."""

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if sum(getattr(self, verb) is not None for verb in _VERBS) != 1:
            raise ValueError(f"An expectation takes just one of: {', '.join(_VERBS)}.")
        if self.slots and self.verb not in ("believes", "suspects"):
            raise ValueError("'slots' goes with 'believes' or 'suspects'.")
        if self.that and (self.who or not self.that.stated()):
            raise ValueError("'that' takes a condition, which says itself whom it is about.")
        if self.toward and self.verb not in ("turns", "begins", "does"):
            raise ValueError("'toward' goes with 'turns', 'begins' or 'does'.")
        if self.share is not None and self.verb in ("never_hears", "happens", "that"):
            raise ValueError(f"'share' does not go with '{self.verb}'.")
        return self

    @property
    def verb(self) -> str:
        return next(verb for verb in _VERBS if getattr(self, verb) is not None)

    @property
    def what(self) -> str:
        return str(getattr(self, self.verb))
