"""Sova can be played: the FRIEND arc, and several routes to the ring and its cargo."""

import pytest

from tests.conftest import unique_name


def test_the_friend_arc(cli):
    name = unique_name()
    story = cli("demo", "sova", "--world", name)
    (found,) = cli("contradictions", "detective", "--json")
    assert (found["kind"], found["anomaly"], found["open"]) == ("location", "kael-davan", True)
    assert found["person_of_interest"] == found["told_by"] == "sera-venn"
    assert found["at"] == found["sides"][1]["at"]
    assert all(name in found["monologue"] for name in ("Sera Venn", "Dock 7", "corridor B-7"))
    where = "MATCH (:NPC {world: $world, id: 'sera-venn'})-[:AT]->(p) RETURN p.id AS place"
    assert cli("query", where, "--json") == [{"place": "commission-office"}]
    for text in (story, cli("why", "detective", "second-shift")):
        assert "Sera Venn told The Detective" in text and "saw it at corridor B-7" in text
    assert "does not fit" in cli("beliefs", "detective", "--as-known")
    assert "coming-clean" in cli("lines", "sera-venn").partition("Blocked")[2]


def by_the_corridor(world, cast):
    world.do.move("detective", "dock-7")
    world.do.examine("dock-plan")
    world.do.move("detective", "corridor-b7")
    world.do.examine()


def by_the_inspector(world, cast):
    world.step(until="day 1 09:00", log=False)
    world.do.examine("scanner-log")
    world.do.talk(cast["transit:compromised_inspector"]["selected"])
    world.do.move("detective", "clinic")
    world.do.talk("naia")


@pytest.mark.parametrize("route", [by_the_corridor, by_the_inspector])
@pytest.mark.parametrize(
    ("source", "seed"), [("sova", 0), ("sova-shuffled", 1), ("sova-shuffled", 2)]
)
def test_the_detective_has_two_routes(db, route, source, seed):
    world = db.init(source, name=unique_name(), seed=seed, character="detective")
    assert world.why("detective", "ring.members").belief is None
    route(world, world.configuration()["pool_draws"])
    for claim in ("ring.members", "ring.cargo"):
        assert world.why("detective", claim).belief.grade == "knows_details"


def test_the_smuggler_can_confirm_the_cargo_in_two_ways_and_learn_who_is_paid(db):
    world = db.init("sova", name=unique_name(), character="smuggler")
    world.step(until="day 1 15:30", log=False)
    world.do.move("smuggler", "corridor-b7")
    world.do.talk("kael-davan")
    world.do.talk("devra")
    world.do.examine()
    sources = {link.source for link in world.why("smuggler", "ring.cargo").other_evidence}
    assert sources >= {"told", "document"}
    assert world.why("smuggler", "inspector.paid").belief.told_by == "devra"
