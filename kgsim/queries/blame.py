"""Who put each false detail into a story, and what has come of it."""

from collections import defaultdict
from collections.abc import Iterator

from kgsim.graph.store import Row
from kgsim.graph.stored import StoredWorld
from kgsim.queries import lookup, questions, reading
from kgsim.queries.lookup import When
from kgsim.records import Rumor
from kgsim.traces import Blame, Consensus, Effect, Falsehood, Route
from kgsim.wording import UNKNOWN

_HOW = {
    "told": "mistake",
    "overheard": "mistake",
    "witnessed": "misperception",
    "institutional": "background",
}


def blame(world: StoredWorld, claim: str, at: When) -> Blame:
    time = lookup.moment(world, at)
    rumor = questions.rumor(world, claim, time)
    given = {"claim": rumor.claim, "at": time}
    sources = world.ask("queries/sources", **given)
    falsehoods = [
        *(_baseless(rumor, sources) if rumor.untrue else ()),
        *_details(rumor, world.ask("queries/introductions", **given)),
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
            [reading.link(hop, row["claim"], world.names) for hop in row["hops"]],
        )
        for row in rows
    ]


def _details(rumor: Rumor, rows: list[Row]) -> Iterator[Falsehood]:
    variants = {row["id"]: row for row in rows}

    def origin(id: str, slot: str) -> str:
        """The version in which the slot came by the value that it has in this one."""
        while (row := variants[id])["parent"] and (row["slot"] != slot or row["taken_from"]):
            id = row["taken_from"] if row["slot"] == slot else row["parent"]
        return id

    holders: dict[tuple[str, str], list[str]] = defaultdict(list)
    effects: dict[tuple[str, str], list[Effect]] = defaultdict(list)
    for slot in rumor.truth:
        for holder in rumor.holders:
            holders[origin(holder.variant, slot), slot].append(holder.npc)
        # Grudges and actions turn on who did it and to whom, and on no other detail.
        for row in (row for row in rows if slot in (row["culprit_slot"], row["victim_slot"])):
            effects[origin(row["id"], slot), slot] += map(_effect, row["effects"])
    for row in (row for row in rows if row["first"] and not row["taken_from"]):
        slot = row["slot"]
        value = row["values"][list(rumor.truth).index(slot)]
        if value not in (rumor.truth[slot], UNKNOWN):
            own = sorted(effects[row["id"], slot], key=lambda e: (e.at, e.kind != "grudge", e.npc))
            yield _falsehood(slot, value, row["first"], sorted(holders[row["id"], slot]), own)


def _baseless(rumor: Rumor, sources: list[Row]) -> Iterator[Falsehood]:
    reached: dict[tuple[str, int], set[str]] = defaultdict(set)
    firsts = {(row["origin"]["holder"], row["origin"]["at"]): row["origin"] for row in sources}
    for row in sources:
        reached[row["origin"]["holder"], row["origin"]["at"]].update(row["reached"])
    return (
        _falsehood(None, None, first, sorted(reached[key]), []) for key, first in firsts.items()
    )


def _falsehood(
    slot: str | None, value: str | None, first: Row, holders: list[str], effects: list[Effect]
) -> Falsehood:
    by, to = (first["told_by"], first["holder"]) if first["told_by"] else (first["holder"], None)
    how = _HOW.get(first["source"]) or first["source"]
    return Falsehood(slot, value, by, to, how, first["at"], first["place"], holders, effects)


def _effect(row: Row) -> Effect:
    kind, event = ("grudge", None) if row["kind"] == "Grudge" else ("action", row["id"])
    return Effect(kind, row["npc"], row["text"], row["at"], event)


def _consensus(world: StoredWorld, rumor: Rumor, about: Row, sources: list[Row]) -> list[Consensus]:
    camps = defaultdict(list)
    for holder in rumor.holders:
        camps[tuple(holder.slots.values())].append(holder.npc)
    found = []
    for values, holders in camps.items():
        origins = [
            row["origin"]
            for row in sources
            if tuple(row["values"]) == values and not set(holders).isdisjoint(row["reached"])
        ]
        seen = (o for o in origins if o["source"] == "witnessed" and tuple(o["values"]) == values)
        slots = reading.slots(about, list(values))
        is_true = all(value in (rumor.truth[slot], UNKNOWN) for slot, value in slots.items())
        found.append(
            Consensus(
                slots=slots,
                text=reading.text(about, list(values), world.names),
                true=is_true and not rumor.untrue,
                holders=sorted(holders),
                sources=sorted({origin["holder"] for origin in origins}),
                witnesses=sorted({origin["holder"] for origin in seen}),
            )
        )
    return sorted(found, key=lambda camp: (-len(camp.holders), camp.text))
