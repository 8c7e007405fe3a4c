"""Cypher to paste into Neo4j Browser: the saved queries, and the engine's own statements."""

import json
from collections.abc import Mapping
from typing import Any

from kgsim.api.world import World
from kgsim.core.errors import Call, InputError
from kgsim.core.matching import match
from kgsim.graph import statements
from kgsim.graph.address import Address
from kgsim.questions.saved_queries import (
    literal,
    query_names,
    reason_for_nothing,
    saved_query,
    style_sheet,
)

__all__ = [
    "address_of",
    "query_names",
    "runnable",
    "saved_queries",
    "statement_names",
    "style_sheet",
    "why_empty",
]


def saved_queries(world: World, npc: str | None, claim: str | None) -> dict[str, str]:
    """Each by its name. By default they follow the liveliest claim to whoever is most misled."""
    values = _subjects(world, npc, claim)
    return {name: saved_query(name, values) for name in query_names()}


def why_empty(world: World, name: str, npc: str | None, claim: str | None) -> str | None:
    """Why a saved query would draw nothing, or None if it has something to draw."""
    values = _subjects(world, npc, claim)
    if world.query(saved_query(name, values), limit=1):
        return None
    return reason_for_nothing(name, world.names[values["npc"]], values["claim"])


def _subjects(world: World, npc: str | None, claim: str | None) -> dict[str, str]:
    heard = [rumor for rumor in world.rumors() if rumor.holders]
    liveliest = max(heard, key=lambda rumor: rumor.holders * rumor.versions, default=None)
    claim = claim or (liveliest.claim if liveliest else None)
    rumor = world.rumor(claim) if claim else None
    if not npc:
        npc = (
            rumor.most_misled().npc
            if rumor and rumor.holders
            else min(world._stored.roster["people"])
        )
    return {
        "world": world.name,
        "claim": rumor.claim if rumor else "",
        "npc": world.person_id(npc),
    }


def address_of(world: World) -> Address:
    return world._stored.store.address


def statement_names() -> dict[str, str]:
    """Each statement's name, and what it is for."""
    names = (name for folder in statements.FOLDERS for name in statements.names(folder))
    return {name: statements.header(name) for name in names}


def runnable(world: World, name: str) -> tuple[str, str]:
    """A statement's `:param` lines for this world now, and its whole text."""
    from kgsim.fetching.batch import WorldAt  # slow to import

    if f"fragments/{name}" in statements.names("fragments"):
        raise InputError(
            f"'{name}' is a fragment, in cypher/fragments/{name}.cypher.",
            "Name a statement that uses it. ",
            Call("cypher"),
            " lists the statements.",
        )
    short = {key: key.partition("/")[2] for key in statement_names()}
    declared, stored = statements.statement(match(name, short, "statement")), world._stored
    status = world.status()
    real = {"scope": stored.scope, "at": status.time, "rules": stored.rules}
    values = {
        key: _literal(real[key])
        if key in real
        else example.replace("{scope: 1,", f"{{scope: {stored.scope},")
        for key, example in declared.examples.items()
    }
    if declared.world:
        # What a phase works out for itself is left null.
        now = WorldAt(stored, status.time, f"t{status.tick}")
        unknown = dict.fromkeys(set(declared.world) - now.offers(declared).keys())
        values["worlds"] = _literal({str(stored.scope): now.as_read_by(declared, unknown)})
    parameters = "".join(f":param {key} => {value};\n" for key, value in values.items())
    return parameters, f"{statements.LANGUAGE}\n{declared.readable}"


def _literal(value: Any) -> str:
    if isinstance(value, Mapping):
        entries = {key if key.isidentifier() else f"`{key}`": value[key] for key in value}
        return "{" + ", ".join(f"{key}: {_literal(item)}" for key, item in entries.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_literal, value))}]"
    return literal(value) if isinstance(value, str) else json.dumps(value)
