"""Standing knowledge as events just before the start, so that it has provenance too."""

from collections import defaultdict
from collections.abc import Iterator

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.schedule import start_of
from kgsim.core.ids import (
    ACQUAINTANCE,
    LONE_POI,
    NAMING,
    POI,
    WHEREABOUTS,
    attribute_kind,
    looks_of,
    name_claim,
    place_claim,
)
from kgsim.core.rows import Row
from kgsim.definition.dialogue import Script
from kgsim.definition.events import EventFactory, described, plain_event, sighting
from kgsim.seeding.knowledge import Known, Standing
from kgsim.speech.claims import statement


def standing_claims(
    content: Content, knowledge: dict[str, Known], script: Script, at: int
) -> list[Row]:
    """Rows for `tick/happen`."""
    wanted = {claim for known in knowledge.values() for claim in known} | script.claims()
    given = content, EventFactory.of(content), at
    return [*_facts(*given), *_people(*given, wanted), *_places(*given)]


def starting_beliefs(knowledge: dict[str, Known], at: int) -> list[Row]:
    """Rows for `tick/witness`."""
    knowers: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for person, known in sorted(knowledge.items()):
        for claim, grant in known.items():
            knowers[claim, grant.grade, grant.source].append(person)
    return [
        sighting(claim, at, None, people) | {"source": source, "grade": grade}
        for (claim, grade, source), people in sorted(knowers.items())
    ]


def neighbours(content: Content) -> dict[str, list[str]]:
    found: dict[str, set[str]] = {id: set() for id in content.places}
    for id, place in content.places.items():
        for other in set(place.adjacent) - {id}:
            found[id].add(other)
            found[other].add(id)
    return {id: sorted(found[id]) for id in sorted(found)}


def _facts(content: Content, factory: EventFactory, at: int) -> Iterator[Row]:
    rivals: dict[str, set[str]] = defaultdict(set)
    for id, fact in content.facts.items():
        for other in fact.excludes:
            rivals[id].add(other)
            rivals[other].add(id)
    for id, fact in sorted(content.facts.items()):
        traits = fact.model_dump(include={"sensitivity", "salience", "lasting"})
        traits |= factory.remembered(traits, fact.memory)
        checks = {"clash": "fact", "excludes": sorted(rivals[id])} if id in rivals else {}
        extras: Row = {"topics": sorted(fact.about) or None, "untrue": fact.untrue or None}
        row = plain_event(id, "fact", at, fact.text) | traits | extras | {"checks": checks}
        yield row | {"text": statement(factory.wording, row, [])}


def _people(content: Content, factory: EventFactory, at: int, wanted: set[str]) -> Iterator[Row]:
    standing = Standing(content)
    for id, (person, key) in sorted(standing.attributes.items()):
        slots = {"person": person, "value": content.npcs[person].attributes[key]}
        row = factory.event_row(described(attribute_kind(key), slots=slots), id, at)
        if exclusive := sorted(content.attributes[key].exclusive):
            row["checks"] = {"clash": "attribute", "material": [1], "exclusive": exclusive}
            row["checks"]["subject"] = person
        yield row
    for id in sorted(wanted & standing.people.keys()):
        event = described(ACQUAINTANCE, slots={"person": standing.people[id]})
        yield factory.event_row(event, id, at)
    for id in sorted(content.strangers):
        event = described(NAMING, slots={"person": id, "persona": looks_of(id)})
        yield factory.event_row(event, name_claim(id), at)
    for id, stated in sorted(content.whereabouts.items()):
        slots = {"person": stated.person, "place": stated.place}
        dated, starts = start_of(stated.starts)
        event = described(
            WHEREABOUTS, slots=slots, lasts=stated.lasts, sensitivity=stated.sensitivity
        )
        row = factory.event_row(event, id, at, span=(not dated, starts))
        yield row | {"untrue": stated.untrue or None}


def _places(content: Content, factory: EventFactory, at: int) -> Iterator[Row]:
    for id, near in neighbours(content).items():
        place = content.places[id]
        # Telling of one place must not give away a hidden one.
        near = [other for other in near if not content.places[other].hidden]
        sensitivity = place.sensitivity or ("secret" if place.hidden else "gated")
        slots = {"poi": id, "near": near[0]} if near else {"poi": id}
        event = described(POI if near else LONE_POI, slots=slots, sensitivity=sensitivity)
        checks = {"clash": "location", "material": [0], "subject": id} if near else {}
        yield factory.event_row(event, place_claim(id), at) | {"checks": checks}
