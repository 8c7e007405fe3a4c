"""Find the calls in an Ink story, and who speaks at each."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from kgsim.authoring.models.script_functions import INK_FILES, INK_PREFIX, SCRIPT_FUNCTIONS
from kgsim.authoring.reading.dialogue.ink_files import InkStory
from kgsim.authoring.reading.dialogue.parsing import Part
from kgsim.authoring.reading.dialogue.script import Comparison, DialogueScript, Word
from kgsim.authoring.reading.dialogue.values import Values, arguments
from kgsim.core.errors import Problem

_DECLARING = ("knot", "stitch", "external", "parameters", "list", "constant", "variable", "label")
_GLOBAL = ("knot", "list", "constant", "variable")
_MADE_TEXT = ("string", "offer", "bracketed")
_FORKS = ("choice", "gather", "branch", "stitch")
_BARE_CALL = re.compile(r'\s*(\w+)\("[^"]*"\)\s*')
_NEGATED_CALL = re.compile(r"!\s*(\w+)\(")


def read_ink(story: InkStory) -> DialogueScript:
    reader = _Reader(story)
    for tree in story.files.values():
        reader.read(tree)
    reader.note_unseen_speakers()
    return reader.script


class _Reader:
    def __init__(self, story: InkStory) -> None:
        parts = [part for tree in story.files.values() for part in tree.walk()]
        self.script, self._values = DialogueScript(is_yarn=False), _values(parts)
        self.script.names = {n.text for p in parts if p.kind in _DECLARING for n in p.each("name")}
        self._ours = _kgsims_names(story, parts)
        for path in story.missing:
            if PurePosixPath(path.text).name not in INK_FILES:
                message = f"There is no file '{path.text}', so it is not checked."
                self.script.slips.append(path.mark.problem(message, "Give the story's main file."))
        self.script.faults += _clashes(story)
        self._diverts: list[tuple[Part, Word]] = []
        self._leaning: dict[str, Word] = {}
        """Knots whose calls have only their file's tag, by name, with that speaker."""

    def read(self, tree: Part) -> None:
        self.script.take_in(tree)
        self._knot = ""
        self._speaker: Word | None = None
        self._usual: Word | None = None
        self._has_forked = self._is_passing = False
        self._visit(tree, is_text=False)

    def note_unseen_speakers(self) -> None:
        """A compiled story has no files, so a game cannot see a file's tag on the way to a knot."""
        for divert, speaker in self._diverts:
            knot = divert.children[0].text
            if (meant := self._leaning.get(knot)) and meant.text != speaker.text:
                message = f"'{speaker.text}' would go on speaking in '{knot}'."
                fix = f"Put # npc: {meant.text} at the top of that knot."
                self.script.slips.append(divert.mark.problem(message, fix))

    def _visit(self, part: Part, is_text: bool) -> None:
        if part.kind in _FORKS:
            # After a tag that only some ways through the knot pass, anybody may speak.
            self._speaker, self._has_forked = None if self._is_passing else self._speaker, True
        match part.kind, part.children:
            case "knot", [name, *_]:
                self._knot, self._speaker = name.text, self._usual
                self._has_forked = self._is_passing = False
            case "call", [name, _]:
                self._call(name.text, part, is_text)
            case "comparison", terms:
                self._compare(*terms)
            case "conditional", [subject, *_]:
                for case in part.each("case"):
                    self._compare(subject, *case.children)
            case "divert", _ if self._speaker:
                self._diverts.append((part, self._speaker))
            case "prose", _ if self._is_ours(_BARE_CALL.fullmatch(part.text)):
                if part.text.strip() == part.mark.file.lines[part.mark.line].strip(" \t-"):
                    self._slip(part, "Ink prints this as text.", "Put ~ before it.")
            case "sequence", _ if self._is_ours(_NEGATED_CALL.match(part.text)):
                self._slip(part, "After {!, Ink prints this as text.", "Write `not` in place of !.")
        for child in part.children:
            self._visit(child, is_text or part.kind in _MADE_TEXT)
        if part.kind in ("tag", "offered_tag"):
            self._tag(part)

    def _call(self, typed: str, part: Part, is_text: bool) -> None:
        if not (name := self._ours.get(typed)):
            self.script.other_calls.append(self._values.call(typed, part, self._speaker))
            return
        self.script.calls.append(self._values.call(name, part, self._speaker))
        if self._knot and self._usual and self._speaker is self._usual:
            self._leaning[self._knot] = self._usual
        if is_text and not SCRIPT_FUNCTIONS[name].returns:
            message = f"Ink cannot run '{typed}' in the text of a choice, or in a string."
            self.script.faults.append(part.mark.problem(message, "Give it a line, after ~."))

    def _compare(self, *terms: Part) -> None:
        for typed, word in self._values.comparisons(*terms):
            if name := self._ours.get(typed):
                self.script.comparisons.append(Comparison(name, word))

    def _tag(self, tag: Part) -> None:
        if not (speaker := self.script.speaker_in(tag.text[1:], tag.at(1), tag.mark)):
            return
        last = self.script.calls[-1] if self.script.calls else None
        is_late = last and last.mark[:2] == tag.mark[:2] and last.mark.column < tag.mark.column
        if is_late and self._speaker and self._speaker.text != speaker.text:
            message = f"The call before this tag is answered by '{self._speaker.text}'."
            self._slip(tag, message, "Put the tag on the line above.")
        self._speaker = speaker if speaker.text is not None else None
        self._is_passing = self._has_forked
        if not (self._knot or self._has_forked):
            self._usual = self._speaker

    def _is_ours(self, call: re.Match[str] | None) -> bool:
        return bool(call and call[1] in self._ours)

    def _slip(self, part: Part, message: str, fix: str) -> None:
        self.script.slips.append(part.mark.problem(message, fix))


