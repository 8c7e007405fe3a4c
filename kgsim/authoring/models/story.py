"""A story: a world, what a player does in it and when, and what should come of that."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from pydantic import create_model, model_validator
from pydantic.fields import FieldInfo

from kgsim.authoring.models.commands import COMMANDS, Command, Event
from kgsim.authoring.models.expectations import Expectation
from kgsim.authoring.models.values import Count, CountOrZero, Id, Many, Moment, Section, Text

_VERBS = {verb: model for verb, model in COMMANDS.items() if verb != "say"}


class _Beat(Section):
    """A moment in a story. Each key but `at` and `say` is a verb, with its arguments."""

    at: Moment
    say: Text | None = None
    written_order: list[str] = []
    """Its verbs. The reader fills this in."""

    @model_validator(mode="before")
    @classmethod
    def _note_the_order(cls, typed: Any) -> Any:
        if not isinstance(typed, dict):
            return typed
        return typed | {"written_order": [key for key in typed if key in _VERBS]}

    @classmethod
    @cache
    def typed_keys(cls) -> dict[str, FieldInfo]:
        return {key: field for key, field in cls.model_fields.items() if key != "written_order"}

    def commands(self) -> Iterator[Command]:
        return filter(None, (getattr(self, verb) for verb in self.written_order))


if TYPE_CHECKING:
    Beat = _Beat
else:
    _verbs = {verb: (model | None, None) for verb, model in _VERBS.items()}
    Beat = create_model("Beat", __base__=_Beat, **_verbs)


class Story(Section):
    world: Text
    seed: CountOrZero = 0
    """The demo's. A test counts its seeds from `first_seed`."""
    first_seed: CountOrZero = 0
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

    def judged_at(self, expected: Expectation) -> int:
        return self.until if expected.by is None else expected.by

    def named_events(self) -> Iterator[tuple[str, int, Event]]:
        """Those that its actions make happen under an id, each with that and its time."""
        for beat in self.actions:
            yield from (
                (c.id, beat.at, c) for c in beat.commands() if isinstance(c, Event) and c.id
            )
