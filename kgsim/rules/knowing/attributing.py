"""What someone thinks that others believe, from the occasions that they have shared."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from more_itertools import map_reduce, unique_justseen

from kgsim.core.columns import QueriesOccasions
from kgsim.core.ids import CHARGES, WHERE, stands_for
from kgsim.core.rows import Key, Row, culprit_slots
from kgsim.core.wording import UNKNOWN
from kgsim.rules.abilities import Everyone
from kgsim.speech.claims import Version

Moment = tuple[int, int]
"""A time, and the number of any action."""
_FIRST_HAND = ("witnessed", "discovered")


class Occasion(NamedTuple):
    """A time at which, as the thinker saw it, some people had a version of a claim before them."""

    moment: Moment
    how: str
    """`saw`, `told`, `did` or `raised`."""
    values: list[str]
    seen: frozenset[str]
    """Those who were plainly there, each as whomever the thinker took them for."""
    node: Key
    """The thinker's own evidence of it."""
    by: str | None = None
    """Who told it, or raised it."""
    unseen: frozenset[str] = frozenset()
    """Those who were watching or listening, and whom the rest could not see."""
    is_guess: bool = False
    """Whether the name of its culprit was given as a mere guess."""

    def is_common_to(self, chain: Sequence[str]) -> bool:
        return chain[0] in self.seen | self.unseen and self.seen.issuperset(chain[1:])


class Thought(NamedTuple):
    values: list[str]
    grounds: list[Occasion]
    """The main one comes first. The thinker's own belief has none."""


