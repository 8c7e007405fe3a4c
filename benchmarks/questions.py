"""Time `why` in a small and a large database, turn and turn about."""

import argparse
import json
from statistics import median
from time import perf_counter

from benchmarks.bench import Bench, fresh_bench, machine
from benchmarks.town import town
from kgsim import Database, World

PEOPLE = 1000
ASKED = 300


def filled(bench: Bench, evidence: int) -> World:
    """The benchmark town, where everyone then witnesses events until there is enough evidence."""
    content = town(PEOPLE, 24)
    content["groups"] = {"everyone": list(content["npcs"])}
    source = bench.folder / "town.yaml"
    source.write_text(json.dumps(content))
    world = Database(bench.store).init(source)
    report = world.step(24, log=False)
    for _ in range((evidence - report.tellings - report.witnessings) // PEOPLE):
        world.do.event("theft", place="place-0", witnesses=["everyone"])
    return world


def time_why(most: int) -> None:
    with fresh_bench() as small, fresh_bench() as large:
        worlds = {10_000: filled(small, 10_000), most: filled(large, most)}
        asks = [
            (h.npc, f"theft-{n}")
            for n in range(20)
            for h in worlds[most].rumor(f"theft-{n}").holders
        ]
        times: dict[int, list[float]] = {size: [] for size in worlds}
        for npc, claim in (asks * 10)[: 3 * ASKED]:
            for size, world in worlds.items():
                began = perf_counter()
                world.why(npc, claim)
                times[size].append(perf_counter() - began)
    medians = {size: median(timings[-ASKED:]) for size, timings in times.items()}
    for size, seconds in medians.items():
        print(f"why, with {size:,} pieces of evidence: {seconds * 1000:.1f} ms")
    print(f"large / small: {medians[most] / medians[10_000]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evidence", type=int, default=1_000_000)
    options = parser.parse_args()
    print(machine())
    time_why(options.evidence)


if __name__ == "__main__":
    main()
