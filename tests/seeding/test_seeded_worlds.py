"""A seed configuration, as a graph."""

import pytest

import kgsim
from tests.conftest import unique_name


@pytest.mark.parametrize("character", ["smuggler", "detective"])
def test_starting_knowledge_becomes_beliefs_with_provenance(db, character):
    world = db.init("sova", name=unique_name(), seed=2**64 - 1, character=character)
    record = world.configuration()
    assert record == kgsim.seed("sova", seed=2**64 - 1, character=character)
    known = record["starting_knowledge"][character]
    expected = known["facts"] | known["attributes"]
    for id, person in known["people"].items():
        claims = [f"npc.{id}", *(f"{id}.{key}" for key in person["attributes"])]
        expected |= dict.fromkeys(claims, person)
    beliefs = [belief for belief in world.beliefs(character) if belief.source != "witnessed"]
    assert {b.claim: (b.grade, b.source) for b in beliefs} == {
        claim: (grant["grade"], grant["source"]) for claim, grant in expected.items()
    }
    assert world.why(character, "smuggling").event == "smuggling"
    assert (world.status().people, world.status().character) == (18, character)
    world.step(duration="1d", log=False)
    assert world.verify().passed


def test_whoever_is_drawn_gets_the_hours_the_ties_and_the_blame(db):
    friends = set()
    for seed in (0, 1, 2, 3):
        world = db.init("sova-shuffled", name=unique_name(), seed=seed)
        friend = world.configuration()["pool_draws"]["transit:friend_smuggler"]["selected"]
        world.step(until="day 1 23:30", log=False)
        assert world.query(
            """MATCH (n:NPC {world: $world, id: $id})-[:AT]->(place), (n)-[t:TRUSTS]->({id: 'voss'})
               MATCH (n)-[:MEMBER_OF]->(:Group {id: 'ring.contact'})
               RETURN place.id AS place, t.trust < 0 AS sore""",
            {"id": friend},
        ) == [{"place": "corridor-b7", "sore": True}]
        assert world.rumor("dock-quarrel").truth["other"] == friend
        assert world.names[friend] in world.rumor("ring.members").text
        friends.add(friend)
    assert len(friends) > 1


def test_the_starter_world_runs_at_once(cli, tmp_path):
    cli("new", tmp_path / "harbour")
    cli("init", tmp_path / "harbour", "--world", unique_name())
    cli("step", "--for", "2d")
    holders = cli("rumor", "cut-nets", "--json")["holders"]
    assert {holder["source"] for holder in holders} >= {"witnessed", "told"}
