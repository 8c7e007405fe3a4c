"""Time the tick beside its write floor, turn and turn about, so that both meet the same noise."""

import argparse
from collections import Counter
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter

from neo4j import ResultSummary

from benchmarks.bench import Bench, fresh_bench, machine
from benchmarks.town import ALL_ON, SYSTEMS, write_town
from kgsim import Database, World
from kgsim.graph.store import Store

FLOOR = Path(__file__).with_name("floor.cypher").read_text()
INDEXED_PROPERTIES = 4


class Meter:
    """Counts what one tick writes, and times its statements."""

    def __init__(self) -> None:
        self.writes: Counter[str] = Counter()
        self.seconds: dict[str, float] = {}
        self._last = perf_counter()

    def __call__(self, name: str, summary: ResultSummary) -> None:
        counters, now = summary.counters, perf_counter()
        self.writes.update(
            nodes=counters.nodes_created,
            edges=counters.relationships_created,
            properties=counters.properties_set,
        )
        self.seconds[name] = self.seconds.get(name, 0) + now - self._last
        self._last = now


def time_floor(store: Store, writes: Counter[str], beliefs: int, people: int, turn: int) -> float:
    each, fuller = divmod(writes["properties"] - beliefs * INDEXED_PROPERTIES, writes["nodes"])
    fillers = [{f"p{i}": i for i in range(size)} for size in (each, each + 1)]
    given = dict(writes, beliefs=beliefs, people=people, round=turn, fuller=fuller, fillers=fillers)
    began = perf_counter()
    with store.session() as session:
        counters = session.execute_write(lambda tx: tx.run(FLOOR, given).consume().counters)
    seconds = perf_counter() - began
    written = counters.nodes_created, counters.relationships_created, counters.properties_set
    assert written == (writes["nodes"], writes["edges"], writes["properties"])
    return seconds


def count_beliefs(world: World) -> int:
    return int(world.query("MATCH (belief:Belief) RETURN count(belief) AS n")[0]["n"])


def measure(store: Store, world: World, people: int, turn: int, log: bool) -> dict[str, float]:
    beliefs_before = count_beliefs(world)
    store.observer = meter = Meter()
    began = perf_counter()
    report = world.step(log=log)
    seconds = perf_counter() - began
    store.observer = None
    beliefs = count_beliefs(world) - beliefs_before
    floor = time_floor(store, meter.writes, beliefs, people, turn) if meter.writes["nodes"] else 0
    rest = {"commit and report": seconds - sum(meter.seconds.values())}
    totals = {"tick": seconds, "floor": floor, "tellings": report.tellings}
    return {**totals, **meter.writes, **meter.seconds, **rest}


def run(bench: Bench, people: int, warm_up: int, ticks: int, log: bool, systems: list[str]) -> None:
    source = write_town(bench.folder, people, warm_up + ticks, systems)
    world = Database(bench.store).init(source, replace=True)
    samples = [measure(bench.store, world, people, turn, log) for turn in range(warm_up + ticks)]
    samples = samples[warm_up:]

    def column(name: str) -> list[float]:
        return [sample.get(name, 0) for sample in samples]

    tellings = mean(column("tellings"))
    print(f"{people} NPCs, {ticks} ticks after {warm_up} to warm up, one commit each. {machine()}")
    for name in ("tick", "floor"):
        times = [seconds * 1000 for seconds in column(name)]
        print(f"{name:6} median {median(times):.1f} ms, 95th {quantiles(times, n=20)[-1]:.1f} ms")
    print(f"tick / floor: {median(column('tick')) / median(column('floor')):.2f}")
    print(f"tellings: {tellings:.0f} a tick, {tellings / mean(column('tick')):.0f} a second")
    writes = (
        f"{mean(column(name)) / tellings:.1f} {name}" for name in ("nodes", "edges", "properties")
    )
    print(f"all writes, per telling: {', '.join(writes)}")
    print(f"server memory: {bench.server_megabytes():.0f} MB")
    parts = {name for sample in samples for name in sample if "/" in name or " " in name}
    for name in sorted(parts, key=lambda name: -mean(column(name))):
        print(f"  {name:18} {mean(column(name)) * 1000:6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--npcs", type=int, default=1000)
    parser.add_argument("--warm-up", type=int, default=400)
    parser.add_argument("--ticks", type=int, default=96)
    parser.add_argument("--log", action="store_true", help="also return each telling in words")
    parser.add_argument("--with", dest="systems", nargs="*", choices=SYSTEMS, default=ALL_ON)
    options = parser.parse_args()
    with fresh_bench() as bench:
        run(bench, options.npcs, options.warm_up, options.ticks, options.log, options.systems)


if __name__ == "__main__":
    main()
