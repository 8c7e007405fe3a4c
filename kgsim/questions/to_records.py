"""Rows from the graph as records."""

from collections.abc import Callable

from kgsim.core.columns import QueriesVariants
from kgsim.core.rows import Row, culprit_slots
from kgsim.core.shares import WHOLE
from kgsim.core.wording import UNKNOWN
from kgsim.records import Belief, Link, Variant
from kgsim.speech.claims import statement
from kgsim.speech.wording import Wording

_HELD = (
    "grade", "stage", "suspected", "since", "first_source", "first_told_by",
    "source_at", "source", "told_by",
)  # fmt: skip
OF_AN_ACCOUNT = (
    "at", "holder", "source", "told_by", "place", "changed", "line", "document", "conclusion",
)  # fmt: skip
_HOW = {
    "told": "mistake",
    "overheard": "mistake",
    "witnessed": "misperception",
    "institutional": "background",
    "discovered": "misperception",
    "implied": "misperception",
}


Behind = Callable[[str, str], str]
"""Takes an id and a holder, and gives whom that holder takes it for."""


def slots(claim: Row, values: list[str]) -> dict[str, str]:
    return dict(zip(claim["slots"], values, strict=True))


def held(state: Row, claim: Row) -> Row:
    """The fields that a belief and a holder share."""
    return {key: state[key] for key in _HELD} | {
        "slots": slots(claim, state["values"]),
        "confidence": state["confidence"] / WHOLE,
    }


def belief(state: Row, claim: Row, wording: Wording, behind: Behind) -> Belief:
    spoken = statement(wording, claim, state["values"])
    return Belief(
        claim=claim["id"],
        text=spoken,
        contradicted=state["contradicted"],
        stale=state["stale"],
        confessed_by=state["confessor"],
        ruled_out=state["cleared"],
        kind=claim["kind"],
        culprits=[*dict.fromkeys(behind(id, state["npc"]) for id in _sure_culprits(state, claim))],
        **held(state, claim),
    )


def _sure_culprits(state: Row, claim: Row) -> list[str]:
    is_sure = is_remembered(state) and state["grade"] != "suspects"
    sure = (
        i for i in culprit_slots(claim) if is_sure and claim["slots"][i] not in state["suspected"]
    )
    return [state["values"][i] for i in sure if state["values"][i] != UNKNOWN]


def link(row: Row, claim: Row, wording: Wording) -> Link:
    return Link(
        **{key: row[key] for key in OF_AN_ACCOUNT},
        outcome=row["outcome"],
        text=statement(wording, claim, row["values"]),
        slots=slots(claim, row["values"]),
        confidence=row["confidence"] / WHOLE,
        rest_from=row["standing"],
        confessed=bool(row["confessed"]),
        heard=row["heard"] and slots(claim, row["heard"]),
        did_it=did_it(row["holder"], row, claim),
    )


def did_it(holder: str, account: Row, claim: Row) -> bool:
    """Whoever does a deed witnesses it too, and sees through their own disguise."""
    named = (account["values"][position] for position in culprit_slots(claim))
    return account["source"] == "witnessed" and holder in named


def author(first: Row) -> tuple[str, str]:
    """Who brought in what is new in an account, and how."""
    return first["told_by"] or first["holder"], _HOW.get(first["source"]) or first["source"]


def variant(row: QueriesVariants, claim: Row, wording: Wording) -> Variant:
    by, how = author(row["first"]) if row["first"] else (None, None)
    if row["first"] and row["taken_from"]:
        by, how = row["first"]["holder"], "adopted"
    return Variant(
        id=row["id"],
        parent=row["parent"],
        changed=row["changed"],
        at=row["at"],
        taken_from=row["taken_from"],
        slots=slots(claim, row["values"]),
        text=statement(wording, claim, row["values"]),
        by=by,
        how=how,
        also_by=sorted(set(row["witnesses"]) - {by}) if how == "misperception" else [],
    )


def is_remembered(state: Row) -> bool:
    return bool(state["stage"] != "forgotten" and state["confidence"])
