"""New evidence is checked against its holder's old."""

from kgsim.tick.state import Batch


def contradict(batch: Batch) -> None:
    batch = batch.where(lambda world: world.pending.evidence)
    opened = batch.run("tick/contradict", evidence=batch.rows(lambda world: world.pending.evidence))
    batch.note(opened)
    for row in opened:
        world = batch[row["scope"]]
        world.tally.contradictions += row["opened"]
        entry = {"at": world.now, "kind": "contradiction"}
        batch.log(world.scope, *(entry | {"found": found} for found in row["reported"]))
    for world in batch:
        world.pending.evidence = []
