"""Words, with the claims that they pass on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kgsim.authoring.models.conditions import SIGN
from kgsim.authoring.models.dialogue import Line
from kgsim.authoring.models.values import GRADES
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.speech.claims import Version
from kgsim.speech.messages import parsed
from kgsim.speech.utterances import Part, Words

HEARSAY, BEST_GRANT = GRADES.index("knows_of"), GRADES.index("knows_details")


@dataclass(frozen=True)
class Utterance:
    encounter: Encounter
    parts: list[Part]
    """A claim may be passed on with no words of its own."""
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
    dead: Sequence[str] = ()
    """Those of whom they speak in the past."""

    def words(self) -> Words:
        found, looks = self.encounter, self.encounter.looks
        return Words(
            speaker=found.speaker,
            voice=looks["speaker"] if found.everyone[found.speaker].likeness else found.speaker,
            listener=looks["listener"],
            at=found.now,
            dead=sorted(self.dead),
            parts=self.parts,
        )

    def speech(self) -> Row:
        found = self.encounter
        return {
            "kind": self.kind,
            "speaker": found.speaker,
            "listener": found.listener,
            "place": found.row["place"],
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
    part = _written(encounter, id)
    for claim in [*grants][:1] if line.holds_a_claim else ():
        values, wanted = lies.as_told(encounter, claim, grants[claim].slots)
        part["claim"] = Version.of(encounter.claims[claim], [*(values | wanted).values()])
    return Utterance(
        encounter,
        [part],
        {claim: min(GRADES.index(grant.grade), BEST_GRANT) for claim, grant in grants.items()},
        line=id,
        lie=lies.lie(encounter, f"lie/{stamp}/{encounter.speaker}", made_up) if made_up else None,
        warnings=[f"The line '{id}' skipped a grant: {reason}" for reason in skipped.values()],
        is_grant=True,
    )


def of_item(encounter: Encounter, key: str, item: Row, line: str | None = None) -> Utterance:
    """One of the speaker's beliefs, from `fragments/item`, in a phrase or else in a line."""
    version = Version.of(item["claim"], item["values"])
    part = _written(encounter, line) if line else phrase(encounter, key)
    part["claim"], part["story"] = version, encounter.story(item)
    if not line:
        part["feelings"][:0] = encounter.feelings(item["claim"], item["values"])
    named = version.named()
    guessed = [named[slot] for slot in item["suspected"] if named[slot].id != UNKNOWN]
    if item["grade"] == "suspects" or len(guessed) > 1:
        part["hedge"] = Part(key="hedging")
    elif guessed:
        part["hedge"] = Part(key="guessing", named={"value": guessed[0]})
    grades, dead = {item["believed_claim"]: HEARSAY}, item.get("dead", ())
    return Utterance(encounter, [part], grades, line, hearsay=hearsay_in([item]), dead=dead)


def hearsay_in(items: Iterable[Row]) -> dict[str, Row]:
    """Those that `fragments/professed` has put in place of a belief."""
    return {
        item["believed_claim"]: {"heard": item["heard"], "guessed": item["suspected"]}
        | {"best_grade": GRADES.index(item["grade"])}
        for item in items
        if item.get("heard")
    }


def of_phrase(encounter: Encounter, key: str) -> Utterance:
    return Utterance(encounter, [phrase(encounter, key)])


def phrase(encounter: Encounter, key: str, **people: str) -> Part:
    named = {gap: [id, "npc"] for gap, id in (encounter.looks | people).items()}
    return Part(key=key, feelings=encounter.stance(encounter.regard), named={**named})


def _written(encounter: Encounter, id: str) -> Part:
    """With just what its gaps need, as that is now."""
    text, answer = encounter.definition.script.lines[id].text, encounter.answers[id]
    gaps = {stem for gap in parsed(text).gaps for stem in (gap.name, gap.name.rpartition(".")[0])}
    everyone, values = encounter.everyone, encounter.variables
    bound = {id: everyone.known_as(id, encounter.speaker) for id in gaps if everyone[id].looks}
    bound |= {name: values[name] for name in gaps if values.get(name) in encounter.names}
    bound |= {name.removeprefix(SIGN): id for name, id in answer.names.items()} | encounter.looks
    named = {
        gap: [id, "npc" if id in encounter.names or id == UNKNOWN else "text"]
        for gap, id in bound.items()
        if gap in gaps or gap in encounter.looks  # a translation may need their genders
    }
    variables = {name: values[name] for name in gaps & values.keys() - named.keys()}
    return Part(text=text, owner=id, named={**named}, variables=variables)
