"""Match what people have come to believe with content's reactions and offices."""

from collections import defaultdict
from collections.abc import Iterator

from kgsim.authoring.models.reactions import Reaction
from kgsim.authoring.models.schedule import Schedule, stays
from kgsim.core.clock import NEVER
from kgsim.core.ids import SUCCESSION
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN, filled
from kgsim.definition.events import Occurrence, described
from kgsim.definition.world import Definition
from kgsim.reads.definition import definition_of
from kgsim.tick.judging import Judging
from kgsim.tick.learning import in_worlds
from kgsim.tick.state import TickState

_OFFICE, _REACTION = 1, 2


def react(judging: Judging, courses: list[TickState], reached: list[Row]) -> None:
    """`reached` comes from `tick/reached`."""
    by_scope = {course.world.scope: course for course in courses}
    reactions: dict[int, dict[str, Row]] = defaultdict(dict)
    for belief in reached:
        course = by_scope[belief["scope"]]
        known = definition_of(course.world, judging.transaction)
        for row in (*_reactions(course, known, belief), *_successions(course, known, belief)):
            if row["id"] not in belief["reacted"]:
                common = {"npc": belief["npc"], "claim": belief["claim"], "node": belief["node"]}
                reactions[belief["scope"]].setdefault(row["id"], row | common)
    if not reactions:
        return
    rows = [list(reactions[course.world.scope].values()) for course in courses]
    events: list[list[Occurrence]] = [
        [row.pop("occurrence") for row in own if "occurrence" in row] for own in rows
    ]
    for course, own in zip(courses, rows, strict=True):
        if any(row["stays"] for row in own):
            course.expect_move(course.now + 1)
        course.tally.entries += [
            {"at": course.now, "kind": "reaction", "about": row["claim"]}
            | {"text": row["text"], "npc": row["npc"]}
            for row in own
            if judging.report
        ]
    judging.happen(list(zip(courses, events, strict=True)))
    judging.stir("tick/react", courses, reactions=in_worlds(rows))


def _reactions(course: TickState, known: Definition, belief: Row) -> Iterator[Row]:
    npc, name = belief["npc"], course.world.names[belief["npc"]]
    for number, (id, reaction) in enumerate(sorted(known.society.reactions.items())):
        is_theirs = reaction.who is None or npc in known.society.people(reaction.who)
        if is_theirs and _is_about(reaction, belief):
            layer = [_REACTION, course.now, len(belief["reacted"]), number]
            yield {
                "id": f"{npc}/{id}/{belief['claim']}",
                "text": filled(reaction.text or f"{{who}} reacts: {id}", {"who": name}),
                "stays": _stays(course, known, npc, reaction.schedule, reaction.lasts, layer),
                "shifts": [
                    dict(change) | {"toward": other}
                    for who, change in sorted(reaction.shifts.items())
                    for other in known.society.people([who])
                    if other != npc
                ],
            }


def _is_about(reaction: Reaction, belief: Row) -> bool:
    held = dict(zip(belief["slots"], belief["values"], strict=True))
    return reaction.to in (belief["claim"], belief["series"], belief["kind"]) and all(
        (held.get(slot) or UNKNOWN) == value for slot, value in reaction.slots.items()
    )


def _successions(course: TickState, known: Definition, belief: Row) -> Iterator[Row]:
    npc, name = belief["npc"], course.world.names[belief["npc"]]
    for number, (id, office) in enumerate(sorted(known.society.offices.items())):
        line = office.line
        if npc in line[1:] and set(line[: line.index(npc)]) <= set(belief["lost"]):
            event = f"{SUCCESSION}/{id}/{npc}"
            slots = {"heir": npc, "office": office.name}
            happening = described(SUCCESSION, belief["place"], slots=slots)
            occurrence = known.events.occurrence(happening, event, course.now)
            if belief["place"] is None:
                occurrence["sightings"][0]["people"] = [npc]
            layer = [_OFFICE, course.now, 0, number]
            yield {
                "id": f"{npc}/{id}",
                "text": f"{name} believes that the office of {office.name} is vacant",
                "stays": _stays(course, known, npc, office.schedule, NEVER, layer),
                "shifts": [],
                "office": id,
                "event": event,
                "occurrence": occurrence,
            }


def _stays(
    course: TickState, known: Definition, npc: str, schedule: Schedule, lasts: int, layer: list[int]
) -> list[Row]:
    span = {"since": course.now + 1, "until": course.now + lasts, "layer": layer}
    return [
        {"place": stay.place, "stay": stay.properties() | span}
        for stay in stays(schedule, known.society.homes.get(npc))
        if stay.place in course.world.roster["places"]
    ]