def _kgsims_names(story: InkStory, parts: list[Part]) -> dict[str, str]:
    """From each name by which this story reaches kgsim, to the function's plain name."""

    def named(*kinds: str) -> set[str]:
        return {part.children[0].text for part in parts if part.kind in kinds}

    prefixed = {INK_PREFIX + name: name for name in SCRIPT_FUNCTIONS}
    included = {INK_FILES.get(PurePosixPath(path.text).name) for path in story.missing}
    if INK_PREFIX in included or named("external") & prefixed.keys():
        return prefixed
    knots = named("knot") - named("external")
    return prefixed | {name: name for name in SCRIPT_FUNCTIONS if name not in knots}


def _clashes(story: InkStory) -> Iterator[Problem]:
    """Ink refuses a story that has a name twice."""
    files = [*story.files, *(PurePosixPath(path.text) for path in story.missing)]
    if not any(INK_FILES.get(file.name) == "" for file in files):
        return
    written = (tree for path, tree in story.files.items() if path.name not in INK_FILES)
    for part in (part for tree in written for part in tree.walk() if part.kind in _GLOBAL):
        if (name := part.children[0]).text in SCRIPT_FUNCTIONS:
            fix = f"Include kgsim-prefixed.ink in its place, and call {INK_PREFIX}{name.text}."
            yield name.mark.problem(f"kgsim.ink has a '{name.text}' too.", fix)


def _values(parts: list[Part]) -> Values:
    values = Values()
    parameters = {
        part.children[0].text: [
            name.text for listed in part.each("parameters") for name in listed.children
        ]
        for part in parts
        if part.kind in ("knot", "stitch")
    }
    for part in parts:
        match part.kind, part.children:
            case "constant", [name, value]:
                values.constants[name.text] = value
            case "variable" | "assignment", [name, value]:
                values.assigned[name.text].append(value)
            case "call" | "divert", _:
                names = parameters.get(part.each("name")[-1].text, [])
                for parameter, value in zip(names, arguments(part), strict=False):
                    values.assigned[parameter].append(value)
    return values
