"""Match what a user typed to an id."""

import unicodedata
from collections.abc import Mapping

from kgsim.core.errors import InputError, suggest


def match(typed: str, names: Mapping[str, str], noun: str) -> str:
    """Match by id or display name, in any letter case."""
    if not isinstance(typed, str):
        raise InputError(f"Give the {noun} as text, and not as {typed!r}.", code="unknown_name")
    if typed in names:
        return typed
    wanted = _folded(typed)
    found = [id for id in names if _folded(id) == wanted]
    found = found or [id for id, name in names.items() if _folded(name) == wanted]
    if len(found) > 1:
        raise InputError(
            f"'{typed}' could be {' or '.join(found[:5])}.", "Give the id.", code="ambiguous_name"
        )
    if not found:
        fix = suggest(typed, names)
        by_name = suggest(typed, names.values())
        fix = by_name if by_name.startswith("Did") and not fix.startswith("Did") else fix
        raise InputError(f"There is no {noun} '{typed}'.", fix, code="unknown_name")
    return found[0]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip()).casefold()
