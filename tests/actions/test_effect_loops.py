"""A loop of effects is found by `check`, loses no world, and stops a step at a known tick."""

import pytest

import kgsim
from kgsim import InputError
from tests.conftest import unique_name

PING = {"event": {"kind": "ping", "place": "inn"}}


def town(first_at="day 1 13:00", **echo):
    return {
        "start": "day 1 08:00",
        "tick": "30m",
        "places": {"inn": {}, "mill": {}},
        "npcs": {
            "you": {"player": True, "schedule": "inn"},
            "ada": {"schedule": "inn"},
            "ben": {"schedule": "inn"},
        },
        "variables": {"gold": 0},
        "claim_kinds": {"ping": {"text": "A bell rang"}, "pong": {"text": "A gong rang"}},
        "events": [{"id": "first", "at": first_at, "kind": "ping", "place": "inn"}],
        "reactions": {"echo": {"to": "ping", "who": "ada", "then": [PING]} | echo},
    }


def loops(content):
    return [own.message for own in kgsim.check(content).warnings if "loop" in own.message]


def test_a_refused_init_leaves_the_old_world_and_lists_no_new_one(db):
    old, other = db.init(town(then=[]), name=unique_name()), unique_name()
    old.step(5)
    before = old.digest()
    for name in (old.name, other):
        with pytest.raises(InputError) as error:
            db.init(town("day 1 07:00"), name=name, replace=True)
        assert error.value.code == "effect_loop"
    assert old.digest() == db.open(old.name).digest() == before
    assert other not in db.worlds()


@pytest.mark.parametrize("call", ["step", "sync"])
def test_a_refused_step_stops_just_before_the_tick_at_fault_and_says_so(db, call):
    world = db.init(town(), name=unique_name())
    with pytest.raises(InputError, match=r"had got as far as day 1 12:30\.") as error:
        world.step(20) if call == "step" else world.sync("day 1 18:00")
    assert (error.value.code, world.status().tick) == ("effect_loop", 9)
    assert "nothing was done" not in str(error.value)


def test_a_sync_whose_arrivals_are_refused_says_how_far_its_ticks_got(db):
    ping = {"event": PING["event"] | {"witnesses": "ada"}}
    content = town(then=[ping])
    content["reactions"]["shock"] = {"to": "death", "who": "ada", "then": [ping]}
    fall = {"id": "fall", "kind": "death", "place": "mill", "slots": {"victim": "ben"}}
    content["events"] = [fall | {"at": "day 1 08:30"}]
    world = db.init(content, name=unique_name())
    with pytest.raises(InputError, match="had got as far as day 1 09:00"):
        world.sync("day 1 09:00", places={"ada": "mill"})
    assert (world.status().tick, world.npc("ada").place) == (2, "inn")


@pytest.mark.parametrize(
    "echo",
    [
        {},
        {"who": None},
        {"when": {"at": {"ada": "inn"}}},
        {"then": [{"event": {"kind": "ping", "place": "mill", "witnesses": "ada"}}]},
        {"to": "dealing.help", "then": [{"help": "ada"}]},
    ],
)
def test_check_finds_a_reaction_that_sets_itself_off(echo):
    assert loops(town(**echo)) == [
        "Effects can loop without end: the reaction 'echo' sets off the reaction 'echo'."
    ]


def test_check_follows_a_loop_through_several_causes():
    content = town(then=[{"event": {"kind": "pong", "place": "inn"}}])
    content["reactions"]["reply"] = {"to": "pong", "who": "ben", "then": [PING]}
    content["claim_kinds"]["theft"] = {
        "text": "{by} stole",
        "culprit": "by",
        "slots": {"by": "npc"},
    }
    content["events"].append({"id": "loss", "at": "day 1 08:00", "kind": "theft", "place": "inn"})
    content["cases"] = {
        "who": {"claim": "loss", "otherwise": {"accuse": {"who": "ben", "claim": "loss"}}}
    }
    found = " ".join(loops(content))
    assert "the case 'who' sets off the case 'who'" in found
    assert "the reaction 'echo' sets off the reaction 'reply'" in found


@pytest.mark.parametrize(
    "echo",
    [
        {"then": [{"event": {"kind": "ping", "place": "inn", "id": "once"}}]},
        {"then": [{"event": {"kind": "ping", "place": "mill"}}]},
        {"then": [{"event": {"kind": "ping", "place": "inn", "witnesses": "ben"}}]},
        {"source": "told"},
        {"when": {"gold": 0}, "then": [{"set": {"gold": 1}}, PING]},
    ],
)
def test_check_passes_effects_that_come_to_an_end(db, echo):
    assert loops(town(**echo)) == []
    assert db.init(town(**echo), name=unique_name()).step(12).ticks == 12
