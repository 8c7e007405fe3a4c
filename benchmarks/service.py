"""What the service adds to a call, its first calls, and fifty games at once."""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep
from typing import Any
from urllib.parse import urlsplit

import psutil

import kgsim
from benchmarks.bench import environment, machine
from benchmarks.game import timed
from benchmarks.serving import Service, serving
from kgsim.local_neo4j.managed import ManagedServer
from kgsim.local_neo4j.settings import Settings

_PLACES = ("market", "dragonsreach", "bannered-mare")
_ASKED = (
    "status", "people", "roster", "rumors", "log", "changes", "scene", "digest", "factions",
    "snapshot?npc=hulda", "beliefs?npc=hulda", "npc?npc=hulda", "lines?npc=hulda",
    "why?npc=proventus&claim=jarl-death", "why_not?npc=you&claim=jarl-death",
    "rumor?claim=jarl-death", "blame?claim=jarl-death", "save",
)  # fmt: skip


class Game:
    """One connection, on the lightest client that Python has."""

    def __init__(self, service: Service, world: str) -> None:
        self._http, self._headers = HTTPConnection(urlsplit(service.url).netloc), service.headers
        self.world, self._keys = world, count()

    def call(self, method: str, path: str, body: object = None) -> Any:
        self._http.request(method, path, json.dumps(body) if body else None, self._headers)
        answer = self._http.getresponse()
        data = answer.read()
        if answer.status >= 300:
            raise RuntimeError(f"{answer.status} {json.loads(data)['code']}")
        return data if path.endswith("/save") else json.loads(data)

    def begin(self, seed: int = 0) -> None:
        self.call("POST", "/v1/worlds", {"source": "whiterun", "name": self.world, "seed": seed})

    def ask(self, question: str) -> Any:
        return self.call("GET", f"/v1/worlds/{self.world}/{question}")

    def do(self, route: str, **given: object) -> Any:
        key = {"key": f"{id(self)}-{next(self._keys)}"}
        return self.call("POST", f"/v1/worlds/{self.world}/{route}", given | key)


def first_calls(service: Service) -> None:
    def play(game: Game) -> dict[str, float]:
        calls: dict[str, Callable[[], object]] = {
            "init": game.begin,
            "step": partial(game.do, "step", duration="8h"),
            "move": partial(game.do, "do/arrive", places={"you": "market", "hulda": "market"}),
            "ask": partial(game.do, "do/ask", npc="hulda", topic="jarl-death"),
            "help": partial(game.do, "do/help", npc="hulda"),
            "event": partial(game.do, "do/event", kind="crime", place="market"),
            "add": partial(game.do, "do/add", fragment={"npcs": {"gus": {"schedule": "market"}}}),
            **{question.partition("?")[0]: partial(game.ask, question) for question in _ASKED},
        }
        return {name: timed(call) for name, call in calls.items()}

    rounds = [play(Game(service, f"first-{number}")) for number in range(9)]
    usual = {name: median(timings[name] for timings in rounds[1:]) for name in rounds[0]}
    worst = {name: max(timings[name] for timings in rounds) for name in usual}
    for name in sorted(usual, key=lambda name: usual[name] / worst[name])[:6]:
        times = f"{worst[name] * 1000:.0f} ms at worst, {usual[name] * 1000:.0f} ms usually"
        print(f"  {name}: {times}, {worst[name] / usual[name]:.1f} times")


def overhead(service: Service, db: kgsim.Database) -> None:
    game = Game(service, "first-1")
    world = db.open("first-2")
    places = cycle(_PLACES)
    keys = count()
    pairs: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
        "status": (world.status, partial(game.ask, "status")),
        "why": (
            partial(world.why, "proventus", "jarl-death"),
            partial(game.ask, "why?npc=proventus&claim=jarl-death"),
        ),
        "snapshot": (partial(world.snapshot, "hulda"), partial(game.ask, "snapshot?npc=hulda")),
        "do move": (
            lambda: world.do.move("you", next(places), key=str(next(keys))),
            lambda: game.do("do/move", who="you", place=next(places)),
        ),
    }
    for name, calls in pairs.items():
        turns = [[timed(call) for call in calls] for _ in range(600)][200:]
        direct, served = (median(times) * 1000 for times in zip(*turns, strict=True))
        print(
            f"  {name}: {direct:.1f} ms in Python, {served:.1f} over HTTP, {served - direct:+.1f}"
        )


