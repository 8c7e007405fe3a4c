"""Turn what people come across into claims that they witness."""

from kgsim.core.ids import SIGHTING
from kgsim.core.rows import Row
from kgsim.definition.events import described, sighting
from kgsim.reads.definition import definition_of
from kgsim.tick.learning import Learning
from kgsim.tick.state import TickState


def take_in(learning: Learning, courses: list[TickState], rows: list[Row]) -> None:
    """`rows` come from `tick/look`."""
    events, sightings = [], []
    for row in rows:
        course, world = courses[row["world"]], {"world": row["world"]}
        if not row["exists"]:
            factory = definition_of(course.world, learning.transaction).events
            event = described(SIGHTING, row["place"], slots={"person": row["subject"]})
            events.append(factory.event_row(event, row["claim"], course.now) | world)
        sightings.append(sighting(row["claim"], course.now, row["place"], row["observers"]) | world)
    learning.occur(courses, events)
    learning.witness(courses, sightings)
