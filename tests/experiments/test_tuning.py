"""`tune`, against brute force and against towns whose answers are plain."""

from itertools import combinations
from random import Random

import pytest
import yaml

from kgsim import InputError
from kgsim.authoring.story_loading import read_story
from kgsim.core.progress import silent
from kgsim.core.sources import SHIPPED
from kgsim.experiments import sweeps
from kgsim.experiments.interventions import Intervention
from kgsim.experiments.tuning.notes import notes

BETWEEN = ["a", "b", "c", "d", "e"]
LEAK = {"who": "mark", "never_hears": "secret"}
ARRIVAL = {"who": "mark", "knows": "secret"}


def town(meetings, **rules):
    """Each pair meets alone in the hour given. The source knows the secret."""
    people = sorted(
        {id for pairs in meetings for pair in pairs for id in pair} | {"source", "mark"}
    )
    schedules = {
        id: {f"{hour + 1:02}:00": f"home-{id}" for hour in range(len(meetings) + 1)}
        for id in people
    }
    for hour, pairs in enumerate(meetings, start=1):
        for one, other in pairs:
            schedules[one][f"{hour:02}:00"] = schedules[other][f"{hour:02}:00"] = f"home-{one}"
    return {
        "tick": "1h",
        "rules": {"preset": "lossless"} | rules,
        "places": {f"home-{id}": {} for id in people},
        "npcs": {id: {"schedule": schedules[id]} for id in people},
        "claim_kinds": {
            "theft": {"text": "Someone stole {item}", "slots": {"item": ["rum", "tea"]}}
        },
        "events": {"id": "secret", "at": "day 1", "kind": "theft", "place": "home-source"}
        | {"witnesses": "source", "slots": {"item": "rum"}},
    }


def at_random(number):
    random, meetings = Random(number), []
    for hour in range(6):
        people = ["source" if hour < 3 else "mark", *random.sample(BETWEEN, 5)]
        meetings.append([*zip(people[::2], people[1::2], strict=True)][: random.choice((1, 2, 3))])
    return town(meetings)


@pytest.fixture
def story(write):
    def make(content, *expect, seeds=1):
        world = write(content).name
        return write({"world": world, "until": "day 1 08:00", "seeds": seeds, "expect": expect})

    return make


def passes(db, loaded, silence):
    changed = Intervention(silence).applied_to(loaded)
    with sweeps.played(db._store, changed, [0], [], silent) as runs:
        return runs[0].answers[0].holds


@pytest.mark.parametrize("number", range(3))
def test_it_silences_as_few_as_brute_force_does(db, story, number):
    file = story(at_random(number), LEAK)
    loaded, found = read_story(file), db.tune(file, silence=2)
    people = [id for id in BETWEEN if id in loaded.loaded_content.content.npcs]
    sets = (own for size in range(3) for own in combinations(people, size))
    fewest = next((own for own in sets if passes(db, loaded, own)), None)
    assert found.found == (fewest is not None)
    assert not found.found or len(found.changes.silence) == len(fewest)
    assert not {"source", "mark"} & {*found.changes.silence}


def test_the_edit_that_it_prints_makes_the_story_pass(db, cli, story, write):
    content = town(
        [[("source", "a")], [("source", "b")], [("a", "c")], [("b", "c")], [("c", "mark")]]
    )
    file = story(content, LEAK, seeds=2)
    found = cli("tune", file, "--silence", 2, "--json")
    assert found["changes"] == {"silence": ["c"], "tell": [], "rules": {}, "ties": []}
    assert (found["confirmed"]["first_seed"], found["confirmed"]["seeds"]) == (2, 2)
    assert found["world_edit"] in cli("tune", file, "--silence", 2)
    edited = {"extends": write(content).name} | yaml.safe_load(found["world_edit"])
    assert (db.test(file).passed, db.test(story(edited, LEAK)).passed) == (False, True)


def test_a_leak_straight_from_the_source_cannot_be_silenced(cli, story):
    said = cli("tune", story(town([[("source", "mark")]]), LEAK), "--silence", 3, status=1)
    assert "No change was found" in said
    assert "it goes wrong in 1 of 1 seeds" in said


def test_it_tells_the_one_whose_meetings_come_in_the_right_order(db, story):
    # Both a and b lead to the mark on a map of who meets whom, but b meets d too late.
    meetings = [
        [("a", "c")],
        [("d", "mark")],
        [("b", "d"), ("c", "e")],
        [("e", "mark"), ("a", "f")],
        [("f", "g")],
    ]
    found = db.tune(story(town(meetings), {"who": ["mark", "g"], "knows": "secret"}), tell=2)
    assert found.found
    assert found.changes.tell in ([("a", "secret")], [("c", "secret")])
    witness = yaml.safe_load(found.story_edit)["actions"][0]["witness"]
    assert witness == {"npc": found.changes.tell[0][0], "claim": "secret"}


