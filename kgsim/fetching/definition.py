"""The definition that a stored world runs on, which is read once for each revision."""

import json

from kgsim.authoring.models.claims import ClaimKind
from kgsim.core.overlays import laid_over
from kgsim.core.rows import Row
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
    read = transaction.run if transaction else world.store.ask
    (row,) = read("queries/script", scope=world.scope, as_of=world.as_of)
    if not row["scripts"]:
        raise world.gone()
    parts: dict[str, Row] = {}
    for id, text in sorted(row["scripts"], key=lambda pair: int(pair[0].partition("/")[2] or 0)):
        name = id.partition("/")[0]
        parts[name] = laid_over(parts.get(name, {}), json.loads(text))
    for section in ("lines", "documents"):
        parts["script"][section] = {id: json.loads(text) for id, text in row[section]}
    kinds = {id: ClaimKind.model_validate_json(text) for id, text in row["kinds"]}
    society = Society.model_validate(parts["society"])
    return Definition(
        Script.model_validate(parts["script"]),
        EventFactory(kinds, world.names, society.people, world.rules),
        society,
        BehaviourConfig.model_validate(parts["stage"]),
    )
