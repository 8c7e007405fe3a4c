"""How the tick grows with size, crowding, age and neighbours, with all systems on.

Worlds that are compared step turn and turn about, so that they meet the same noise.
"""

import argparse
import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from benchmarks.bench import Bench, command, fresh_bench, machine
from benchmarks.town import ALL_ON, TEMPERAMENTS, town
from kgsim import Database, World

# News lasts a day, so after a day and a half a town tells as much as it ever will.
WARM_UP = 72
TIMED = 48
_ONE_NODE = """
MATCH (world:World {kgsim_name: $name})
SET world.kgsim_lock = true REMOVE world.kgsim_lock SET world.actions = world.actions + 1
"""


@dataclass
class Timing:
    seconds: list[float] = field(default_factory=list)
    tellings: int = 0

    @property
    def median(self) -> float:
        return median(self.seconds)

    @property
    def per_telling(self) -> float:
        return sum(self.seconds) / self.tellings

    def __str__(self) -> str:
        usual, slow = self.median * 1000, quantiles(self.seconds, n=20)[-1] * 1000
        tellings = self.tellings / len(self.seconds)
        return f"median {usual:.1f} ms, 95th {slow:.1f} ms, {tellings:.0f} tellings a tick"


def made(bench: Bench, name: str, content: dict[str, Any], ticks: int = WARM_UP) -> World:
    source = bench.folder / "town.yaml"
    source.write_text(json.dumps(content))
    world = Database(bench.store).init(source, name=name)
    world.step(ticks, log=False)
    return world


def in_turn(works: dict[str, World | Callable[[], object]], turns: int = TIMED) -> list[Timing]:
    timings = {name: Timing() for name in works}
    for _ in range(turns):
        for name, work in works.items():
            began = perf_counter()
            if isinstance(work, World):
                timings[name].tellings += work.step(log=False).tellings
            else:
                work()
            timings[name].seconds.append(perf_counter() - began)
    for name, timing in timings.items():
        print(f"  {name}: {timing}")
    return list(timings.values())


def size(bench: Bench) -> str:
    turns, later = TIMED // 2, (4, 16)
    ticks = WARM_UP + turns + sum(later)
    worlds = {f"{n:,} NPCs": made(bench, f"n{n}", town(n, ticks, 0, ALL_ON)) for n in (1000, 10000)}
    small, large = in_turn(dict(worlds), turns)
    for count in later:
        megabytes = command(bench.folder, "step", str(count), "-w", "n10000")[1]
        print(f"  `kgsim step {count}` at 10,000 NPCs: {megabytes:.0f} MB")
    print(f"  the server: {bench.server_megabytes():.0f} MB")
    return f"10,000 / 1,000: {large.median / small.median:.1f}"


def crowded(people: int, ticks: int, systems: Collection[str]) -> list[dict[str, Any]]:
    """The town, and the same people in one room. Each event has the same ten witnesses in both."""
    spread, random = town(people, ticks, 0, systems), Random(0)
    for event in spread["events"]:
        event["witnesses"] = random.sample(sorted(spread["npcs"]), 10)
    together = {id: npc | {"schedule": "place-0"} for id, npc in spread["npcs"].items()}
    return [spread, spread | {"npcs": together}]


def crowd(bench: Bench) -> str:
    names = ("100 rooms", "one room")
    towns = zip(names, crowded(1000, WARM_UP + TIMED, set(ALL_ON) - {"player"}), strict=True)
    spread, together = in_turn({name: made(bench, name, content) for name, content in towns})
    return f"one room / 100 rooms, per telling: {together.per_telling / spread.per_telling:.2f}"


