"""Saved queries for Neo4j Browser, ready to run on one world."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files

from kgsim.graph import statements

_NOTHING = {
    "causes": "Nobody has acted on a goal",
    "chain": "{npc} has not heard of {claim}",
    "contradictions": "Nobody has noticed a contradiction",
    "friends": "{npc} has no tie of trust without distrust",
    "grudges": "Nobody holds a grudge",
    "mind": "{npc} has not seen or heard anything",
    "spread": "Nobody has heard of {claim}",
    "tellers": "Nobody has told anyone anything",
    "town": "The world has no places",
    "trust": "{npc} has no ties",
    "variants": "{claim} has no versions",
}


def query_names() -> dict[str, str]:
    """Each saved query's name, and what it shows."""
    return {n.removeprefix("browser/"): statements.header(n) for n in statements.names("browser")}


def saved_query(name: str, values: Mapping[str, str]) -> str:
    """A link cannot carry parameters, so they are written in as escaped strings."""
    text = files("kgsim.cypher").joinpath(f"browser/{name}.cypher").read_text(encoding="utf-8")
    text = text.replace("\n", f"\n{statements.LANGUAGE}\n", 1)  # below its title
    return re.sub(r"\$(world|claim|npc)\b", lambda found: literal(values[found[1]]), text)


def reason_for_nothing(name: str, npc: str, claim: str) -> str:
    """What it means that a query gives no rows. `claim` is empty if nobody has heard of any."""
    reason = _NOTHING[name]
    if "{claim}" in reason and not claim:
        reason = "Nobody has seen or heard anything"
    return f"{reason.format(npc=npc, claim=claim)}, so '{name}' has nothing to show."


def style_sheet() -> str:
    return files("kgsim.cypher").joinpath("browser/kgsim.grass").read_text(encoding="utf-8")


def literal(text: str) -> str:
    # Cypher reads \\u escapes before it finds strings, so a backslash is never left to start one.
    # Browser cuts a link's query short at & or #.
    pieces = (
        json.dumps(piece).replace("&", "\\u0026").replace("#", "\\u0023")
        for piece in re.split(r"(?<=\\)", text)
    )
    joined = list(pieces)
    return joined[0] if len(joined) == 1 else f"({' + '.join(joined)})"
