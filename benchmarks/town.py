"""A seeded town of any size, as an ordinary world file."""

import json
from collections.abc import Collection
from pathlib import Path
from random import Random
from typing import Any

from kgsim.clock import HOUR, MINUTE, format_moment, format_time_of_day

TICK = 30 * MINUTE
PEOPLE_PER_PLACE = 10
PEOPLE_PER_EVENT = 200
TIES = 8
SYSTEMS = ("contradictions",)


def town(people: int, ticks: int, seed: int = 0, systems: Collection[str] = ()) -> dict[str, Any]:
    """Three moves a day, eight ties each, and one event per 200 people per tick."""
    random = Random(seed)
    npcs = [f"npc-{number}" for number in range(people)]
    places = [f"place-{number}" for number in range(max(people // PEOPLE_PER_PLACE, 3))]
    haunts = {npc: random.sample(places, 3) for npc in npcs}
    regulars: dict[str, list[str]] = {place: [] for place in places}
    for npc in npcs:
        for place in haunts[npc]:
            regulars[place].append(npc)

    def person(npc: str) -> dict[str, Any]:
        times = (first * HOUR + random.randrange(6) * TICK for first in (6, 12, 18))
        met = sorted({other for place in haunts[npc] for other in regulars[place]} - {npc})
        friends = random.sample(met, min(TIES, len(met)))
        return {
            "schedule": dict(zip(map(format_time_of_day, times), haunts[npc], strict=True)),
            "trusts": {friend: random.randint(-20, 90) for friend in friends},
        }

    def event(number: int) -> dict[str, Any]:
        return {
            "id": f"theft-{number}",
            "at": format_moment((number * PEOPLE_PER_EVENT // people + 1) * TICK),
            "kind": "theft",
            "place": random.choice(places),
            "slots": {"thief": random.choice(npcs), "item": "flour"},
        }

    return {
        "name": f"town-{people}",
        "tick": "30m",
        "places": {place: {} for place in places},
        "npcs": {npc: person(npc) for npc in npcs},
        "claim_kinds": {
            "theft": {
                "text": "{thief} stole {item} at {place}",
                "culprit": "thief",
                "slots": {
                    "thief": {"type": "npc", "material": "contradictions" in systems},
                    "item": ["flour", "silver", "wine"],
                    "place": "place",
                },
            }
        },
        "events": [event(number) for number in range(ticks * people // PEOPLE_PER_EVENT)],
    }


def write_town(folder: Path, people: int, ticks: int, systems: Collection[str] = ()) -> Path:
    path = folder / f"town-{people}.yaml"
    path.write_text(json.dumps(town(people, ticks, 0, systems), indent=1))  # JSON is YAML
    return path
