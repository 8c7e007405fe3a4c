"""A schedule: where someone is from each time on, every day or on single days."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from kgsim.authoring.models.values import Axis, Id, Map, Section, TypedAs
from kgsim.core.clock import DAY, parse_moment, parse_time_of_day
from kgsim.core.errors import InputError

HOME = "home"
ROUTINE = "routine"


class Stop(Section):
    """One entry of a schedule. Shorthand: its place."""

    shorthand = "place"

    place: Id | None = None
    """Be awake at this place."""
    sleep: Id | None = None
    """Be asleep at this place."""
    work: Id | None = None
    """Be at work at this place."""
    rest: Id | None = None
    """Be resting at this place, awake."""

    @model_validator(mode="after")
    def _is_one_or_other(self) -> Self:
        if sum(given is not None for _, given in self) != 1:
            raise ValueError(
                "Give a place, such as inn, or one of {sleep: inn}, {work: inn} and {rest: inn}."
            )
        return self

    @property
    def where(self) -> str:
        return self.place or self.sleep or self.work or self.rest or ""

    @property
    def key(self) -> str:
        return next(key for key, given in self if given is not None)


@lru_cache(maxsize=4096)
def start_of(typed: str) -> tuple[bool, int]:
    """Whether the entry is for one date, and the second at which it starts."""
    dated = typed.strip().lower().startswith("day")
    return dated, parse_moment(typed) if dated else parse_time_of_day(typed) % DAY


def spell_time(typed: str) -> str:
    try:
        start_of(typed)
    except InputError as error:
        raise ValueError(str(error)) from None
    return typed


def _all_day(typed: Any) -> Any:
    return {"00:00": typed} if isinstance(typed, str) else typed


def _has_distinct_times(schedule: dict[str, Any]) -> dict[str, Any]:
    seen: dict[tuple[bool, int], str] = {}
    for typed in schedule:
        if (first := seen.setdefault(start_of(typed), typed)) != typed:
            raise ValueError(f"'{first}' and '{typed}' are the same time. Keep one.")
    return schedule


Schedule = Annotated[
    Map[Annotated[str, AfterValidator(spell_time)], Stop],
    BeforeValidator(_all_day),
    AfterValidator(_has_distinct_times),
    TypedAs("schedule"),
]


def _constant(typed: Any) -> Any:
    return typed if isinstance(typed, dict) else {"00:00": typed}


Timetable = Annotated[
    Map[Annotated[str, AfterValidator(spell_time)], Axis],
    BeforeValidator(_constant),
    AfterValidator(_has_distinct_times),
    TypedAs("timetable"),
]


@dataclass(frozen=True, order=True)
class Stay:
    """A span at one place. It repeats daily unless dated, and then it overrides the routine."""

    dated: bool
    starts: int
    lasts: int
    place: str
    asleep: bool
    duty: str = ""

    def properties(self) -> dict[str, object]:
        """Those of its edge."""
        return {key: value for key, value in vars(self).items() if key != "place" and value != ""}

    def covers(self, moment: int) -> bool:
        elapsed = moment - self.starts
        return 0 <= (elapsed if self.dated else elapsed % DAY) < self.lasts


def stays(schedule: Schedule, home: str | None = None) -> list[Stay]:
    entries = sorted((*start_of(typed), stop) for typed, stop in schedule.items())
    daily = [starts for dated, starts, _ in entries if not dated]
    found = []
    for position, (dated, starts, stop) in enumerate(entries):
        if dated:
            following = [entry[1] for entry in entries[position + 1 : position + 2]]
            ends = min([*following, (starts // DAY + 1) * DAY])
        else:
            ends = daily[position + 1] if position + 1 < len(daily) else daily[0] + DAY
        place = home if home and stop.where == HOME else stop.where
        if not (dated and place == ROUTINE):
            duty = stop.key if stop.key in ("work", "rest") else ""
            found.append(Stay(dated, starts, ends - starts, place, stop.key == "sleep", duty))
    return found


def stay_at(day_plan: list[Stay], moment: int) -> Stay | None:
    return max((stay for stay in day_plan if stay.covers(moment)), default=None)
