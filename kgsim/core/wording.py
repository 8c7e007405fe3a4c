"""Small helps for the messages that designers read. What players read is in `kgsim.speech`."""

import re
from collections.abc import Mapping, Sequence

from kgsim.core.ids import stands_for

UNKNOWN = "unknown"
GAP = re.compile(r"\{([^{}]+)\}")

_OF_YOU = {"is": "are", "was": "were", "has": "have", "does": "do", "carries": "carry"}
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
        return _VAGUE.get(slot_type, "some time" if slot_type == "time" else "something")
    return names.get(value, value) if slot_type in _VAGUE else value


def is_wrong(held: str, true: str) -> bool:
    """A detail that is merely unknown is not a wrong one, and nor are a stranger's looks."""
    return held != UNKNOWN and not stands_for(held, true)


def is_false(values: Sequence[str], truth: Sequence[str], untrue: bool) -> bool:
    return untrue or any(is_wrong(held, true) for held, true in zip(values, truth, strict=True))


def filled(template: str, words: Mapping[str, str]) -> str:
    return GAP.sub(lambda gap: words.get(gap[1], gap[0]), template)


def renamed(text: str, names: Mapping[str, str]) -> str:
    """With each of these names, where it stands as a whole, swapped for another."""
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return (
        re.sub(rf"(?<!\w)({pattern})(?!\w)", lambda found: names[found[0]], text) if names else text
    )


def is_you(name: str) -> bool:
    return name.casefold() == "you"


def subject(name: str, verb: str) -> str:
    """A person with the verb that agrees, such as "Ada has", or "You have" for one called You."""
    verb = _OF_YOU.get(verb, verb.removesuffix("s")) if is_you(name) else verb
    return f"{name} {verb}"
