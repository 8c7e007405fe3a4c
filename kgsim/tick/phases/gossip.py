"""Each of a pair tells the other a few things, and bystanders overhear."""

from kgsim.core.clock import NEVER
from kgsim.graph.typed import Typed
from kgsim.rules.abilities import barrier
from kgsim.tick.learning import learn
from kgsim.tick.rows import Conversation, Given
from kgsim.tick.state import Batch

GOSSIP = Typed("tick/gossip", Given)


def gossip(batch: Batch, conversations: list[Conversation]) -> None:
    scopes = {conversation["scope"] for conversation in conversations}
    batch = batch.where(lambda world: world.scope in scopes)
    abilities = {world.scope: batch.abilities(world) for world in batch}
    for talk in conversations:
        if everyone := abilities[talk["scope"]]:
            ways = (talk["one"], talk["other"]), (talk["other"], talk["one"])
            talk["turns"] = [turn for turn, way in enumerate(ways) if not barrier(everyone, *way)]
    rules = [world.world.rules for world in batch]
    most_items = max((own["max_items"] for own in rules), default=0)
    accounts = batch.run(GOSSIP, conversations=conversations, most_items=most_items)
    learn(batch, accounts, acquaints=any(own["meetings_to_tie"] < NEVER for own in rules))
