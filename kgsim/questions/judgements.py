"""Whom one person blames for a deed, and why that much."""

from collections.abc import Iterator

from kgsim.core.rows import Row
from kgsim.core.shares import WHOLE
from kgsim.core.wording import subject
from kgsim.graph.stored import StoredWorld
from kgsim.records.knowledge import Judgement


def judgements(world: StoredWorld, holder: str, ratings: list[Row]) -> list[Judgement]:
    """`ratings` come from the fragment of that name. Those of a good deed give no blame."""
    return list(_judgements(world, holder, ratings))


def _judgements(world: StoredWorld, holder: str, ratings: list[Row]) -> Iterator[Judgement]:
    in_order = sorted(
        ratings, key=lambda r: (r["at"], r.get("action", 0), r["share"], "pardon" in r)
    )
    for id in sorted({rating["subject"] for rating in ratings}):
        steps = [rating for rating in in_order if rating["subject"] == id]
        share, last = sum(step["share"] for step in steps), steps[-1]
        unmasking, excuse, is_pardoned = last.get("unmasking"), last.get("excuse"), "pardon" in last
        if not (is_pardoned or (share and sum(step["points"] for step in steps) <= 0)):
            continue
        says = subject(world.names[holder], "has" if is_pardoned else "blames")
        text = f"{says}{' pardoned' * is_pardoned} {world.names[id]}"
        text += f", knowing from '{unmasking}' who it was" * bool(unmasking)
        text += f", but less, since it answered '{excuse}'" * bool(excuse and not is_pardoned)
        yield Judgement(id, share / WHOLE, unmasking, excuse, is_pardoned, text)
