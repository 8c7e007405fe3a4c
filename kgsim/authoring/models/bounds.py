"""Limits on numbers, in a writer's words: `at least 60`, `under 40`, `10 to 50`."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator

from kgsim.authoring.models.values import Section, TypedAs, read_text

FAR = 10**6
"""Stands for no limit."""
_SYMBOLS = {">=": "at least", "<=": "at most", ">": "over", "<": "under"}
_SYNONYMS = {**_SYMBOLS, "above": "over", "below": "under", "≥": "at least", "≤": "at most"}
_NUMBER = r"([-+]?[0-9]{1,5})"


@cache
def span(bound: str) -> tuple[int, int]:
    """The lowest and the highest whole number that a bound allows."""
    if bound == "any":
        return -FAR, FAR
    if found := re.fullmatch(f"{_NUMBER} to {_NUMBER}", bound):
        return int(found[1]), int(found[2])
    if found := re.fullmatch(f"(at least|at most|over|under) {_NUMBER}", bound):
        edge = int(found[2]) + {"over": 1, "under": -1}.get(found[1], 0)
        return (edge, FAR) if found[1] in ("at least", "over") else (-FAR, edge)
    raise ValueError(
        f"'{bound}' is not a limit. Write 'at least 60', 'at most', 'over', 'under', "
        "'10 to 50' or 'any'."
    )


def _within(lowest: int, highest: int) -> BeforeValidator:
    def read(typed: Any) -> str:
        text = read_text(typed).strip().lower().replace("\N{MINUS SIGN}", "-")
        for symbol, words in _SYNONYMS.items():
            text = words + " " + text.removeprefix(symbol) if text.startswith(symbol) else text
        least, most = span(text := " ".join(text.split()))
        if max(least, lowest) > min(most, highest):
            raise ValueError(f"'{text}' can never hold. This runs from {lowest} to {highest}.")
        return text

    return BeforeValidator(read)


Bound = Annotated[str, _within(0, 100), TypedAs("limit")]
TrustBound = Annotated[str, _within(-100, 100), TypedAs("limit")]
_NetBound = Annotated[str, _within(-FAR, FAR), TypedAs("limit")]


class Limits(Section):
    """Limits on how one person regards another, all of which must hold."""

    trust: TrustBound = "any"
    """Such as `at least 60`, `at most -30`, `over 20`, `under 0` or `10 to 50`."""
    fear: Bound = "any"
    """Likewise."""
    greed: Bound = "any"
    """Likewise."""
    loyalty: Bound = "any"
    """Likewise."""
    net: _NetBound = "any"
    """What they owe the other, less what they are owed."""

    def stated(self) -> dict[str, str]:
        return {axis: bound for axis, bound in self if bound != "any"}

    def spans(self) -> list[tuple[str, int, int]]:
        return [(axis, *span(bound)) for axis, bound in self.stated().items()]

    def allow(self, axes: Mapping[str, int]) -> bool:
        return all(least <= axes[axis] <= most for axis, least, most in self.spans())
