"""Who is awake in a place, and the ways out of it."""

from collections.abc import Sequence

from kgsim.core.columns import TickScene
from kgsim.fetching.batch import W, Worlds


def scenes(worlds: Worlds[W], places: Sequence[tuple[int, str | None]]) -> list[TickScene]:
    """For each scope and place, in the order asked. Nowhere is empty."""
    asked = [{"scope": scope, "place": place} for scope, place in set(places) if place]
    found = {(row["scope"], row["place"]): row for row in worlds.run("tick/scene", places=asked)}
    return [
        found.get(key) or TickScene(scope=key[0], place=None, people=[], exits=[]) for key in places
    ]
