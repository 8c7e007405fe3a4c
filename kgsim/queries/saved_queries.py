"""Saved queries for Neo4j Browser, ready to run on one world."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files

from kgsim.graph import statements


def query_names() -> dict[str, str]:
    """Each saved query's name, and what it shows."""
    return {n.removeprefix("browser/"): statements.header(n) for n in statements.names("browser")}


def saved_query(name: str, values: Mapping[str, str]) -> str:
    """A link cannot carry parameters, so they are written in as escaped strings."""
    text = files("kgsim.cypher").joinpath(f"browser/{name}.cypher").read_text(encoding="utf-8")
    return re.sub(r"\$(world|claim|npc)\b", lambda found: literal(values[found[1]]), text)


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
