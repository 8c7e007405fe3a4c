"""`check`, `new`, `schema` and `seed`, none of which needs a database."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

import kgsim
from kgsim.authoring.reading.sources import SHIPPED, SourceReader, shipped_worlds
from tests.conftest import WORLDS, draws

MILL_LANE = (WORLDS / "mill-lane.yaml").read_text()


def messages(problems):
    return [problem.message for problem in problems]


def test_mistakes_of_every_sort_come_in_one_pass_with_no_false_alarms(write):
    text = MILL_LANE
    for clean, typed in {
        "tick: 30m": "tick: 30",
        "adjacent: [inn]": "adjacent: [in]",
        "    name: Ada": "    nam: Ada",
        "{text: The mill is deep in debt, ": "{",
        "thief: npc,": "thief: nppc,",
        "creditor: you": "creditor: yuo",
        "  you: {": "  ben: {}\n  you: {",
    }.items():
        assert clean in text
        text = text.replace(clean, typed)
    errors = kgsim.check(write(text)).errors
    expected = ["no unit", "place 'in'", "'nam'", "twice", "'text' is missing", "'nppc'", "'yuo'"]
    assert len(errors) == len(expected)
    assert all(part in error.message for part, error in zip(expected, errors, strict=True))


DEAD = """
tick: 1h
places: {inn: , hut: , mill: }
npcs:
  ada: {schedule: {"08:00": inn, "20:00": {sleep: inn}}, trusts: {ben: 69, hermit: 90}}
  ben: {schedule: inn}
  hermit: {schedule: hut}
  owl: {schedule: {"21:10": hut, "21:50": {sleep: hut}}}
  ghost:
facts:
  hoard: {text: Gold, sensitivity: secret, known_by: {ada: direct}}
  ache: {text: Gout, sensitivity: private, known_by: {ada: direct}}
  lost: Nobody knows this
events:
  - {id: unseen, at: day 1 09:00, kind: crime, place: mill}
  - {id: seen, at: day 1 09:00, kind: crime, place: inn}
