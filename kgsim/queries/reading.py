"""Rows from the graph as records."""

from collections.abc import Mapping

from kgsim.graph.store import Row
from kgsim.graph.stored import WHOLE
from kgsim.records import Belief, Link
from kgsim.wording import sentence, word

Names = Mapping[str, str]


def slots(claim: Row, values: list[str]) -> dict[str, str]:
    return dict(zip(claim["slots"], values, strict=True))


def text(claim: Row, values: list[str], names: Names) -> str:
    typed = zip(claim["slots"], claim["slot_types"], values, strict=True)
    return sentence(
        claim["template"], {slot: word(value, type, names) for slot, type, value in typed}
    )


def held(state: Row, claim: Row) -> Row:
    """The fields that a belief and a holder share."""
    shared = ("grade", "stage", "source", "told_by", "since", "suspected")
    return {key: state[key] for key in shared} | {
        "slots": slots(claim, state["values"]),
        "confidence": state["confidence"] / WHOLE,
    }


def belief(state: Row, claim: Row, names: Names) -> Belief:
    spoken = text(claim, state["values"], names)
    return Belief(
        claim=claim["id"],
        text=spoken,
        contradicted=state["contradicted"],
        stale=state["stale"],
        **held(state, claim),
    )


def link(row: Row, claim: Row, names: Names) -> Link:
    copied = (
        "holder",
        "source",
        "told_by",
        "at",
        "place",
        "changed",
        "outcome",
        "line",
        "document",
    )
    return Link(
        **{key: row[key] for key in copied},
        text=text(claim, row["values"], names),
        slots=slots(claim, row["values"]),
        confidence=row["confidence"] / WHOLE,
        heard=row["heard"] and slots(claim, row["heard"]),
    )