def many_games(service: Service, games: int, seconds: int) -> None:
    """Each acts once a second, runs a tick every half minute, and follows its change feed."""
    times: list[float] = []
    errors, over = Counter[str](), Event()

    def prepare(number: int) -> None:
        (game := Game(service, f"game-{games}-{number}")).begin(number)
        game.ask("changes?limit=0")  # a client follows its world from the start
        game.do("step", until="day 1 09:00", log=False)

    def play(number: int) -> None:
        game = Game(service, f"game-{games}-{number}")
        for turn in range(seconds):
            sleep(max(began + number / games + turn - perf_counter(), 0))
            place = _PLACES[turn // 2 % len(_PLACES)]
            act = partial(game.do, "do/arrive", places={"you": place, "hulda": place})
            if turn % 2:
                act = partial(game.do, "do/ask", npc="hulda", topic="jarl-death")
            if turn % 30 == number % 15 * 2:
                act = partial(game.do, "step")
            elif turn % 30 == number % 15 * 2 + 1:
                act = partial(game.do, "do/move", who="you", place=place)
            try:
                times.append(timed(act))
            except (RuntimeError, OSError) as error:
                errors[str(error)] += 1

    def follow(number: int) -> None:
        game = Game(service, f"game-{games}-{number}")
        cursor = game.ask("status")["cursor"]
        while not over.is_set():
            cursor = game.ask(f"changes?after={cursor}&wait=5")["cursor"]

    for number in range(games):
        prepare(number)
    memory, began = [], perf_counter()
    with ThreadPoolExecutor(2 * games) as pool:
        followers = [pool.submit(follow, number) for number in range(games)]
        players = [pool.submit(play, number) for number in range(games)]
        for _ in range(5):
            sleep(seconds / 5)
            memory.append(f"{psutil.Process(service.process.pid).memory_info().rss / 1e6:.0f}")
        [player.result() for player in players]
        took = perf_counter() - began
        over.set()
    errors.update(str(follower.exception()) for follower in followers if follower.exception())
    middle, tail = median(times) * 1000, quantiles(times, n=20)[-1] * 1000
    print(f"  {len(times):,} actions in {took:.0f} s, errors: {dict(errors) or 'none'}")
    print(f"  median {middle:.0f} ms, 95th percentile {tail:.0f} ms; MB: {', '.join(memory)}")


def most_requests(service: Service) -> None:
    def flat_out(call: Callable[[Game, int], object], number: int) -> int:
        game, done = Game(service, f"first-{number}"), 0
        while perf_counter() < end:
            call(game, done := done + 1)
        return done

    calls: dict[str, Callable[[Game, int], object]] = {
        "status": lambda game, _: game.ask("status"),
        "do move": lambda game, turn: game.do("do/move", who="you", place=_PLACES[turn % 3]),
    }
    for name, call in calls.items():
        end = perf_counter() + 15
        with ThreadPoolExecutor(4) as pool:
            print(f"  {name}: {sum(pool.map(partial(flat_out, call), range(4))) / 15:.0f} a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=300, help="how long the games go on")
    seconds = parser.parse_args().seconds
    print(machine())
    with TemporaryDirectory() as folder:
        server, began = ManagedServer(Settings(home=Path(folder))), perf_counter()
        try:
            with serving(environment(Path(folder))) as service:
                print(f"ready in a new home: {perf_counter() - began:.0f} s\nslowest first calls:")
                first_calls(service)
                print("a call, at the median:")
                with kgsim.connect(server.status().uri, password=server.password()) as db:
                    overhead(service, db)
                for games, lasting in ((50, seconds), (25, seconds // 5)):
                    print(f"{games} games:")
                    many_games(service, games, lasting)
                print("flat out, on four connections:")
                most_requests(service)
                print(
                    f"Neo4j: {psutil.Process(server.status().pid).memory_info().rss / 1e6:.0f} MB"
                )
            for state in ("running", "stopped"):
                began = perf_counter()
                with serving(environment(Path(folder))):
                    print(f"ready with Neo4j {state}: {perf_counter() - began:.0f} s")
                server.stop()
        finally:
            server.stop()


if __name__ == "__main__":
    main()
