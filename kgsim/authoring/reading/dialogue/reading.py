"""From the files that a writer names to their scripts."""

import os
from collections.abc import Sequence
from pathlib import Path

from kgsim.authoring.reading.dialogue.ink import read_ink
from kgsim.authoring.reading.dialogue.ink_files import ink_stories
from kgsim.authoring.reading.dialogue.script import DialogueScript
from kgsim.authoring.reading.dialogue.yarn import read_yarn
from kgsim.core.errors import InputError

_ENDINGS = (".ink", ".yarn")


def script_files(given: str | os.PathLike[str]) -> list[Path]:
    path = Path(given).expanduser()
    files = sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]
    if not path.exists():
        raise InputError(f"There is no file or folder '{path}'.")
    if not (found := [file for file in files if file.suffix.lower() in _ENDINGS]):
        raise InputError(f"'{path}' is not an .ink or .yarn file, and holds none.")
    return found


def read_scripts(paths: Sequence[Path]) -> list[DialogueScript]:
    in_ink, in_yarn = ([p for p in paths if p.suffix.lower() == ending] for ending in _ENDINGS)
    return [*map(read_ink, ink_stories(in_ink)), *([read_yarn(in_yarn)] if in_yarn else [])]
