"""What is wrong with the texts that have gaps."""

from collections.abc import Collection, Iterator
from functools import cached_property

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.conditions import SIGN
from kgsim.authoring.models.speech import GENDERS, Worded
from kgsim.authoring.phrasing import voices, worded_texts
from kgsim.authoring.validity.conditions import IN_A_LINE
from kgsim.authoring.validity.id_index import IdIndex, Known
from kgsim.core.ids import TIME_GAPS
from kgsim.speech.catalogues import BUILT_IN, ENGLISH, FEELINGS, FORM_SETS, catalogue, gaps_of
from kgsim.speech.messages import parsed
from kgsim.speech.wording import TO_CHOOSE_BY

_CASES = {
    "gender": GENDERS,
    "person": ("first", "second", "third"),
    "known": ("yes", "no"),
    "sort": ("npc", "place", "text", "time"),
}


def faults(index: IdIndex) -> Iterator[Fault]:
    content, messages = index.content, Messages(index)
    for _, path, phrases in voices(content):
        for key, variants in phrases.items():
            is_a_name = key.startswith("name.") and key.removeprefix("name.") in content.names
            if (gaps := set() if is_a_name else gaps_of(key)) is None:
                yield from _unknown_key(index, key, path)
            for number, text in enumerate(variants if gaps is not None else ()):
                yield from messages.faults(text, gaps or (), (*path, key, number))
                if not (text.strip() or key.partition(".")[0] in FORM_SETS):
                    yield Fault((*path, key, number), "This text is empty.")
    for id, kind in content.claim_kinds.items():
        gaps = {*kind.slots, *TIME_GAPS.get(id, ())}
        yield from messages.of_claim(kind, gaps, ("claim_kinds", id), "slot")
    for key, attribute in content.attributes.items():
        yield from messages.of_claim(attribute, ("person", "value"), ("attributes", key), "gap")
    for id, line in content.lines.items():
        bound = (name.removeprefix(SIGN) for name in IN_A_LINE | line.requires.binds())
        gaps = {"claim", *bound, *content.variables}
        if not index.is_cast:
            yield from messages.faults(line.text, gaps, ("lines", id, "text"))
    for id, ending in content.endings.items() if not index.is_cast else ():
        gaps = {*(name.removeprefix(SIGN) for name in ending.when.binds()), *content.variables}
        yield from messages.faults(ending.text, gaps, ("endings", id, "text"))
    for path, _, fact in content.all_facts():
        for within, text in worded_texts(fact):
            yield from messages.of_prose(text, (*path, *within))
    for id, paper in content.documents.items():
        yield from messages.of_prose(paper.text or "", ("documents", id, "text"))


def _unknown_key(index: IdIndex, key: str, path: Path) -> Iterator[Fault]:
    stem, _, end = key.partition(".")
    if stem == "name":
        return Known("person or place", index.content.names).check(end, (*path, key))
    if gaps_of(f"{stem}.{FEELINGS[0]}") is not None:
        return Known("feeling", FEELINGS).check(end, (*path, key))
    return Known("phrase", catalogue(ENGLISH).entries).check_keys([key], path)


class Messages:
    def __init__(self, index: IdIndex, more_forms: Collection[str] = ()) -> None:
        self._index, self._more_forms = index, more_forms

    def of_claim(
        self, claim: Worded, gaps: Collection[str], path: Path, noun: str
    ) -> Iterator[Fault]:
        for within, text in worded_texts(claim):
            yield from self.faults(text, gaps, (*path, *within), noun)

    def of_prose(self, text: str, path: Path) -> Iterator[Fault]:
        """In a fact or a document, a brace that is plainly no gap or choice is just a brace."""
        message = parsed(text)
        if not message.fault:
            stems = {gap.name: gap.name.rpartition(".")[0] for gap in message.gaps}
            names = self._index.content.names
            yield from self.faults(text, [gap for gap in stems if stems[gap] not in names], path)
        elif any(word in text for word in ("select,", "plural,")):
            yield Fault(path, message.fault)

    def faults(
        self, text: str, gaps: Collection[str], path: Path, noun: str = "gap"
    ) -> Iterator[Fault]:
        """Any person, place or role can fill a gap too."""
        message, index = parsed(text), self._index
        if message.fault:
            yield Fault(path, message.fault)
            return

        def is_known(name: str) -> bool:
            return name in gaps or name in index.content.names or name in index.gaps

        for gap in message.gaps:
            if cases := _CASES.get(form := gap.name.rpartition(".")[2] * ("." in gap.name)):
                for case in gap.cases:
                    yield from Known(form, (*cases, "other")).check(case, path)
        for name in sorted({gap.name for gap in message.gaps if not is_known(gap.name)}):
            stem, _, form = name.rpartition(".")
            if is_known(stem):
                yield from self._forms.check(form, path)
            else:
                yield from Known(noun, {*gaps, *index.gaps}).check(name, path)

    @cached_property
    def _forms(self) -> Known:
        content = self._index.content
        nouns = (
            *content.everyone.values(),
            *content.places.values(),
            *content.documents.values(),
            *content.personas.values(),
        )
        keys = [key for _, _, phrases in voices(content) for key in phrases]
        keys += [key for language in BUILT_IN for key in catalogue(language).entries]
        given = {key.partition(".")[2] for key in keys if key.partition(".")[0] in FORM_SETS}
        given.update(self._more_forms)
        given.discard("")
        return Known("form", given.union(TO_CHOOSE_BY, *(noun.forms for noun in nouns)))
