import secrets
import subprocess
import sys
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from kgsim import ContentError, InputError
from kgsim.authoring.story_loading import read_story
from kgsim.core.progress import silent
from kgsim.core.sources import SHIPPED
from kgsim.experiments import scratch, statistics, sweeps
from kgsim.experiments.what_if import _compared
from tests.conftest import WORLDS, unique_name

WORLD = f"""
extends: {WORLDS / "village.yaml"}
rules: {{talk_chance: 0.5, disclosure_chance: 0, act_chance: 1}}
npcs: {{you: {{player: true, schedule: inn}}, ada: {{trusts: {{ben: 80}}}}}}
groups: {{regulars: [ben, cole, dora]}}
pools: {{suspect: [ada, wren]}}
facts: {{hoard: {{text: There is a hoard, sensitivity: secret, known_by: {{ada: direct}}}}}}
events: {{id: theft, at: day 1 09:00, kind: theft, place: inn, witnesses: [ada, eli], unseen: thief,
          slots: {{thief: rook}}}}
"""


@pytest.fixture
def story(write):
    write(WORLD, "world.yaml")
    return lambda text: write(f"world: world.yaml\nuntil: day 1 18:00\n{text}")


@pytest.fixture
def leftovers(db, monkeypatch):
    """Counts what is left of this test's scratch worlds. The other worker may have its own."""
    mark, token = unique_name(), secrets.token_hex
    monkeypatch.setattr(scratch, "secrets", SimpleNamespace(token_hex=lambda n: mark + token(n)))

    def count():
        with db._store.session() as session:
            left = "MATCH (n:World|NPC) WHERE n.world STARTS WITH $start RETURN count(n)"
            return session.run(left, start=f"scratch-{mark}").single()[0]

    return count


def test_a_story_that_should_fail_does_and_shows_the_leak(db, story, leftovers):
    found = db.test(
        story("expect: [{who: ben, never_hears: hoard}, {who: rook, knows: theft}]"),
        seeds=12,
        keep=True,
    )
    leak, silence = found.expectations
    assert (found.passed, leak.passed, 0 < leak.share < 1) == (False, False, True)
    assert leak.interval[0] < leak.share == (12 - len(leak.failing_seeds)) / 12 < leak.interval[1]
    assert [(link.holder, link.told_by) for link in leak.chain] == [("ada", None), ("ben", "ada")]
    assert "Rook was never awake at a tick in one place" in silence.reason
    kept = db.open(found.kept)
    assert (kept.status().seed, kept.why("ben", "hoard").chain) == (
        leak.failing_seeds[0],
        leak.chain,
    )
    assert leftovers() == 0


def test_each_kind_of_expectation(db, story):
    expected = {
        "{who: [ada, eli], knows: theft, by: day 1 09:00}": 1,
        "{who: [ada, rook], knows: theft}": 0,
        "{who: [ada, rook], knows: theft, share: 50%}": 1,
        "{who: ada, knows: theft, by: day 1 08:00}": 0,
        "{who: fay, suspects: theft, slots: {thief: cole}, by: day 1 09:00}": 1,
        "{who: fay, believes: theft, slots: {thief: cole}, by: day 1 09:00}": 0,
        "{who: ada, believes: theft, slots: {thief: unknown}, by: day 1 09:00}": 1,
        "{who: rook, never_hears: theft}": 1,
        "{happens: theft, by: day 1 08:00}": 0,
        "{happens: theft}": 1,
        "{who: regulars, turns: hostile, toward: you, share: any}": 1,
        "{who: regulars, turns: hostile, toward: ada, share: any}": 0,
        "{who: regulars, turns: hostile}": 0,
        "{resents: you}": 1,
        "{who: ben, begins: vendetta}": 1,
        "{who: ben, does: betray, by: day 1 13:00}": 0,
        "{who: ben, does: betray, by: day 1 14:00}": 1,
        "{doubts: theft}": 0,
    }
    actions = "{at: day 1 09:00, betray: ben, tell: "
    actions += "{speaker: ada, listener: fay, claim: theft, slots: {thief: cole}}}"
    found = db.test(story(f"actions: {actions}\nexpect: [{', '.join(expected)}]"), seeds=1)
    assert (
        dict(zip(expected, (verdict.share for verdict in found.expectations), strict=True))
        == expected
    )


def test_an_action_that_one_seed_cannot_do_is_reported_for_it(db, story):
    text = "actions: {at: day 1 08:00, help: suspect}\n"
    text += "expect: {who: suspect, knows: help/1, holds: 10%}"
    found = db.test(story(text), seeds=8)
    assert [skipped.seed for skipped in found.skipped] == found.expectations[0].failing_seeds
    assert (found.passed, 0 < len(found.skipped) < 8) == (True, True)