"""


def test_check_warns_of_what_is_legal_but_dead(write):
    found = kgsim.check(write(DEAD))
    assert found.passed
    assert [(w.line, w.message.partition(":")[0]) for w in found.warnings] == [
        (6, "'hermit' never meets anyone."),
        (7, "'owl' never meets anyone."),
        (8, "'ghost' has no schedule, and so never meets anyone."),
        (10, "Nobody could be told 'hoard'"),
        (12, "Nobody knows 'lost', so nobody can be told."),
        (14, "Nobody can see 'unseen'"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lines: {a: {text: A, grants: mill.det}}", "Did you mean 'mill.debt'?"),
        ("lines: {a: {text: A, speaker: zed}}", "no person or group 'zed'"),
        ("lines: {a: {text: A, requires: {tags: shy}}}", "no tag, trait or mood 'shy'"),
        ("lines: {a: 'Hi, {lisener}'}", "Did you mean 'listener'?"),
        ("lines: {a: {text: A, grants: {flour-theft: {slots: {thief: zed}}}}}", "no person 'zed'"),
        ("lines: {a: {text: A, grants: {mill.debt: {slots: {who: ada}}}}}", "no slot 'who'"),
        ("facts: {b: {text: B, excludes: c}}", "no fact 'c'"),
        ("attributes: {k: {text: K, values: [x, y], exclusive: [x, z]}}", "no value 'z'"),
        ("documents: {d: {place: attic}}", "no place 'attic'"),
        ("npcs: {ada: {cover_story: {mill.debt: rich}}}", "no fact 'rich'"),
        ("npcs: {ada: {traits: shy}}", "Add it under 'traits'"),
        ("phrases: {told: '{telle} said'}", "Did you mean 'teller'?"),
        (
            "facts: {mill.debt: {sensitivity: gated}}\n"
            "lines: {a: {text: A, speaker: ben, grants: mill.debt}}",
            "No speaker of 'a' could ever believe 'mill.debt'",
        ),
    ],
)
def test_check_finds_dialogue_that_refers_to_nothing(write, text, message):
    write(MILL_LANE, "base.yaml")
    found = kgsim.check(write(f"extends: base.yaml\n{text}"))
    (problem,) = found.errors + found.warnings
    assert message in str(problem)


def test_check_names_a_seed_that_fails(write):
    source = write("""
        places: {inn: }
        npcs: {ada: {schedule: inn}, ben: {schedule: {"00:00": {sleep: inn}}}, cy: {schedule: inn}}
        pools: {spy: [ada, ben]}
        events: {id: e, at: day 1, kind: crime, place: inn, witnesses: [spy]}
    """)
    (error,) = kgsim.check(source).errors
    assert (error.line, error.text[error.column - 1 :]) == (4, "spy]}")
    seed = int(error.message.rpartition("seed ")[2].strip(")"))
    with pytest.raises(kgsim.ContentError, match="'ben' is asleep"):
        kgsim.seed(source, seed=seed)


@pytest.mark.parametrize("world", shipped_worlds())
def test_shipped_worlds_are_clean(world):
    found = kgsim.check(world)
    assert (found.errors, found.warnings) == ([], [])


def test_check_exits_by_what_it_finds(offline, write):
    dead, broken = write(DEAD), write("npcs: {ada: {shedule: inn}}")
    assert "6 warnings" in offline("check", dead)
    assert not offline("check", dead, "--strict", "--json", status=1)["passed"]
    assert f"{broken}:1:14: error" in offline("check", broken, status=1)
    assert "no file" in offline("check", "nowhere", status=2)


def test_new_makes_a_clean_world_and_overwrites_nothing(offline, tmp_path):
    folder = tmp_path / "my town"
    offline("new", folder)
    assert "no problems" in offline("check", folder, "--strict")
    wired = (folder / "world.yaml").read_text().splitlines()[0].partition("$schema=")[2]
    assert json.loads((folder / wired).read_text()) == offline("schema", "--json")
    (folder / "world.yaml").write_text("mine")
    assert "not an empty folder" in offline("new", folder, status=2)
    assert (folder / "world.yaml").read_text() == "mine"


def test_seed_prints_a_summary_and_dumps_the_record(offline, tmp_path):
    dump = tmp_path / "seed.json"
    assert "playing smuggler: 17 NPCs" in offline("seed", "sova", "--character", "smuggler")
    record = offline("seed", "sova", "--seed", 3, "--json", "--out", dump)
    saved = json.loads(dump.read_text())
    assert saved["meta"].pop("summary") and saved["meta"].pop("dumped_at")
    assert saved == record == kgsim.seed("sova", seed=3)
    assert "Cannot write" in offline("seed", "sova", "--out", tmp_path / "no" / "x", status=2)


def test_the_checked_schema_is_current():
    assert json.loads((SHIPPED / "world.schema.json").read_text()) == kgsim.schema()


def test_the_schema_takes_every_shipped_file_and_refuses_mistakes():
    Draft7Validator.check_schema(kgsim.schema())
    validator = Draft7Validator(kgsim.schema())
    files = [
        *SHIPPED.glob("worlds/*/*.yaml"),
        *SHIPPED.glob("starter/*.yaml"),
        *WORLDS.glob("*.yaml"),
    ]
    for file in files:
        assert messages(validator.iter_errors(yaml.safe_load(file.read_text()))) == [], file
    for clean, typed in [("schedule", "shedule"), ("40", "140"), ("30m", "30"), ("private", "own")]:
        assert not validator.is_valid(yaml.safe_load(MILL_LANE.replace(clean, typed)))


def _paths(node, path=()):
    yield path
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield from _paths(node[key], (*path, key))


SHUFFLED = json.dumps(SourceReader().read(SHIPPED / "worlds/sova-shuffled"))
PATHS = list(_paths(json.loads(SHUFFLED)))[1:]
IDS = sorted({key for path in PATHS for key in path[:4] if isinstance(key, str)})
VALUES = st.sampled_from(
    [None, [], {}, "0", "true", "hub.courier", "ring.contact", [[]], {"a": {}}]
)


@settings(max_examples=draws(40, 150))
@given(st.lists(st.tuples(st.sampled_from(PATHS), VALUES | st.sampled_from(IDS)), max_size=3))
def test_no_change_to_a_seeded_world_makes_check_crash(write, changes):
    content = json.loads(SHUFFLED)
    for path, value in sorted(changes, key=lambda change: -len(change[0])):
        node = content
        for key in path[:-1]:
            node = node[key]
        node[path[-1]] = value
    found = kgsim.check(write(content, "changed.yaml"), seeds=1)
    assert found.passed != bool(found.errors)
    assert all(problem.line >= 1 and problem.message for problem in found.errors)
