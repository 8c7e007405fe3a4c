"""Play the busy village at random."""

from contextlib import suppress

from kgsim import InputError
from tests.conftest import WORLDS

VILLAGE = WORLDS / "busy-village.yaml"
PEOPLE = ["ada", "ben", "cole", "dora", "eli", "fay", "rook", "sable"]
PLACES = ["inn", "inn", "mill", "hut"]
CHANGES = [
    {"sees": False},
    {"hears": False, "memory": 0.1},
    {"speaks": False},
    {"appears_as": "wren"},
    {"appears_as": "hood"},
    {"visible": False},
    {"asleep": True},
    {"asleep": False},
    {"schedule": {"08:00": "mill", "13:00": "inn"}},
]
OFTEN = [
    "add",
    "examine",
    "restore",
    "revive",
    "join",
    "leave",
    "alarm",
    "alarm",
    "alter",
    "event",
    "hush",
    "patch",
    "promote",
    "move",
    "talk",
    "talk",
    "talk",
    "show",
]
"""These overwrite what their own earlier uses left."""


VOICE = {
    "answer": ["Hm, {claim}.", "{claim}, {listener}."],
    "bark": "Psst, {claim}.",
    "name.ada": "Mum",
}
SOMEONE_HAS_HEARD = {
    "has": {"ada": {"mood": "not angry"}},
    "not": {"thinks": {"ada": {"cole": "theft"}}, "asked": {"ben": "theft"}},
    "any": [{"knows": {"watch": {"claim": "theft", "count": 1, "most": True}}}, {"gold": 0}],
    "among": {
        "who": "home",
        "share": "any",
        "as": "$one",
        "that": {"ever": {"knows": {"$one": "theft"}}},
    },
}


def fragment(id, friend, place, is_large):
    person = {"schedule": place, "trusts": {friend: 50}, "knows": {"debt": "direct"}}
    if not is_large:
        return {"npcs": {id: person | {"faction": "watch", "archetype": "clerk"}}}
    return {
        "npcs": {id: person | {"movement": "game", "gender": "female", "phrases": VOICE}},
        "personas": {f"{id}-mask": "the mask"},
        "places": {f"{id}-house": {"adjacent": place, "forms": {"at": "indoors"}}},
        "factions": {f"{id}-gang": [id, friend, "dora"]},
        "facts": {
            f"{id}-fact": {
                "text": "So it is",
                "variants": "It is so",
                "known_by": {friend: "direct"},
            }
        },
        "lines": {
            id: {"text": "Psst", "cue": "unprompted", "speaker": friend},
            f"{id}-watch": {"text": "Halt", "speaker": "watch", "requires": SOMEONE_HAS_HEARD},
        },
        "reactions": {id: {"to": "theft", "who": friend, "shifts": {id: 5}}},
        "events": [{"id": f"{id}-deed", "kind": "theft", "place": place, "every": "2h"}],
    }


def edited(version):
    """The village as it might be after some edits, or as it was."""
    edits = {
        "rules": {"talk_chance": 0.6, "confidence_half_life": "1d"},
        "npcs": {
            "gus": {"schedule": "inn", "faction": "watch"},
            "ada": {"trusts": {"gus": 40, "ben": 9}},
        },
        "factions": {"watch": ["cole", "wren", "dora"]},
        "facts": {"debt": {"text": "The mill owes much"}},
        "places": {"hut": {"adjacent": []}, "wood": {"adjacent": "inn"}},
        "lines": {"gossip": {"text": "Well now", "cue": "unprompted"}},
        "endings": {"poor": {"text": "Nothing is left.", "when": {"gold": "under 0"}}},
        "events": [{"id": "late", "at": "day 1 21:00", "kind": "theft", "place": "inn"}],
    }
    return {"extends": str(VILLAGE), **dict(list(edits.items())[: (0, 2, 5, 8)[version]])}


