from statistics import mean

from tests.conftest import WORLDS, draws, unique_name


def test_the_jarls_death_runs_through_whiterun(db):
    worlds = [db.init("whiterun", name=unique_name(), seed=seed) for seed in range(draws(10, 30))]
    db.step(worlds, until="day 4 00:00", log=False)
    lively, margins = 0, []
    for world in worlds:
        rumor = world.rumor("jarl-death")
        first_hand = [h.confidence for h in rumor.holders if h.source == "witnessed"]
        hearsay = [h.confidence for h in rumor.holders if h.source == "told"]
        assert min(first_hand) > 0.8
        margins.append(mean(first_hand) - mean(hearsay))
        named = {h.npc: h.slots["perpetrator"] for h in rumor.holders}
        assert {npc for npc, culprit in named.items() if npc == culprit} == {"ketil"}
        reached = len(rumor.holders) > 0.7 * world.status().people
        lively += reached and any(h.hops >= 2 and h.slots != rumor.truth for h in rumor.holders)
    assert lively >= 0.9 * len(worlds)
    assert min(margins) > 0 and mean(margins) > 0.05, sorted(margins)
    assert worlds[0].verify().passed


def test_mill_lanes_fact_spreads_only_to_someone_trusted(db):
    worlds = [db.init(WORLDS / "mill-lane.yaml", name=unique_name(), seed=n) for n in range(20)]
    db.step(worlds, duration="1d", log=False)
    reach = [
        {h.npc for h in world.rumor("mill.debt").holders if h.source != "overheard"} - {"you"}
        for world in worlds
    ]
    assert all(knew <= {"ada", "ben"} for knew in reach)
    assert reach.count({"ada", "ben"}) >= 16
    why = worlds[reach.index({"ada", "ben"})].why("ben", "mill.debt")
    assert (why.event, [link.source for link in why.chain]) == ("mill.debt", ["background", "told"])


def test_mill_lane_stores_its_axes_and_obligations(db):
    world = db.init(WORLDS / "mill-lane.yaml", name=unique_name())
    ties = world.query(
        "MATCH (:NPC {world: $world})-[t:TRUSTS]->(o) "
        "RETURN o.id AS to, t {.trust, .fear, .greed, .loyalty} AS t ORDER BY to"
    )
    assert ties == [
        {"to": "ben", "t": {"trust": 40, "fear": 0, "greed": 30, "loyalty": 50}},
        {"to": "you", "t": {"trust": 65, "fear": 10, "greed": 15, "loyalty": 55}},
    ]
    owed = [(o.debtor, o.kind, o.magnitude, o.creditor) for o in world.obligations()]
    assert owed == [("ada", "favor", 2, "you")]
