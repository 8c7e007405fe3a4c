"""The game with a language model, which words the replies and reads free text."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from kgsim import InputError, Report, Saying, World
from kgsim.core.ids import ref_of

from ..terminal import say
from .game import Game

if TYPE_CHECKING:
    from kgsim.adapters.voice import Voice

_MOST_COMMANDS = 150
_MOST_NOTES = 12


class VoicedGame(Game):
    def __init__(self, world: World, player: str | None, voice: "Voice") -> None:
        super().__init__(world, player)
        self.voice, self.typed, self._has_warned = voice, "", False

    def obey(self, line: str) -> bool:
        self.typed = line
        if not self.understands(line):
            notes = [own.text for own in self.around.notes[:_MOST_NOTES]]
            legal = [*self._commands(len(notes))][:_MOST_COMMANDS]
            if meant := self.voice.command(line, legal, notes):
                say((f"({meant})", "dim"))
                line = meant
        return super().obey(line)

    def _commands(self, notes: int) -> Iterator[str]:
        """What cannot be taken back, such as an accusation, must be typed as it is."""
        scene, names = self.scene, self.world.names
        here = [names[id] for id in scene.people]
        yield from ("look", "wait", "notebook", *(f"talk {name}" for name in here))
        yield from (f"examine {name}" for name in (scene.documents | scene.carried).values())
        yield from (f"go {names[id]}" for id in scene.places if id != scene.place)
        for number in range(1, notes + 1):
            yield from (f"ask {name} about note {number}" for name in here)
        yield from (f"show {thing} to {name}" for thing in scene.examined.values() for name in here)
        yield from (f"ask {name} about {other}" for name in here for other in here)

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
        if self.voice.outcomes["no answer"] and not self._has_warned:
            say(("The voice does not answer, or refuses, so the authored wording stands.", "dim"))
            self._has_warned = True
        return report
