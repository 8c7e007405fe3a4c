"""Worlds in a database that is shared, and that things go wrong in."""

import pytest

from kgsim import InputError, KgsimError
from kgsim.worlds import removal
from tests.conftest import WORLDS, unique_name
from tests.telling import steal, tell

MILL_LANE = WORLDS / "mill-lane.yaml"


@pytest.fixture
def cypher(db):
    def run(text, **parameters):
        with db._store.session() as session:
            return session.run(text, parameters).data()

    return run


def node_count(cypher, name):
    return cypher("MATCH (n {world: $name}) RETURN count(n) AS n", name=name)[0]["n"]


def test_dropping_a_world_removes_all_of_it_and_nothing_else(db, cypher):
    kept, dropped = (db.init(MILL_LANE, name=unique_name()) for _ in range(2))
    db.step([kept, dropped], duration="1d")
    dropped.do.event("death", place="inn", slots={"victim": "cole"}, unseen=["victim"])
    foreign = "(:Event {world: $name, id: 'flour-theft'}), (:World {world: $name, id: 'world'})"
    cypher(f"CREATE {foreign}, {foreign}", name=dropped.name)
    before = kept.digest()
    db.drop(dropped.name)
    assert node_count(cypher, dropped.name) == 4
    assert kept.digest() == before
    assert dropped.name not in db.worlds()
    with pytest.raises(InputError, match="has been dropped"):
        dropped.step()


def test_a_world_that_looked_unlisted_while_it_was_being_published_is_not_swept(db, monkeypatch):
    world = db.init(MILL_LANE, name=unique_name())
    before = world.digest()
    monkeypatch.setattr(removal, "_unlisted", lambda store: [world._stored.scope])
    removal.sweep(db._store)
    assert world.digest() == before


def test_a_name_is_reused_only_on_request(db, cypher):
    name = unique_name()
    db.init(MILL_LANE, name=name)
    fresh = node_count(cypher, name)
    db.open(name).step(4)
    with pytest.raises(InputError, match="`replace`"):
        db.init(MILL_LANE, name=name.upper())
    assert db.init(MILL_LANE, name=name, replace=True).status().tick == 0
    assert node_count(cypher, name) == fresh


@pytest.mark.parametrize("failing", ["load/edges", "tick/witness", "worlds/publish"])
def test_a_failed_replacement_leaves_the_old_world_whole(db, cypher, monkeypatch, failing):
    def fail(name, summary):
        if name == failing:
            raise KgsimError("cut short")

    old = db.init(MILL_LANE, name=unique_name())
    before = old.digest(), node_count(cypher, old.name)
    monkeypatch.setattr(db._store, "observer", fail)
    with pytest.raises(KgsimError, match="cut short"):
        db.init(MILL_LANE, name=old.name, seed=1, replace=True)
    assert (db.open(old.name).digest(), node_count(cypher, old.name)) == before


def test_a_world_runs_on_without_its_files(db, write):
    source = write(MILL_LANE.read_text())
    name = db.init(source, name=unique_name()).name
    source.unlink()
    assert db.open(name).step(2).events == ["flour-theft"]


def test_a_newer_format_is_refused_with_both_versions(db, cypher):
    world = db.init(MILL_LANE, name=unique_name())
    cypher("MATCH (w:World {kgsim_name: $name}) SET w.format = 99", name=world.name)
    with pytest.raises(KgsimError, match=r"format 99.*up to format 3"):
        db.open(world.name)
    cypher("MATCH (w:World {kgsim_name: $name}) SET w.format = 2", name=world.name)


DAMAGE = {
    "beliefs_reach_their_event": "MATCH ({world: $w})-[r:DERIVED_FROM]->(:Event) DELETE r",
    "beliefs_match_their_history": "MATCH (n:Belief {world: $w}) SET n.confidence = 1",
    "consequences_have_causes": "MATCH (:Grudge {world: $w})-[r:BECAUSE]->() DELETE r",
    "contradictions_keep_both_sides": "MATCH (:Contradiction {world: $w})-[r:AGAINST]->() DELETE r",
    "events_have_one_claim": "MATCH (:Claim {world: $w})-[r:ABOUT]->() DELETE r",
    "hearsay_is_capped": "MATCH (n:Evidence {world: $w}) SET n.grade = 'direct'",
    "people_are_in_one_place": "MATCH (:NPC {world: $w})-[r:AT]->() DELETE r",
    "tellers_knew_first": "MATCH (n:NPC {world: $w, id: 'ada'}) SET n.died_at = 0",
    "variants_change_one_slot": "MATCH ({world: $w})-[r:MUTATED_FROM]->() SET r.slot = 'x'",
    "witnesses_witnessed": "MATCH (:NPC {world: $w})-[r:WITNESSED]->() DELETE r",
    "graph_matches_the_model": "MATCH (n:Belief {world: $w}) SET n.since = '' + n.since",
}


@pytest.mark.parametrize("check", DAMAGE)
def test_verify_notices_damage(db, cypher, check):
    world = db.init(WORLDS / "village.yaml", name=unique_name())
    steal(world, "ada", unseen=["thief"])
    tell(world, "ada", "ben")
    world.do.event("whereabouts", place="mill", slots={"person": "ben"}, witnesses="ada")
    world.do.event("crime", place="inn", slots={"victim": "ada", "perpetrator": "ben"})
    before = world.digest()
    cypher(DAMAGE[check], w=world.name)
    checks = {found.name: found.passed for found in world.verify().checks}
    assert checks.keys() == DAMAGE.keys()
    assert not checks[check]
    assert world.digest() != before
