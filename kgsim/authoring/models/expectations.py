"""What a story expects to come about."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from kgsim.authoring.models.conditions import (
    BELIEFS,
    DEEDS,
    Among,
    BeliefTest,
    Condition,
    ShareOfPeople,
    share_or,
)
from kgsim.authoring.models.conduct import BreakpointName, ChainKey, Verb
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.values import (
    NUMBER,
    ById,
    Many,
    Moment,
    People,
    Person,
    Section,
    Text,
    TypedAs,
)

ABOUT_BELIEF = (*BELIEFS, "never_hears")
ABOUT_CLAIM = (*ABOUT_BELIEF, "doubts", "happens")
_VERBS = (*ABOUT_CLAIM, *DEEDS, "resents", "that")


class Expectation(Section):
    """One thing that should come about. Give just one of the keys from `knows` to `that`."""

    misnomers: ClassVar[dict[str, str]] = dict.fromkeys(
        ("among", "ever", "has"), "That is a key of a condition. Put it under 'that'."
    )

    who: Many[People] | None = None
    """People, groups or roles. Default: every NPC."""
    knows: Text | None = None
    """This key, and each down to `does`, is the test of that name in a condition."""
    believes: Text | None = None
    suspects: Text | None = None
    accurate: Text | None = None
    doubts: Text | None = None
    resents: Person | None = None
    turns: BreakpointName | None = None
    begins: ChainKey | None = None
    does: Verb | None = None
    never_hears: Text | None = None
    """None of them has ever known this claim."""
    happens: Text | None = None
    """This event has happened."""
    that: Condition | None = None
    """This condition holds."""
    toward: Person | None = None
    """For `turns`, `begins` and `does`: the target."""
    slots: ById[Text] = {}
    """For `believes` and `suspects`."""
    share: ShareOfPeople | None = None
    """Of `who`. Default: all, or with no `who` and a key from `doubts` to `does`, any."""
    by: Moment | None = None
    """When it is judged. Default: the story's end."""
    holds: Annotated[
        float, Field(ge=0, le=1), NUMBER, share_or(always=1, never=0), TypedAs("share of seeds")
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
        if self.toward and self.verb not in DEEDS:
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

    def condition(self) -> Condition:
        """All that it means."""
        if self.that or self.happens:
            return self.that or Condition.model_construct(after=[self.happens])
        belief = BeliefTest.model_construct(claim=self.what, slots=self.slots)
        if self.never_hears:
            among = Among.testing("knows", belief, ever=True, who=self.who, share=0)
            return Condition.model_construct(not_=Condition.model_construct(among=[among]))
        is_of_a_belief = self.verb in BELIEFS
        share = float(is_of_a_belief or bool(self.who)) if self.share is None else self.share
        what = belief if is_of_a_belief else self.what
        among = Among.testing(self.verb, what, who=self.who, share=share)
        among = changed(among, that=changed(among.that, toward=self.toward))
        return Condition.model_construct(among=[among])
