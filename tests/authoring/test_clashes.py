"""A name that would silently mean something else is refused."""

import pytest

import kgsim
from kgsim.authoring.models.conditions import Condition
from tests.conftest import WORLDS, unique_name

GOODS = {"contraband": {"puffer": "a pufferfish pasty"}}
BINDING = {
    "lines": {
        "horror": {
            "text": "Poor {victim}!",
            "requires": {"knows": {"ada": {"claim": "death", "slots": {"victim": "$victim"}}}},
        }
    }
}
ANYONE = {"candidates": ["ada", "ben"]}
CLASHES = {
    "poison": GOODS | {"pools": {"poison": {"kind": "contraband", "candidates": ["puffer"]}}},
    "silver": GOODS | {"pools": {"silver": {"kind": "contraband", "candidates": ["puffer"]}}},
    "speaker": {"pools": {"speaker": ANYONE}},
    "until": {"pools": {"until": ANYONE}},
    "mill": {"pools": {"mill": ANYONE}},
    "listener": {"templates": {"listener": {"roles": {"ear": ANYONE}}}},
    "player": {"variables": {"player": 1}},
    "victim": BINDING | {"variables": {"victim": "nobody"}},
    "lie": {"claim_kinds": {"lie": {"text": "Someone lied"}}},
    "fact": {"claim_kinds": {"fact": {"text": "So it is"}}},
    "ada": {"events": [{"id": "ada", "at": "day 1 09:00", "kind": "theft", "place": "inn"}]},
    "where.key": {
        "documents": {"key": {"place": "inn", "owner": "ada"}},
        "facts": {"where.key": "It is lost"},
    },
    "$player": {"npcs": {"$player": {"schedule": "inn"}}},
}


def errors(content):
    return kgsim.check({"extends": str(WORLDS / "village.yaml"), **content}, seeds=1).errors


@pytest.mark.parametrize("name", CLASHES)
def test_it_is_refused_where_it_is_declared(name):
    (error,) = errors(CLASHES[name])
    assert (name in error.message, name in error.text) == (True, True)
    assert error.fix.startswith("Rename this one.")


def test_no_variable_is_named_as_a_test():
    keys = Condition.typed_keys()
    found = errors({"variables": dict.fromkeys([*keys, "gold", "Fear"], 0)})
    assert {key for key in keys if any(f"'{key}' is a test" in e.message for e in found)} == {*keys}
    assert len(found) == len(keys) + 1


def test_a_pool_may_be_named_as_a_slot_and_prints_inside_an_event(db):
    slots = {"victim": "victim", "cause": "{victim}'s own knife"}
    event = {"id": "end", "at": "day 1 08:00", "kind": "death", "place": "inn", "slots": slots}
    content = {"pools": {"victim": {"candidates": ["ada"]}}, "events": [event]}
    world = db.init({"extends": str(WORLDS / "village.yaml"), **content}, name=unique_name())
    assert world.why("ben", "end").belief.slots["cause"] == "Ada's own knife"
