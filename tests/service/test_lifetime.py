"""The service is killed in the middle of a game, and ends with its parent."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from benchmarks.serving import serving
from tests.conftest import unique_name
from tests.playing import VILLAGE
from tests.service.conftest import client_of, ok

TICKS = 16


def test_a_game_goes_on_after_a_kill_and_its_retries_double_nothing(db, environment, http):
    undisturbed, world = (db.init(VILLAGE, name=unique_name()) for _ in range(2))
    undisturbed.do.help("ben")
    undisturbed.step(TICKS)

    def play(client):
        for call, given in (("do/help", {"npc": "ben"}), ("step", {"ticks": TICKS})):
            key = {"Idempotency-Key": call}
            ok(client.post(f"/v1/worlds/{world.name}/{call}", json=given, headers=key))

    with serving(environment) as doomed, client_of(doomed) as client, ThreadPoolExecutor() as pool:
        game = pool.submit(play, client)
        while not (world.status().tick or game.done()):
            time.sleep(0.01)
        doomed.process.kill()
        with pytest.raises(httpx.TransportError):
            game.result()
    assert 0 < world.status().tick < TICKS
    play(http)
    assert world.digest() == undisturbed.digest()


def test_it_takes_its_token_from_the_environment_and_ends_with_its_parent(environment, made):
    path, waits = made("village.yaml"), [sys.executable, "-c", "input()"]
    with (
        subprocess.Popen(waits, stdin=subprocess.PIPE) as parent,
        serving(environment | {"KGSIM_TOKEN": "fixed"}, "--parent", parent.pid) as service,
        client_of(service) as client,
        ThreadPoolExecutor() as pool,
    ):
        assert service.token == "fixed"
        cursor = ok(client.get(f"{path}/status"))["cursor"]
        assert client.post("/v1/worlds", json={"source": "pyproject.toml"}).status_code == 403
        poll = pool.submit(client.get, f"{path}/changes?after={cursor}&wait=60")
        time.sleep(0.5)
        parent.kill()
        assert ok(poll.result(timeout=30))["entries"] == []
        service.process.wait(timeout=30)
        assert service.process.stdout.read() == ""
