"""Turn what people come across into claims that they witness."""

from kgsim.claim_ids import SIGHTING
from kgsim.dialogue.repertoire import repertoire
from kgsim.graph.store import Row
from kgsim.seeding.occurrences import described, sighting
from kgsim.tick.course import Course
from kgsim.tick.learning import Learning


def take_in(learning: Learning, courses: list[Course], rows: list[Row]) -> None:
    """`rows` come from `tick/look`."""
    events, sightings = [], []
    for row in rows:
        course, world = courses[row["world"]], {"world": row["world"]}
        if not row["exists"]:
            setting = repertoire(course.world, learning.transaction).setting
            event = described(SIGHTING, row["place"], slots={"person": row["subject"]})
            events.append(setting.event_row(event, row["claim"], course.now) | world)
        sightings.append(sighting(row["claim"], course.now, row["place"], row["observers"]) | world)
    learning.occur(courses, events)
    learning.witness(courses, sightings)
