"""The game with a language model, which words the replies and reads free text."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from kgsim import Happening, InputError, Report, Saying, World
from kgsim.core.ids import ref_of

from ..terminal import say
from .game import Game

if TYPE_CHECKING:
    from kgsim.adapters.voice import Voice

_MOST_COMMANDS = 150
_MOST_NOTES = 12
_FORMS = {
    "move": "go {place}",
    "talk": "talk {npc}",
    "examine": "examine {document}",
    "show": "show {document} to {npc}",
    "ask": "ask {npc} about {topic}",
    "confront": "confront {npc} with {claim}",
}
_TYPED_ONLY = (
    "accuse",
    "bribe",
    "threaten",
    "destroy",
    "give",
    "plant",
    "blackmail",
    "lie",
    "rumor",
)


class VoicedGame(Game):
    def __init__(self, world: World, player: str | None, voice: "Voice") -> None:
        super().__init__(world, player)
        self.voice, self.typed, self._reported = voice, "", set[str]()

    def obey(self, line: str, may_guess: bool = True) -> bool:
        self.typed = line if may_guess else self.typed
        return super().obey(line, may_guess)

    def meant(self, line: str) -> str | None:
        typed, *rest = line.lower().split()
        verb = self.language.verbs.get(typed, typed) if typed not in ("i", "who") else typed
        # A slip in a plain command is better refused than guessed at.
        if verb in _TYPED_ONLY or (verb in self.verbs and len(rest) == 1):
            return None
        notes = [note.text for note in self.view.notes[:_MOST_NOTES]]
        meant = self.voice.command(line, [*islice(self._commands(), _MOST_COMMANDS)], notes)
        self._report_failure("so it could not read that")
        return meant

    def _report_failure(self, result: str) -> None:
        """Each kind once, so that a poor model does not drown the game."""
        message = f"The voice {self.voice.failure}, {result}."
        if self.voice.failure and message not in self._reported:
            say((message, "dim"))
            self._reported.add(message)

    def _commands(self) -> Iterator[str]:
        """What cannot be taken back, such as an accusation, must be typed as it is."""
        view = self.view
        words = (
            view.names
            | self.around.figures("awake")
            | {thing.ref: thing.name for thing in view.things}
        )
        words |= {note.ref: f"note {n}" for n, note in enumerate(view.notes[:_MOST_NOTES], start=1)}
        moves = [
            (verb, {name: words[ref] for name, ref in given.items() if ref in words})
            for move in view.moves
            for verb, given in move.items()
            if verb in _FORMS and words.keys() >= {*given.values()}
        ]
        # Notes are the likeliest topics, and the list is cut short.
        moves.sort(key=lambda move: not move[1].get("topic", "note ").startswith("note "))
        yield from ("look", "wait", "notebook")
        yield from dict.fromkeys(_FORMS[verb].format(**given) for verb, given in moves)

    def reworded(self, report: Report) -> list[Happening]:
        """The engine has decided what is said. The model is given only that."""
        happened, speakers = self.view.happened, (e.told_by for e in report.log if e.kind == "said")
        if not (speaker := next(speakers, None)):
            return happened
        by = next((one.by for one in happened if one.kind == "said"), None)
        said = [one for one in happened if (one.kind, one.by) == ("said", by)]
        says = [Saying(ref_of(t), t, "own", True) for t in dict.fromkeys(e.text for e in said)]
        given = self.world.perspective(speaker, to=self.me, limit=0)
        persona = replace(given.persona, name=self.view.names[by or speaker])
        given = replace(given, persona=persona, says=says)
        if text := self.voice.reply(
            given, self.typed, self.around.cast.values(), self.language.wording
        ):
            with suppress(InputError):  # as when their own line has sent them away
                self.world.do.say(speaker, to=self.me, text=text)
                # These words stand for those that were said, and are not to be heard again.
                self.look_again()
                kept = (one for one in happened if one is said[0] or one not in said)
                return [replace(one, text=text) if one is said[0] else one for one in kept]
        self._report_failure("so the authored wording stands")
        return happened
