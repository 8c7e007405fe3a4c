"""Time seeds of the Whiterun story together and one by one, and watch the memory of a sweep."""

import argparse
from collections.abc import Sequence
from time import perf_counter

import psutil
from more_itertools import sliced

from benchmarks.bench import fresh_bench, machine
from kgsim.authoring.story_loading import read_story
from kgsim.core.progress import silent
from kgsim.experiments import sweeps
from kgsim.experiments.runner import batch_size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    options, story = parser.parse_args(), read_story("whiterun")
    with fresh_bench() as bench:

        def timed(seeds: Sequence[int]) -> float:
            began = perf_counter()
            with sweeps.played(bench.store, story, seeds, [], silent):
                pass
            return perf_counter() - began

        print(machine())
        seeds = options.seeds
        # The first round warms Java up. Memory must not grow from one round to the next.
        for first in (seeds, 0):
            size = batch_size(story.loaded_content.content)
            together = sum(map(timed, sliced(range(first, first + seeds), size)))
            megabytes = psutil.Process().memory_info().rss / 1e6
            print(f"{seeds} seeds together: {together:.0f} s, {megabytes:.0f} MB", flush=True)
        alone = sum(timed(range(seed, seed + 1)) for seed in range(seeds))
    print(f"one by one: {alone:.0f} s, which is {alone / together:.1f} times as long")


if __name__ == "__main__":
    main()
