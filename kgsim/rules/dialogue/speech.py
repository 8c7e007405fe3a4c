"""Beliefs as their holder would put them. Nothing here sees the truth, or another mind."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from kgsim.authoring.models.dialogue import Phrases
from kgsim.core.grammar import FIRST, SECOND, THIRD, Named, Piece, in_person, to_second_person
from kgsim.core.ids import WHEREABOUTS
from kgsim.core.rows import Row
from kgsim.core.wording import GAP, UNKNOWN, filled, is_you, pieces, sentence, word
from kgsim.rules.dialogue.quotes import Quote

_DETAIL = re.compile(r" (?:at|by|from|in|on|with) \{([^{}]+)\}(?= |\.?$)")


@dataclass(frozen=True)
class Voice:
    person: str
    names: Mapping[str, str]
    phrases: Phrases
    now: int
    listener: str | None = None

    def claim(self, claim: Row, values: list[str]) -> str:
        """`claim` comes from `fragments/wording`."""
        typed = list(zip(claim["slots"], claim["slot_types"], values, strict=True))
        words = {slot: word(value, type, self.names) for slot, type, value in typed}
        people = {slot: value for slot, type, value in typed if type == "npc" and value != UNKNOWN}
        template, first_person = claim["template"], claim["first_person"]
        if not typed:
            template, people = gapped(template, claim["topics"] or (), self.names)
            words = {gap: self.names[id] for gap, id in people.items()}
        elif claim["slain"] is not None and values.count(UNKNOWN) == len(values) - 1 > 0:
            return self.phrase(self.phrases.dead, victim=values[claim["slain"]])
        vague = {slot for slot, type, value in typed if value == UNKNOWN and type != "npc"}
        template, first_person = (
            self._fitted(t, claim, vague) for t in (template, first_person or template)
        )
        first = next((people.get(gap) for gap in GAP.findall(template)), None)
        has_own = claim["first_person"] not in (None, claim["template"])
        if has_own and first == self.person:
            others = {gap: id for gap, id in people.items() if id != first}
            text = self._spoken(first_person, words, others) or sentence(first_person, words)
        else:
            text = self._spoken(template, words, people) or (
                to_second_person(filled(first_person, words))
                if has_own and first and first == self.listener
                else sentence(template, words)
            )
        return text.rstrip(".")

    def phrase(self, template: str, **people: str) -> str:
        """A stock phrase, with people in some of its gaps."""
        words = {gap: word(id, "npc", self.names) for gap, id in people.items()}
        return self._spoken(template, words, people) or sentence(template, words)

    def can_say(self, template: str, people: Mapping[str, str]) -> bool:
        return self._spoken(template, {}, people) is not None

    def _fitted(self, template: str, claim: Row, vague: set[str]) -> str:
        """Nobody says "with something", or speaks of yesterday in the present tense."""
        if claim["kind"] == WHEREABOUTS and claim["ends"] <= self.now:
            template = re.sub(r"\b(is|am) at\b", "was at", template, count=1)
        return _DETAIL.sub(lambda found: "" if found[1] in vague else found[0], template)

    def _spoken(
        self, template: str, words: Mapping[str, str], people: Mapping[str, str]
    ) -> str | None:
        if self.phrases.i != "I":  # of another language, only two words are known
            of_speaker = [gap for gap, id in people.items() if id == self.person]
            i, me = self.phrases.i, self.phrases.me
            pronouns = {gap: i if template.startswith(f"{{{gap}}}") else me for gap in of_speaker}
            return sentence(template, {**words, **pronouns})
        named: dict[str, Piece] = {gap: self._named(id) for gap, id in people.items()}
        text = in_person(pieces(template, {**words, **named}))
        return text and (text[:1].upper() + text[1:] if template.startswith("{") else text)

    def _named(self, id: str) -> Named:
        name = word(id, "npc", self.names)
        is_listener = id == self.listener or is_you(name)
        return Named(name, FIRST if id == self.person else SECOND if is_listener else THIRD)

    def hedges(self, claim: Row, state: Row) -> list[str]:
        typed = zip(claim["slots"], claim["slot_types"], state["values"], strict=True)
        found = [
            self.phrase(self.phrases.suspicion, value=value)
            if type == "npc"
            else filled(self.phrases.suspicion, {"value": word(value, type, self.names)})
            for slot, type, value in typed
            if slot in state["suspected"]
        ]
        return found + [self.phrases.unsure] * (state["grade"] == "suspects")

    def belief(self, claim: Row, state: Row, quotes: list[Quote], heard: str | None) -> str:
        """`heard` is the part that they caught, if they did not catch it all."""
        phrases, said = self.phrases, []
        for quote in quotes:
            words = {
                "claim": heard or self.claim(claim, quote.values),
                "teller": word(quote.told_by or UNKNOWN, "npc", self.names),
                "document": quote.document or "",
            }
            is_nameless = quote.source == "document" and not quote.document
            said.append(
                sentence(getattr(phrases, "background" if is_nameless else quote.source), words)
            )
            if quote.is_a_guess:
                said.append(self.phrase(phrases.suspicion, value=quote.values[claim["culprit"]]))
        if state["confessor"]:
            said.append(self.phrase(phrases.confessed, accused=state["confessor"]))
        said += [
            phrases.accused if id == self.person else self.phrase(phrases.cleared, accused=id)
            for id in state["cleared"]
        ]
        has_a_rival = any(quote.is_disputed for quote in quotes) and not state["confessor"]
        doubt = [phrases.doubt] * ((state["contradicted"] or has_a_rival) and not state["cleared"])
        return " ".join([*said, *self.hedges(claim, state), *doubt])


def gapped(
    text: str, about: list[str] | tuple[()], names: Mapping[str, str]
) -> tuple[str, dict[str, str]]:
    """A fact with a gap for each name of those whom it is about, and who fills which."""
    ids = {names[id]: id for id in about if id in names and not is_you(names[id])}
    if not ids:
        return text, {}
    longest_first = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    gaps = {name: f"/{number}" for number, name in enumerate(ids)}
    text = re.sub(rf"(?<![\w-])({longest_first})(?![\w-])", lambda n: f"{{{gaps[n[0]]}}}", text)
    return text, {gaps[name]: id for name, id in ids.items()}
