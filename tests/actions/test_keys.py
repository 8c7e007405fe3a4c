"""A call that is repeated under its key has no second effect, whatever has happened since."""

import io

import pytest

from kgsim import InputError
from tests.conftest import WORLDS, unique_name

STAGE = """
npcs: {you: {name: You, player: true, schedule: inn}}
variables: {gold: 0}
"""
THEFT = {"kind": "theft", "place": "inn", "id": "theft"}
IDLE_AT_FIRST = {
    "set": (
        lambda world, **key: world.do.set("gold", 0, **key),
        lambda world: world.do.set("gold", 50),
    ),
    "arrive": (
        lambda world, **key: world.do.arrive({"you": "inn"}, **key),
        lambda world: world.do.move("you", "mill"),
    ),
    "part of a batch": (
        lambda world, **key: world.do_all(
            [{"arrive": {"places": {"you": "inn"}}}, {"move": {"who": "you", "place": "mill"}}],
            **key,
        ),
        lambda world: None,
    ),
}


def loaded(db, world):
    slot = io.BytesIO()
    world.export(slot), slot.seek(0)
    return db.import_(slot, name=unique_name())


def copies(db, world, source):
    """The world itself, and each kind of copy of it as it is now."""
    cursor = world.status().cursor
    found = [loaded(db, world), world.fork(unique_name())]
    found.append(db.open(world.replay(source, unique_name()).world))
    world.do.owe("you", "ada")  # so that the cursor stands between two actions
    return [world, *found, world.fork(unique_name(), at=cursor)]


@pytest.fixture
def source(write):
    return write(f"extends: {WORLDS / 'village.yaml'}{STAGE}")


@pytest.mark.parametrize("call", IDLE_AT_FIRST)
def test_a_key_holds_though_its_action_found_nothing_to_do(db, source, call):
    keyed, meanwhile = IDLE_AT_FIRST[call]
    world = db.init(source, name=unique_name())
    world.step()
    keyed(world, key="once")
    meanwhile(world)
    for own in copies(db, world, source):
        before = own.digest()
        keyed(own, key="once")
        assert own.digest() == before


def test_the_key_of_a_step_holds_in_every_copy_and_after_many_more_steps(db, source):
    world = db.init(source, name=unique_name())
    world.step(2, key="first")
    for number in range(70):
        world.step(0, key=f"idle-{number}")
    for own in copies(db, world, source):
        assert (own.step(2, key="first").ticks, own.status().tick) == (0, 2)


def test_a_fork_has_only_the_keys_of_its_own_past(village):
    world = village(STAGE)
    cursor = world.status().cursor
    world.do.set("gold", 5, key="action")
    world.step(4, key="step")
    fork = world.fork(unique_name(), at=cursor)
    fork.do.set("gold", 7, key="action")
    assert (fork.variables(), fork.step(1, key="step").tick) == ({"gold": 7}, 1)
    half_way = world.fork(unique_name(), at="day 1 10:00")
    assert (half_way.step(4, key="step").ticks, half_way.digest()) == (2, world.digest())


def test_a_retry_gets_its_first_answer_though_its_names_have_gone(village):
    world = village(STAGE + "places: {inn: The Crown}")
    world.do.alter("ada", {"name": "The Miller"})
    renamed = world.do.alter("The Miller", {"name": "Bea"}, key="name")
    helped = world.do.help("ben", key="help")
    world.do.remove("you")
    assert world.do.alter("The Miller", {"name": "Bea"}, key="name") == renamed
    assert world.do.help("ben", key="help") == helped


def test_the_keys_in_a_save_of_format_2_hold(db):
    world = db.import_(WORLDS / "format-2.kgsim", name=unique_name())
    before = world.digest()
    assert world.do.owe("you", "ben", key="one").tick == 2
    assert len(world.do_all([{"set": {"gold": 12}}, {"talk": "dora"}], key="two")) == 2
    assert world.do.accuse("ada", "theft", key="four").verdict == "proved"
    with pytest.raises(InputError, match="belongs to another action"):
        world.do.owe("you", "ben", id="loan", key="one")
    assert world.digest() == before
