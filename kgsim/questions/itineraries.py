"""Where people have been."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from more_itertools import chunked, unique_justseen

from kgsim.core.clock import NEVER
from kgsim.fetching.directions import comings_and_goings
from kgsim.graph.stored import StoredWorld


class Stop(NamedTuple):
    at: int
    place: str | None
    asleep: bool


@dataclass(frozen=True)
class Itinerary:
    stops: list[Stop]
    died_at: int | None
    is_player: bool
    earlier_tiers: list[tuple[int, str]]
    """Each change, with the tier that was left."""
    tier: str
    dead_spans: list[tuple[int, int]]
    """From each earlier death until they were revived."""

    def stop(self, at: int) -> Stop:
        return self.stops[max(bisect_right(self.stops, at, key=lambda stop: stop.at) - 1, 0)]

    def is_present(self, at: int) -> bool:
        tier = next((was for until, was in self.earlier_tiers if at < until), self.tier)
        was_dead = any(died <= at < revived for died, revived in self.dead_spans)
        return tier != "dormant" and not was_dead and (self.died_at is None or at < self.died_at)

    def awake_at(self, at: int) -> str | None:
        stop = self.stop(at)
        return stop.place if self.is_present(at) and not stop.asleep else None


def itineraries(
    world: StoredWorld, since: int, until: int, lag: int = 0, place: str | None = None
) -> dict[str, Itinerary]:
    """Of everyone who had been in the world by `until`, or of those who ever come to `place`."""
    found, presence = {}, comings_and_goings(world)
    for row in world.ask("queries/itineraries", since=since, until=until, lag=lag, place=place):
        way = Itinerary(
            [*map(Stop._make, row["stops"])],
            row["died_at"],
            row["player"],
            [(at, tier) for at, tier in row["tiers"]],
            row["tier"],
            [(died, revived + lag) for died, revived in chunked(row["was_dead"], 2)],
        )
        changes = [change for change in presence.get(row["id"], ()) if change[0] <= until]
        if changes != [(-NEVER, False)]:
            stops = _while_present(way, changes) if changes else way.stops
            found[row["id"]] = replace(
                way, stops=[*unique_justseen(stops, key=lambda stop: stop[1:])]
            )
    return found


def _while_present(way: Itinerary, changes: list[tuple[int, bool]]) -> Iterator[Stop]:
    first = way.stops[0].at
    for at in sorted({*(stop.at for stop in way.stops), *(max(at, first) for at, _ in changes)}):
        is_present = next((present for since, present in reversed(changes) if since <= at), True)
        yield way.stop(at)._replace(at=at) if is_present else Stop(at, None, False)
