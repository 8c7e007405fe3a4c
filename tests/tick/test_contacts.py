"""Recorded meetings, and small versions of the two checks against the outside world."""

from random import Random
from statistics import mean

import pytest

from benchmarks import office, rumor_theory
from kgsim.core.clock import DAY
from tests.conftest import unique_name


@pytest.fixture
def recorded(kgsim_world):
    def make(rows, **more):
        return kgsim_world(
            {
                "tick": "20s",
                "rules": {"preset": "lossless"},
                "contacts": {"rows": rows},
                "places": {"inn": {}, "mill": {}},
                "facts": {"news": {"text": "There is news", "known_by": {"ada": "direct"}}},
            }
            | more
            | {"npcs": {"ada": {}, "ben": {}, "cole": {}, "dana": {}} | more.get("npcs", {})}
        )

    return make


def arrivals(world):
    beliefs = ((npc, b) for npc in ("ben", "cole", "dana") for b in world.beliefs(npc))
    return {npc: belief.since for npc, belief in beliefs if belief.claim == "news"}


@pytest.mark.parametrize("seed", range(3))
def test_every_arrival_is_the_earliest_that_the_contacts_allow(kgsim_world, write, seed):
    random = Random(seed)
    times = [random.randrange(5 * DAY) for _ in range(15)] + [0, 1, 20]
    rows = [(random.choice(times), *map(str, random.sample(range(12), 2))) for _ in range(30)]
    file = write("\n".join(" ".join(map(str, row)) for row in rows), "contacts.txt")
    world = kgsim_world(office.office(rows, file), seed=seed)
    world.step(duration="5d", log=False)
    assert office.simulated(world) == office.calculated(rows)
    assert 0 < len(office.calculated(rows)) < 12 * 11
    assert world.verify().passed


def test_news_moves_one_hop_a_tick_through_any_number_of_conversations(recorded):
    world = recorded("21 ben ada\n40 ada cole\n35 cole dana\n41 cole dana")
    world.step(3)
    assert arrivals(world) == {"ben": 40, "cole": 40, "dana": 60}


def test_sharing_a_room_is_no_longer_enough(recorded):
    at_the_inn = {npc: {"schedule": "inn"} for npc in ("ada", "ben", "cole")}
    world = recorded("200 ada ben\n300 ben dana", npcs=at_the_inn)
    log = world.step(20).log
    assert [(entry.npc, entry.place) for entry in log] == [("ben", "inn"), ("dana", None)]
    assert world.why_not("cole", "news").reason == "never_met"


def test_sleepers_the_dormant_and_the_dead_miss_their_contacts(recorded):
    absent = {"ben": {"schedule": {"00:00": {"sleep": "inn"}}}, "cole": {"tier": "dormant"}}
    world = recorded("20 ada ben\n20 ada cole\n20 ada dana", npcs=absent)
    world.do.event("death", place="mill", slots={"victim": "dana"})
    assert world.step().tellings == 0
    assert world.why_not("ben", "news").reason == "never_met"


def test_the_rules_still_decide_what_is_told(recorded):
    world = recorded("20 ada ben", rules={}, npcs={"ada": {"trusts": {"ben": -5}}})
    assert world.step(5).tellings == 0
    assert world.why_not("ben", "news").reason == "low_trust"


def test_the_stressed_miss_their_contacts(recorded):
    frantic = {"temperament": {"fear": 1, "hostility": 1, "patience": -1}}
    world = recorded("20 ada ben\n20 ada cole", npcs={"ben": frantic})
    world.step()
    assert arrivals(world) == {"cole": 20}
    assert world.why_not("ben", "news").reason == "stressed"


def test_a_world_keeps_its_contacts_through_forks_and_batches(db, recorded, village):
    world, other = recorded("20 ada ben\n900 ben cole\n2000 cole dana"), village()
    world.step(50)
    past, present = world.fork(unique_name(), at=100), world.fork(unique_name())
    past.step(45)
    db.step([other, world, past, present], 100, log=False)
    assert arrivals(past) == {"ben": 20, "cole": 900, "dana": 2000}
    assert world.digest() == past.digest() == present.digest()


def test_a_long_lull_costs_a_few_statements(db, recorded, monkeypatch):
    event = {"id": "loss", "at": "day 5000", "kind": "crime", "place": "inn", "witnesses": "ben"}
    world = recorded(f"20 ada ben\n{9000 * DAY} ben cole", events=[event])
    ran = []
    monkeypatch.setattr(db._store, "observer", lambda name, _: ran.append(name))
    report = world.step(duration="10000d")
    assert len(ran) < 40
    assert (report.tick, report.events) == (10000 * DAY // 20, ["loss"])
    assert {b.claim: b.since for b in world.beliefs("cole")} == dict.fromkeys(
        ["loss", "news"], 9000 * DAY
    )


@pytest.mark.parametrize("case", rumor_theory.CASES[:2], ids=lambda case: str(case.talk_chance))
def test_the_share_who_never_hear_is_what_theory_gives(db, write, case):
    people, source = 200, write(rumor_theory.room(case, 200))
    worlds = [db.init(source, name=unique_name(), seed=seed) for seed in range(12)]
    shares = rumor_theory.never_hear(db, worlds, case, people)
    assert abs(case.errors_off(shares, people)) < rumor_theory.MOST_ERRORS, mean(shares)
