"""Run a user's own Cypher, for reading only."""

import math
from collections.abc import Mapping
from typing import Any

import neo4j
from neo4j.exceptions import ClientError
from neo4j.graph import Entity, Path

from kgsim.errors import InputError
from kgsim.graph.store import Row
from kgsim.graph.stored import StoredWorld

_READ_ONLY = "`query` only reads, and this statement would write. Change a world with `kgsim do`."


def query(world: StoredWorld, cypher: str, parameters: Mapping[str, Any]) -> list[Row]:
    world.now()
    given = {**parameters, "world": world.name}
    # Three guards: the server refuses writes, the summary is checked, and nothing is committed.
    with world.store.session(neo4j.READ_ACCESS) as session:
        transaction = session.begin_transaction()
        try:
            if not cypher.strip():
                raise InputError("The query is empty.")
            result = transaction.run(cypher, given)
            rows = [_plain(dict(record)) for record in result]
            if result.consume().query_type != "r":
                raise InputError(_READ_ONLY)
        except ClientError as error:
            is_write = error.code == "Neo.ClientError.Statement.AccessMode"
            raise InputError(_READ_ONLY if is_write else f"Neo4j says: {error.message}") from error
        finally:
            transaction.close()
    return rows


def _plain(value: Any) -> Any:
    """A value as JSON can hold it. Nodes and edges become their properties."""
    if isinstance(value, Path):
        parts: list[Any] = [_plain(value.start_node)]
        for edge, node in zip(value.relationships, value.nodes[1:], strict=True):
            parts += [edge.type, _plain(node)]
        return parts
    if isinstance(value, Entity):
        return {key: _plain(value[key]) for key in sorted(value) if not key.startswith("kgsim_")}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value if isinstance(value, str | int | float | None) else str(value)
