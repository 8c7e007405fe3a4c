"""A world's variables. A game may set them in every frame, so a handle does not keep them."""

import json

from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld


def variables(world: StoredWorld, transaction: Transaction | None = None) -> dict[str, str]:
    if "variables" not in world.features:
        return {}
    read = transaction.run if transaction else world.store.ask
    if not (rows := read("queries/variables", scope=world.scope)):
        raise world.gone()
    return dict(json.loads(rows[0]["variables"] or "{}"))
