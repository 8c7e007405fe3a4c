"""Give an older world today's rules, and the phrases and kinds of claim that newer verbs need."""

import json

from kgsim.authoring.loading import built_in
from kgsim.authoring.models.rules import Rules
from kgsim.authoring.snapshot import canonical, snapshot
from kgsim.core.rows import Row
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.worlds.rows import stored_rules


def todays_rules(stored: str) -> str:
    usual = stored_rules(Rules())
    return canonical(usual | {key: n for key, n in json.loads(stored).items() if key in usual})


def renew(world: StoredWorld, transaction: Transaction) -> None:
    nodes = transaction.run("migrations/contents", scope=world.scope)
    rows = [[node["key"], _renewed(node["label"], node["properties"])] for node in nodes]
    transaction.run("actions/amend", rows=rows)
    known = {node["properties"]["id"] for node in nodes if node["label"] == "ClaimKind"}
    kinds = [
        {"id": id, "name": id, "definition": snapshot(kind)}
        for id, kind in built_in().claim_kinds.items()
        if id not in known
    ]
    transaction.run(
        "load/nodes", scope=world.scope, world=world.name, label="ClaimKind", rows=kinds
    )


def _renewed(label: str, node: Row) -> Row:
    match label, node["id"]:
        case "World", _:
            return {"rules": todays_rules(node["rules"])}
        case "Script", "script":
            return {"definition": canonical(_with_built_in(node["definition"], "phrases"))}
        case "Recipe", _:
            return {"content": canonical(_with_built_in(node["content"], "phrases", "claim_kinds"))}
    return {}


def _with_built_in(stored: str, *sections: str) -> Row:
    content, usual = json.loads(stored), json.loads(snapshot(built_in()))
    return dict(content | {name: usual[name] | content.get(name, {}) for name in sections})
