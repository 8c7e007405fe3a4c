"""Words, with the claims that they pass on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kgsim.authoring.models.dialogue import Line
from kgsim.authoring.models.values import GRADES
from kgsim.core.rows import Row
from kgsim.core.wording import filled, word
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.encounter import Encounter

HEARSAY, BEST_GRANT = GRADES.index("knows_of"), GRADES.index("knows_details")


@dataclass(frozen=True)
class Utterance:
    encounter: Encounter
    text: str | None
    """None for a claim that is passed on with no words of its own."""
    grades: dict[str, int] = field(default_factory=dict)
    """The claims passed on, each with the rank of the best grade that it can give."""
    line: str | None = None
    lie: lies.Lie | None = None
    warnings: list[str] = field(default_factory=list)
    kind: str = "said"
    is_grant: bool = False
    is_frank: bool = False
    """No cover story stands in."""
    hearsay: dict[str, Row] = field(default_factory=dict)
    """By claim, how to pass on an account that stands in for the speaker's own belief."""

    def speech(self) -> Row:
        found = self.encounter
        return {
            "kind": self.kind,
            "speaker": found.speaker,
            "listener": found.listener,
            "place": found.row["place"],
            "text": self.text,
            "line": self.line,
            "claims": list(self.grades),
        }

    def tellings(self) -> list[Row]:
        found = self.encounter
        invented = {link["claim"]: link["event"] for link in self.lie.links} if self.lie else {}
        return [
            {
                "teller": found.speaker,
                "holder": found.listener,
                "place": found.row["place"],
                "claim": claim,
                "best_grade": grade,
                "line": self.line if self.is_grant else None,
                "lie": invented.get(claim),
                "is_frank": self.is_frank or None,
            }
            | self.hearsay.get(claim, {})
            for claim, grade in self.grades.items()
        ]


def of_line(encounter: Encounter, id: str, line: Line, stamp: str) -> Utterance:
    skipped = encounter.skipped(line)
    grants = {claim: grant for claim, grant in line.grants.items() if claim not in skipped}
    made_up = {claim: grant.slots for claim, grant in grants.items() if line.lie or grant.slots}
    return Utterance(
        encounter,
        _addressed(encounter, line.text, id),
        {claim: min(GRADES.index(grant.grade), BEST_GRANT) for claim, grant in grants.items()},
        line=id,
        lie=lies.lie(encounter, f"lie/{stamp}/{encounter.speaker}", made_up) if made_up else None,
        warnings=[f"The line '{id}' skipped a grant: {reason}" for reason in skipped.values()],
        is_grant=True,
    )


def of_item(encounter: Encounter, template: str, item: Row, line: str | None = None) -> Utterance:
    """One of the speaker's beliefs, from `fragments/item`, in a sentence with the gap {claim}."""
    voice = encounter.voice
    text = _addressed(
        encounter, template, line, {"claim": voice.claim(item["claim"], item["values"])}
    )
    hedges = voice.hedges(item["claim"], item)
    return Utterance(
        encounter,
        " ".join([text, *hedges]),
        {item["believed_claim"]: HEARSAY},
        line,
        hearsay=hearsay_in([item]),
    )


def hearsay_in(items: Iterable[Row]) -> dict[str, Row]:
    """Those that `fragments/professed` has put in place of a belief."""
    return {
        item["believed_claim"]: {"heard": item["heard"], "guessed": item["suspected"]}
        | {"best_grade": GRADES.index(item["grade"])}
        for item in items
        if item.get("heard")
    }


def of_phrase(encounter: Encounter, template: str) -> Utterance:
    return Utterance(encounter, _addressed(encounter, template))


def _addressed(
    encounter: Encounter,
    template: str,
    line: str | None = None,
    more: Mapping[str, str] | None = None,
) -> str:
    names = encounter.names
    bound = encounter.answers[line].words(names) if line else {}
    people = {role: word(look, "npc", names) for role, look in encounter.looks.items()}
    return filled(template, {**bound, **encounter.variables, **people, **(more or {})})
