"""Each of a pair tells the other a few things, and bystanders overhear."""

from kgsim.core.clock import NEVER
from kgsim.core.rows import Conversation
from kgsim.rules.abilities import barrier
from kgsim.tick.learning import learn
from kgsim.tick.state import Batch


def gossip(batch: Batch, conversations: list[Conversation]) -> None:
    scopes = {conversation["scope"] for conversation in conversations}
    batch = batch.where(lambda world: world.scope in scopes)
    abilities = {world.scope: batch.abilities(world) for world in batch}
    for talk in conversations:
        if everyone := abilities[talk["scope"]]:
            ways = (talk["one"], talk["other"]), (talk["other"], talk["one"])
            talk["turns"] = [turn for turn, way in enumerate(ways) if not barrier(everyone, *way)]
    rules = [world.world.rules for world in batch]
    most_items = max((table["max_items"] for table in rules), default=0)
    accounts = batch.run("tick/gossip", conversations=conversations, most_items=most_items)
    learn(batch, accounts, acquaints=any(table["meetings_to_tie"] < NEVER for table in rules))
