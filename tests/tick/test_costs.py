"""What a tick costs, in statements and database hits, which unlike time are the same anywhere."""

from collections import Counter
from contextlib import contextmanager

import pytest

from benchmarks.scaling import crowded
from benchmarks.town import ALL_ON, town
from kgsim.graph import store
from tests.conftest import rewritten


def hits_in(plan):
    return plan["dbHits"] + sum(map(hits_in, plan.get("children", [])))


@pytest.fixture
def metered(db):
    @contextmanager
    def meter(*profiled):
        """Gives the runs of every statement, and the hits of some."""
        runs, hits = Counter(), Counter()

        def text(name, usual):
            return f"PROFILE {usual}" if name in profiled else usual

        def note(name, summary):
            runs[name] += 1
            hits[name] += hits_in(summary.profile) if name in profiled else 0

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(store, "statement", rewritten(text))
            patch.setattr(db._store, "observer", note)
            yield runs, hits

    return meter


def test_a_tick_in_which_nothing_happens_is_one_statement(kgsim_world, metered):
    world = kgsim_world(town(50, 0) | {"tick": "1s"})
    world.step(log=False)
    with metered("tick/begin") as (runs, hits):
        world.step(log=False)
    assert runs == {"tick/begin": 1}
    assert hits["tick/begin"] < 50


def test_worlds_that_step_together_share_their_statements(db, kgsim_world, metered):
    worlds = [kgsim_world(town(40, 40, seed, ALL_ON), seed=seed) for seed in range(6)]
    db.step(worlds, 16, log=False)
    with metered() as (runs, _):
        db.step(worlds, 8, log=False)
    assert runs["tick/gossip"] == runs["tick/meet"] == runs["tick/sense"] == 8
    assert runs.total() < 8 * 40


def test_talk_costs_the_same_in_any_town_and_any_crowd(kgsim_world, metered):
    costs = []
    for content in (crowded(100, 24, ())[0], *crowded(400, 24, ())):
        world = kgsim_world(content)
        world.step(20, log=False)
        with metered("tick/meet", "tick/gossip") as (_, hits):
            tellings = world.step(4, log=False).tellings
        costs.append((hits["tick/meet"] / 4 / len(content["npcs"]), hits["tick/gossip"] / tellings))
    assert max(per_person for per_person, _ in costs) < 15, costs
    assert max(per_telling for _, per_telling in costs) < 250, costs


def test_old_threats_and_old_patrols_cost_a_guard_nothing(village, metered):
    world = village("""
        rules: {talk_chance: 0, act_chance: 0}
        places: {inn: {adjacent: mill}}
        npcs: {ada: {archetype: security}}
        events:
          - {id: wrong, kind: crime, place: inn, slots: {perpetrator: ben}, witnesses: ada,
             at: day 3, every: 30m, times: 60}
    """)
    costs = []
    for day in (2, 6):
        world.step(until=f"day {day}", log=False)
        with metered("tick/sense", "tick/feel") as (runs, hits):
            world.step(duration="12h", log=False)
        costs.append([hits[name] / runs[name] for name in ("tick/sense", "tick/feel")])
    assert len(world.beliefs("ada")) >= 60
    assert all(late < 1.25 * early for early, late in zip(*costs, strict=True)), costs