def actions(world, random):
    """One way to do each verb."""
    do, place = world.do, random.choice(PLACES)
    places = {person.id: person.place for person in world.people()}
    here = places["you"]
    near = [id for id in PEOPLE if places.get(id) == here]
    one, other = random.sample(near if len(near) > 1 else PEOPLE, 2)
    anyone, coin = random.choice(PEOPLE), random.random() < 0.5
    owed = [found.id for found in world.npc("you").obligations] or ["none"]
    kind, doers = random.choice(
        [
            ("blow", {"by": "you"}),
            ("blow", {"by": other}),
            ("raid", {"leader": "you", "helper": other}),
        ]
    )
    wrongs = [charge.claim for charge in world.wanted("you")] or ["theft"]
    thing, spot = random.choice(["key", "purse"]), random.choice([None, "a sack"])
    return {
        "pardon": lambda: do.pardon(
            "you", random.choice(wrongs), by=["watch", one] if coin else None
        ),
        "accuse": lambda: do.accuse(anyone, "theft"),
        "confront": lambda: do.confront(one, "theft"),
        "destroy": lambda: do.destroy("ledger", by=anyone),
        "give": lambda: do.give("key", one, by=other if coin else None),
        "plant": lambda: do.plant(thing, by=one, on=other if coin else None, spot=spot),
        "take": lambda: do.take(thing, by=anyone if coin else None, spot=spot),
        "add_to": lambda: do.add_to("gold", random.choice([-1, 2.5])),
        "follow": lambda: do.move(one, place) and do.follow(one),
        "reply": lambda: do.talk(one, line="offer") and do.reply(one, random.choice([1, 2])),
        "retract": lambda: (
            do.retract(one, other, "theft", slots={"thief": anyone} if coin else {})
            if spot
            else do.event("whereabouts", place="hut", slots={"person": "rook"}, id="hid")
            and do.witness(one, "hid")
            and do.retract(one, other, "hid", slots={"when": "10:30"})
        ),
        "rumor": lambda: do.rumor("The well is dry", to=one if coin else None, about=[anyone]),
        "vote": lambda: do.vote("brawl"),
        "blackmail": lambda: do.blackmail(one, "theft"),
        "add": lambda: do.add(fragment(f"new-{world.status().actions}", anyone, place, coin)),
        "remove": lambda: do.remove(random.choice(["fay", "rook", "eli"])),
        "restore": lambda: do.restore(random.choice(["fay", "rook", "eli"])),
        "revive": lambda: do.revive("wren"),
        "join": lambda: do.join(random.choice(["you", "ben", "cole"]), "watch" if coin else "home"),
        "leave": lambda: do.leave(
            random.choice(["you", "cole", "dora"]), "watch" if coin else "home"
        ),
        "adjust": lambda: do.adjust(anyone, "you", trust=random.randint(-50, 90)),
        "alarm": lambda: (
            do.alarm("inn", off=True) if coin else do.alarm("inn", lasts="3h", lockdown=True)
        ),
        "alter": lambda: (
            do.alter("you", {"appears_as": random.choice(["hood", "you"])})
            if coin
            else do.alter(anyone, random.choice(CHANGES))
        ),
        "announce": lambda: do.announce(one, "theft", slots={"thief": anyone} if coin else {}),
        "arrive": lambda: do.arrive(
            {"rook": place, anyone: {random.choice(["place", "sleep", "awake"]): place}}
        ),
        "brief": lambda: do.brief(["home", anyone], "theft"),
        "hush": lambda: do.hush(
            "theft", who=anyone, **{"off": True} if coin else {"lasts": "2h", "firm": bool(spot)}
        ),
        "patch": lambda: do.patch(edited(random.choice([3, 2, 1, 0]))),
        "promote": lambda: do.promote("theft" if coin else "debt"),
        "ask": lambda: do.ask(one, anyone if coin else "theft", where=coin),
        "betray": lambda: do.betray(one, secretly=coin),
        "bribe": lambda: do.bribe(one),
        "converse": lambda: do.converse(one, other, private=coin),
        "event": lambda: do.event(kind, place=here, slots=doers | {"victim": one}),
        "examine": lambda: do.examine(),
        "help": lambda: do.help(one),
        "listen": lambda: do.listen(stop=coin),
        "move": lambda: do.move("you" if coin else anyone, place),
        "owe": lambda: do.owe("you", anyone, id=f"loan-{anyone}" if coin else None),
        "set": lambda: do.set("gold", random.randint(0, 20)),
        "say": lambda: do.say(
            one,
            to=other,
            text="Well.",
            ref=[own.ref for own in world.perspective(one, to=other).says],
        ),
        "settle": lambda: do.settle(random.choice(owed), broken=coin),
        "show": lambda: here == "inn" and do.examine("note") and do.show(one, "note"),
        "talk": lambda: do.talk(one),
        "tell": lambda: do.tell(one, other, "theft", slots={"thief": anyone} if coin else {}),
        "threaten": lambda: do.threaten(one),
        "tier": lambda: do.tier(
            anyone, random.choice(["active", "active", "background", "dormant"])
        ),
        "witness": lambda: do.witness(one, "theft", slots={"thief": anyone} if coin else {}),
    }


def act_at_random(world, random, times):
    """The world may refuse some, as it would a player."""
    for _ in range(times):
        possible = actions(world, random)
        verb = random.choice([*possible, *OFTEN])
        with suppress(InputError):
            possible[verb]()
