"""Words for a record that the terminal and the report share."""

from collections.abc import Mapping, Sequence

from kgsim.core.wording import UNKNOWN
from kgsim.records.knowledge import Variant

HOW_IT_CAME = {
    "mistake": "garbled it",
    "lie": "lied",
    "misperception": "saw it wrongly",
    "document": "read it in a document",
    "background": "believed it from the start",
    "reasoned": "ruled the name out",
    "adopted": "took it from another account",
}


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def authorship(change: Variant, names: Mapping[str, str]) -> str:
    """Who made a change to a story, and how."""
    if not change.by:
        return "nobody saw this"
    others = len(change.also_by)
    also = (
        f" and {others} others"
        if others > 1
        else "".join(f" and {names[id]}" for id in change.also_by)
    )
    is_missed = change.how == "misperception" and change.slots[change.changed or ""] == UNKNOWN
    return f"{names[change.by]}{also} {'missed it' if is_missed else HOW_IT_CAME[change.how or '']}"
