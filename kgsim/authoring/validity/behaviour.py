"""What is wrong with temperaments and never-rules, beyond unknown ids."""

from collections.abc import Iterator

from kgsim.authoring.document import Fault
from kgsim.authoring.validity.id_index import IdIndex


def faults(index: IdIndex) -> Iterator[Fault]:
    content, rules, stress = index.content, index.content.rules, index.content.rules.stress
    for path, id, person in content.all_people():
        archetype = content.archetypes.get(person.archetype or "")
        shunned = {
            *(person.never.enter if person.never else ()),
            *(archetype.never.enter if archetype else ()),
        }
        for time, stop in person.schedule.items() if shunned else ():
            place = content.places.get(stop.where)
            if place and (tags := sorted(shunned.intersection(place.tags))):
                message = f"'{id}' never enters a place with the tag '{tags[0]}'."
                yield Fault((*path, "schedule", time), message, "Change the place or the rule.")
        if (
            (person.tier or rules.tier) == "auto"
            and (person.movement or rules.movement) == "game"
            and not getattr(person, "player", True)
        ):
            message = f"The game moves '{id}', so their tier cannot be auto."
            yield Fault((*path, "tier"), message, "Give them a tier, and change it with `do tier`.")
    if not stress.warm <= stress.hot <= stress.critical:
        yield Fault(
            ("rules", "stress"), "The bands are out of order.", "Let warm, hot and critical rise."
        )
    if stress.threat_until > stress.threat_from:
        path = ("rules", "stress")
        yield Fault(path, "threat_until is above threat_from.", "Lower threat_until.")
