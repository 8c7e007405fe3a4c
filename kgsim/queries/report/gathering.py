"""All that the page shows, worked out here. People, places and versions are given by position."""

from collections import Counter
from collections.abc import Sequence

from kgsim.core.progress import Progress
from kgsim.core.rows import Row
from kgsim.core.wording import word
from kgsim.graph.stored import StoredWorld
from kgsim.queries import questions, to_records
from kgsim.queries.itineraries import itineraries
from kgsim.queries.log import Filter, log
from kgsim.reads import lookup
from kgsim.reads.lookup import When
from kgsim.records import Rumor
from kgsim.records.phrases import authorship

_MOST_CLAIMS = 12
_MOST_MARKS = 200
_MOST_DRAWN = 48
_MARKED = ("contradiction", "breakpoint")


def gather(world: StoredWorld, claims: Sequence[str], at: When, progress: Progress) -> Row:
    time = lookup.moment(world, at)
    summaries = questions.rumors(world, time, False)
    heard = (summary for summary in summaries if summary.holders)
    ranked = sorted(heard, key=lambda summary: -summary.holders * summary.versions)
    chosen = list(dict.fromkeys(claims)) or [summary.claim for summary in ranked[:_MOST_CLAIMS]]
    ways = dict(sorted(itineraries(world, world.start, time).items()))
    people, places = ({id: n for n, id in enumerate(ids)} for ids in (ways, world.roster["places"]))
    stories = []
    for done, claim in enumerate(chosen):
        progress("Gathering", done, len(chosen) + 1)
        stories.append(_story(world, questions.rumor(world, claim, time), time, people, places))
    marks = log(world, _MOST_MARKS + 1, time, Filter(kinds=_MARKED))
    return {
        "title": world.title,
        "world": world.name,
        "seed": str(world.seed),
        "start": world.start,
        "end": time,
        "tick": world.tick_length,
        "claimCount": len(summaries),
        "places": [world.names[id] for id in places],
        "people": [
            {
                "id": id,
                "name": world.names[id],
                "diedAt": way.died_at,
                "stops": [[s.at, places.get(s.place or ""), int(s.asleep)] for s in way.stops],
            }
            for id, way in ways.items()
        ],
        "stories": stories,
        "marks": [
            {
                "at": entry.at,
                "kind": entry.kind,
                "text": entry.text,
                "person": people[entry.npc or ""],
            }
            for entry in marks[-_MOST_MARKS:]
        ],
        "hasMoreMarks": len(marks) > _MOST_MARKS,
    }


def _story(
    world: StoredWorld, rumor: Rumor, time: int, people: dict[str, int], places: dict[str, int]
) -> Row:
    about = lookup.claim(world, rumor.claim)["claim"]
    rows = world.ask("queries/evidence", claim=rumor.claim, at=time)
    position = {row["id"]: number for number, row in enumerate(rows)}
    wordings = dict.fromkeys(tuple(variant.slots.values()) for variant in rumor.variants)
    versions = {values: number for number, values in enumerate(wordings)}
    variants = {variant.id: number for number, variant in enumerate(rumor.variants)}
    accounts = [
        {
            "at": link["at"],
            "holder": people[link["holder"]],
            "teller": people.get(link["told_by"]),
            "place": places.get(link["place"]),
            "source": link["source"],
            "said": versions[tuple(link["heard"] or link["values"])],
            "held": versions[tuple(link["values"])],
            "variant": variants[row["variant"]],
            "parent": position.get(row["parent"]),
            "adopted": row["is_adopted"],
            "first": link["outcome"] == "learned",
        }
        for row in rows
        for link in [row["link"]]
    ]
    return {
        "claim": rumor.claim,
        "text": rumor.text,
        "slots": about["slots"],
        "versions": [_version(world, rumor, about, values) for values in versions],
        "variants": [
            {
                "version": versions[tuple(variant.slots.values())],
                "parent": variants.get(variant.parent or ""),
                "changed": about["slots"].index(variant.changed) if variant.changed else None,
                "by": authorship(variant, world.names) if variant.parent else None,
                "at": variant.at,
            }
            for variant in rumor.variants
        ],
        "accounts": accounts,
        "curve": [[point.at, point.heard] for point in rumor.curve],
        "people": [
            [at, rumor.people_at(at)] for at in sorted({world.start, *rumor.died_unheard.values()})
        ],
        "tellings": _tellings(accounts),
    }


def _version(world: StoredWorld, rumor: Rumor, about: Row, values: tuple[str, ...]) -> Row:
    typed = zip(values, about["slot_types"], strict=True)
    return {
        "text": to_records.text(about, list(values), world.names),
        "words": [word(value, type, world.names) for value, type in typed],
        "isTrue": values == tuple(rumor.truth.values()) and not rumor.untrue,
    }


def _tellings(accounts: list[Row]) -> list[Row]:
    """The tree of who first told whom, laid out in rows. A large one keeps its main branches."""
    firsts = {account["holder"]: account for account in accounts if account["first"]}
    # A liar may tell what they never heard, and hear it back later.
    tellers = {
        person: teller if teller in firsts and firsts[teller]["at"] <= account["at"] else None
        for person, account in firsts.items()
        for teller in [account["teller"]]
    }
    reach: Counter[int] = Counter()
    for person in firsts:
        line = {person}
        while (person := tellers[person]) is not None and person not in line:
            line.add(person)
            reach[person] += 1
    drawn = set(sorted(firsts, key=lambda person: -reach[person])[:_MOST_DRAWN])
    children: dict[int | None, list[int]] = {person: [] for person in (None, *drawn)}
    for person in (person for person in firsts if person in drawn):
        children[tellers[person] if tellers[person] in drawn else None].append(person)
    nodes: list[Row] = []

    def place(person: int, parent: int | None, depth: int, row: int) -> int:
        hidden = reach[person] - sum(reach[child] + 1 for child in children[person])
        own, below = len(nodes), row
        nodes.append(
            {"person": person, "parent": parent, "depth": depth, "row": row}
            | {"at": firsts[person]["at"], "hidden": hidden}
        )
        for child in children[person]:
            below = place(child, own, depth + 1, below)
        return max(below, row + 1)

    row = 0
    for root in children[None]:
        row = place(root, None, 0, row)
    return nodes
