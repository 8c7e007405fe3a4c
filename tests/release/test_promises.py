"""What earlier releases played out, and all that programs can rely on, is still so."""

import json
import re
from pathlib import Path

import pytest
from kgsim.cli.app import app
from kgsim.cli.main import main

from kgsim.api.demo import play, story_of
from tests.conftest import WORLDS, unique_name
from tests.release.history import RUNS, golden, history
from tests.release.surface import surface
from tests.telling import said


@pytest.mark.parametrize(("story", "seed"), RUNS)
def test_a_shipped_story_plays_out_as_it_did(cli, db, story, seed):
    name = cli("demo", story, "--seed", seed, "--world", unique_name(), "--json")["world"]
    assert history(db.open(name)) == golden(story, seed).read_text("utf-8").splitlines()


def test_with_the_newer_rules_off_a_story_plays_out_as_in_the_first_release(db):
    """But for the wording, which has been corrected."""
    page = (Path(__file__).parents[2] / "docs/upgrading.md").read_text("utf-8")
    off = dict(re.findall(r"\| `(\w+): (\w+)` \|", page))
    story = story_of("sova")
    world = db.init(
        {"extends": "sova", "rules": off}, name=unique_name(), character=story.character
    )
    list(play(world, story))
    then = golden("sova", "0-by-the-first-rules").read_text("utf-8").splitlines()
    spoken = re.compile(r"(\|volunteered\|.*\|).*")
    assert [spoken.sub(r"\1", row) for row in history(world)] == [
        spoken.sub(r"\1", row) for row in then
    ]


def test_a_world_of_the_first_release_keeps_its_rules_and_takes_the_new_verbs(db):
    world = db.import_(WORLDS / "format-1.kgsim", name=unique_name())
    world.patch({"extends": str(WORLDS / "village.yaml"), "npcs": {"you": {"player": True}}})
    world.do.arrive({"you": "inn", "ben": "inn"})
    world.do.event("crime", id="wrong", place="inn", slots={"perpetrator": "rook"}, witnesses="you")
    world.do.accuse("ben", "wrong")
    assert world.why("ben", "wrong").belief.slots["perpetrator"] == "ben"
    first, second, third = (world.do.bribe("ada").axes["trust"] for _ in range(3))
    assert third - second == second - first == 10
    assert said(world.do.confront("ben", "wrong")) == ["That is the first I have heard of it."]


def test_all_that_a_release_offered_is_still_there(cli, village, tmp_path, capsys):
    def run(*words):
        capsys.readouterr()
        with pytest.raises(SystemExit):
            main(list(words))
        printed = capsys.readouterr()
        return json.loads(printed.out or pytest.fail(printed.err))

    today = surface(app, run, village(), tmp_path)
    (*releases,) = Path(__file__).parent.glob("surface-*.txt")
    promised = {line for file in releases for line in file.read_text("utf-8").splitlines()}
    assert len(promised) > 1000
    assert sorted(promised - today) == []