def player(bench: Bench) -> str:
    """A player overhears the whole room, and each deed there has 1,000 witnesses."""
    world, ticks = made(bench, "player", crowded(1000, TIMED, ALL_ON)[1], 0), []
    for _ in range(TIMED):
        began, report = perf_counter(), world.step(log=False)
        taken = report.tellings + report.overhearings + report.witnessings
        ticks.append((perf_counter() - began, taken, (perf_counter() - began) / taken))
    seconds, accounts, each = zip(*ticks[8:], strict=True)
    half = len(each) // 2
    print(f"  a tick: median {median(seconds):.2f} s, with {median(accounts):.0f} accounts")
    print(f"  an account, later / earlier: {median(each[half:]) / median(each[:half]):.2f}")
    slow, busy = (quantiles(sample, n=20)[-1] / median(sample) for sample in (seconds, accounts))
    return f"95th percentile / median: {slow:.2f} in time, {busy:.2f} in accounts"


def age(bench: Bench) -> str:
    content = town(200, 2000 + 2 * TIMED, 0, (*ALL_ON, "steady"))
    old = made(bench, "old", content, 400)
    young = old.fork("young")
    old.step(1600, log=False)
    early, late = in_turn({"from tick 400": young, "from tick 2,000": old}, 2 * TIMED)
    per_tick, per_telling = late.median / early.median, late.per_telling / early.per_telling
    return f"old / young: {per_tick:.2f} per tick, {per_telling:.2f} per telling"


def neighbours(bench: Bench) -> str:
    content = town(200, 2 * WARM_UP + TIMED, 0, ALL_ON)
    with fresh_bench() as other:
        # Java speeds up with use, so both servers make the others, and one then drops them.
        for server in (bench, other):
            others = [made(server, f"other-{n}", town(50, 24, n), 0) for n in range(100)]
            Database(server.store).step(others, 24, log=False)
        for world in others:
            Database(other.store).drop(world.name)
        servers = {"alone": other, "beside 100": bench}
        alone, beside = in_turn({n: made(s, n, content, 2 * WARM_UP) for n, s in servers.items()})
    return f"beside 100 / alone: {beside.median / alone.median:.2f}"


def idle(bench: Bench) -> str:
    content = town(1000, 0) | {"tick": "1s"}
    world, bare = made(bench, "idle", content), made(bench, "bare", town(10, 0))

    def update_one_node() -> None:
        with bench.store.session() as session:
            session.execute_write(lambda tx: tx.run(_ONE_NODE, name=bare.name).consume())

    for _ in range(5000):
        world.step(log=False)
        update_one_node()
    tick, floor = in_turn({"idle tick": world, "one node": update_one_node}, 2000)
    return f"idle tick / one node: {tick.median / floor.median:.2f}"


def tiers(bench: Bench) -> str:
    content = town(TEMPERAMENTS + 2000, WARM_UP + TIMED, 0, (*ALL_ON, "dormant"))
    for number in range(TEMPERAMENTS, TEMPERAMENTS + 2000):
        content["npcs"][f"npc-{number}"]["tier"] = "background"
    (timing,) = in_turn({"80, 2,000 and 10,000": made(bench, "tiers", content)})
    return f"ticks a second: {1 / timing.median:.1f}"


def village(bench: Bench) -> str:
    found = []
    for name, systems in (("all systems", ALL_ON), ("gossip alone", ())):
        world, began = made(bench, name, town(80, 900, 0, systems), 400), perf_counter()
        world.step(500, log=False)
        found.append(f"{(perf_counter() - began) * 1000 / 500:.0f} ms with {name}")
    return f"a tick of 80 NPCs, in a step of 500: {', '.join(found)}"


MEASURES = {m.__name__: m for m in (idle, village, crowd, player, tiers, age, neighbours, size)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=", ".join(MEASURES))
    names = parser.parse_args().measures or list(MEASURES)
    if unknown := set(names) - set(MEASURES):
        parser.error(f"there is no measure '{min(unknown)}'")
    print(machine())
    for name in names:
        print(f"{name}:", flush=True)
        with fresh_bench() as bench:
            print(f"  {MEASURES[name](bench)}", flush=True)


if __name__ == "__main__":
    main()
