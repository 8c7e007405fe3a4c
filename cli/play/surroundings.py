"""Whom and what a player's words mean, among the things in their view."""

from dataclasses import dataclass

from kgsim import Note, View

from ..views.words import Names, people
from .naming import RefusedError, UnclearError, candidates, leading, one_of, words_of
from .narration import capital, figures

_OF_THEMSELVES = {"himself", "herself", "themselves", "alibi", "where", "whereabouts"}
_MOST_OFFERED = 6


def _is_of_the_case(typed: str) -> bool:
    return words_of(typed)[-2:] in (["last", "night"], ["what", "happened"])


@dataclass(frozen=True)
class Surroundings:
    """As things stand between two commands."""

    view: View
    cast: Names

    @property
    def places(self) -> dict[str, str]:
        return {id: self.view.names[id] for id in self.view.places}

    @property
    def examined(self) -> dict[str, str]:
        return {t.ref: t.name for t in self.view.things if t.examined and t.where != "gone"}

    def known(self, typed: str) -> dict[str, str]:
        """Those in view, and anyone whose name the player has had from elsewhere and spells out."""
        words = {*words_of(typed)}
        return {
            id: name
            for id, name in self.cast.items()
            if id in self.view.names or words <= {*words_of(name), id}
        }

    def person(self, typed: str, *states: str) -> tuple[str, str]:
        """Someone here who is awake or in these states, whom the first words name, and the rest."""
        view, here = self.view, figures(self.view, "awake", *states)
        if not typed and len(here) == 1:
            return next(iter(here)), ""
        if typed and not view.sees:  # so they can only call out a name
            name, rest = leading(typed, known := self.known(typed.split()[0]))
            return one_of(name, known, "Nobody answers."), rest
        name, rest = leading(typed, figures(view, "awake", "asleep", "dead"))
        for state in () if candidates(name, here) else ("asleep", "dead"):
            for ref in candidates(name, others := figures(view, state)):
                raise RefusedError(f"{capital(others[ref])} is {state}.")
        problem = "Nobody of that name is here." if typed else "Say whom you mean."
        alone = "Nobody here is awake." if figures(view, "asleep") else "You are alone."
        company = f"You are with {people(here, here)}." if here else alone
        return one_of(name, here, f"{problem} {company}" if typed or here else company), rest

    def fitting_notes(self, typed: str) -> list[Note]:
        notes = self.view.notes
        if (number := typed.removeprefix("note ")).isdecimal():
            return [note for n, note in enumerate(notes, 1) if str(n) == number]
        found = candidates(typed, {str(n): note.text for n, note in enumerate(notes)})
        return [notes[int(n)] for n in found]

    def note(self, typed: str) -> Note:
        """By its number or its words. With none, or among several, that of the one open case."""
        notes = self.view.notes
        found = self.fitting_notes(typed) if typed else [n for n in notes if n.of_open_case]
        found = [note for note in found if note.of_open_case] or found
        if not found:
            raise UnclearError("You have no note of that. Your `notebook` has their numbers.")
        if len(found) > 1:
            numbers = " or ".join(str(notes.index(note) + 1) for note in found[:_MOST_OFFERED])
            raise RefusedError(f"Do you mean note {numbers}? See your `notebook`.")
        return found[0]

    def topic(self, typed: str, npc: str) -> str:
        words, known = words_of(typed), self.known(typed) | self.places
        if _OF_THEMSELVES.intersection(words):
            return next((figure.id for figure in self.view.people if figure.ref == npc), npc)
        if _is_of_the_case(typed):
            return self.note("").ref
        if words in (["me"], ["myself"]):
            return self.view.who
        if candidates(typed, known):
            return one_of(typed, known, "")
        if not self.fitting_notes(typed):
            raise UnclearError("You can ask about a person, a place, a clue or one of your notes.")
        return self.note(typed).ref

    def clue(self, typed: str) -> str | None:
        """Something that the player has examined, if the words name that and no person."""
        found = candidates(typed, self.examined)
        is_a_topic = _is_of_the_case(typed) or _OF_THEMSELVES.intersection(words_of(typed))
        if not (found or is_a_topic or self.fitting_notes(typed) or candidates(typed, self.places)):
            texts = {t.ref: t.text for t in self.view.things if t.text and t.ref in self.examined}
            found = candidates(typed, texts)
        return found[0] if len(found) == 1 and not candidates(typed, self.known(typed)) else None
