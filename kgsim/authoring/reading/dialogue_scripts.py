"""Find the calls in Ink and Yarn files, and the names that they declare."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kgsim.authoring.document import File, Mark
from kgsim.authoring.models.script_functions import SCRIPT_FUNCTIONS
from kgsim.authoring.reading.yaml_reader import decode
from kgsim.core.errors import InputError, Problem

_ENDINGS = (".ink", ".yarn")
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(r"(?<![\w.$])(\w+)(?:\(|\s+\((?=\s*[\")]))")
_YARN_COMMAND = re.compile(r"<<\s*(\w+)(?=[\s>])(?!\s*\()(.*?)>>")
_YARN_WORD = re.compile(rf"{_STRING}|\{{.*?\}}|\S+")
_TOKEN = re.compile(rf"{_STRING}|[(),]")
_COMPARISON = re.compile(rf"\s*(?:==|!=|is|eq|neq)\s*({_STRING})")
_DECLARED_EVENT = re.compile(r"\s*//\s*kgsim\s+event\b(.*)")
_INK_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*|^[ \t]*TODO:[^\n]*", re.DOTALL | re.MULTILINE)
_INK_NPC, _YARN_NPC = re.compile(r"#\s*npc\s*:([^#]*)"), re.compile(r"^\s*npc\s*:(.*)")
_NEARLY_NPC = r"(?i:npcs?|ncp)(?:\s*[:=]|\s+[\w-]+\s*$)"
_INK_DECLARATION = re.compile(
    r"^\s*(?:=|EXTERNAL\s|LIST\s)(.*)|\b(?:VAR|CONST|temp)\s+(\w+)", re.MULTILINE
)
_INK_BARE_COMMAND = re.compile(r'\s*(\w+)\("[^"]*"\)\s*')


class Word(NamedTuple):
    """An argument or an id. Its `text` is None if only the running script can know it."""

    text: str | None
    mark: Mark
    typed: str = ""


class ScriptCall(NamedTuple):
    name: str
    mark: Mark
    arguments: list[Word]
    compared_with: Word | None
    speaker: Word | None
    is_command: bool = False
    """Whether it is written as a Yarn command, with no brackets."""


@dataclass
class DialogueScript:
    is_yarn: bool
    calls: list[ScriptCall] = field(default_factory=list)
    other_calls: list[ScriptCall] = field(default_factory=list)
    """Those that would not reach kgsim: the script's own, and slips."""
    names: set[str] = field(default_factory=set)
    """Its own functions, knots, variables and parameters. Only Ink declares them."""
    slips: list[Problem] = field(default_factory=list)
    speakers: list[Word] = field(default_factory=list)
    events: list[tuple[Mark, list[Word]]] = field(default_factory=list)
    """The words of each comment that declares an event which the game makes."""


def script_files(given: str | os.PathLike[str]) -> list[Path]:
    path = Path(given).expanduser()
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    if not path.exists():
        raise InputError(f"There is no file or folder '{path}'.")
    if not (found := [file for file in files if file.suffix.lower() in _ENDINGS]):
        raise InputError(f"'{path}' is not an .ink or .yarn file, and holds none.")
    return found


def read_script(path: Path) -> DialogueScript:
    try:
        text = re.sub(r"\r\n?", "\n", decode(str(path), path.read_bytes()))
    except OSError as error:
        raise InputError(f"Cannot read '{path}': {error.strerror}.") from None
    script, file = DialogueScript(path.suffix.lower() != ".ink"), File(str(path), text.split("\n"))
    for number, line in enumerate(file.lines):
        if found := _DECLARED_EVENT.match(line):
            words = _words(line, Mark(file, number, 0), *found.span(1))
            script.events.append((Mark(file, number, found.start(1)), words))
    read = _yarn_lines if script.is_yarn else _ink_lines
    for line, code, start, speaker in read(text, file, script):
        calls = list(_calls(line, code, start, speaker))
        for found in _YARN_COMMAND.finditer(line) if script.is_yarn else ():
            mark, words = start._replace(column=found.start(1)), _words(line, start, *found.span(2))
            calls.append(ScriptCall(found[1], mark, words, None, speaker, is_command=True))
        for call in calls:
            own = SCRIPT_FUNCTIONS.get(call.name)
            is_ours = own and call.is_command == (script.is_yarn and not own.returns)
            (script.calls if is_ours else script.other_calls).append(call)
    return script


_Line = tuple[str, list[bool], Mark, Word | None]
"""Its text less comments, which of its characters are code, its start, and who speaks there."""


