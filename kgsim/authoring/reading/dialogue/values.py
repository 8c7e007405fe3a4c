"""Follow an id from where it is written, through constants and variables, to where it is used."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from kgsim.authoring.reading.dialogue.parsing import Part
from kgsim.authoring.reading.dialogue.script import Comparison, ScriptCall, Word


class Values:
    """It goes by names alone, and not by scope or order. So a variable gives only guesses."""

    def __init__(self) -> None:
        self.constants: dict[str, Part] = {}
        self.assigned: dict[str, list[Part]] = defaultdict(list)

    def call(self, name: str, part: Part, speaker: Word | None) -> ScriptCall:
        return ScriptCall(name, part.mark, list(map(self.word, arguments(part))), speaker)

    def word(self, part: Part) -> Word:
        part = part.bare
        if word := _written(self.constants.get(part.text, part).bare):
            return word
        guesses = filter(None, map(_written, self._sources(part)))
        return Word(None, part.mark, part.text, tuple(guesses))

    def comparisons(self, *terms: Part) -> Iterator[Comparison]:
        """Of each with the next, whichever of the two is the call."""
        for one, other in (*pairwise(terms), *pairwise(reversed(terms))):
            for call in (part for part in self._sources(one) if part.kind == "call"):
                word = self.word(other)
                if call is not one.bare and word.text is not None:
                    word = Word(None, word.mark, guesses=(word,))
                yield Comparison(call.children[0].text, word)

    def _sources(self, part: Part) -> list[Part]:
        found, seen = [part.bare], set[str]()
        for source in found:  # which grows
            if source.text not in seen:
                seen.add(source.text)
                constant = [self.constants[source.text]] if source.text in self.constants else []
                found += [value.bare for value in constant or self.assigned.get(source.text, [])]
        return found


def arguments(part: Part) -> list[Part]:
    """Of a call or a divert."""
    return [argument for brackets in part.each("arguments") for argument in brackets.children]


def _written(part: Part) -> Word | None:
    is_plain = part.kind == "string" and not {"{", "\\"} & set(part.text)
    return Word(part.text[1:-1], part.mark, part.text) if is_plain else None
