"""However dense a world is, no transaction outgrows a small heap."""

import re
from functools import partial

import pytest

from kgsim import KgsimError
from kgsim.graph import store
from kgsim.worlds import removal
from tests.conftest import WORLDS, rewritten, unique_name


def dense(people):
    """All in one room, each with something to tell."""
    ids = [f"p{number}" for number in range(people)]
    return {
        "rules": {"preset": "lossless", "talk_chance": 1},
        "places": {"room": None},
        "npcs": {id: {"schedule": "room", "knows": {f"{id}-news": "direct"}} for id in ids},
        "facts": {f"{id}-news": {"text": "News"} for id in ids},
    }


@pytest.fixture
def observed(db, monkeypatch):
    """Each statement that runs, with what it changed."""
    seen = []
    monkeypatch.setattr(
        db._store, "observer", lambda name, done: seen.append((name, done.counters))
    )
    return seen


def nodes_left(db, name):
    with db._store.session() as session:
        return session.run("MATCH (n {world: $name}) RETURN count(n)", name=name).single()[0]


def test_a_drop_counts_evidence_and_edges_and_splits_up_a_crowded_node(
    db, write, observed, monkeypatch
):
    world = db.init(write(dense(8)), name=unique_name())
    world.do.event("crime", place="room", slots={"perpetrator": "p0"})
    world.step(12, log=False)
    observed.clear()
    monkeypatch.setattr(removal, "_MOST_RECORDS", 10)
    # It stays listed meanwhile, or the other worker's cleaning would take a share.
    even_if_listed = rewritten(
        lambda name, text: re.sub(r"WHERE .*", "", text) if name == "worlds/hold_unlisted" else text
    )
    monkeypatch.setattr(store, "statement", even_if_listed)
    while db._store.write(partial(removal._erase_some, world._stored.scope)):
        pass
    deleted = [done.nodes_deleted + done.relationships_deleted for _, done in observed]
    assert max(deleted) <= 10 < 1000 < sum(deleted)
    assert "worlds/erase_edges" in dict(observed)
    assert nodes_left(db, world.name) == 0


@pytest.mark.parametrize("source", ["whiterun", "sova"])
def test_where_transactions_fill_up_changes_nothing(db, observed, monkeypatch, source):
    def played():
        observed.clear()
        worlds = [db.init(source, name=unique_name(), seed=seed) for seed in range(2)]
        assert [report.ticks for report in db.step(worlds, 16, log=False)] == [16, 16]
        return [world.digest() for world in worlds]

    usual = played()
    monkeypatch.setattr(store, "_MOST_CHANGES", 50)
    monkeypatch.setattr("kgsim.worlds.loading._BATCH", 10)
    assert played() == usual
    names = [name for name, _ in observed]
    assert names.count("worlds/hold_draft") > 20
    assert "tick/cut_short" in names


@pytest.mark.parametrize("failing", ["worlds/unlisted", "worlds/hold_unlisted"])
def test_cleaning_that_fails_fails_no_command_and_is_taken_up_later(
    db, monkeypatch, caplog, failing
):
    def fail(name, summary):
        if name == failing:
            raise KgsimError("out of memory")

    world = db.init(WORLDS / "village.yaml", name=unique_name())
    dropped, scope, unlisted = world.name, world._stored.scope, removal._unlisted
    with monkeypatch.context() as patch:
        patch.setattr(db._store, "observer", fail)
        # The other worker's cleaning may come first, and leave nothing here to fail at.
        patch.setattr(removal, "_unlisted", lambda store: [*unlisted(store), scope])
        db.drop(dropped)
        assert db.init(WORLDS / "village.yaml", name=dropped).step().tick == 1
    assert "still takes up space" in caplog.text
    db.drop(dropped)
    assert nodes_left(db, dropped) == 0
