"""Who talks to whom: drawn from those who share a place, or taken from recorded contacts."""

from typing import TypedDict

from kgsim.graph.typed import Typed
from kgsim.tick.rows import Conversation
from kgsim.tick.state import Batch


class Paired(TypedDict):
    conversations: list[Conversation]


class Recorded(Paired):
    scope: int
    next_meeting: int | None


MEET = Typed("tick/meet", Paired)
RECORDED = Typed("tick/recorded", Recorded)


def meet(batch: Batch) -> list[Conversation]:
    drawn = batch.where(lambda world: not world.has("contacts")).run(MEET)
    recorded = batch.where(lambda world: world.has("contacts")).run(RECORDED)
    for row in recorded:
        batch[row["scope"]].due.contact = row["next_meeting"]
    return [conversation for row in (*drawn, *recorded) for conversation in row["conversations"]]
