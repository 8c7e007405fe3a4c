"""A command replaces a file of the kind that it writes, and no other."""

import gzip

import pytest

from kgsim import InputError
from tests.conftest import WORLDS

TOWN = b"npcs: {ada: }\n"
OTHERS = (TOWN, b'{"npcs": {"ada": null}}', b"<!doctype html><p>Mine", gzip.compress(TOWN))


@pytest.fixture(params=["export", "report", "seed", "test"])
def command(request, village, write):
    world = village()
    story = {"world": str(WORLDS / "village.yaml"), "until": "day 1 09:00", "seeds": 1}
    story["expect"] = {"resents": "ada", "holds": "never"}
    return {
        "export": ["export", "-w", world.name],
        "report": ["report", "-w", world.name, "--out"],
        "seed": ["seed", WORLDS / "village.yaml", "--out"],
        "test": ["test", write(story), "--junit"],
    }[request.param]


def test_only_a_file_of_the_same_kind_is_replaced_unasked(cli, command, tmp_path):
    file = tmp_path / "town.yaml"
    for mine in OTHERS:
        file.write_bytes(mine)
        assert "left as it is" in cli(*command, file, status=2)
        assert file.read_bytes() == mine
    cli(*command, file, "--overwrite")
    assert file.read_bytes() not in OTHERS
    cli(*command, file)
    file.write_bytes(b"")  # as a program's temporary file is
    cli(*command, file)
    assert file.read_bytes()


def test_a_report_does_not_replace_a_save(village, tmp_path):
    world, file = village(), tmp_path / "mine"
    world.export(file)
    with pytest.raises(InputError, match="is not a kgsim report"):
        world.report(file)
    world.report(file, overwrite=True)
    assert file.read_text("utf-8").startswith("<!doctype html>")
