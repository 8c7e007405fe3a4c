"""A world's log, beliefs and ties as text. It uses only the public API, so any release can run it.

`python -m tests.release.history` writes the golden histories again. Do that only for a change
that is meant to alter what a seed plays out, and say in the commit which rule changed.
"""

import subprocess
import sys
from pathlib import Path

import kgsim

FOLDER = Path(__file__).parent / "histories"
RUNS = [(story, seed) for story in ("whiterun", "sova", "mall") for seed in (0, 1, 9)]
RUNS += [("manor", 0)]
TIES = """
MATCH (one:NPC {world: $world})-[tie:TRUSTS]->(other)
RETURN one.id, other.id, tie.trust, tie.fear, tie.greed, tie.loyalty ORDER BY one.id, other.id
"""


def history(world):
    rows = [
        (e.at, e.kind, e.npc, e.told_by, e.place, e.claim, e.outcome, e.text)
        for e in world.log()
        if e.kind != "read"  # which the first release did not list
    ]
    rows += [
        (person.id, b.claim, b.grade, b.confidence, b.stage, b.told_by, *b.slots.values())
        for person in world.people()
        for b in world.beliefs(person.id)
    ]
    rows += [tuple(tie.values()) for tie in world.query(TIES)]
    return ["|".join("" if cell is None else str(cell) for cell in row) for row in rows]


def golden(story, seed):
    return FOLDER / f"{story}-{seed}.txt"


if __name__ == "__main__":
    for story, seed in RUNS:
        name = f"golden-{story}-{seed}"
        demo = ["demo", story, f"--seed={seed}", f"--world={name}", "--replace", "--json"]
        subprocess.run(
            [sys.executable, "-m", "kgsim", *demo], check=True, stdout=subprocess.DEVNULL
        )
        with kgsim.connect() as db:
            text = "".join(f"{line}\n" for line in history(db.open(name)))
        golden(story, seed).write_text(text, encoding="utf-8", newline="\n")
