"""Run a user's own Cypher, for reading only."""

import math
from collections.abc import Mapping
from concurrent.futures import Future
from itertools import islice
from threading import Thread
from typing import Any

import neo4j
from neo4j.exceptions import ClientError, Neo4jError
from neo4j.graph import Entity, Path

from kgsim.core.confinement import confinement
from kgsim.core.counts import counted
from kgsim.core.errors import InputError
from kgsim.core.rows import Row
from kgsim.graph.stored import StoredWorld

MOST_ROWS = 1_000_000
_LONGEST_SECONDS = 10**6
_GRACE_SECONDS = 5
_REACHING_OUT = ("LoadCSV", "ProcedureCall", "Show", "Terminate", "Administration")
_READ_ONLY = "`query` only reads, and this statement would write. Change a world by an action."


def query(
    world: StoredWorld,
    cypher: str,
    parameters: Mapping[str, Any],
    limit: int | None,
    timeout: float,
) -> list[Row]:
    if not cypher.strip():
        raise InputError("The query is empty.")
    limit = None if limit is None else counted(limit, "The limit")
    if not 0 <= timeout <= _LONGEST_SECONDS:
        raise InputError("A timeout is 0 to a million seconds.")
    most = MOST_ROWS
    if limits := confinement():
        most, timeout = limits.rows, min(timeout or math.inf, limits.query_seconds)
        limit = None if limit and limit > most else limit
    world.now()
    given, answer = {**parameters, "world": world.name}, Future[list[Row]]()

    def ask() -> None:
        try:
            answer.set_result(_rows(world, cypher, given, limit, timeout, most, bool(limits)))
        except BaseException as error:
            answer.set_exception(error)

    # Neo4j looks at the time only between rows, so one endless expression would hang this.
    Thread(target=ask, daemon=True).start()
    try:
        return answer.result(timeout + _GRACE_SECONDS if timeout else None)
    except TimeoutError:
        raise InputError(
            f"{_too_slow(timeout)} Neo4j could not stop it, "
            "and is busy with it until it ends or the server stops."
        ) from None


def _rows(
    world: StoredWorld,
    cypher: str,
    given: Row,
    limit: int | None,
    timeout: float,
    most: int,
    is_confined: bool,
) -> list[Row]:
    # Three guards: the server refuses writes, the summary is checked, and nothing is committed.
    with world.store.session(neo4j.READ_ACCESS) as session:
        transaction = session.begin_transaction(timeout=timeout)
        try:
            if is_confined:
                _refuse_reaching_out(transaction.run(f"EXPLAIN {cypher}", given).consume().plan)
            result = transaction.run(cypher, given)
            records = islice(result, most + 1 if limit is None else limit)
            rows = [_plain(dict(record)) for record in records]
            if limit is None and len(rows) > most:
                raise InputError(f"The query gives over {most:,} rows. Narrow it, or set a limit.")
            if result.consume().query_type != "r":
                raise InputError(_READ_ONLY)
        except Neo4jError as error:
            if not (refusal := _refusal(error, timeout)):
                raise
            raise InputError(refusal) from error
        except OverflowError:
            raise InputError(
                "A parameter has a whole number that is too large for Neo4j."
            ) from None
        finally:
            transaction.close()
    return rows


def _refuse_reaching_out(plan: Row | None) -> None:
    """Going by the plan, since no spelling of a query can hide anything from that."""
    if not plan or plan["operatorType"].startswith(_REACHING_OUT):
        raise InputError(
            "Here a query may read only the graph: no CSV file, procedure or server command.",
            code="path_refused",
        )
    for step in plan.get("children", ()):
        _refuse_reaching_out(step)


def _refusal(error: Neo4jError, timeout: float) -> str | None:
    """What to say, if it is the query that is at fault."""
    if "TransactionTimedOut" in error.code:
        return _too_slow(timeout)
    if "OutOfMemory" in error.code:
        return "The query needs more memory than Neo4j has, and was stopped. Narrow it."
    if error.code == "Neo.ClientError.Statement.AccessMode":
        return _READ_ONLY
    cause = error.message.partition('\n"')[0]  # less its quote of the query, on lines of their own
    return f"Neo4j says: {cause}" if isinstance(error, ClientError) else None


def _too_slow(timeout: float) -> str:
    return f"The query ran for over {timeout:g} s. Narrow it, or raise its timeout."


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
