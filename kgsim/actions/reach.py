"""Where a player can go, and what they can get at."""

from collections.abc import Iterable

from kgsim.actions.act import Act
from kgsim.core.errors import InputError
from kgsim.core.ids import place_claim
from kgsim.core.rows import Row
from kgsim.core.wording import subject


def of(act: Act, who: str, place: str | None = None) -> Row:
    return act.run("actions/reach", who=who, place=place)[0]


def must_know_of(act: Act, who: str, place: str) -> Row:
    found = of(act, who, place)
    if not found["knows_the_way"]:
        raise InputError(
            f"'{place}' is hidden, and {subject(act.world.names[who], 'has')} not learned of it. "
            f"A line, a document or a rumor must first give them '{place_claim(place)}'.",
            code="hidden_place",
        )
    return found


def must_be_let_in(act: Act, who: str, place: str) -> None:
    found = must_know_of(act, who, place)
    must_hold(act, who, found["access"], found["needs"], place)


def must_hold(act: Act, who: str, held: Iterable[str], needed: Iterable[str], what: str) -> None:
    if lacking := sorted(set(needed) - set(held)):
        lacks = subject(act.world.names[who], "lacks")
        raise InputError(
            f"'{what}' takes the access tier '{lacking[0]}', which {lacks}.", code="no_access"
        )
