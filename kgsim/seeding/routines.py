"""Lay the hours of a role over a person's own schedule."""

from collections.abc import Mapping

from kgsim.authoring.models.schedule import HOME, ROUTINE, Schedule, Stop, start_of
from kgsim.core.clock import DAY, format_moment, format_time_of_day


def attendance(phases: list[str], place: str, day_phases: Mapping[str, int]) -> Schedule:
    # Where two phases begin together, the attended one counts.
    by_attendance = sorted(day_phases, key=lambda phase: phase in phases)
    return {
        format_time_of_day(day_phases[phase]): Stop(place=place if phase in phases else ROUTINE)
        for phase in by_attendance
    }


def layered(routine: Schedule, role: Schedule, home: str | None, has_home: bool) -> Schedule:
    """A role's `home` hands back to the routine of someone who has none."""
    routine = routine or ({"00:00": Stop(place=HOME)} if home else {})
    below, above = _daily(routine), _daily(role)
    merged: Schedule = {}
    for second in sorted({*below, *above}):
        stop = _current(above, second)
        if not stop or stop.where == ROUTINE or (stop.where == HOME and not has_home):
            stop = _current(below, second)
        if stop and stop not in list(merged.values())[-1:]:
            merged[format_time_of_day(second)] = stop
    stops = list(merged.values())
    if len(stops) > 1 and stops[0] == stops[-1]:
        del merged[next(iter(merged))]
    for typed, stop in (*role.items(), *routine.items()):
        dated, second = start_of(typed)
        if dated:
            merged[format_moment(second)] = stop
    return merged


def _daily(schedule: Schedule) -> dict[int, Stop]:
    starts = ((start_of(typed), stop) for typed, stop in schedule.items())
    return {second: stop for (dated, second), stop in starts if not dated}


def _current(daily: dict[int, Stop], second: int) -> Stop | None:
    return daily[min(daily, key=lambda start: (second - start) % DAY)] if daily else None
