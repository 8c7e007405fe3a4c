"""Give everyone in a contact file one fact, and check every arrival against plain arithmetic."""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from time import perf_counter
from typing import Any
from zipfile import ZipFile

from benchmarks.bench import fresh_bench, machine
from kgsim import Database, World

TICK = 20
Row = tuple[int, str, str]
Arrivals = dict[tuple[str, str], int]
"""When each person first had each other person's fact."""
_ARRIVALS = """
MATCH (:NPC {world: $world})-[:BELIEVES]->(belief) WHERE belief.claim STARTS WITH 'fact-'
RETURN belief.holder AS holder, substring(belief.claim, 5) AS source, belief.since AS since
"""


def people_in(rows: list[Row]) -> list[str]:
    return sorted({person for _, *pair in rows for person in pair})


def office(rows: list[Row], file: Path) -> dict[str, Any]:
    people = people_in(rows)
    return {
        "name": "office",
        "tick": f"{TICK}s",
        "rules": {"preset": "lossless"},
        "contacts": str(file),
        "npcs": {person: {"knows": {f"fact-{person}": "direct"}} for person in people},
        "facts": {f"fact-{person}": {"text": f"The news of {person}"} for person in people},
    }


def calculated(rows: list[Row]) -> Arrivals:
    """Earliest arrival over paths that go forward in time. It shares no code with kgsim."""
    by_time: dict[int, list[tuple[str, str]]] = defaultdict(list)
    for at, one, other in rows:
        by_time[at + -at % TICK] += [(one, other), (other, one)]
    known = {person: {person} for person in people_in(rows)}
    arrivals: Arrivals = {}
    for at in sorted(by_time):
        news = [(to, known[teller] - known[to]) for teller, to in by_time[at]]
        for listener, sources in news:
            known[listener] |= sources
            arrivals |= {(listener, source): at for source in sources}
    return arrivals


def simulated(world: World) -> Arrivals:
    rows = world.query(_ARRIVALS)
    return {(r["holder"], r["source"]): r["since"] for r in rows if r["holder"] != r["source"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a zip of rows 't i j', as SocioPatterns has them")
    file = parser.parse_args().file.resolve()
    with ZipFile(file) as archive:
        lines = archive.read(archive.namelist()[0]).decode().splitlines()
    rows = [(int(at), one, other) for at, one, other in map(str.split, lines)]
    with fresh_bench() as bench:
        source = bench.folder / "office.yaml"
        source.write_text(json.dumps(office(rows, file)))
        world, began = Database(bench.store).init(source), perf_counter()
        report = world.step(until=max(rows)[0], log=False)
        seconds, found, is_sound = perf_counter() - began, simulated(world), world.verify().passed
    expected, people = calculated(rows), len(people_in(rows))
    wrong = {pair for pair, _ in found.items() ^ expected.items()}
    print(f"{people} people, {len(rows):,} contacts. {machine()}")
    print(f"{report.tick:,} ticks and {report.tellings:,} tellings in {seconds:.0f} s")
    print(f"informed pairs: {len(found):,} of {people * (people - 1):,}")
    print(f"calculated apart: {len(expected):,}. Arrival times that differ: {len(wrong):,}")
    print(f"verify: {'passed' if is_sound else 'failed'}")
    sys.exit(bool(wrong) or not is_sound)


if __name__ == "__main__":
    main()
