"""People come upon bodies."""

from kgsim.graph.typed import Typed
from kgsim.tick.deaths import Found, learn_of_deaths
from kgsim.tick.state import Batch

DISCOVER = Typed("tick/discover", Found)


def discover(batch: Batch) -> None:
    batch = batch.where(lambda world: world.due.has_bodies and world.pending.is_scene_new)
    found = batch.run(DISCOVER)
    for world in batch:
        world.pending.has_deaths = False
        world.due.has_bodies = any(row["scope"] == world.scope for row in found)
    for row in found:
        everyone = batch.abilities(batch[row["scope"]])
        row["finders"] = [npc for npc in row["finders"] if everyone[npc].sees]
    learn_of_deaths(batch, found, "discovered")
