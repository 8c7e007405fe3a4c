"""Commands for a user to paste, quoted as their shell expects."""

import re
import shlex
import sys


def command(*words: str) -> str:
    return " ".join(["kgsim", *map(_quoted, words)])


def _quoted(word: str) -> str:
    if sys.platform == "win32":
        # cmd.exe keeps single quotes. Both it and PowerShell take "" for a quote within quotes.
        is_plain = re.fullmatch(r"[\w./:\\-]+", word)
        return word if is_plain else '"' + word.replace('"', '""') + '"'
    return f'"{word}"' if re.fullmatch(r"[\w:]+( [\w:]+)+", word) else shlex.quote(word)
