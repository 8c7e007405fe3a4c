"""Claims as sentences. A template is text with {slot} gaps, and nothing in it is evaluated."""

import re
from collections.abc import Mapping

from kgsim.records import Variant

UNKNOWN = "unknown"
GAP = re.compile(r"\{([^{}]+)\}")

_VAGUE = {"npc": "someone", "place": "some place"}
HOW_IT_CAME = {
    "mistake": "garbled it",
    "lie": "lied",
    "misperception": "saw it wrongly",
    "document": "read it in a document",
    "background": "believed it from the start",
    "adopted": "took it from another account",
}


def word(value: str, slot_type: str, names: Mapping[str, str]) -> str:
    """A slot's value as a reader sees it."""
    if value == UNKNOWN:
        return _VAGUE.get(slot_type, "something")
    return names.get(value, value) if slot_type in _VAGUE else value


def filled(template: str, words: Mapping[str, str]) -> str:
    return GAP.sub(lambda gap: words.get(gap[1], gap[0]), template)


def sentence(template: str, words: Mapping[str, str]) -> str:
    text = filled(template, words)
    return text[:1].upper() + text[1:] if words and template.startswith("{") else text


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
