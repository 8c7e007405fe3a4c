"""Time seeds of the Whiterun story together and one by one, and watch the memory of a sweep."""

import argparse
from time import perf_counter

import psutil

from benchmarks.bench import fresh_bench, machine
from kgsim import Database
from kgsim.authoring.screenplay import read_story
from kgsim.progress import silent
from kgsim.stories import sweeps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    options, story = parser.parse_args(), read_story("whiterun")
    with fresh_bench() as bench:

        def timed(seeds: range) -> float:
            began = perf_counter()
            with sweeps.played(bench.store, story, seeds, [], silent):
                pass
            return perf_counter() - began

        Database(bench.store).test("whiterun", seeds=20)  # to warm up
        together = alone = 0.0
        print(machine())
        for batch in sweeps.batches(story, options.seeds):
            together += timed(batch)
            megabytes = psutil.Process().memory_info().rss / 1e6
            alone += sum(timed(range(seed, seed + 1)) for seed in batch)
            times = f"{together:.0f} s together, {alone:.0f} s one by one"
            print(f"{batch.stop} seeds: {times}, {megabytes:.0f} MB", flush=True)
    print(f"one by one / together: {alone / together:.1f}")


if __name__ == "__main__":
    main()
