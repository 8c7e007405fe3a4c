"""Input that is wrong over and over, or past a limit, is refused under a cap on memory."""

import gzip
import io
import sys
from contextlib import contextmanager
from hashlib import sha256

import psutil
import pytest

import kgsim
from kgsim import ContentError, InputError
from kgsim.authoring.loading import load
from kgsim.authoring.story_loading import read_story
from kgsim.core.errors import MOST_PROBLEMS
from kgsim.worlds.saves import archive
from tests.conftest import unique_name

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux keeps to such a cap.")


@contextmanager
def in_little_memory():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_DATA)
    most = psutil.Process().memory_info().data + 200 * 10**6
    resource.setrlimit(resource.RLIMIT_DATA, (most, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, limits)


def repeated(pattern, times):
    return "".join(map(pattern.format, range(times)))


COPIES = repeated("  n{}: *a\n", 3000)
WRONG_ALL_OVER = {
    "unknown keys": "npcs: {ada: }\n" + repeated("key{}: 1\n", 500),
    "copies of a wrong block": "npcs:\n  a: &a {" + repeated("k{}: 1,", 200) + "}\n" + COPIES,
    "empty blocks": "npcs: {ada: }\nevents: [" + "{}, " * 500 + "]",
    "wrong times": "npcs: {ada: {schedule: {" + repeated("'0:00:{0:02}': [], ", 60) + "}}}\n"
    "places: {" + repeated("p{}: {{adjacent: [[]]}}, ", 60) + "}",
    "unknown people": "npcs: {ada: {trusts: {" + repeated("k{}: 1,", 500) + "}}}",
    "one key twice": "npcs: {ada: }\n" + "name: x\n" * 500,
    "one key in many parts": "npcs: {ada: }\n" + "---\nname: x\n" * 500,
    "bad contacts": "npcs: {a: , b: }\ncontacts:\n  rows: |\n" + "    soon a b\n" * 500,
}


@pytest.mark.parametrize("kind", WRONG_ALL_OVER)
def test_only_the_first_problems_of_a_world_are_listed(write, kind):
    with in_little_memory():
        errors = kgsim.check(write(WRONG_ALL_OVER[kind])).errors
    assert (len(errors), errors[-1].message) == (MOST_PROBLEMS + 1, "There are more problems.")


def test_only_the_first_problems_of_a_story_are_listed(write):
    with pytest.raises(ContentError) as refusal:
        read_story(write("world: manor\nuntil: day 2\nactions: [" + "{}, " * 500 + "]"))
    assert len(refusal.value.problems) == MOST_PROBLEMS + 1
    assert [problem.column for problem in refusal.value.problems[:3]] == [11, 15, 19]


def test_a_refused_action_names_a_few_faults_and_cuts_a_long_value_short(village):
    world, wrong = village(), {"brief": {"claim": "x", "who": ["ada", *[{}] * 10**6]}}
    with pytest.raises(InputError, match=r"who\.1: .*who\.5: [^:]*: [^:]*$"), in_little_memory():
        world.do_all([wrong])
    with pytest.raises(InputError, match=r"^There is no person 'x{900,1000}\.\.\.x{900,1000}'"):
        world.npc("x" * 10**6)


@pytest.mark.parametrize(
    ("world", "contacts", "words"),
    [
        ("npcs:\n  a: &a {about: " + "é" * 10**5 + "}\n" + COPIES, "", "50 MB of text"),
        ("npcs: {ada: }\n" + "#a\n" * 5_000_001, "", "5,000,000 lines"),
        ("npcs: {a: , b: }\ncontacts: met.txt", "1 a b\n" * 5_000_001, "5,000,000 lines"),
        ("npcs: {a: , b: }\ncontacts: met.txt", "1,a,b" + ",no" * 10**5, "100,000 characters"),
    ],
    ids=["aliased text", "lines", "lines of contacts", "a line of contacts"],
)
def test_a_file_past_a_limit(tmp_path, world, contacts, words):
    (tmp_path / "world.yaml").write_text(world, "utf-8")
    (tmp_path / "met.txt").write_text(contacts)
    with pytest.raises(InputError, match=words), in_little_memory():
        load(tmp_path)


def test_a_dict_that_holds_itself_many_times_over():
    shared = "x" * 1000
    for _ in range(9):
        shared = [shared] * 9
    with pytest.raises(InputError, match="50 MB"), in_little_memory():
        load({"about": shared})


@pytest.mark.parametrize(
    ("rows", "words"),
    [(10**5, "not in the model"), (5 * 10**6, "past the limits")],
)
def test_a_small_save_that_unpacks_to_many_wrong_rows(db, village, rows, words):
    village().export(good := io.BytesIO())
    body = b"".join(gzip.decompress(good.getvalue()).splitlines(keepends=True)[:2])
    body += b'{"nodes":"Claim","rows":[%s{}]}\n' % (b"{}," * rows)
    save = gzip.compress(body + b'{"sha256":"%s"}\n' % sha256(body).hexdigest().encode(), 1)
    with pytest.raises(InputError, match=words), in_little_memory():
        db.import_(io.BytesIO(save), name=unique_name())


def test_what_stands_in_a_saves_text_is_not_counted_as_values(db, village, monkeypatch):
    world = village("about: '" + '{[",:\\' * 5000 + "'")
    monkeypatch.setattr(archive, "MAX_VALUES", 20_000)
    world.export(save := io.BytesIO())
    save.seek(0)
    assert db.import_(save, name=unique_name()).digest() == world.digest()


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("do_all", lambda: {"actions": [1] * 10**6}),
        ("do_brief", lambda: {"claim": "x", "who": [1] * 10**6}),
        ("do_arrive", lambda: {"places": dict.fromkeys(map(str, range(300_000)), 1)}),
    ],
)
def test_the_arguments_of_a_route_or_a_tool(tool, given):
    from kgsim.adapters.mcp.designer import tools

    checked, given = dict(tools(str, True, None))[tool].checked, given()
    with pytest.raises(InputError, match="has 1 in place of"), in_little_memory():
        checked(given)
