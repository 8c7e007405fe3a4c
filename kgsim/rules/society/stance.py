"""What follows from a breakpoint: the dominant axis, the modifiers, and how near the others are."""

from collections.abc import Mapping

from kgsim.authoring.models.bounds import FAR, Limits
from kgsim.authoring.models.conduct import BREAKPOINTS
from kgsim.authoring.models.rules import Rules
from kgsim.records import Modifiers, NextBreakpoint
from kgsim.seeding.ties import AXES

Axes = Mapping[str, int]
_RANGES = {"trust": (-100, 100), "net": (-FAR, FAR)}


def dominant_axis(axes: Axes) -> str:
    return max(AXES, key=lambda axis: abs(axes[axis]))


def modifiers(rules: Rules, breakpoint: str, axes: Axes) -> Modifiers:
    row, more, dominant = rules.breakpoints[breakpoint], rules.modifiers, dominant_axis(axes)
    cost = row.cost + {"fear": more.fearful_cost, "greed": more.greedy_cost}.get(dominant, 0)
    if abs(axes["net"]) >= more.heavy_ledger:
        cost += more.owing_cost if axes["net"] > 0 else more.owed_cost
    heat = row.heat + (more.distrustful_heat if dominant == "trust" and axes["trust"] < 0 else 0)
    cost, reputation, heat = (
        round(min(max(factor, more.least), more.most), 4) for factor in (cost, row.reputation, heat)
    )
    return Modifiers(cost, reputation, heat, row.side_effect)


def condition(rules: Rules, breakpoint: str, axes: Axes) -> dict[str, str]:
    """The limits that gave the breakpoint."""
    met = (limits for limits in _conditions(rules, breakpoint) if limits.allow(axes))
    return next(met).stated()


def nearest(rules: Rules, breakpoint: str, axes: Axes) -> list[NextBreakpoint]:
    """For each other breakpoint, a smallest change that leads there. Nearest first."""
    found = []
    for other in BREAKPOINTS:
        ways = [
            change
            for limits in _conditions(rules, other)
            for change in _clear_of(rules, other, limits, _into(limits, axes), axes)
        ]
        if other != breakpoint and ways:
            best = min(ways, key=_distance)
            found.append(NextBreakpoint(other, _distance(best), best))
    return sorted(found, key=lambda near: near.distance)


def _conditions(rules: Rules, breakpoint: str) -> list[Limits]:
    row = rules.breakpoints[breakpoint]
    return [row.when, *([row.or_when] if row.or_when and row.or_when.stated() else [])]


def _into(limits: Limits, axes: Axes) -> dict[str, int]:
    return dict(axes) | {
        axis: min(max(axes[axis], least), most) for axis, least, most in limits.spans()
    }


def _clear_of(
    rules: Rules, goal: str, limits: Limits, point: dict[str, int], start: Axes, tries: int = 3
) -> list[dict[str, int]]:
    """Changes from the start that keep within the limits, and that no earlier row catches."""
    earlier = (c for id in BREAKPOINTS[: BREAKPOINTS.index(goal)] for c in _conditions(rules, id))
    if (obstacle := next((c for c in earlier if c.allow(point)), None)) is None:
        return [{axis: point[axis] - start[axis] for axis in point if point[axis] != start[axis]}]
    exits = [
        point | {axis: value}
        for axis, least, most in obstacle.spans()
        for value in (least - 1, most + 1)
        if _RANGES.get(axis, (0, 100))[0] <= value <= _RANGES.get(axis, (0, 100))[1]
    ]
    return [
        change
        for moved in exits
        if tries and limits.allow(moved)
        for change in _clear_of(rules, goal, limits, moved, start, tries - 1)
    ]


def _distance(change: Axes) -> int:
    return sum(map(abs, change.values()))
