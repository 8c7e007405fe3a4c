"""People who keep talking to each other come to have a tie."""

from collections.abc import Iterator

from kgsim.core.clock import NEVER
from kgsim.core.rows import Row
from kgsim.tick.state import Batch, TickState


def acquaint(batch: Batch) -> None:
    batch = batch.where(lambda world: world.pending.exchanges)
    batch.note(batch.run("tick/acquaint", pairs=batch.rows(_take_pairs)))


def _take_pairs(world: TickState) -> Iterator[Row]:
    told, world.pending.exchanges = world.pending.exchanges, set()
    if world.world.rules["meetings_to_tie"] < NEVER:
        for (_, npc), (_, other) in sorted({*told, *((other, one) for one, other in told)}):
            yield {"npc": npc, "other": other}
