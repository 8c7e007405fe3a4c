"""Words in which scenario tests are told."""

from math import sqrt

HOSTILE = "</script><b>[red]\\u0027 \\\" ' &#{{data}} $claim"


def hostile_town():
    npcs = {"ada": {"name": HOSTILE, "schedule": "inn"}, "ben": {"schedule": "inn"}}
    kinds = {"theft": {"text": "{thief} stole {item}", "slots": {"thief": "npc", "item": "text"}}}
    return {"name": HOSTILE, "places": {"inn": HOSTILE}, "npcs": npcs, "claim_kinds": kinds}


def steal(world, *witnesses, id="theft", thief="rook", item="flour", **details):
    slots = {"thief": thief, "item": item}
    return world.do.event("theft", id=id, place="inn", slots=slots, witnesses=witnesses, **details)


def belief(world, npc, claim="theft", at=None):
    return world.why(npc, claim, at=at).belief


def knowers(world, claim="theft"):
    return {holder.npc for holder in world.rumor(claim).holders}


def tell(world, speaker, listener, claim="theft", **lie):
    """Gives what the listener made of it."""
    return tellings(world.do.tell(speaker, listener, claim, slots=lie).log)[0].outcome


def told(report, by=None):
    """The claims that were passed on."""
    return {e.claim for e in report.log if e.kind == "told" and by in (None, e.told_by)}


def said(report):
    return [entry.text for entry in report.log if entry.kind == "said"]


def trust(world, one, other):
    tie = "MATCH (:NPC {world: $world, id: $one})-[t:TRUSTS]->({id: $other}) RETURN t.trust AS n"
    return sum(row["n"] for row in world.query(tie, {"one": one, "other": other}))


def tellings(log):
    return [entry for entry in log if entry.kind == "told"]


def is_near(hits, trials, chance):
    """Within four standard errors, over enough trials to tell."""
    assert trials >= 150
    return abs(hits / trials - chance) <= 4 * sqrt(chance * (1 - chance) / trials)


def parlours(rooms, slots, truth, teller=None, others=None, events=1, **rules):
    """Many rooms, each with a witness and a listener who are sure to talk in the first tick."""
    numbers = range(rooms)
    return {
        "tick": "1h",
        "rules": {"talk_chance": 1, **rules},
        "places": {f"room-{n}": {} for n in numbers},
        "npcs": {f"teller-{n}": {"schedule": f"room-{n}", **(teller or {})} for n in numbers}
        | {f"listener-{n}": {"schedule": f"room-{n}"} for n in numbers}
        | (others or {}),
        "claim_kinds": {"news": {"text": "news", "slots": slots}},
        "events": [
            {
                "id": f"news-{event}",
                "at": "day 1",
                "kind": "news",
                "place": "room-0",
                "slots": truth,
                "witnesses": [f"teller-{n}" for n in numbers],
            }
            for event in range(events)
        ],
    }
