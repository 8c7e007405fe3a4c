"""Where people have been."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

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

    def stop(self, at: int) -> Stop:
        return self.stops[max(bisect_right(self.stops, at, key=lambda stop: stop.at) - 1, 0)]

    def is_present(self, at: int) -> bool:
        tier = next((was for until, was in self.earlier_tiers if at < until), self.tier)
        return tier != "dormant" and (self.died_at is None or at < self.died_at)

    def awake_at(self, at: int) -> str | None:
        stop = self.stop(at)
        return stop.place if self.is_present(at) and not stop.asleep else None


def itineraries(world: StoredWorld, since: int, until: int, lag: int = 0) -> dict[str, Itinerary]:
    found = {}
    for row in world.ask("queries/itineraries", since=since, until=until, lag=lag):
        stops: list[Stop] = []
        for stop in map(Stop._make, row["stops"]):
            if not stops or stops[-1][1:] != stop[1:]:
                stops.append(stop)
        found[row["id"]] = Itinerary(
            stops, row["died_at"], row["player"], row["tiers"], row["tier"]
        )
    return found
