"""Who is awake in a place, and the ways out of it."""

from collections.abc import Sequence
from typing import TypedDict

from kgsim.fetching.batch import W, Worlds
from kgsim.graph.typed import Typed


class Scene(TypedDict):
    scope: int
    place: str | None
    people: list[str]
    exits: list[str]


SCENE = Typed("tick/scene", Scene)


def scenes(worlds: Worlds[W], places: Sequence[tuple[int, str | None]]) -> list[Scene]:
    """For each scope and place, in the order asked. Nowhere is empty."""
    asked = [{"scope": scope, "place": place} for scope, place in set(places) if place]
    found = {(row["scope"], row["place"]): row for row in worlds.run(SCENE, places=asked)}
    return [
        found.get(key) or Scene(scope=key[0], place=None, people=[], exits=[]) for key in places
    ]
