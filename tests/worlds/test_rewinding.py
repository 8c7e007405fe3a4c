"""A fork from the past is the world as it then was, down to its bookkeeping."""

import json
from random import Random

import pytest

from kgsim.authoring.models.commands import COMMANDS
from kgsim.graph.model import EDGES, NODES
from tests.conftest import WORLDS, unique_name
from tests.playing import act_at_random, actions
from tests.worlds.test_saves import FORMAT_1

NEVER_COMPARED = {
    "world",
    "format",
    "journal_from",
    "fears",
    "menaces",
    "menace_claims",
    "menaces_until",
}
AFRESH = {
    "World": "news_until watch_until",
    "Belief": "discussed stale_tellings news_until",
    "NPC": "met ponders_at listening arrived_at moves_at senses auto wish",
    "POI": "noise_at noise_by locked_until",
    "Alarm": "until",
    "WENT": "until",
    "Chain": "due",
}


def contents(world, without=()):
    """A line for each property and edge, so that a failure says what differs."""

    def shown(kind, properties):
        kept = properties.keys() - {*dict(without).get(kind, "").split(), *NEVER_COMPARED}
        return {key: properties[key] for key in sorted(kept) if not key.startswith("kgsim_")}

    lines = []
    for node in world._stored.ask("worlds/contents"):
        name = node["label"], node["properties"]["id"]
        if node["label"] != "Journal":
            lines += [
                (*name, key, json.dumps(own))
                for key, own in shown(name[0], node["properties"]).items()
            ]
            lines += [
                (
                    *name,
                    edge["type"],
                    json.dumps([edge["id"], shown(edge["type"], edge["properties"])]),
                )
                for edge in node["edges"]
            ]
    return sorted(lines)


def differences(one, other):
    return sorted({*one} - {*other}), sorted({*other} - {*one})


def played(db, seed, ticks, without=()):
    """A world, and its time, digest and contents after each tick and the actions that follow."""
    world = db.init(WORLDS / "busy-village.yaml", name=unique_name(), seed=seed)
    random, past = Random(seed), []
    # Chance alone seldom brings these about.
    world.do.examine(), world.do.owe("you", "ada", key="rent")
    world.do.settle(world.npc("you").obligations[0].id)
    world.do.owe("you", "ben", kind="betrayal", magnitude=5)
    seen = {"slots": {"thief": "ada", "item": "flour"}, "saw": {"ben": {"thief": "unknown"}}}
    world.do.event("theft", id="raid", place="inn", witnesses=["ada", "ben"], **seen)
    world.do.tell("ada", "ben", "raid", slots={"thief": "wren", "item": "silver"})
    world.do.show("ben", "note"), world.do.tell("ada", "cole", "raid", slots={"thief": "cole"})
    for _ in range(ticks):
        act_at_random(world, random, random.choice([0, 1, 2, 5]))
        past.append((world.status().time, world.digest(), contents(world, without)))
        world.step(random.choice([1, 1, 2]), log=False)
    return world, past


def forget_the_journal(db, world):
    """Make it a world that has just been brought up from format 1."""
    with db._store.session() as session:
        # Format 1 had no revisions, cases, reports or bodies, so those are always recorded.
        session.run(
            "MATCH (entry:Journal {world: $name}) WHERE NOT entry.earlier =~ $revised DELETE entry",
            name=world.name,
            revised='.*"(features|variables|case/flour|Errand|body_until)".*',
        ).consume()
        session.run(
            "MATCH (w:World {kgsim_name: $name}) SET w.format = 1", name=world.name
        ).consume()
    return db.open(world.name)


@pytest.mark.parametrize("seed", range(2))
def test_a_fork_from_any_tick_has_the_digest_that_the_world_then_had(db, seed):
    world, past = played(db, seed, 20)
    for time, digest, then in past:
        fork = world.fork(unique_name(), at=time + seed)
        assert differences(contents(fork), then) == ([], [])
        assert fork.digest() == digest


def test_random_play_makes_every_kind_of_record(db):
    """So a new kind fails here until the test above rewinds it."""
    worlds = [played(db, seed, 20)[0] for seed in range(2)]
    lines = [line for world in worlds for line in contents(world)]
    assert NODES.keys() - {line[0] for line in lines} == {"Changes", "Journal", "Meetings"}
    types = {edge.type for edges in EDGES.values() for edge in edges}
    assert types - {line[2] for line in lines} == set()
    assert actions(worlds[0], Random(0)).keys() == COMMANDS.keys()


@pytest.mark.parametrize(("name", "ticks"), [("whiterun", 30), ("sova", 30), ("mall", 90)])
def test_a_fork_of_a_shipped_world_runs_on_as_it_did_and_can_be_forked(db, tmp_path, name, ticks):
    world, past = db.init(name, name=unique_name(), seed=3), []
    for _ in range(3):
        past.append((world.status().time, world.digest()))
        world.step(ticks // 3, log=False)
    world.export(tmp_path / "save")
    fork = db.import_(tmp_path / "save", name=unique_name())
    for time, digest in reversed(past):
        fork = fork.fork(unique_name(), at=time)
        assert fork.digest() == digest
    fork.step(ticks, log=False)
    assert fork.digest() == world.digest()


@pytest.mark.parametrize("seed", range(2))
def test_before_its_journal_a_fork_lacks_only_the_bookkeeping_that_starts_afresh(db, seed):
    world, past = played(db, seed, 20, AFRESH)
    world = forget_the_journal(db, world)
    for time, _, then in past[::2]:
        fork = world.fork(unique_name(), at=time)
        assert differences(contents(fork, AFRESH), then) == ([], [])
    fork = world.fork(unique_name(), at=past[4][0])
    assert fork.step(12).tellings
    assert [check for check in fork.verify().checks if not check.passed] == []


def test_a_save_of_format_1_forks_without_playing_anything_again(db, monkeypatch, caplog):
    world, ran = db.import_(FORMAT_1, name=unique_name()), []
    opened, digest = world.status().time, world.digest()
    world.step(3)
    monkeypatch.setattr(db._store, "observer", lambda name, _: ran.append(name))
    old, new = (world.fork(unique_name(), at=at) for at in (opened - 7200, opened))
    assert [name for name in ran if name.startswith(("tick/", "actions/"))] == []
    assert new.digest() == digest
    assert caplog.text.count("its future may differ") == 1
    assert old.log() == world.log(at=opened - 7200)
    assert old.people() == world.people(at=opened - 7200)
    old.step(4)
    assert old.verify().passed
