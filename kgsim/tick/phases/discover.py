"""People come upon bodies."""

from kgsim.tick.deaths import learn_of_deaths
from kgsim.tick.state import Batch


def discover(batch: Batch) -> None:
    batch = batch.where(lambda world: world.due.has_bodies and world.pending.is_scene_new)
    found = batch.run("tick/discover")
    for world in batch:
        world.pending.has_deaths = False
        world.due.has_bodies = any(row["scope"] == world.scope for row in found)
    for row in found:
        everyone = batch.abilities(batch[row["scope"]])
        row["finders"] = [npc for npc in row["finders"] if everyone[npc].sees]
    learn_of_deaths(batch, found, "discovered")
