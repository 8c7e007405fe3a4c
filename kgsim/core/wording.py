"""Claims as sentences. A template is text with {slot} gaps, and nothing in it is evaluated."""

import re
from collections.abc import Mapping

UNKNOWN = "unknown"
GAP = re.compile(r"\{([^{}]+)\}")

_VAGUE = {"npc": "someone", "place": "some place"}
_FOR_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}
GRADE_WORDS = {
    "suspects": "only a suspicion",
    "knows_of": "known in outline",
    "knows_details": "known in detail",
    "direct": "known at first hand",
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


def subject(name: str, verb: str) -> str:
    """A person with the verb that agrees, such as "Ada has", or "You have" for one called You."""
    if name.casefold() == "you":
        verb = _FOR_YOU.get(verb, verb.removesuffix("s"))
    return f"{name} {verb}"
