"""Check a stored world against the model, and against the invariants in `cypher/verify/`."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from kgsim.graph import statements
from kgsim.graph.model import NODES
from kgsim.graph.store import Row, Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.records import Check, Verification

_EXAMPLES = 5


def verify(world: StoredWorld) -> Verification:
    def run_checks(transaction: Transaction) -> list[Check]:
        given = {"scope": world.scope, "rules": world.rules, "at": world.hold(transaction)["time"]}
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
    model: Any = NODES[node["label"]]
    faults = list(_property_faults(model, node["properties"]))
    for edge in node["edges"]:
        kind = (edge["type"], edge["label"])
        if kind in _edges(model):
            faults += _property_faults(_edges(model)[kind], edge["properties"])
        else:
            faults.append(f"{edge['type']} to {edge['label']} is not declared")
    yield from (f"{name}: {fault}" for fault in faults)


def _property_faults(model: Any, properties: Row) -> Iterator[str]:
    declared = _properties(model)
    yield from (f"{key} is not declared" for key in properties.keys() - declared.keys())
    for key, declaration in declared.items():
        if key not in properties:
            if declaration.required:
                yield f"{key} is missing"
        elif not _reads_back(declaration, properties[key]):
            yield f"{key} has the wrong type or value"


def _reads_back(declaration: Any, value: Any) -> bool:
    try:
        read = declaration.inflate(value, None, rethrow=False)
    except (ValueError, TypeError):
        return False
    return type(read) is type(value) and bool(read == value)


@cache
def _properties(model: Any) -> dict[str, Any]:
    declared = model.defined_properties(aliases=False, rels=False) if model else {}
    return {found.get_db_property_name(name): found for name, found in declared.items()}


@cache
def _edges(model: Any) -> dict[tuple[str, str], Any]:
    """The model of each edge that may leave a node, by its type and the label at its far end."""
    edges = {}
    for edge in model.defined_properties(aliases=False, properties=False).values():
        edge.lookup_node_class()
        declared = edge.definition
        edges[declared["relation_type"], declared["node_class"].__label__] = declared["model"]
    return edges