def test_a_seed_is_the_same_in_a_sweep_as_alone(db, story, tmp_path):
    loaded_story = read_story(story("actions: {at: day 1 10:00, threaten: ben}"))
    with sweeps.played(db._store, loaded_story, range(8), [], silent) as runs:
        assert [run.world.seed for run in runs] == list(range(8))
        assert not {run.world.name for run in runs} & set(db.worlds())
        swept = db.open(runs[5].world.name).digest()
    alone = db.init(tmp_path / "world.yaml", name=unique_name(), seed=5)
    alone.step(2), alone.do.threaten("ben"), alone.step(8)
    assert alone.digest() == swept


def test_a_sweep_acts_in_all_its_worlds_at_once_and_journals_only_amendments(db, story, write):
    write("extends: world.yaml\nrules: {talk_chance: 0.1}", "quieter.yaml")
    text = "actions: [{at: day 1 10:00, threaten: ben}, {at: day 1 11:00, patch: quieter.yaml}]"
    with sweeps.played(db._store, read_story(story(text)), range(3), [], silent) as runs:
        worlds = "MATCH (w:World) WHERE w.kgsim_scope IN $scopes"
        scopes = [run.world.scope for run in runs]
        with db._store.session() as session:
            receipts = session.run(f"{worlds} RETURN w.kgsim_receipts", scopes=scopes).value()
            journal = "MATCH (j:Journal {kgsim_scope: w.kgsim_scope}) RETURN j.id"
            assert session.run(f"{worlds} {journal}", scopes=scopes).value() == ["a2"] * 3
    assert receipts[0]
    assert receipts == [receipts[0]] * 3


@pytest.mark.parametrize("seeds", [3, 8], ids=["one thread", "two threads"])
def test_an_interrupt_leaves_no_scratch_world(db, story, seeds, leftovers):
    def interrupt(task, done, total):
        if "stepping" in task:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        db.test(story("expect: {happens: theft}"), seeds=seeds, progress=interrupt)
    assert leftovers() == 0


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        ({"silence": ["ada", "Eli"]}, -1),
        ({"remove": ["ada", "eli"]}, -1),
        ({"rules": {"talk_chance": "0"}}, -1),
        ({"rules": {"preset": "lossless"}, "claim": "hoard"}, 1),
        ({"tell": [("rook", "theft")]}, 1),
        ({"ties": [("ada", "ben", -50)], "claim": "hoard"}, -1),
        ({"remove": ["rook"]}, 0),
    ],
)
def test_what_if(db, story, change, sign):
    found = db.what_if(story("follow: theft"), seeds=4, **change)
    reach = found.measures[0]
    assert (reach.measure, (reach.difference > 0) - (reach.difference < 0)) == ("reach", sign)
    assert sign or all(measure.interval == [0, 0] for measure in found.measures)


def test_one_seed_gives_no_interval(cli, story):
    asked = ("what-if", story("follow: theft"), "--silence", "ada", "--seeds", 1)
    assert {own["interval"] for own in cli(*asked, "--json")["measures"]} == {None}
    assert "needs two seeds" in cli(*asked)


def test_a_share_cannot_change_by_more_than_the_whole():
    (found,) = _compared(0, "It holds", [({0: True}, {0: False}), ({0: True}, {0: True})])
    assert (found.difference, found.interval) == (-0.5, [-1, 1])


def test_a_bad_what_if(db, story):
    for change, message in (
        ({}, "Give a change"),
        ({"silence": "adda"}, "Did you mean"),
        ({"rules": {"talk_chanse": 1}}, "Did you mean 'talk_chance'"),
    ):
        with pytest.raises(InputError, match=message):
            db.what_if(story("follow: theft"), **change)


def test_intervals_match_the_tables():
    assert statistics.wilson(0, 20) == [0, 0.1611]
    assert statistics.wilson(81, 263) == [0.2553, 0.3662]
    assert statistics.around_mean([1, 2, 3, 4, 5]) == pytest.approx([1.037, 4.963], abs=0.04)


@pytest.mark.parametrize(
    ("text", "message", "column"),
    [
        ("expect: {who: adda, knows: theft}", "no person or group 'adda'", 15),
        ("expect: {knows: thef}", "no claim 'thef'", 17),
        ("expect: {believes: theft, slots: {thief: rok}}", "no person 'rok'", 42),
        ("expect: {knows: theft, resents: ada}", "just one of", 1),
        ("expect: {knows: theft, holds: often}", "always, never, or a share", 31),
        ("expect: {knows: theft, by: day 3}", "outside the story", 28),
        ("actions: {at: day 1 09:00, move: {who: you, place: in}}", "no place 'in'", 52),
        ("actions: {at: day 1 09:00, add: {fragment: {fcts: {a: b}}}}", "mean 'facts'", 28),
        ("actions: {at: day 1 09:00, bribes: ada}", "not a key here", 28),
        ("actions: {at: day 1 09:00, pardon: {who: you, claim: thef}}", "no claim 'thef'", 54),
        ("actions: {at: day 1 09:00, blackmail: {npc: ada, claim: thef}}", "no claim 'thef'", 57),
    ],
)
def test_a_bad_story_gets_located_errors(story, text, message, column):
    with pytest.raises(ContentError, match=message) as caught:
        read_story(story(text))
    assert [(problem.line, problem.column) for problem in caught.value.problems] == [(3, column)]


