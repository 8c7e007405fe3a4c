"""What earlier releases played out, and all that programs can rely on, is still so."""

import json
from pathlib import Path

import pytest
from kgsim.cli.app import app
from kgsim.cli.main import main

from tests.conftest import unique_name
from tests.release.history import RUNS, golden, history
from tests.release.surface import surface


@pytest.mark.parametrize(("story", "seed"), RUNS)
def test_a_shipped_story_plays_out_as_it_did(cli, db, story, seed):
    name = cli("demo", story, "--seed", seed, "--world", unique_name(), "--json")["world"]
    assert history(db.open(name)) == golden(story, seed).read_text("utf-8").splitlines()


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