class Attribution:
    """All that one person can tell of who has one claim."""

    def __init__(
        self, thinker: str, row: QueriesOccasions, looks: Callable[[Moment], Everyone]
    ) -> None:
        """`looks` says how people looked at a moment, given what the thinker now knows."""
        self.thinker, self.claim, self._row, self._looks = thinker, row["claim"], row, looks
        self.state = state = row["state"]
        self.is_held = bool(state and state["confidence"] and state["stage"] != "forgotten")
        has_forgotten = state and state["stage"] == "forgotten"
        found = (
            () if has_forgotten else (*self._had(), *self._given(), *self._raised(), *self._done())
        )
        self.occasions = sorted(found, key=lambda occasion: occasion.moment)

    def of(self, others: Iterable[str]) -> Thought | None:
        """What they think that the first thinks that the next believes, and so on."""
        chain = [*unique_justseen([self.thinker, *map(self._face, others)])][1:]
        if not chain:
            return Thought(self.state["values"], []) if self.state and self.is_held else None
        shared = [occasion for occasion in self.occasions if occasion.is_common_to(chain)]
        if not shared:
            return None
        if self.claim["kind"] == WHERE:
            return Thought(shared[-1].values, shared[-1:])
        # People go by their own eyes and their own words, and fill the gaps from the rest. But what
        # they have since left out of their own words, they have not taken in.
        words = [one.moment for one in shared if one.how == "told" and one.by == chain[-1]]
        shared = [
            one
            for one in shared
            if one.how != "told" or one.by == chain[-1] or not words or one.moment >= words[-1]
        ]
        shared.sort(key=lambda one: (one.how != "raised", one.how != "told" or one.by == chain[-1]))
        values, grounds = shared[-1].values, shared[-1:]
        for one in reversed(shared):
            pairs = zip(values, one.values, strict=True)
            if (filled := [new if old == UNKNOWN else old for old, new in pairs]) != values:
                values, grounds = filled, [*grounds, one]
        return Thought(values, grounds)

    def _face(self, id: str) -> str:
        """A stranger's looks, if the thinker has met them under no name."""
        met = (one for occasion in self.occasions for one in occasion.seen | occasion.unseen)
        faces = {one for one in met if stands_for(one, id)}
        return id if id in faces else next(iter(faces), id)

    def _occasion(self, row: Row, how: str, seen: Iterable[str], by: str | None) -> Occasion:
        moment, slots = _moment(row), self.claim["slots"]
        is_guess = any(slots[i] in (row.get("guessed") or ()) for i in culprit_slots(self.claim))
        teller = by and self._looks(moment).regarded_as(by, self.thinker)
        people = self._taken_for(seen, moment)
        return Occasion(moment, how, row["values"], people, row["node"], teller, is_guess=is_guess)

    def _taken_for(self, people: Iterable[str], moment: Moment) -> frozenset[str]:
        """The thinker knows how they looked themselves."""
        everyone, me = self._looks(moment), self.thinker
        faces = {
            everyone.taken_for(id, me) if id != me else everyone[me].likeness or me
            for id in people
            if everyone[me].sees or id == me
        }
        behind = {everyone.behind(face, me) for face in faces} - {me}
        return frozenset(faces | behind) - {UNKNOWN}

    def _had(self) -> Iterator[Occasion]:
        for piece in self._row["had"]:
            turn = piece["action"], piece["place"]
            beside = [one for one in piece["beside"] if (one["action"], one["place"]) == turn]
            if piece["source"] in _FIRST_HAND:
                yield self._seen_together(piece, beside)
                continue
            # One teller can have several conversations in a tick, each out of the others' hearing.
            is_aloud = piece["action"] or any(one["echo"] for one in (piece, *beside))
            hearers = [one["holder"] for one in beside if is_aloud and one["source"] == "told"]
            spoken = [piece["teller"], piece["said_to"] or self.thinker]
            found = self._occasion(piece, "told", (*spoken, *hearers), piece["teller"])
            yield found._replace(seen=found.seen | {found.by or UNKNOWN} - {UNKNOWN})

    def _seen_together(self, piece: Row, beside: list[Row]) -> Occasion:
        stood = {one["holder"]: one["stood"] for one in beside if one["source"] in _FIRST_HAND}
        stood[self.thinker] = piece["stood"]
        there = [id for id, place in stood.items() if place is None or id in piece["values"]]
        with_them = [id for id, place in stood.items() if place and place == piece["stood"]]
        found = self._occasion(piece, "saw", there, None)
        return found._replace(unseen=self._taken_for(with_them, found.moment))

    def _given(self) -> Iterator[Occasion]:
        def breath(one: Row) -> object:
            turn = one["node"], one["at"], one["action"], one["place"]
            return turn if one["action"] or turn in aloud else (*turn, one["holder"])

        given = self._row["given"]
        aloud = {(o["node"], o["at"], o["action"], o["place"]) for o in given if o["echo"]}
        for same in map_reduce(given, breath).values():
            hearers = [one["holder"] for one in same]
            yield self._occasion(same[0], "told", (self.thinker, *hearers), self.thinker)

    def _raised(self) -> Iterator[Occasion]:
        """Whoever accuses someone of a deed, or asks about it, knows of it."""
        for deed in self._row["raised"]:
            about = json.loads(deed["detail"] or "{}").get("about")
            if deed["by"] != UNKNOWN and (about or deed["kind"] not in CHARGES):
                values = Version.stored(about).values if about else ()
                values = values or (UNKNOWN,) * len(self.claim["slots"])
                seen = self._named([deed["by"]], _moment(deed))
                yield Occasion(_moment(deed), "raised", [*values], seen, deed["node"], deed["by"])

    def _done(self) -> Iterator[Occasion]:
        """Whoever did a deed knows of it."""
        if not (state := self.state) or not self.is_held:
            return
        slots, moment = self.claim["slots"], (state["since"], -1)
        parts = culprit_slots(self.claim)
        doers = [state["values"][i] for i in parts if slots[i] not in state["suspected"]]
        if seen := self._named(doers, moment):
            yield Occasion(moment, "did", state["values"], seen, state["node"])

    def _named(self, people: list[str], moment: Moment) -> frozenset[str]:
        behind = (self._looks(moment).behind(id, self.thinker) for id in people)
        return frozenset((*people, *behind)) - {UNKNOWN}


def _moment(row: Row) -> Moment:
    return row["at"], row["action"] or 0