def test_a_story_can_name_what_a_mystery_makes_for_its_seed(db, write):
    text = f"""
world: {SHIPPED / "starter" / "mystery.yaml"}
until: day 2 08:00
expect: [{{happens: murder}}, {{that: {{not: {{verdict: {{who-did-it: proved}}}}}}}}]"""
    assert db.test(write(text), seeds=1).passed


def test_a_misspelt_id_cannot_pass_for_one_that_a_mystery_makes(db, write):
    text = f"""
world: {SHIPPED / "starter" / "mystery.yaml"}
until: day 2 08:00
expect: {{who: you, never_hears: murdr}}"""
    with pytest.raises(ContentError, match=r":3:\d+: .*'murdr'. Did you mean 'murder'"):
        db.test(write(text), seeds=2)


MORE = """facts: {debt: The mill is in debt}
npcs: {gus: {schedule: inn}}
events: [{id: raid, kind: theft, at: day 1 10:00, place: inn, slots: {thief: gus, item: flour}}]
"""


@pytest.mark.parametrize("verb", ["add", "patch"])
@pytest.mark.parametrize(
    ("expected", "message"),
    [
        ("who: gus, never_hears: dept", "no claim 'dept'"),
        ("who: gus, never_hears: mill", "no claim 'mill'"),
        ("who: gus, never_hears: gus", "no claim 'gus'"),
        ("who: debt, never_hears: debt", "no person or group 'debt'"),
        ("believes: raid, slots: {thief: guss}", "no person 'guss'"),
        ("believes: raid, slots: {theif: gus}", "no slot 'theif'"),
    ],
)
def test_nor_for_one_that_the_story_adds(story, write, verb, expected, message):
    write(MORE, "add.yaml"), write(f"extends: world.yaml\n{MORE}", "patch.yaml")
    text = f"actions: [{{at: day 1 09:00, {verb}: {verb}.yaml}}]\nexpect: [{{%s}}]"
    read_story(story(text % "who: gus, never_hears: debt}, {believes: raid, slots: {thief: gus}"))
    with pytest.raises(ContentError, match=message):
        read_story(story(text % expected))


def test_a_story_can_ask_who_knows_where_a_thing_is(db, story, write):
    write(WORLD + "documents: {key: {place: inn, owner: ada, spot: a drawer}}", "world.yaml")
    text = "expect: {who: ada, believes: where.key, slots: {place: inn}, by: day 1 09:00}"
    assert db.test(story(text), seeds=1).passed


@pytest.mark.parametrize("name", ["whiterun", "sova", "mall", "manor"])
def test_the_shipped_stories_pass(db, name):
    found = db.test(name, seeds=1)
    assert (found.passed, found.skipped, len(found.expectations) >= 3) == (True, [], True)


def test_the_commands(cli, story, tmp_path):
    failing, xml = (
        story("expect: [{who: ada, never_hears: theft}, {happens: theft}]"),
        tmp_path / "out.xml",
    )
    shown = cli("test", failing, "--seeds", "2", "--junit", xml, status=1)
    assert "In seed 0: It reached Ada on day 1 09:00." in shown
    assert [len(case) for case in ElementTree.parse(xml).iter("testcase")] == [1, 0]
    verdict = cli("test", failing, "--seeds", "1", "--json", status=1)["expectations"][0]
    assert {"text", "share", "passed", "failing_seeds"} <= verdict.keys()
    assert "reach" in cli(
        "what-if", failing, "--seeds", "2", "--tie", "ada", "ben", "-5", "--tell", "rook", "theft"
    )
    first, second, third = (unique_name() for _ in range(3))
    cli("init", tmp_path / "world.yaml", "--world", first)
    cli("fork", second), cli("do", "help", "ada")
    assert "They part at tick 0" in cli("diff", first, second)
    assert "have the same history" in cli("replay", tmp_path / "world.yaml", third)


def test_the_plugin_makes_worlds_from_text_and_dicts(kgsim_world):
    for source in ("npcs:\n  ada: {}", {"npcs": {"ada": {}}}):
        assert kgsim_world(source, seed=3).status().seed == 3


def test_the_plugin_costs_nothing_until_it_is_used(tmp_path):
    (tmp_path / "test_plain.py").write_text(
        "import sys\ndef test_it():\n    assert 'pytest_kgsim' in sys.modules\n"
        "    assert not {'kgsim', 'neo4j'} & set(sys.modules)\n"
    )
    assert subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path).returncode == 0
