"""New evidence is checked against its holder's old."""

from kgsim.core.rows import Row
from kgsim.graph.typed import Typed
from kgsim.tick.rows import Checked
from kgsim.tick.state import Batch


class Opened(Checked):
    contradiction: Row | None


CONTRADICT = Typed("tick/contradict", Opened)


def contradict(batch: Batch) -> None:
    batch = batch.where(lambda world: world.pending.evidence)
    opened = batch.run(CONTRADICT, evidence=batch.rows(lambda world: world.pending.evidence))
    batch.note(opened)
    for row in opened:
        world = batch[row["scope"]]
        world.tally.contradictions += 1
        batch.log(
            world.scope, {"at": world.now, "kind": "contradiction", "found": row["contradiction"]}
        )
    for world in batch:
        world.pending.evidence = []
