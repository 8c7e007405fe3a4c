"""The game with a language model, which words the replies and reads free text."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from kgsim import InputError, Report, Saying, World
from kgsim.core.ids import ref_of

from ..terminal import say
from .game import Game

if TYPE_CHECKING:
    from kgsim.adapters.voice import Voice

_MOST_COMMANDS = 150
_MOST_NOTES = 12
_TYPED_ONLY = ("accuse", "bribe", "threaten", "destroy", "give", "plant")


class VoicedGame(Game):
    def __init__(self, world: World, player: str | None, voice: "Voice") -> None:
        super().__init__(world, player)
        self.voice, self.typed, self._reported = voice, "", set[str]()

    def obey(self, line: str, may_guess: bool = True) -> bool:
        self.typed = line if may_guess else self.typed
        return super().obey(line, may_guess)

    def meant(self, line: str) -> str | None:
        verb, *rest = line.casefold().split()
        # A slip in a plain command is better refused than guessed at.
        if verb in _TYPED_ONLY or (verb in self.verbs and len(rest) == 1):
            return None
        notes = [own.text for own in self.around.notes[:_MOST_NOTES]]
        meant = self.voice.command(line, [*islice(self._commands(notes), _MOST_COMMANDS)], notes)
        self._report_failure("so it could not read that")
        return meant

    def _report_failure(self, result: str) -> None:
        """Each kind once, so that a poor model does not drown the game."""
        message = f"The voice {self.voice.failure}, {result}."
        if self.voice.failure and message not in self._reported:
            say((message, "dim"))
            self._reported.add(message)

    def _commands(self, notes: list[str]) -> Iterator[str]:
        """What cannot be taken back, such as an accusation, must be typed as it is."""
        scene, names = self.scene, self.world.names
        here = [names[id] for id in scene.people]
        yield from ("look", "wait", "notebook", *(f"talk {name}" for name in here))
        yield from (f"examine {name}" for name in (scene.documents | scene.carried).values())
        yield from (f"go {names[id]}" for id in scene.places if id != scene.place)
        numbers = range(1, len(notes) + 1)
        yield from (f"ask {name} about note {number}" for number in numbers for name in here)
        yield from (f"show {thing} to {name}" for thing in scene.examined.values() for name in here)
        noted = [name for name in self.around.everyone.values() if name in " ".join(notes)]
        topics = dict.fromkeys([*here, *noted, *(names[id] for id in scene.places)])
        yield from (f"ask {name} about {topic}" for topic in topics for name in here)
        yield from (f"confront {name} with note {number}" for number in numbers for name in here)

    def reworded(self, report: Report, npc: str) -> Report:
        """The engine has decided what is said. The model is given only that."""
        said = [e for e in report.log if (e.kind, e.told_by, e.npc) == ("said", npc, self.me)]
        if not said:
            return report
        says = [
            Saying(ref_of(text), text, "own", True) for text in dict.fromkeys(e.text for e in said)
        ]
        view = replace(self.world.perspective(npc, to=self.me, limit=0), says=says)
        if text := self.voice.reply(view, self.typed, self.world.roster().people.values()):
            with suppress(InputError):  # as when their own line has sent them away
                self.world.do.say(npc, to=self.me, text=text)
                kept = (e for e in report.log if e is said[0] or e not in said)
                return replace(
                    report, log=[replace(e, text=text) if e is said[0] else e for e in kept]
                )
        self._report_failure("so the authored wording stands")
        return report
