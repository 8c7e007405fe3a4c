"""What each system adds to a tick. The towns step turn and turn about, to meet the same noise."""

import argparse
import json
from collections import Counter
from statistics import mean, median
from time import perf_counter

from benchmarks.bench import fresh_bench, machine
from benchmarks.tick import Meter
from benchmarks.town import town
from kgsim import Database

TOWNS: dict[str, tuple[str, ...]] = {
    "gossip-alone": (),
    "contradictions": ("contradictions",),
    "player": ("player",),
    "player-and-harm": ("player", "harm"),
    "temperaments": ("temperaments",),
    "dormant": ("dormant",),
}
_FEELINGS = """
MATCH (npc:NPC {world: $world, keen: true})
WITH npc.feelings IS NULL AS never_written, coalesce(npc.feelings, 0) AS feelings
RETURN count(*) AS people, sum(toInteger(never_written)) AS never_written, sum(feelings) AS feelings
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("towns", nargs="*", default=list(TOWNS)[1:], help=", ".join(TOWNS))
    parser.add_argument("--npcs", type=int, default=1000)
    parser.add_argument("--warm-up", type=int, default=400)
    parser.add_argument("--ticks", type=int, default=96)
    options = parser.parse_args()
    with fresh_bench() as bench:
        db, worlds = Database(bench.store), {}
        for name in ("gossip-alone", *options.towns):
            content = town(options.npcs, options.warm_up + options.ticks, systems=TOWNS[name])
            if "player" not in TOWNS[name]:
                content["rules"] = {"meetings_to_tie": "never"}
            source = bench.folder / f"{name}.yaml"
            source.write_text(json.dumps(content))
            worlds[name] = db.init(source, name=name)
            worlds[name].step(options.warm_up, log=False)
        seconds: dict[str, list[float]] = {name: [] for name in worlds}
        tellings: dict[str, list[int]] = {name: [] for name in worlds}
        statements: dict[str, Counter[str]] = {name: Counter() for name in worlds}
        for _ in range(options.ticks):
            for name, world in worlds.items():
                bench.store.observer = meter = Meter()
                began = perf_counter()
                tellings[name].append(world.step(log=False).tellings)
                seconds[name].append(perf_counter() - began)
                statements[name].update(meter.seconds)
        feelings = worlds["temperaments"].query(_FEELINGS)[0] if "temperaments" in worlds else {}
    print(f"{options.npcs} NPCs, {options.ticks} ticks after {options.warm_up}. {machine()}")
    for name, ticks in seconds.items():
        more = median(ticks) / median(seconds["gossip-alone"]) - 1
        told = mean(tellings[name])
        print(f"{name}: {median(ticks) * 1000:.0f} ms, {more:+.0%}, {told:.0f} tellings")
        times = (
            (n[5:], total * 1000 / options.ticks) for n, total in statements[name].most_common()
        )
        print("  " + ", ".join(f"{statement} {ms:.1f}" for statement, ms in times if ms >= 0.1))
    if feelings:
        print(f"with a temperament: {feelings}")


if __name__ == "__main__":
    main()
