"""Who put each false detail into a story, and what has come of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from graphlib import TopologicalSorter

from kgsim.core.columns import QueriesSources
from kgsim.core.rows import Row
from kgsim.core.wording import is_false, is_wrong
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions import beliefs, to_records
from kgsim.questions.effects import effects
from kgsim.records import Blame, Consensus, Effect, Falsehood, Route, Rumor
from kgsim.speech.claims import statement


def blame(world: StoredWorld, claim: str, at: When) -> Blame:
    time = lookup.moment(world, at)
    rumor = beliefs.rumor(world, claim, time)
    given = {"claim": rumor.claim, "at": time}
    sources = list(_sources(world.ask("queries/sources", **given)))
    falsehoods = [
        *(_baseless(rumor, sources) if rumor.untrue else ()),
        *_details(world, rumor, time),
    ]
    falsehoods.sort(key=lambda found: (-len(found.holders), -len(found.effects), found.at))
    about = lookup.claim(world, rumor.claim)["claim"]
    return Blame(
        rumor.claim, rumor.text, rumor.truth, falsehoods, _consensus(world, rumor, about, sources)
    )


def path(world: StoredWorld, start: str, end: str, claim: str | None, at: When) -> list[Route]:
    ends = {"from": lookup.person(world, start), "to": lookup.person(world, end)}
    claim = claim and lookup.claim(world, claim)["claim"]["id"]
    rows = world.ask("queries/routes", **ends, claim=claim, at=lookup.moment(world, at))
    return [
        Route(
            row["claim"]["id"],
            [to_records.link(hop, row["claim"], wording_of(world)) for hop in row["hops"]],
        )
        for row in rows
    ]


def _sources(accounts: list[QueriesSources]) -> Iterator[Row]:
    """For each account that counted, each first-hand account that it goes back to."""
    by_id, origins = {row["id"]: row for row in accounts}, dict[str, list[str]]()
    for id in TopologicalSorter({row["id"]: row["parents"] for row in accounts}).static_order():
        inherited = (origin for parent in by_id[id]["parents"] for origin in origins[parent])
        origins[id] = [*dict.fromkeys(inherited), *[id] * bool(by_id[id]["origin"])]
    for row in (row for row in accounts if row["counts"]):
        for origin in origins[row["id"]]:
            yield {
                "values": row["values"],
                "reached": row["holder"],
                "origin": by_id[origin]["origin"],
            }


def _details(world: StoredWorld, rumor: Rumor, time: int) -> Iterator[Falsehood]:
    variants = {variant.id: variant for variant in rumor.variants}

    def origin(id: str, slot: str) -> str:
        """The variant in which the slot came by the value that it has in this one."""
        while (variant := variants[id]).parent:
            if variant.changed != slot:
                id = variant.parent
            elif variant.taken_from:
                id = variant.taken_from
            else:
                break
        return id

    holders: dict[tuple[str, str], list[str]] = defaultdict(list)
    for holder in rumor.holders:
        for slot in rumor.truth:
            holders[origin(holder.variant, slot), slot].append(holder.npc)
    followed: dict[tuple[str, str], list[Effect]] = defaultdict(list)
    for id, slot, effect in effects(world, rumor, time):
        followed[origin(id, slot), slot].append(effect)
    for row in world.ask("queries/variants", claim=rumor.claim, at=time):
        variant, slot = variants[row["id"]], row["changed"] or ""
        first = None if variant.taken_from else row["first"]
        if first and is_wrong(variant.slots[slot], rumor.truth[slot]):
            yield replace(
                _falsehood(first, holders[variant.id, slot]),
                slot=slot,
                value=variant.slots[slot],
                effects=followed[variant.id, slot],
                also_by=variant.also_by,
            )


def _baseless(rumor: Rumor, sources: list[Row]) -> Iterator[Falsehood]:
    reached: dict[tuple[str, int], set[str]] = defaultdict(set)
    firsts = {(row["origin"]["holder"], row["origin"]["at"]): row["origin"] for row in sources}
    for row in sources:
        reached[row["origin"]["holder"], row["origin"]["at"]].add(row["reached"])
    return (_falsehood(first, reached[key]) for key, first in firsts.items())


def _falsehood(first: Row, holders: Iterable[str]) -> Falsehood:
    by, how = to_records.author(first)
    to = first["holder"] if first["told_by"] else None
    return Falsehood(
        None,
        None,
        by,
        to,
        how,
        first["at"],
        first["place"],
        sorted(holders),
        [],
        document=first["document"],
    )


def _consensus(world: StoredWorld, rumor: Rumor, about: Row, sources: list[Row]) -> list[Consensus]:
    camps = defaultdict(list)
    for holder in rumor.holders:
        camps[tuple(holder.slots.values())].append(holder.npc)
    found = []
    for values, holders in camps.items():
        members = set(holders)
        origins = [
            row["origin"]
            for row in sources
            if tuple(row["values"]) == values and row["reached"] in members
        ]
        seen = (o for o in origins if o["source"] == "witnessed" and tuple(o["values"]) == values)
        found.append(
            Consensus(
                slots=to_records.slots(about, list(values)),
                text=statement(wording_of(world), about, list(values)),
                true=not is_false(values, list(rumor.truth.values()), rumor.untrue),
                holders=sorted(holders),
                sources=sorted({origin["holder"] for origin in origins}),
                witnesses=sorted({origin["holder"] for origin in seen}),
            )
        )
    return sorted(found, key=lambda camp: (-len(camp.holders), camp.text))
