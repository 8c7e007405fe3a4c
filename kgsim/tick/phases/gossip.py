"""Each of a pair tells the other a few things, and bystanders overhear."""

from kgsim.core.clock import NEVER
from kgsim.graph.typed import Typed
from kgsim.tick.learning import learn
from kgsim.tick.rows import Conversation, Given
from kgsim.tick.state import Batch

GOSSIP = Typed("tick/gossip", Given)


def gossip(batch: Batch, conversations: list[Conversation]) -> None:
    scopes = {conversation["scope"] for conversation in conversations}
    batch = batch.where(lambda world: world.scope in scopes)
    rules = [world.world.rules for world in batch]
    most_items = max((own["max_items"] for own in rules), default=0)
    accounts = batch.run(GOSSIP, conversations=conversations, most_items=most_items)
    learn(batch, accounts, acquaints=any(own["meetings_to_tie"] < NEVER for own in rules))
