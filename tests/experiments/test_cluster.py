"""Sweeps on Dask give what they give in one process, whatever happens to a worker."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import psutil
import pytest
from distributed import Client

import kgsim
from kgsim.local_neo4j.managed import ManagedServer
from kgsim.local_neo4j.settings import Settings
from tests.conftest import WORLDS
from tests.experiments.test_solving import mystery


@pytest.fixture
def story(write):
    write({"extends": str(WORLDS / "village.yaml"), "rules": {"talk_chance": 0.8}}, "village.yaml")
    write("npcs: {gil: {schedule: inn}}", "newcomer.yaml")
    return write("""
        world: village.yaml
        until: day 1 12:00
        seeds: 12
        actions:
          - {at: day 1 09:00, add: newcomer.yaml}
          - {at: day 1 09:00, event: {kind: theft, id: pinch, place: inn, witnesses: [ada, ben]}}
        expect:
          - {knows: pinch, by: day 1 11:00, share: 40%}
          - {who: gil, knows: pinch, by: day 1 12:00}
    """)


@contextmanager
def dask(*words, **options):
    command = [
        sys.executable,
        "-m",
        "dask",
        *map(str, words),
        "--host",
        "127.0.0.1",
        "--no-dashboard",
    ]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield
        finally:
            process.terminate()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def scratch_worlds(db):
    return db._store.ask("worlds/owned") + db._store.ask("worlds/unlisted")


def test_local_workers_give_the_same_results(db, story, write):
    alone = db.test(story, coverage=True)
    assert 0 < alone.expectations[1].share < 1
    assert db.test(story, coverage=True, workers=2) == alone
    source = write(mystery(["favor"]))
    assert db.solve(source, seeds=3, workers=2) == db.solve(source, seeds=3)


def test_a_worker_is_killed_and_nothing_is_lost_or_left(db, address, story, tmp_path):
    alone, port = db.test(story), free_port()
    changed = db.what_if(story, silence="ada")
    scheduler, server = f"tcp://127.0.0.1:{port}", ManagedServer(Settings(home=tmp_path / "home"))
    # One worker has a managed server to itself, and the other is told of the tests' server.
    workers = {
        "one": {"KGSIM_HOME": str(tmp_path / "home")},
        "other": {"NEO4J_URI": address.uri, "NEO4J_PASSWORD": address.password},
    }
    with ExitStack() as stack:
        stack.enter_context(dask("scheduler", "--port", port))
        stack.callback(server.stop)
        for name, variables in workers.items():
            words = "worker", scheduler, "--nthreads", 1, "--name", name
            stack.enter_context(dask(*words, env=os.environ | variables))
        victims_db = stack.enter_context(
            kgsim.connect(server.start().uri, password=server.password())
        )
        client = stack.enter_context(Client(scheduler, timeout=60, set_as_default=False))
        client.wait_for_workers(2, 60)
        killed = []

        def kill_one(task, done, total):
            """As soon as it has a world of its own making to leave behind."""
            (tmp_path / "newcomer.yaml").write_text("")  # workers get the content with the task
            for row in () if killed else victims_db._store.ask("worlds/owned")[:1]:
                killed.append(victim := psutil.Process(int(row["owner"].split()[1])))
                victim.kill()

        found = db.test(story, scheduler=scheduler, progress=kill_one)
        assert killed
        assert found == alone
        (tmp_path / "newcomer.yaml").write_text("npcs: {gil: {schedule: inn}}")
        assert db.what_if(story, silence="ada", scheduler=scheduler) == changed
        assert scratch_worlds(victims_db) == []
        owners = {int(row["owner"].split()[1]) for row in db._store.ask("worlds/owned")}
        assert owners.isdisjoint(client.run(os.getpid).values())


def test_a_scheduler_that_does_not_answer_gets_a_clear_error(cli, story):
    said = cli("test", story, "--scheduler", f"127.0.0.1:{free_port()}", status=1)
    assert "No Dask scheduler answers" in said
    assert "just one of" in cli("test", story, "--workers", 2, "--scheduler", "x", status=2)
    assert "from 1 to" in cli("test", story, "--workers", 0, status=2)


def test_without_dask_the_error_names_the_extra(db, story, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "kgsim.experiments.cluster", raising=False)
    monkeypatch.delattr("kgsim.experiments.cluster", raising=False)
    with pytest.raises(kgsim.InputError, match="extra 'cluster'"):
        db.test(story, workers=2)
