"""Who talks to whom: drawn from those who share a place, or taken from recorded contacts."""

from kgsim.core.rows import Conversation
from kgsim.tick.state import Batch


def meet(batch: Batch) -> list[Conversation]:
    drawn = batch.where(lambda world: not world.has("contacts")).run("tick/meet")
    recorded = batch.where(lambda world: world.has("contacts")).run("tick/recorded")
    for row in recorded:
        batch[row["scope"]].due.contact = row["next_meeting"]
    return [conversation for row in (*drawn, *recorded) for conversation in row["conversations"]]
