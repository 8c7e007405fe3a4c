"""Claims as sentences. A template is text with {slot} gaps, and nothing in it is evaluated."""

import re
from collections.abc import Mapping, Sequence

from kgsim.core.grammar import SECOND, Named, Piece, agreeing, in_person

UNKNOWN = "unknown"
GAP = re.compile(r"\{([^{}]+)\}")

_VAGUE = {"npc": "someone", "place": "some place"}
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


def is_false(values: Sequence[str], truth: Sequence[str], untrue: bool) -> bool:
    """A detail that is merely unknown is not a wrong one."""
    return untrue or any(v not in (t, UNKNOWN) for v, t in zip(values, truth, strict=True))


def filled(template: str, words: Mapping[str, str]) -> str:
    return GAP.sub(lambda gap: words.get(gap[1], gap[0]), template)


def pieces(template: str, words: Mapping[str, Piece]) -> list[Piece]:
    parts = GAP.split(template)
    found = (words.get(p, f"{{{p}}}") if n % 2 else p for n, p in enumerate(parts))
    return [piece for piece in found if piece]


def renamed(text: str, names: Mapping[str, str]) -> str:
    """With each of these names, where it stands as a whole, swapped for another."""
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return (
        re.sub(rf"(?<!\w)({pattern})(?!\w)", lambda found: names[found[0]], text) if names else text
    )


def is_you(name: str) -> bool:
    return name.casefold() == "you"


def sentence(template: str, words: Mapping[str, str]) -> str:
    you = {gap: Named(name, SECOND) for gap, name in words.items() if is_you(name)}
    text = (you and in_person(pieces(template, {**words, **you}))) or filled(template, words)
    return text[:1].upper() + text[1:] if words and template.startswith("{") else text


def subject(name: str, verb: str) -> str:
    """A person with the verb that agrees, such as "Ada has", or "You have" for one called You."""
    return f"{name} {agreeing(verb, SECOND) if is_you(name) else verb}"
