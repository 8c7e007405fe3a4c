"""How large a source may be, and quick ways to tell that a file is too large."""

import re
from contextlib import suppress

import yaml

MAX_BYTES = 50_000_000
MAX_CONTACTS = 1_000_000
MAX_CONTACT_LINE = 100_000
MAX_DEPTH = 32
MAX_LINES = 5_000_000
MAX_NPCS = 100_000
MAX_VALUES = 5_000_000
"""A list or a map counts twice, for its two ends, as the parser counts it."""

TOO_MANY_NPCS = f"There are over {MAX_NPCS:,} people, which is the limit."
TOO_MANY_VALUES = f"The content holds over {MAX_VALUES:,} values once aliases are expanded."
TOO_MUCH_TEXT = f"The content holds over {MAX_BYTES // 10**6} MB of text once aliases are expanded."
TOO_MANY_LINES = f"The file has over {MAX_LINES:,} lines, which is the limit."

_NPCS = re.compile(r"^npcs:[^\S\n]*(?:#.*)?\n(?:[^\S\n]*(?:#.*)?\n)*( +)", re.MULTILINE)
_NEXT_SECTION = re.compile(r"\n[^\s#]")
_FRAME_EVENTS = 4


def has_too_many_lines(text: str) -> bool:
    return sum(map(text.count, "\n\r\x85\u2028\u2029")) - text.count("\r\n") > MAX_LINES


def excess(text: str) -> str | None:
    """Why the text is past a limit, where that shows without building it. The reader is exact."""
    if has_too_many_lines(text):
        return TOO_MANY_LINES
    if npcs := _NPCS.search(text):
        end = _NEXT_SECTION.search(text, npcs.end())
        entry = re.compile(rf"^{npcs[1]}[^\s#][^\n:]*:", re.MULTILINE)
        entries = entry.finditer(text, npcs.start(), end.start() if end else len(text))
        if sum(1 for _ in entries) > MAX_NPCS:
            return TOO_MANY_NPCS
    if len(text) > MAX_VALUES and yaml.__with_libyaml__:
        with suppress(yaml.YAMLError):
            if yaml.CBaseLoader(text).raw_parse() - _FRAME_EVENTS > MAX_VALUES:
                return TOO_MANY_VALUES
    return None
