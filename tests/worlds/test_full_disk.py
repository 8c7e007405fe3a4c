"""Wherever a file cannot be written, the error says so and nothing is left half made."""

import io
from contextlib import contextmanager

import pytest

from kgsim import KgsimError
from tests.conftest import WORLDS, unique_name

resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")


@pytest.fixture
def full_disk(monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)  # or Python would keep half a module

    @contextmanager
    def full():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full


def test_a_full_temporary_folder_is_named_as_the_cause(db, village, full_disk):
    world, name, target = village(), unique_name(), io.BytesIO()
    world.export(save := io.BytesIO())
    for call in (
        lambda: world.fork(name),
        lambda: world.replay(WORLDS / "village.yaml", name),
        lambda: world.export(target),
        lambda: db.import_(io.BytesIO(save.getvalue()), name=name),
    ):
        with pytest.raises(KgsimError, match=r"temporary file.*TMPDIR") as failure, full_disk():
            call()
        assert failure.value.code == "cannot_write"
    assert (name in db.worlds(), target.getvalue()) == (False, b"")


def test_a_home_that_cannot_be_written_to_is_named(cli, db, tmp_path):
    (tmp_path / "home").write_text("A file is in the way.")
    name = unique_name()
    message = cli("init", WORLDS / "village.yaml", "--world", name, status=1)
    assert f"The world '{name}' is there, but is not the current one. Cannot make" in message
    assert name in db.worlds()
    assert "Cannot make the folder" in cli("browser", "--world", name, status=2)
