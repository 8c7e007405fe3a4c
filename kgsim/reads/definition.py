"""The definition that a stored world runs on, which is read once for each revision."""

import json

from kgsim.authoring.models.claims import ClaimKind
from kgsim.definition.behaviour import BehaviourConfig
from kgsim.definition.dialogue import Script
from kgsim.definition.events import EventFactory
from kgsim.definition.society import Society
from kgsim.definition.world import Definition
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld


def definition_of(world: StoredWorld, transaction: Transaction | None = None) -> Definition:
    if "definition" not in world.kept:
        keep_definition(world, _read(world, transaction))
    found: Definition = world.kept["definition"]
    return found


def keep_definition(world: StoredWorld, definition: Definition) -> None:
    world.kept["definition"] = definition


def _read(world: StoredWorld, transaction: Transaction | None) -> Definition:
    rows = (
        transaction.run("queries/script", scope=world.scope)
        if transaction
        else world.ask("queries/script")
    )
    if not rows:
        raise world.gone()
    row = rows[0]
    parts = {
        "lines": {id: json.loads(text) for id, text in row["lines"]},
        "documents": {id: json.loads(text) for id, text in row["documents"]},
    }
    kinds = {id: ClaimKind.model_validate_json(text) for id, text in row["kinds"]}
    society = Society.model_validate_json(row["society"])
    return Definition(
        Script.model_validate(json.loads(row["script"]) | parts),
        EventFactory(kinds, world.names, society.people, world.rules),
        society,
        BehaviourConfig.model_validate_json(row["stage"]),
    )
