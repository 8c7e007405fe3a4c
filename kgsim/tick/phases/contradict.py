"""New evidence is checked against its holder's old."""

from kgsim.core.rows import Row
from kgsim.graph.typed import Typed
from kgsim.tick.rows import Checked
from kgsim.tick.state import Batch


class Opened(Checked):
    opened: int
    reported: list[Row]


CONTRADICT = Typed("tick/contradict", Opened)


def contradict(batch: Batch) -> None:
    batch = batch.where(lambda world: world.pending.evidence)
    opened = batch.run(CONTRADICT, evidence=batch.rows(lambda world: world.pending.evidence))
    batch.note(opened)
    for row in opened:
        world = batch[row["scope"]]
        world.tally.contradictions += row["opened"]
        entry = {"at": world.now, "kind": "contradiction"}
        batch.log(world.scope, *(entry | {"found": found} for found in row["reported"]))
    for world in batch:
        world.pending.evidence = []
