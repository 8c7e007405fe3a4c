"""A replay does each action to what the player meant, however the edits shift the ids."""

import pytest

from kgsim import InputError
from tests.conftest import unique_name

GOLD = {"set": {"gold": 1}}
LOANS = [{"owe": {"debtor": "you", "creditor": who}} for who in ("ben", "ada")]


def town(*effects, **more):
    return {
        "start": "day 1 08:00",
        "tick": "30m",
        "rules": {"talk_chance": 0},
        "places": {"inn": {}},
        "variables": {"gold": 0},
        "npcs": {id: {"schedule": "inn", "player": id == "you"} for id in ("you", "ada", "ben")},
        "claim_kinds": {"noise": {"text": "There was {what}", "slots": {"what": "text"}}},
        "events": [
            {"id": "bell", "at": "day 1 08:30", "kind": "noise", "place": "inn", "then": [*effects]}
        ],
        **more,
    }


def settled(world):
    return [own.creditor for own in world.obligations() if own.outcome]


def settle_with_ada(world):
    world.do.settle(next(own.id for own in world.obligations() if own.creditor == "ada"))


def replayed(db, world, content):
    replay = world.replay(content, unique_name())
    return db.open(replay.world), [own.reason for own in replay.skipped]


def test_it_settles_the_debt_and_tells_of_the_event_that_the_player_did(db):
    world = db.init(town(), name=unique_name())
    world.step(2)
    world.do_all(LOANS)
    settle_with_ada(world)
    *_, crash = (
        world.do.event("noise", place="inn", slots={"what": what}, witnesses="you").events[0]
        for what in ("a bang", "a crash")
    )
    world.do.tell("you", "ada", crash)
    again, skipped = replayed(db, world, town(GOLD))
    assert (settled(again), skipped) == (["ada"], [])
    assert [own.text for own in again.beliefs("ada") if own.told_by] == ["There was a crash"]


def test_a_debt_that_an_effect_booked_is_found_again_or_else_the_action_is_skipped(db):
    world = db.init(town(*LOANS), name=unique_name())
    world.step(2)
    settle_with_ada(world)
    again, skipped = replayed(db, world, town(GOLD, *LOANS))
    assert (settled(again), skipped) == (["ada"], [])
    again, skipped = replayed(db, world, town(GOLD, LOANS[0]))
    assert (settled(again), skipped) == ([], ["The edited content does not make 'debt/2'."])


def test_a_debt_from_the_world_file_is_found_again(db):
    rent, ale = (
        {"kind": "debt", "debtor": "you", "creditor": "ada", "description": text}
        for text in ("Rent", "Ale")
    )
    world = db.init(town(obligations=[rent]), name=unique_name())
    settle_with_ada(world)
    again, _ = replayed(db, world, town(obligations=[rent, ale]))
    assert [own.description for own in again.obligations() if own.outcome] == ["Rent"]


def test_an_obligation_can_be_given_an_id_of_its_own(db):
    world = db.init(town(), name=unique_name())
    world.do.owe("you", "ada", id="rent")
    with pytest.raises(InputError) as error:
        world.do.owe("you", "ben", id="rent")
    world.do.settle("rent")
    assert (error.value.code, settled(world)) == ("id_taken", ["ada"])


@pytest.mark.parametrize(
    ("verbs", "is_done"),
    [
        ("owe: {debtor: you, creditor: ada}, settle: debt/1, set: {gold: 1}", True),
        ("set: {gold: 1}, owe: {debtor: you, creditor: ada}, settle: debt/2", True),
        ("settle: debt/1, owe: {debtor: you, creditor: ada}", False),
    ],
)
def test_the_verbs_of_one_entry_in_a_story_are_done_as_written(db, write, verbs, is_done):
    story = write(
        f"""
        world: {write(town())}
        until: day 1 09:00
        actions: [{{at: day 1 08:00, {verbs}}}]
        expect: [{{happens: bell}}]
        """
    )
    assert (db.test(story, seeds=1).skipped == []) == is_done
