"""A seeded town of any size, as an ordinary world file."""

import json
from collections.abc import Collection
from pathlib import Path
from random import Random
from typing import Any

from kgsim.core.clock import HOUR, MINUTE, format_moment, format_time_of_day

TICK = 30 * MINUTE
PEOPLE_PER_PLACE = 10
PEOPLE_PER_EVENT = 200
TIES = 8
TEMPERAMENTS = 80
DORMANT = 10_000
PLAYER = "you"
ALL_ON = ("contradictions", "player", "harm", "temperaments")
SYSTEMS = (*ALL_ON, "dormant", "steady")


def town(people: int, ticks: int, seed: int = 0, systems: Collection[str] = ()) -> dict[str, Any]:
    """Three moves a day, eight ties each, and one event per 200 people per tick.

    A `player` has a tie from one NPC in ten, and commits one theft in twenty. Thefts wear trust
    down, and so a town talks less as it ages, unless it is `steady` and talks whatever its trust.
    """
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
        trusts: dict[str, Any] = {friend: random.randint(-20, 90) for friend in friends}
        if "player" in systems and (number := int(npc.removeprefix("npc-"))) % 10 == 0:
            chance = Random(number)  # so that the rest of the town is drawn as without a player
            axes = {axis: chance.randint(0, 100) for axis in ("fear", "greed", "loyalty")}
            trusts[PLAYER] = axes | {"trust": chance.randint(-60, 90)}
        return {
            "schedule": dict(zip(map(format_time_of_day, times), haunts[npc], strict=True)),
            "trusts": trusts,
        }

    def event(number: int) -> dict[str, Any]:
        place, thief = random.choice(places), random.choice(npcs)
        is_players = "player" in systems and number % 20 == 0
        return {
            "id": f"theft-{number}",
            "at": format_moment((number * PEOPLE_PER_EVENT // people + 1) * TICK),
            "kind": "theft",
            "place": place,
            "slots": {"thief": PLAYER if is_players else thief, "item": "flour"},
        }

    player = {"player": True, "schedule": {"06:00": places[0], "18:00": places[1]}}
    people_by_id = {npc: person(npc) for npc in npcs}
    if "temperaments" in systems:
        for number, npc in enumerate(npcs[:TEMPERAMENTS]):
            people_by_id[npc]["archetype"] = ("clerk", "shopper", "security")[number % 3]
    if "dormant" in systems:
        for number in range(DORMANT):
            routine = {"06:00": places[number % len(places)], "18:00": places[0]}
            people_by_id[f"sleeper-{number}"] = {"tier": "dormant", "schedule": routine}
    if "player" in systems:
        people_by_id[PLAYER] = player
    return {
        "name": f"town-{people}",
        "tick": "30m",
        "rules": {"public_trust": -100, "named_trust": -100} if "steady" in systems else {},
        "places": {place: {} for place in places},
        "npcs": people_by_id,
        "claim_kinds": {
            "theft": {
                "text": "{thief} stole {item} at {place}",
                "culprit": "thief",
                "harm": 15 if "harm" in systems else 0,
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
    path = folder / f"{'-'.join(['town', str(people), *systems])}.yaml"
    path.write_text(json.dumps(town(people, ticks, 0, systems), indent=1))  # JSON is YAML
    return path
