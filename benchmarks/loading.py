"""Time `check`, `seed` and `init` at two sizes, and the refusal of oversized files."""

import argparse
from pathlib import Path
from statistics import median
from typing import Any

import yaml

from benchmarks.bench import Bench, command, fresh_bench, machine
from benchmarks.town import town

COMMANDS = (["check"], ["seed", "--json"], ["init", "--replace"])
PEOPLE_PER_SITE = 50


def seeded_town(people: int) -> dict[str, Any]:
    """The benchmark town, with a day of events, and a site, a pool and a triangle per 50 people."""
    content = town(people, ticks=48)
    content.update(pools={}, templates={}, triangles={})
    content["groups"] = {"town": list(content["npcs"])}
    for site in range(people // PEOPLE_PER_SITE):
        near = [f"npc-{site * PEOPLE_PER_SITE + n}" for n in range(5)]
        hours = {"09:00": f"place-{site}", "12:00": "routine"}
        hands = {"candidates": "town", "count": 5, "schedule": hours}
        content["pools"][f"boss-{site}"] = {"candidates": near[:3], "intrigue": True}
        content["templates"][f"site-{site}"] = {
            "trust": 30,
            "roles": {"boss": f"boss-{site}", "hand": hands},
        }
        members = {"one": f"boss-{site}", "two": near[3], "three": near[4]}
        content["triangles"][f"feud-{site}"] = {"members": members}
    return content


def time_loading(bench: Bench, people: int, rounds: int) -> float:
    source, total = bench.folder / f"town-{people}.yaml", 0.0
    source.write_text(yaml.safe_dump(seeded_town(people), default_flow_style=None))
    for verb, *flags in COMMANDS:
        names = [["--world", f"w{people}-{n}"] if verb == "init" else [] for n in range(rounds)]
        runs = [command(bench.folder, verb, source, *flags, *name) for name in names]
        seconds, megabytes = median(r[0] for r in runs), max(r[1] for r in runs)
        print(f"{people:7,} NPCs  {verb:6} {seconds:6.2f} s  {megabytes:4.0f} MB")
        total += seconds
    return total


def time_refusals(bench: Bench) -> None:
    aliases = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    oversized = {
        "alias bomb": "a0: &a0 [x]\n" + "".join(aliases),
        "nesting": "a: " + "[" * 100_000,
        "51 MB": "#" * 51_000_000,
        "5,000,001 values": "a: [" + "x," * 5_000_001 + "]",
        "100,001 NPCs": "npcs:\n" + "".join(f"  n{n}: {{name: N}}\n" for n in range(100_001)),
    }
    for name, text in oversized.items():
        path = Path(bench.folder, "oversized.yaml")
        path.write_text(text)
        seconds, megabytes = command(bench.folder, "init", path, status=2)
        print(f"refuse {name:17} {seconds:5.2f} s  {megabytes:4.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with fresh_bench() as bench:
        print(f"Medians of {rounds} runs of each command. {machine()}")
        command(bench.folder, "init", "sova")  # so that planning counts against neither size
        small, large = (time_loading(bench, people, rounds) for people in (1000, 10_000))
        print(f"10,000 / 1,000: {large:.1f} s / {small:.1f} s = {large / small:.1f}")
        time_refusals(bench)


if __name__ == "__main__":
    main()
