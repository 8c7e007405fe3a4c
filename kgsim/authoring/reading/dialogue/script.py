"""What a script asks of kgsim, in either language."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from kgsim.authoring.document import Mark
from kgsim.authoring.reading.dialogue.parsing import Part
from kgsim.core.errors import Problem

_EVENT = re.compile(r"\s*//\s*kgsim\s+event\b(.*)")
_SPEAKER = re.compile(r"\s*npc\s*:\s*(.*?)\s*")
_NEARLY_SPEAKER = re.compile(r"\s*(npcs?|ncp)(\s*[:=]|\s+[\w-]+\s*$)", re.IGNORECASE)


class Word(NamedTuple):
    """An argument or an id. Its `text` is None if only the running script can know it."""

    text: str | None
    mark: Mark
    typed: str = ""
    guesses: tuple["Word", ...] = ()
    """The texts that the script gives to this variable or parameter somewhere."""


class ScriptCall(NamedTuple):
    name: str
    mark: Mark
    arguments: list[Word]
    speaker: Word | None
    is_command: bool = False
    """Whether it is written as a Yarn command, with no brackets."""


class Comparison(NamedTuple):
    """Of a function's answer with a word."""

    function: str
    word: Word


@dataclass
class DialogueScript:
    """An Ink story with all that it includes, or the Yarn files of one project."""

    is_yarn: bool
    calls: list[ScriptCall] = field(default_factory=list)
    other_calls: list[ScriptCall] = field(default_factory=list)
    """Those that would not reach kgsim: the script's own, and slips."""
    comparisons: list[Comparison] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    """Its own functions, knots, variables and parameters. Only Ink declares them."""
    faults: list[Problem] = field(default_factory=list)
    slips: list[Problem] = field(default_factory=list)
    speakers: list[Word] = field(default_factory=list)
    events: list[tuple[Mark, list[Word]]] = field(default_factory=list)
    """The words of each comment that declares an event which the game makes."""

    def take_in(self, tree: Part) -> None:
        """Note a file's declared events, and any of its lines that make no sense."""
        file = tree.mark.file
        for number, line in enumerate(file.lines):
            if found := _EVENT.match(line):
                words = re.compile(r"\S+").finditer(line, found.start(1))
                declared = [Word(w[0].strip('"'), Mark(file, number, w.start())) for w in words]
                self.events.append((Mark(file, number, found.start(1)), declared))
        language = "Yarn" if self.is_yarn else "Ink"
        for part in (part for part in tree.walk() if part.kind == "unread"):
            message = f"This is not {language} that kgsim can read, so it is not checked."
            self.slips.append(part.mark.problem(message, "Look for an open bracket or quote."))

    def speaker_in(self, text: str, start: Mark, mark: Mark) -> Word | None:
        """Of a tag or a header. Its `text` is at `start`, and it begins at `mark`."""
        if found := _SPEAKER.fullmatch(text):
            at = start._replace(column=start.column + found.start(1))
            self.speakers.append(Word(None if "{" in found[1] else found[1], at))
            return self.speakers[-1]
        if _NEARLY_SPEAKER.match(text):
            fix = "Write it as npc: ID, in lower case."
            self.slips.append(mark.problem("This does not say who speaks.", fix))
        return None
