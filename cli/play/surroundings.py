"""Whom and what a player's words mean, among the things in their view."""

from dataclasses import dataclass

from kgsim import Note
from kgsim.core.ids import looks_of
from kgsim.speech.wording import Named, Value

from ..views.words import Names
from .naming import Reader, RefusedError, UnclearError, words_of
from .narration import Narrator

_MOST_OFFERED = 6


@dataclass(frozen=True)
class Surroundings(Narrator):
    """As things stand between two commands."""

    reader: Reader
    cast: Names

    @property
    def places(self) -> dict[str, str]:
        return {id: self.view.names[id] for id in self.view.places}

    @property
    def examined(self) -> dict[str, str]:
        return {t.ref: t.name for t in self.view.things if t.examined and t.where != "gone"}

    def look_of(self, npc: str) -> str:
        """Whom a ref appears to be."""
        return next((figure.id for figure in self.view.people if figure.ref == npc), npc)

    def named(self, npc: str) -> Value:
        """For a gap, so that a lookalike keeps their number."""
        id = self.look_of(npc)
        name = self.figures("awake", "asleep", "dead").get(npc)
        return Named(id) if name in (None, self.view.names.get(id)) else str(name)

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
        here, reader, language = self.figures("awake", *states), self.reader, self.language
        if not typed and len(here) == 1:
            return next(iter(here)), ""
        if typed and not self.view.sees:  # so they can only call out a name
            name, rest = reader.leading(typed, known := self.known(typed.split()[0]))
            return reader.one_of(name, known, language.say("nobody_answers")), rest
        name, rest = reader.leading(typed, self.figures("awake", "asleep", "dead"))
        # A stranger who has given their name still answers to their looks.
        looks = {ref: self.view.names.get(looks_of(self.look_of(ref)), "") for ref in here}
        if not reader.candidates(name, self.figures("awake", "asleep", "dead")):
            look, after = reader.leading(typed, looks)
            if reader.candidates(look, looks):
                return reader.one_of(look, looks, ""), after
        for state in () if reader.candidates(name, here) else ("asleep", "dead"):
            for ref in reader.candidates(name, self.figures(state)):
                raise RefusedError(language.say(f"is_{state}", who=self.named(ref)))
        known = {id: name for id, name in self.cast.items() if id in self.view.names}
        away = reader.candidates(name, known)
        key = (
            "elsewhere"
            if len(away) == 1 and away != [self.view.who]
            else "not_here"
            if typed
            else "whom"
        )
        problem = language.say(key, who=Named(next(iter(away), "")))
        key = "company" if here else "all_asleep" if self.figures("asleep") else "alone"
        company = language.say(key, people=language.listed(here.values()))
        return reader.one_of(name, here, f"{problem} {company}" if typed or here else company), rest

    def fitting_notes(self, typed: str) -> list[Note]:
        notes = self.view.notes
        if (number := self.reader.without(typed, "note")).isdecimal():
            return [note for n, note in enumerate(notes, 1) if str(n) == number]
        deaths = [note for note in notes if note.slots.keys() >= {"victim", "cause"}]
        if deaths and self.reader.is_word(typed, "a_death"):
            return deaths
        found = self.reader.candidates(typed, {str(n): note.text for n, note in enumerate(notes)})
        return [notes[int(n)] for n in found]

    def note(self, typed: str, naming: str | None = None) -> Note:
        """By its number or its words. With none, or among several, that of the one open case.

        Failing that, it is one that is `naming` someone.
        """
        notes, language = self.view.notes, self.language
        found = self.fitting_notes(typed) if typed else [n for n in notes if n.of_open_case]
        found = [note for note in found if note.of_open_case] or found
        of_them = [note for note in (found if typed else notes) if naming in note.slots.values()]
        found = found if len(found) == 1 else of_them or found
        if not found:
            raise UnclearError(language.say("no_such_note"))
        if len(found) > 1:
            numbers = language.either(str(notes.index(note) + 1) for note in found[:_MOST_OFFERED])
            raise RefusedError(language.say("which_note", numbers=numbers))
        return found[0]

    def topic(self, typed: str, npc: str) -> str:
        known, reader = self.known(typed) | self.places, self.reader
        if reader.has_word(typed, "themselves"):
            return self.look_of(npc)
        if reader.has_word(typed, "the_case"):
            return self.note("").ref
        if reader.is_word(typed, "me"):
            return self.view.who
        if reader.candidates(typed, known):
            return reader.one_of(typed, known, "")
        if not self.fitting_notes(typed):
            raise UnclearError(self.language.say("no_such_topic"))
        return self.note(typed).ref

    def clue(self, typed: str) -> str | None:
        """Something that the player has examined, if the words name that and no person."""
        candidates = self.reader.candidates
        found = candidates(typed, self.examined)
        is_a_topic = any(self.reader.has_word(typed, key) for key in ("the_case", "themselves"))
        if not (found or is_a_topic or self.fitting_notes(typed) or candidates(typed, self.places)):
            texts = {t.ref: t.text for t in self.view.things if t.text and t.ref in self.examined}
            found = candidates(typed, texts)[:1]
        return found[0] if len(found) == 1 and not candidates(typed, self.known(typed)) else None
