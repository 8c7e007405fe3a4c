"""Standing knowledge as events just before the start, so that it has provenance too."""

from collections import defaultdict
from collections.abc import Iterator

from kgsim.authoring.claims import Happening
from kgsim.claim_ids import ACQUAINTANCE, attribute_kind
from kgsim.seeding.knowledge import Standing
from kgsim.seeding.occurrences import Occurrence, Row, Setting, plain_event, sighting
from kgsim.seeding.seeder import Town


def backstory(town: Town) -> list[Occurrence]:
    knowers: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for person, known in sorted(town.knowledge.items()):
        for claim, grant in known.items():
            knowers[claim][grant.grade, grant.source].append(person)
    start = town.content.start
    return [
        {
            "event": event,
            "variants": [],
            "sightings": [
                sighting(event["id"], start, None, people) | {"source": source, "grade": grade}
                for (grade, source), people in sorted(knowers.get(event["id"], {}).items())
            ],
        }
        for event in _events(town, set(knowers))
    ]


def _events(town: Town, known: set[str]) -> Iterator[Row]:
    content = town.content
    standing, setting, at = Standing(content), Setting.of(content), content.start - 1

    def event(id: str, kind: str, **slots: str) -> Row:
        happening = Happening.model_construct(kind=kind, place=None, slots=slots)
        row: Row = setting.occurrence(happening, id, at)["event"]
        return row

    for id, fact in sorted(content.facts.items()):
        traits = fact.model_dump(include={"sensitivity", "salience", "lasting"})
        yield plain_event(id, "fact", at, fact.text) | traits
    for id, (person, key) in sorted(standing.attributes.items()):
        value = content.npcs[person].attributes[key]
        yield event(id, attribute_kind(key), person=person, value=value)
    for id in sorted(known & standing.people.keys()):
        yield event(id, ACQUAINTANCE, person=standing.people[id])
