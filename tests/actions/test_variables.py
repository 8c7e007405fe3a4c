"""A game's variables open lines, set off events, and show in text."""

import pytest

import kgsim
from kgsim import InputError
from kgsim.authoring.models.variables import failing
from tests.telling import said, steal

TOWN = """
    npcs: {you: {player: true, schedule: inn}}
    variables: {gold: 3, quest: open}
    lines:
      envy: {speaker: ada, text: "{gold} coins!", requires: {variables: {gold: at least 10}}}
    reactions: {gasp: {to: theft, text: "{who} thinks of the {quest} quest"}}
    events: [{id: raid, kind: theft, place: mill, when: {variables: {quest: done}}}]
"""


@pytest.mark.parametrize(
    ("value", "passes", "fails"),
    [
        (
            "10",
            ["10.0", "at least 10", "At most 10", "over 9.5", ">=10", "5 to 10", "not 3"],
            ["above 10", "1", "under -1", "11 to 20"],
        ),
        ("Done", ["done", "not open", "not at least 1"], ["at least 0", "not DONE"]),
    ],
)
def test_what_a_value_passes(value, passes, fails):
    assert [test for test in passes + fails if failing({"it": test}, {"it": value})] == fails


def test_a_line_tests_and_prints_a_variable_that_any_handle_has_set(db, cli, village):
    world = village(TOWN)
    assert [own.text for own in world.lines("ada")[0].blocked_by] == [
        "'gold' must be at least 10, and is 3."
    ]
    cli("do", "set", "gold", "12", "-w", world.name)
    assert said(world.do.talk("ada")) == ["12 coins!"]
    db.open(world.name).do.set("quest", "{gold}")
    assert steal(world, "ada").log[-1].text == "Ada thinks of the {gold} quest"


def test_sync_sets_what_has_changed_and_an_event_waits_for_it(village):
    world = village(TOWN)
    assert world.sync("day 1 12:00", variables={"gold": 3.0, "quest": "open"}).log == []
    report = world.sync("day 1 13:00", variables={"gold": 2.5, "quest": "done"})
    assert (report.events, world.variables()) == ([], {"gold": 2.5, "quest": "done"})
    assert world.sync("day 1 14:00").events == ["raid"]
    for bad in ({"glod": 1}, {"gold": float("nan")}, {"gold": [1]}):
        with pytest.raises(InputError):
            world.sync("day 2", variables=bad)
    assert world.status().tick == 6


def test_a_world_can_gain_its_first_variable(village):
    world = village()
    with pytest.raises(InputError, match="no variables"):
        world.do.set("gold", 1)
    world.do.add({"variables": {"gold": 5}})
    assert world.variables() == {"gold": 5}


def test_a_variable_comes_back_as_it_was_given(village):
    world = village(TOWN)
    for value in (True, False, 0, -7, 10**30, 0.1, 1e-9, "007", "1.50", "+1", "False", "done"):
        world.do.set("gold", value)
        assert repr(world.variables()["gold"]) == repr(value)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("{text: '{glod}'}", "Did you mean 'gold'"),
        ("{text: Hi, requires: {variables: {mana: 1}}}", "Add it under 'variables'"),
        ("{text: Hi, requires: {variables: {gold: at least ten}}}", "plain number"),
    ],
)
def test_a_mistaken_variable_is_located(line, complaint):
    (problem,) = kgsim.check(
        f"npcs: {{ada: {{}}}}\nvariables: {{gold: 1}}\nlines: {{hi: {line}}}"
    ).errors
    assert problem.line == 3 and complaint in f"{problem.message} {problem.fix}"
