"""Put an English sentence into the first or second person, or find that it cannot be done."""

import re
from collections.abc import Sequence
from typing import NamedTuple

FIRST, SECOND, THIRD = range(3)


class Named(NamedTuple):
    """Someone in a sentence."""

    name: str
    person: int = THIRD


Piece = str | Named

_WORDS = re.compile(r"['\N{RIGHT SINGLE QUOTATION MARK}]s\b|\w+(?:-\w+|['\u2019]t)*|\s+|.")
_SUBJECT, _OBJECT = ("I", "you"), ("me", "you")
_OWN, _SELF = ("my", "your"), ("myself", "yourself")
_IRREGULAR = {
    "is": ("am", "are"), "isn't": ("am not", "aren't"), "was": ("was", "were"),
    "wasn't": ("wasn't", "weren't"), "has": ("have",) * 2, "hasn't": ("haven't",) * 2,
    "does": ("do",) * 2, "doesn't": ("don't",) * 2,
}  # fmt: skip
_PRONOUNS = {
    **dict.fromkeys(("his", "her", "their"), _OWN),
    **dict.fromkeys(("himself", "herself", "themselves"), _SELF),
}
_GENDERED = {"he", "she", "him", "his", "her", "hers", "himself", "herself"}
_ADVERBS = {"also", "always", "never", "now", "often", "once", "seldom", "sometimes", "still"}
_OPENERS = {
    "", ".", ":", ";", "!", "?", "although", "because", "but", "if", "that", "though", "when",
    "where", "whether", "while", "why",
}  # fmt: skip
_PREPOSITIONS = {"about", "against", "at", "by", "for", "from", "in", "of", "on", "to", "with"}
_AUXILIARIES = {*_IRREGULAR, "can", "could", "did", "had", "must", "should", "will", "would"}
_TO_SECOND = {
    "i am": "you are", "i was": "you were", "i'm": "you're", "i": "you", "me": "you", "my": "your",
    "mine": "yours", "myself": "yourself",
}  # fmt: skip


class _UnclearError(Exception):
    pass


def in_person(pieces: Sequence[Piece]) -> str | None:
    """None if the sentence does not show what part someone has in it, or whose a pronoun is."""
    words = [w for p in pieces for w in ([p] if isinstance(p, Named) else _WORDS.findall(p))]
    try:
        text = _Sentence(words).spoken()
    except _UnclearError:
        return None
    return text[:1].upper() + text[1:] if isinstance(words[0], Named) else text


def to_second_person(text: str) -> str:
    """From a sentence in the first."""
    pattern = rf"(?i)\b({'|'.join(_TO_SECOND)})\b"
    text = re.sub(pattern, lambda found: _TO_SECOND[found[0].lower()], text)
    return text[:1].upper() + text[1:]


def agreeing(verb: str, person: int) -> str:
    """From the form that goes with he or she."""
    if verb in _IRREGULAR:
        return _IRREGULAR[verb][person]
    if re.fullmatch(r"\w{2,}ies", verb):
        return verb[:-3] + "y"
    return re.sub(r"(?<=ss|sh|ch|zz|.x|.o)es$|(?<!s)s$", "", verb)


class _Sentence:
    def __init__(self, words: list[Piece]) -> None:
        self._words = words
        self._at = [n for n, word in enumerate(words) if isinstance(word, Named) or word.strip()]
        self._changes: dict[int, str] = {}

    def spoken(self) -> str:
        subject = None
        for n in range(len(self._at)):
            if isinstance(named := self._piece(n), Named) and named.person != THIRD:
                subject = self._put(n, named, subject)
        words = (word.name if isinstance(word, Named) else word for word in self._words)
        return "".join(self._changes.get(at, word) for at, word in enumerate(words))

    def _piece(self, n: int) -> Piece:
        return self._words[self._at[n]] if 0 <= n < len(self._at) else ""

    def _word(self, n: int) -> str:
        piece = self._piece(n)
        return piece.name if isinstance(piece, Named) else piece.replace("\u2019", "'")

    def _set(self, n: int, text: str) -> None:
        self._changes[self._at[n]] = text

    def _put(self, n: int, named: Named, subject: Named | None) -> Named | None:
        """Gives the latest subject."""
        before, after, person = self._word(n - 1), self._word(n + 1), named.person
        if before in ("called", "named"):
            return subject
        if after == "'s":
            self._set(n, _OWN[person])
            self._set(n + 1, "")
        elif (pair := self._pair(n)) is not None:
            self._put_pair(pair)
        elif after == "," or before in (",", "and", "or") or before[:1].isupper():
            raise _UnclearError
        elif (before in _OPENERS and after.isalpha()) or (
            after in _AUXILIARIES and before not in _PREPOSITIONS
        ):
            self._put_subject(n, person)
            return named
        else:
            self._set(n, (_SELF if named == subject else _OBJECT)[person])
        return subject

    def _pair(self, n: int) -> int | None:
        """Where a subject of two people begins, if this is one of them."""
        for first in (n, n - 2):
            are_people = all(isinstance(self._piece(at), Named) for at in (first, first + 2))
            if are_people and self._word(first + 1) == "and" and self._word(first - 1) in _OPENERS:
                return first
        return None

    def _put_pair(self, first: int) -> None:
        places = (first, first + 2)
        pair = [named for named in map(self._piece, places) if isinstance(named, Named)]
        pair.sort(key=lambda named: (SECOND, THIRD, FIRST).index(named.person))
        for n, named in zip(places, pair, strict=True):
            self._set(n, named.name if named.person == THIRD else _SUBJECT[named.person])

    def _put_subject(self, n: int, person: int) -> None:
        self._set(n, _SUBJECT[person])
        n += 1
        while self._word(n) in _ADVERBS or re.fullmatch(r"\w{3,}ly", self._word(n)):
            n += 1
        verb = self._word(n)
        if not verb.islower():
            raise _UnclearError
        self._set(n, agreeing(verb, person))
        has_passed_another = False
        for later in range(n + 1, len(self._at)):
            word, after = self._word(later), self._word(later + 1)
            has_passed_another |= isinstance(self._piece(later), Named)
            is_object = word == "her" and (not after.isalpha() or after in _PREPOSITIONS)
            if word in _PRONOUNS and not (has_passed_another or is_object):
                self._set(later, _PRONOUNS[word][person])
            elif word.lower() in _GENDERED:
                raise _UnclearError
            elif word in ("and", "but") and after in _IRREGULAR:
                self._set(later + 1, agreeing(after, person))
            elif word in ("and", "but") and verb.endswith("s") and after != agreeing(after, person):
                raise _UnclearError  # "and drinks" could be a verb or a noun
