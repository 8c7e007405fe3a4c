"""What it takes to enter a place, or to get at a document."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from kgsim.core.ids import place_claim


class Pass(NamedTuple):
    """A claim that someone must have come by, or an access tier that they must hold."""

    kind: Literal["belief", "access"]
    id: str


def passes(id: str, access: Iterable[str], is_hidden: bool = False) -> list[Pass]:
    way = [Pass("belief", place_claim(id))] * is_hidden
    return way + [Pass("access", tier) for tier in access]