def _ink_lines(text: str, file: File, script: DialogueScript) -> Iterator[_Line]:
    text = _INK_COMMENT.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)
    for declared in _INK_DECLARATION.finditer(text):
        script.names.update(re.findall(r"\w+", declared[1] or declared[2] or ""))
    depth, is_in_a_knot = 0, False
    speaker: Word | None = None
    usual: Word | None = None
    for number, line in enumerate(text.split("\n")):
        start = Mark(file, number, 0)
        if re.match(r"\s*(==|EXTERNAL\s)", line):
            if line.lstrip().startswith("=="):
                speaker, depth, is_in_a_knot = usual, 0, True
            continue
        if found := _INK_NPC.search(line):
            script.speakers.append(speaker := _id(found, start))
            usual = usual if is_in_a_knot else speaker
        elif found := re.search(rf"#\s*{_NEARLY_NPC}", line):
            script.slips.append(_no_speaker(start._replace(column=found.start())))
        elif (found := _INK_BARE_COMMAND.fullmatch(line)) and found[1] in SCRIPT_FUNCTIONS:
            mark = start._replace(column=found.start(1))
            script.slips.append(mark.problem("Ink prints this as text.", "Put ~ before it."))
        is_logic, code = bool(re.match(r"[\s*+-]*~|.*:\s*~|\s*->", line)), []
        for column, letter in enumerate(line):
            if line[column - 1 : column] != "\\":
                depth = max(depth + (letter == "{") - (letter == "}"), 0)
            code.append(is_logic or depth > 0)
        yield line, code, start, speaker


def _yarn_lines(text: str, file: File, script: DialogueScript) -> Iterator[_Line]:
    is_header = True
    speaker: Word | None = None
    for number, whole in enumerate(text.split("\n")):
        start, line = Mark(file, number, 0), whole.partition("//")[0]
        if line.strip() in ("---", "==="):
            is_header = line.strip() == "==="
            speaker = None if is_header else speaker
        elif is_header and (found := _YARN_NPC.match(line)):
            script.speakers.append(speaker := _id(found, start))
        elif is_header and re.match(rf"\s*{_NEARLY_NPC}", line):
            script.slips.append(_no_speaker(start))
        code = [is_header and line.lstrip().startswith("when:")] * len(line)
        for found in re.finditer(r"<<.*?>>|(?<!\\)\{.*?\}", line):
            code[found.start() : found.end()] = [True] * len(found[0])
        yield line, code, start, speaker


def _no_speaker(mark: Mark) -> Problem:
    return mark.problem("This does not say who speaks.", "Write it as npc: ID, in lower case.")


def _id(found: re.Match[str], start: Mark) -> Word:
    column = found.end(1) - len(found[1].lstrip())
    return Word(found[1].strip(), start._replace(column=column))


def _calls(line: str, code: list[bool], start: Mark, speaker: Word | None) -> Iterator[ScriptCall]:
    for found in _CALL.finditer(line):
        if code[found.start()] and (parsed := _arguments(line, found.end(), start)):
            arguments, end = parsed
            other = _COMPARISON.match(line, end)
            compared = _argument(line, start, *other.span(1)) if other else None
            mark = start._replace(column=found.start())
            yield ScriptCall(found[1], mark, arguments, compared, speaker)


def _arguments(line: str, begin: int, start: Mark) -> tuple[list[Word], int] | None:
    """With the position after the closing bracket, if there is one."""
    depth, words = 0, list[Word]()
    for token in _TOKEN.finditer(line, begin):
        if depth == 0 and token[0] in ",)":
            if words or token[0] == "," or line[begin : token.start()].strip():
                words.append(_argument(line, start, begin, token.start()))
            if token[0] == ")":
                return words, token.end()
            begin = token.end()
        depth += (token[0] == "(") - (token[0] == ")")
    return None


def _argument(line: str, start: Mark, begin: int, end: int) -> Word:
    typed = line[begin:end].strip()
    mark = start._replace(column=end - len(line[begin:end].lstrip()))
    return Word(typed[1:-1] if re.fullmatch(r'"[^"{\\]*"', typed) else None, mark, typed)


def _words(line: str, start: Mark, begin: int, end: int) -> list[Word]:
    """As a Yarn command has them: bare or in quotes."""
    return [
        Word(
            None if "{" in own[0] else own[0].strip('"'), start._replace(column=own.start()), own[0]
        )
        for own in _YARN_WORD.finditer(line, begin, end)
    ]