def test_it_varies_a_rule_or_a_tie_no_further_than_it_must(db, story):
    content = town([[("source", "mark")]], public_trust=50)
    content["npcs"]["source"]["trusts"] = {"mark": 20}
    file = story(content, ARRIVAL)
    assert (
        10 <= db.tune(file, vary={"public_trust": (-100, 100)}).changes.rules["public_trust"] <= 20
    )
    found = db.tune(file, vary={"source.mark": ("0", "100"), "news_lasts": ("1h", "1d")})
    ((npc, other, trust),) = found.changes.ties
    assert (npc, other, 50 <= trust <= 55, found.changes.rules) == (
        "source",
        "mark",
        True,
        {"news_lasts": "1d"},
    )


def test_accuracy_can_be_expected_and_tuned(db, story):
    content = town([[("source", "a")], [("source", "b")], [("source", "mark")]], mutation_chance=1)
    file = story(content, {"accurate": "secret", "share": "75%"}, seeds=2)
    (verdict,) = db.test(file).expectations
    assert verdict.text == "75% of those who have heard have a true version of secret"
    assert verdict.share < 1
    assert 'has it as "Someone stole tea"' in verdict.reason
    found = db.tune(file, vary={"mutation_chance": (0, 1)})
    assert found.changes.rules["mutation_chance"] < 1
    assert found.confirmed.first_seed >= 2


def test_a_search_that_is_stopped_gives_its_best(db, story):
    def interrupt(task, done, total):
        if task.startswith("Confirming"):
            raise KeyboardInterrupt

    found = db.tune(
        story(town([[("source", "a")], [("a", "mark")]]), LEAK), silence=1, progress=interrupt
    )
    assert (found.found, found.stopped, found.changes.silence) == (False, "interrupted", ["a"])


def test_a_lever_that_names_nothing_is_refused(db, cli, story, write):
    file = story(town([[("source", "mark")]]), LEAK)
    for options, message in (
        ({}, "Say what the search may change"),
        ({"silence": -1}, "whole number from 0"),
        ({"tell": 1}, "nothing to tell"),
        ({"vary": {"talk_chanse": (0, 1)}}, "Did you mean 'talk_chance'"),
        ({"vary": {"stress.hott": (0, 1)}}, "Did you mean 'hot'"),
        ({"vary": {"source.marc": (0, 1)}}, "Did you mean 'mark'"),
        ({"vary": {"talk_chance": (0.5, 0.1)}}, "from a lower value"),
        ({"vary": {"talk_chance": (0, 2)}}, "talk_chance"),
        ({"vary": {"alibis": (False, True)}}, "not a number"),
    ):
        with pytest.raises(InputError, match=message):
            db.tune(file, **options)
    assert "not a world" in cli("solve", file, status=2)
    assert "not a story" in cli("tune", write(town([])), "--silence", 1, status=2)
    assert "not a range" in cli("tune", file, "--vary", "talk_chance=0.5", status=2)


def test_an_edit_goes_only_in_files_of_the_users(story, write):
    def note(file, **change):
        (text,) = notes(read_story(file), Intervention(**change))
        assert str(SHIPPED) not in text
        return text

    content, rule = town([]), {"talk_chance": 0.1}
    del content["rules"]
    assert "Add 'rules' at the top level of" in note(story(content, LEAK), rules=rule)
    cost = {"breakpoints.allied.cost": 1}
    assert "Add 'breakpoints.allied' under 'rules'" in note(story(town([]), LEAK), rules=cost)
    expected = {"knows": "jarl-death"}
    extended = story({"extends": "whiterun"}, expected)
    assert "Add 'npcs.hulda' at the top level of" in note(extended, silence=["hulda"])
    shipped = write({"world": "whiterun", "until": "day 2", "expect": expected})
    assert "a file of your own" in note(shipped, silence=["hulda"])


@pytest.mark.parametrize(
    "other", [{"who": "a", "knows": "secret"}, {"that": {"knows": {"a": "secret"}}}]
)
def test_nobody_is_told_whom_another_expectation_needs_to_hear(db, story, other):
    found = db.tune(story(town([[("a", "mark")]]), ARRIVAL, other), tell=1)
    assert (found.found, found.changes.tell) == (False, [])


def test_a_story_that_fails_only_on_further_seeds_is_said_to_pass_on_its_own(db, cli, write):
    world = write(town([[("source", "mark")]], talk_chance=0.3)).name
    told = {"world": world, "until": "day 1 08:00", "expect": ARRIVAL}
    failing = db.test(write(told), seeds=12).expectations[0].failing_seeds
    seed = next(seed - 1 for seed in failing if seed and seed - 1 not in failing)
    said = cli("tune", write(told | {"seeds": 1, "first_seed": seed}), "--tell", 1, status=1)
    assert f"The story passes as it is on seed {seed}, but fails on further seeds." in said
    assert "No change was found" not in said


def test_a_search_that_fails_says_what_it_tried_and_gives_no_orders(db, story):
    content = town([[("source", "a")], [("source", "b")], [("a", "mark")], [("b", "c")]])
    found = db.tune(story(content, LEAK, LEAK | {"who": "c"}), silence=1)
    assert found.notes == ["It tried silencing a and b.", "The best attempt silenced a."]


def test_a_condition_of_beliefs_is_named_in_words(db, story):
    that = {"knows": {"mark": "secret"}, "believes": {"source": "secret"}}
    (verdict,) = db.test(story(town([]), {"that": that})).expectations
    assert verdict.text == "mark knows secret and source believes secret"
