"""Find the calls in the files of a Yarn project."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from kgsim.authoring.models.script_functions import SCRIPT_FUNCTIONS
from kgsim.authoring.reading.dialogue.parsing import Part, parse, read_file
from kgsim.authoring.reading.dialogue.script import DialogueScript, ScriptCall, Word
from kgsim.authoring.reading.dialogue.values import Values


def read_yarn(paths: Sequence[Path]) -> DialogueScript:
    trees = [parse("yarn", file, "\n".join(file.lines)) for file in map(read_file, paths)]
    script, values = DialogueScript(is_yarn=True), _values(trees)
    for tree in trees:
        script.take_in(tree)
        for node in tree.children:
            named = [script.speaker_in(h.text, h.mark, h.mark) for h in node.each("header")]
            for call in _calls(node, values, next(filter(None, named), None)):
                function = SCRIPT_FUNCTIONS.get(call.name)
                is_ours = function and call.is_command == (not function.returns)
                (script.calls if is_ours else script.other_calls).append(call)
        for part in (part for part in tree.walk() if part.kind == "comparison"):
            script.comparisons += values.comparisons(*part.children)
    return script


def _values(trees: list[Part]) -> Values:
    values, enum = Values(), ""
    for part in (part for tree in trees for part in tree.walk()):
        match part.kind, part.children:
            case "enum", [name]:
                enum = name.text
            case "case", [name, value]:
                values.constants[f"{enum}.{name.text}"] = value
                values.assigned[f".{name.text}"].append(value)  # which other enums may have too
            case "assignment", [variable, value, *_]:
                values.assigned[variable.text].append(value)
    return values


def _calls(node: Part, values: Values, speaker: Word | None) -> Iterator[ScriptCall]:
    for part in node.walk():
        match part.kind, part.children:
            case "call", [name, _]:
                yield values.call(name.text, part, speaker)
            case "command", [name, *words]:
                given = [_word(word, values) for word in words]
                yield ScriptCall(name.text, name.mark, given, speaker, is_command=True)


def _word(word: Part, values: Values) -> Word:
    """As a command has them: bare, in quotes or in braces."""
    if not word.children:
        return Word(word.text.strip('"'), word.mark, word.text)
    is_whole = word.text.strip('"')[1:-1].strip() == word.children[0].text
    return values.word(word.children[0]) if is_whole else Word(None, word.mark, word.text)
