"""Words for a record that the terminal and the report share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kgsim.core.ids import is_looks
from kgsim.core.wording import UNKNOWN
from kgsim.records.knowledge import Variant

if TYPE_CHECKING:  # `why` does without it
    from kgsim.records.reports import LogEntry

HOW_IT_CAME = {
    "mistake": "garbled it",
    "lie": "lied",
    "misperception": "saw it wrongly",
    "document": "read it in a document",
    "background": "believed it from the start",
    "reasoned": "ruled the name out",
    "adopted": "took it from another account",
}
# In the past tense, which reads the same for "You" as for anyone else.
OUTCOMES = {
    "confirmed": "already believed this",
    "repeated": "gave it no weight",
    "revived": "remembered the story again",
    "upgraded": "grew surer",
    "switched": "came to believe this version",
    "filled": "took one detail from it",
    "kept": "did not believe this version",
}
LEARNED = {
    "witnessed": "saw",
    "document": "read",
    "institutional": "got word",
    "discovered": "found a body",
    "implied": "inferred",
    "background": "knew",
}


def learning(entry: LogEntry, who: str, names: Mapping[str, str]) -> str:
    """How they came by what the entry says."""
    teller = names.get(entry.told_by or "")
    if entry.said_to:
        return f"{who} overheard {teller} telling {names[entry.said_to]}"
    if teller:
        return f"{teller} told {who}{f' at {names[entry.place]}' if entry.place else ''}"
    return f"{who} {LEARNED.get(entry.kind, 'knew')}"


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
    how = HOW_IT_CAME[change.how or ""]
    if change.how == "misperception":
        seen = change.slots[change.changed or ""]
        how = "missed it" if seen == UNKNOWN else "did not know the name" if is_looks(seen) else how
    return f"{names[change.by]}{also} {how}"
