"""Beliefs as their holder would put them. Nothing here sees the truth, or another mind."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from kgsim.authoring.models.dialogue import Phrases
from kgsim.core.rows import Row
from kgsim.core.wording import filled, sentence, word


@dataclass(frozen=True)
class Voice:
    person: str
    names: Mapping[str, str]
    phrases: Phrases

    def claim(self, claim: Row, values: list[str]) -> str:
        template, words = claim["template"], {}
        opening = re.match(r"\{([^{}]+)\}(?!['\N{RIGHT SINGLE QUOTATION MARK}])", template)
        first = re.search(r"\{([^{}]+)\}", template)
        for slot, type, value in zip(claim["slots"], claim["slot_types"], values, strict=True):
            words[slot] = word(value, type, self.names)
            if type != "npc" or value != self.person:
                continue
            if first and slot == first[1] and claim["first_person"]:
                template = claim["first_person"]
            elif opening and slot == opening[1]:
                words[slot] = self.phrases.i
            elif re.search(rf"\b[a-z]+ \{{{re.escape(slot)}\}}(?!')", template):
                words[slot] = self.phrases.me
        return sentence(template, words).rstrip(".")

    def hedges(self, claim: Row, state: Row) -> list[str]:
        typed = zip(claim["slots"], claim["slot_types"], state["values"], strict=True)
        found = [
            filled(self.phrases.suspicion, {"value": word(value, type, self.names)})
            for slot, type, value in typed
            if slot in state["suspected"]
        ]
        return found + [self.phrases.unsure] * (state["grade"] == "suspects")

    def belief(self, claim: Row, state: Row, document: str | None) -> str:
        source = state["source"]
        if source == "document" and not document:
            source = "background"
        words = {
            "claim": self.claim(claim, state["values"]),
            "teller": self.names.get(state["told_by"], word("unknown", "npc", {})),
            "document": document or "",
        }
        doubt = [self.phrases.doubt] * state["contradicted"]
        said = filled(getattr(self.phrases, source), words)
        return " ".join([said, *self.hedges(claim, state), *doubt])
