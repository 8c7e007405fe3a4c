"""Users' text cannot steer a terminal or start a line of its own, in any kind of output."""

import io
import re
from xml.etree import ElementTree

import pytest

import kgsim
from tests.conftest import unique_name

ODD = "\x1b[2J\x9b1m\x85\u2028\u2029\u202e\u2066\r\nFORGED"
TOWN = {
    "name": f"Town{ODD}",
    "rules": {"talk_chance": 1},
    "places": {"inn": {"name": f"Inn{ODD}"}},
    "npcs": {
        "you": {"player": True, "schedule": "inn"},
        "ada": {"name": f"Ada{ODD}", "voice": ODD, "schedule": "inn", "knows": {"x": "direct"}},
    },
    "facts": {"x": f"Rain{ODD}"},
    "lines": {"hello": {"speaker": "ada", "text": f"Hello{ODD}", "grants": "x"}},
}
COMMANDS = (
    "status; npc ada; people; beliefs you; why you x; rumor x; blame x; log; lines ada; "
    "perspective ada; perspective ada --prompt; path ada you; do help ada; obligations; recap"
)


def assert_harmless(text):
    assert "FORGED" in text
    assert re.findall(r"(?m)[^\n -~█░├└│─]|^[\s│]*FORGED", text) == []


def test_the_terminal_prompts_and_play(cli, write, monkeypatch):
    monkeypatch.setenv("COLUMNS", "2000")
    monkeypatch.setattr("sys.stdin", io.StringIO("look\ntalk ada\nnotebook"))
    world = "--world", unique_name()
    assert_harmless(cli("play", write(TOWN), *world))
    for command in COMMANDS.split("; "):
        assert_harmless(cli(*command.split(), *world))
    assert_harmless(cli("npc", f"nobody{ODD}", *world, status=2))


def test_errors_in_python(village):
    with pytest.raises(kgsim.InputError) as refusal:
        village().npc(f"nobody{ODD}")
    assert_harmless(str(refusal.value))
    with pytest.raises(kgsim.ContentError) as problems:
        kgsim.seed({"npcs": {"ada": {"one\nFORGED": 1, "two\nFORGED": 2}}})
    assert_harmless(str(problems.value))
    assert len(str(problems.value).splitlines()) == 2


def test_a_dict_may_hold_what_a_file_may():
    assert kgsim.check(TOWN).errors == []


def test_junit(cli, write, tmp_path):
    expect = {"who": "you", "never_hears": "x", "text": f"Quiet{ODD}"}
    story = {"world": write(TOWN).name, "until": "day 1 02:00", "seeds": 1, "expect": expect}
    story["actions"] = {"at": "day 1 00:00", "talk": "ada"}
    cli("test", write(story), "--junit", tmp_path / "out.xml", status=1)
    case = ElementTree.parse(tmp_path / "out.xml").find(".//testcase")
    assert_harmless(case.get("name"))
    assert_harmless(case.find("failure").text)
