"""The statements that the notes of a view make about one case."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from kgsim.core.clock import DAY, parse_moment, parse_time_of_day
from kgsim.core.errors import InputError
from kgsim.core.wording import UNKNOWN
from kgsim.detective.evidence import (
    Brief,
    Fact,
    Having,
    Hour,
    Naming,
    Placing,
    Scene,
    Source,
    Statement,
    Unmasking,
)
from kgsim.records.view import Note, Testimony, View

_SEEN = ("witnessed", "discovered")


@dataclass(frozen=True)
class Assignment:
    """A case, and the slots of its claim that say who, where and when."""

    case: str
    brief: Brief
    until: int
    culprit_slot: str
    place_slot: str | None = None
    hour_slot: str | None = None


def hour_in(text: str, before: int) -> int | None:
    """The moment that a slot gives, if any. A time of day is the last such one."""
    with suppress(InputError):
        return parse_moment(text)
    with suppress(InputError):
        return before - (before - parse_time_of_day(text)) % DAY
    return None


class Notebook:
    """It keeps what it has read, even once the player has forgotten it."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._counts: dict[str, int] = {}
        self._latest: dict[tuple[object, ...], Statement] = {}
        self._given_away: dict[Fact, set[str]] = {}

    @property
    def statements(self) -> list[Statement]:
        return [*self._latest.values()]

    def read(self, view: View) -> list[tuple[Note, Testimony]]:
        """Gives the accounts that are new. Whoever changes their story has taken the old back."""
        new = []
        for note in (*view.notes, *view.asides):
            new += [(note, one) for one in note.accounts[self._counts.get(note.ref, 0) :]]
            self._counts[note.ref] = max(len(note.accounts), self._counts.get(note.ref, 0))
        for note, account in new:
            if account.span and account.source == "reasoned":  # an alibi has been withdrawn
                self._latest = {key: one for key, one in self._latest.items() if key[0] != note.ref}
            for one in self._statements(note, account):
                if not self._is_an_echo(one):
                    who = one.fact.who if isinstance(one.fact, Having) else None
                    self._latest[note.ref, one.source, one.is_weak, type(one.fact), who] = one
        return new

    def give_away(self, view: View, move: dict[str, str]) -> None:
        """Showing a thing or confronting someone tells them of it, and they may say it back."""
        names = {thing.ref: thing.name for thing in view.things}
        listener = next(one.id for one in view.people if one.ref == move["npc"])
        for note in view.notes:
            for account in note.accounts:
                is_shown = "document" in move and account.document == names[move["document"]]
                if is_shown or note.ref == move.get("claim"):
                    for fact in self._facts(note, account):
                        self._given_away.setdefault(fact, set()).add(listener)

    def _is_an_echo(self, one: Statement) -> bool:
        told = self._given_away.get(one.fact, ())
        is_spoken = one.source.kind == "person" and not one.is_confession
        return is_spoken and bool(told) and (one.is_weak or one.source.id in told)

    def _statements(self, note: Note, account: Testimony) -> Iterator[Statement]:
        if account.source == "reasoned":
            return
        if account.told_by:
            source = Source("person", account.told_by)
        elif account.document:
            source = Source("thing", account.document)
        else:
            source = Source("eyes" if account.source in _SEEN else "memory")
        is_hearsay = (
            not account.in_own_words if account.told_by else account.source == "institutional"
        )
        for fact in self._facts(note, account):
            is_a_guess = self._slot_of(fact) in account.guessed
            if not (is_a_guess and account.told_by):
                yield Statement(source, fact, is_hearsay or is_a_guess)

    def _slot_of(self, fact: Fact) -> str | None:
        given = self._assignment
        slots = {Naming: given.culprit_slot, Scene: given.place_slot, Hour: given.hour_slot}
        return (slots | {Placing: "place", Unmasking: "person"}).get(type(fact))

    def _facts(self, note: Note, account: Testimony) -> Iterator[Fact]:
        given = self._assignment
        slots = {name: value for name, value in account.slots.items() if value != UNKNOWN}
        if note.case == given.case:
            if given.culprit_slot in slots:
                yield Naming(slots[given.culprit_slot])
            if given.place_slot in slots:
                yield Scene(slots[given.place_slot])
            if (at := hour_in(slots.get(given.hour_slot or "", ""), note.since)) is not None:
                yield Hour(at)
        elif (span := account.span) and slots.keys() == {"person", "place"}:
            yield Placing(slots["person"], slots["place"], span.starts, span.lasts, span.daily)
        elif slots.keys() == {"person", "persona"}:
            yield Unmasking(slots["person"], slots["persona"])
        if shown := note.shows.get(given.case):
            for who in sorted({*slots.values(), *note.about}.intersection(given.brief.suspects)):
                yield Having(who, shown.removeprefix("no_"), not shown.startswith("no_"))
