"""What happens in each shipped story, without its wording.

A golden history has a line for each hour of the log, and one for what each person ends up
believing and feeling. Each fact there is a short checksum, so a failure can name the first new one.

`python -m tests.release.history` writes them again. Do that only for a change that is meant to
alter what a seed plays out, and say in the commit which rule changed.
"""

from collections import defaultdict
from pathlib import Path
from zlib import crc32

import kgsim
from kgsim.authoring.story_loading import shipped_story
from kgsim.core.clock import HOUR, format_moment
from kgsim.core.progress import silent
from kgsim.experiments import sweeps

FOLDER = Path(__file__).parent / "histories"
SEEDS = {"whiterun": (0, 1, 9), "sova": (0, 1, 9), "mall": (0, 1, 9), "manor": (0,)}
LOGGED = ("at", "kind", "npc", "told_by", "said_to", "place", "claim", "changed", "outcome")
LOGGED += ("line", "document")
BELIEVED = ("claim", "grade", "confidence", "stage", "told_by")
TIES = """
MATCH (one:NPC {world: $world})-[tie:TRUSTS]->(other)
RETURN one.id AS npc, other.id AS toward,
       tie.trust AS trust, tie.fear AS fear, tie.greed AS greed, tie.loyalty AS loyalty
ORDER BY npc, toward
"""


def histories(db, story):
    """The facts under each heading. All the seeds are played at once."""
    with sweeps.played(db._store, shipped_story(story), SEEDS[story], [], silent) as runs:
        return {
            f"seed {run.world.seed}, {heading}": facts
            for run in runs
            for heading, facts in _history(db.open(run.world.name)).items()
        }


def _history(world):
    found = defaultdict(list)
    # Within a moment, the order of the log may turn on its wording.
    for at, fact in sorted((entry.at, _fact(vars(entry), LOGGED)) for entry in world.log()):
        found[format_moment(at - at % HOUR)].append(fact)
    for id in sorted(person.id for person in world.people()):
        found[id] += sorted(_fact(vars(belief), BELIEVED) for belief in world.beliefs(id))
    for tie in world.query(TIES):
        found[tie["npc"]].append(_fact(tie, tie))
    return {heading: facts for heading, facts in found.items() if facts}


def _fact(record, keys):
    values = [(key, record[key]) for key in keys] + sorted(record.get("slots", {}).items())
    # The slot `rule` of a breach holds a stock phrase.
    return " ".join(f"{k}={value}" for k, value in values if value is not None and k != "rule")


def checksum(fact):
    return f"{crc32(fact.encode()) & 0xFFFF:04x}"


def golden(story):
    lines = (FOLDER / f"{story}.txt").read_text("utf-8").splitlines()
    return {heading: sums.split() for heading, sums in (line.split(" | ") for line in lines)}


def first_parting(today, then):
    """None if they are the same."""
    headings = zip([*today, "the end"], [*then, "the end"], strict=False)
    for heading, expected in headings:
        if heading != expected:
            return f"It has '{heading}' where it had '{expected}': {today.get(heading)}"
        facts, sums = today.get(heading, []), then.get(heading, [])
        if [*map(checksum, facts)] != sums:
            new = [fact for fact in facts if checksum(fact) not in sums]
            listed = "\n".join(new or facts)
            count = f"{len(facts)} facts where it had {len(sums)}"
            return f"It parts at {heading}, with {count}. {'New' if new else 'Left'}:\n{listed}"
    return None


if __name__ == "__main__":
    with kgsim.connect() as db:
        for story in SEEDS:
            text = "".join(
                f"{heading} | {' '.join(map(checksum, facts))}\n"
                for heading, facts in histories(db, story).items()
            )
            (FOLDER / f"{story}.txt").write_text(text, encoding="utf-8", newline="\n")
