"""From a few words that a player typed to the one thing that they mean."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches

_FILLERS = {"a", "an", "the", "to", "at", "into", "s"}
_NEAR = 0.85


class RefusedError(Exception):
    """The message is for the player, and gives nothing away."""


class UnclearError(RefusedError):
    """The words name nothing that the player could mean."""


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFC", text).casefold())


def candidates(typed: str, names: Mapping[str, str]) -> list[str]:
    """A whole name or id beats whole words, which beat their beginnings, and then near misses."""
    wanted = [word for word in words_of(typed) if word not in _FILLERS] or words_of(typed)
    name_words = {id: words_of(name) for id, name in names.items()}
    tests = (
        lambda id: (
            wanted in ([w for w in name_words[id] if w not in _FILLERS], words_of(id.split("#")[0]))
        ),
        lambda id: {*wanted} <= {*name_words[id]},
        lambda id: all(any(word.startswith(start) for word in name_words[id]) for start in wanted),
        lambda id: all(
            get_close_matches(w, [*name_words[id], "".join(name_words[id][-2:])], cutoff=_NEAR)
            for w in wanted
        ),
    )
    return next(filter(None, (list(filter(test, names)) for test in tests)), []) if wanted else []


def one_of(typed: str, names: Mapping[str, str], if_none: str) -> str:
    if not (found := candidates(typed, names)):
        raise UnclearError(if_none)
    if len({names[id] for id in found}) > 1:  # no words could tell lookalikes apart
        raise RefusedError(f"Do you mean {' or '.join(names[id] for id in found[:5])}?")
    return found[0]


def leading(typed: str, names: Mapping[str, str]) -> tuple[str, str]:
    """The most words from the start that name someone, and the rest."""
    words = typed.split()
    size = next(
        (n for n in range(len(words), 0, -1) if candidates(" ".join(words[:n]), names)), len(words)
    )
    return " ".join(words[:size]), " ".join(words[size:])


def split(typed: str, *joints: str) -> tuple[str, str]:
    """What comes before and after the first of these words."""
    before, *after = re.split(rf"(?i)(?:^|\s)(?:{'|'.join(joints)})(?:\s|$)", typed, maxsplit=1)
    return before.strip(), "".join(after).strip()
