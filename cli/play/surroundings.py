"""Whom and what a player's words mean, among the things that they could know of."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from kgsim import Belief, Scene, World

from ..views.words import people
from . import notebook
from .naming import RefusedError, UnclearError, candidates, leading, one_of, words_of
from .narration import capital

_OF_THEMSELVES = {"himself", "herself", "themselves", "alibi", "where", "whereabouts"}
_MOST_OFFERED = 6


def _is_of_the_case(typed: str) -> bool:
    return words_of(typed)[-2:] in (["last", "night"], ["what", "happened"])


@dataclass(frozen=True)
class Surroundings:
    """As things stand between two commands."""

    world: World
    scene: Scene

    @cached_property
    def notes(self) -> list[Belief]:
        return notebook.entries(self.world, self.scene.player)

    @cached_property
    def everyone(self) -> dict[str, str]:
        return self.named(person.id for person in self.world.people())

    def named(self, ids: Iterable[str]) -> dict[str, str]:
        return {id: self.world.names[id] for id in ids}

    def person(self, typed: str) -> tuple[str, str]:
        """Someone here, whom the first words name, and the words that are left."""
        scene, here = self.scene, self.named(self.scene.people)
        if not typed and len(here) == 1:
            return scene.people[0], ""
        name, rest = leading(typed, self.named([*here, *scene.sleepers, *scene.bodies]))
        for ids, state in ((scene.sleepers, "asleep"), (scene.bodies, "dead")):
            for id in () if candidates(name, here) else candidates(name, self.named(ids)):
                raise RefusedError(f"{capital(self.world.names[id])} is {state}.")
        problem = "Nobody of that name is here." if typed else "Say whom you mean."
        alone = "Nobody here is awake." if scene.sleepers else "You are alone."
        company = f"You are with {people(here, here)}." if here else alone
        return one_of(name, here, f"{problem} {company}" if typed or here else company), rest

    def fitting_notes(self, typed: str) -> list[str]:
        if (number := typed.removeprefix("note ")).isdecimal():
            return [own.claim for n, own in enumerate(self.notes, 1) if str(n) == number]
        return candidates(typed, {own.claim: own.text for own in self.notes})

    def note(self, typed: str) -> str:
        """By its number or its words. With none, or among several, that of the one open case."""
        held = [own.claim for own in self.notes]
        cases = [
            case.claim for case in self.world.cases() if not case.closed and case.claim in held
        ]
        found = self.fitting_notes(typed) if typed else cases
        found = [claim for claim in found if claim in cases] or found
        if not found:
            raise UnclearError("You have no note of that. Your `notebook` has their numbers.")
        if len(found) > 1:
            numbers = " or ".join(str(held.index(claim) + 1) for claim in found[:_MOST_OFFERED])
            raise RefusedError(f"Do you mean note {numbers}? See your `notebook`.")
        return found[0]

    def topic(self, typed: str, npc: str) -> str:
        words, known = words_of(typed), self.everyone | self.named(self.scene.places)
        if _OF_THEMSELVES.intersection(words):
            return npc
        if _is_of_the_case(typed):
            return self.note("")
        if words in (["me"], ["myself"]):
            return self.scene.player
        if candidates(typed, known):
            return one_of(typed, known, "")
        if not self.fitting_notes(typed):
            raise UnclearError("You can ask about a person, a place, a clue or one of your notes.")
        return self.note(typed)

    def clue(self, typed: str) -> str | None:
        """Something that the player has examined, if the words name that and no person."""
        found = candidates(typed, self.scene.examined)
        is_a_topic = _is_of_the_case(typed) or _OF_THEMSELVES.intersection(words_of(typed))
        if not (found or is_a_topic or self.fitting_notes(typed)):
            read = self.world.log(npc=self.scene.player, kinds="read")
            texts = {
                e.document: e.text for e in read if e.document and e.document in self.scene.examined
            }
            found = (
                [] if candidates(typed, self.named(self.scene.places)) else candidates(typed, texts)
            )
        return found[0] if len(found) == 1 and not candidates(typed, self.everyone) else None
