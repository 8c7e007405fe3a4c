"""Whom someone has just seen leave."""

from itertools import pairwise

from kgsim.questions.itineraries import itineraries
from kgsim.view.viewpoint import Viewpoint


def departures(view: Viewpoint) -> dict[str, str | None]:
    """Where each has gone within the last tick, by whom they appeared to be."""
    world, everyone, who, here = view.world, view.everyone, view.who, view.place
    if not (view.sees and here):
        return {}
    since = max(view.at.now - world.tick_length, world.start - 1)
    ways = itineraries(world, since, view.at.now, place=here)
    seen = [
        (now.at, now.place or "", everyone.taken_for(id, who))
        for id, way in ways.items()
        if id != who and everyone[id].visible
        for was, now in pairwise(way.stops)
        if was.place == here != now.place and ways[who].awake_at(now.at) == here
    ]
    return {look: place or None for _, place, look in sorted(seen)}
