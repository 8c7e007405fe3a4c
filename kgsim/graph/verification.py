"""Check a stored world against the model, and against the invariants in `cypher/verify/`."""

from collections.abc import Iterable, Iterator

from kgsim.core.clock import NEVER
from kgsim.core.rows import Row
from kgsim.graph import conformity, statements
from kgsim.graph.model import NODES
from kgsim.graph.past import earlier_rules
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.records import Check, Verification

_EXAMPLES = 5


def verify(world: StoredWorld) -> Verification:
    every_set_of_rules = [world.rules, *(rules for _, rules in earlier_rules(world, -NEVER))]

    def run_checks(transaction: Transaction) -> list[Check]:
        given: Row = {"scope": world.scope, "at": world.hold(transaction)["time"]}
        caps = (rules["hearsay_cap"] for rules in every_set_of_rules)
        given["rules"] = world.rules | {"hearsay_cap": max(caps)}
        checks = [
            _check(
                name.removeprefix("verify/"),
                statements.header(name),
                (str(row["id"]) for row in transaction.stream(name, **given)),
            )
            for name in statements.names("verify")
        ]
        nodes = transaction.stream("worlds/contents", scope=world.scope)
        misfits = (misfit for node in nodes for misfit in _misfits(node, world.name))
        text = "Every node and edge is as the graph model declares it."
        return [*checks, _check("graph_matches_the_model", text, misfits)]

    checks = world.store.write(run_checks)
    return Verification(all(check.passed for check in checks), checks)


def _check(name: str, text: str, offenders: Iterable[str]) -> Check:
    found = sorted(offenders)
    return Check(name, text, not found, len(found), found[:_EXAMPLES])


def _misfits(node: Row, world: str) -> Iterator[str]:
    name = f"{node['label']} {node['properties'].get('id')}"
    if node["label"] not in NODES or node["properties"].get("world") != world:
        yield f"{name} is not part of this world"
        return
    faults = list(conformity.node_faults(node["label"], node["properties"]))
    for edge in node["edges"]:
        faults += conformity.edge_faults(
            node["label"], edge["type"], edge["label"], edge["properties"]
        )
    yield from (f"{name}: {fault}" for fault in faults)
