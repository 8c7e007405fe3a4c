"""Readers of the change feed, and worlds that must not hold each other up."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.service.conftest import ok


def socket_to(service, path, query="", **options):
    url = f"{service.url.replace('http', 'ws')}{path}/changes?{query}"
    return connect(url, proxy=None, **options)


def test_a_long_poll_ends_at_the_first_match_whichever_process_causes_it(db, http, made):
    path = made("village.yaml")
    cursor, world = ok(http.get(f"{path}/status"))["cursor"], db.open(path.rpartition("/")[2])
    assert ok(http.get(f"{path}/changes?after={cursor}&wait=0.1")) == {
        "cursor": cursor,
        "entries": [],
    }
    movers = {
        "hut": lambda who, place: http.post(f"{path}/do/move", json={"who": who, "place": place}),
        "mill": world.do.move,
    }
    for place, move in movers.items():
        with ThreadPoolExecutor() as pool:
            asked = {"after": cursor, "wait": 60, "npc": "ada", "kinds": "move"}
            waiting = pool.submit(http.get, f"{path}/changes", params=asked)
            move("ben", place)
            time.sleep(0.4)
            assert not waiting.done()
            move("ada", place)
            found = ok(waiting.result(timeout=30))
        assert [(entry["npc"], entry["place"]) for entry in found["entries"]] == [("ada", place)]
        cursor = found["cursor"]


def test_a_socket_streams_each_entry_once_and_says_when_the_world_goes(service, http, made):
    path, entries = made(), []
    with socket_to(service, path, f"token={service.token}&limit=20") as socket:
        ok(http.post(f"{path}/step", json={"ticks": 3}))
        expected = ok(http.get(f"{path}/changes"))["entries"]
        while len(entries) < len(expected):
            entries += json.loads(socket.recv(timeout=30))["entries"]
        assert entries == expected and len(entries) > 20
        ok(http.delete(path))
        assert json.loads(socket.recv(timeout=30))["code"] == "unknown_world"
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(timeout=30)


def test_a_socket_is_guarded_as_a_request_is(service, made):
    path, right = made("village.yaml"), {"additional_headers": service.headers}
    for query, options, status in (
        ("token=guess", {}, 401),
        ("", right | {"origin": "http://elsewhere.test"}, 403),
    ):
        with (
            pytest.raises(InvalidStatus, match=str(status)),
            socket_to(service, path, query, **options),
        ):
            pass
    for query, code in (("after=c1.0.0.0", "stale_cursor"), ("limit=some", "refused")):
        with socket_to(service, path, query, **right) as socket:
            assert json.loads(socket.recv(timeout=30))["code"] == code


def test_a_world_that_is_busy_holds_up_no_other(db, service, http, made):
    busy, free = made("village.yaml"), made("village.yaml")
    stored = db.open(busy.rpartition("/")[2])._stored

    def hold(transaction):
        stored.hold(transaction)
        steps = [pool.submit(http.post, f"{busy}/step") for _ in range(40)]
        polls = [pool.submit(http.get, f"{busy}/changes") for _ in range(40)]
        time.sleep(0.5)
        assert ok(http.post(f"{free}/step", timeout=20))["tick"] == 1
        assert ok(http.get(f"{free}/changes", timeout=20))["cursor"]
        assert ok(http.get(f"{busy}/status", timeout=20))["tick"] == 0
        return steps, polls

    with ThreadPoolExecutor(80) as pool:
        steps, polls = stored.store.write(hold)
    assert sorted(ok(step.result())["tick"] for step in steps) == list(range(1, 41))
    assert all(poll.result().is_success for poll in polls)
