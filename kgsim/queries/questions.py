"""Who believes what, since when, and through whom."""

import json

from kgsim.clock import format_moment
from kgsim.errors import InputError
from kgsim.graph.store import Row
from kgsim.graph.stored import StoredWorld
from kgsim.queries import contradictions, lookup, reading
from kgsim.queries.lookup import When
from kgsim.records import (
    Belief,
    Holder,
    Point,
    Rumor,
    RumorSummary,
    Spreader,
    Status,
    Variant,
    Why,
)


def status(world: StoredWorld, at: When) -> Status:
    time = lookup.moment(world, at)
    tick = (time - world.start) // world.tick_length
    counts = world.ask("queries/status", at=time)[0]
    counts["character"] = world.character
    return Status(world.name, world.title, world.seed, tick, time, world.tick_length, **counts)


def configuration(world: StoredWorld) -> Row:
    rows = world.ask("queries/configuration")
    if not rows:
        raise world.gone()
    return dict(json.loads(rows[0]["configuration"]))


def beliefs(world: StoredWorld, npc: str, at: When, as_known: bool) -> list[Belief]:
    time, npc = lookup.moment(world, at), lookup.person(world, npc)
    rows = world.ask("queries/beliefs", npc=npc, at=time, rules=world.rules)
    if as_known:
        from kgsim.queries.voices import own_view  # slow to import

        return own_view(world, npc, rows)
    return [reading.belief(row["state"], row["claim"], world.names) for row in rows]


def why(world: StoredWorld, npc: str, claim: str, at: When) -> Why:
    time, npc = lookup.moment(world, at), lookup.person(world, npc)
    found = lookup.claim(world, claim)
    about = found["claim"]
    truth = reading.slots(about, found["truth"])
    rows = world.ask("queries/why", npc=npc, claim=about["id"], at=time, rules=world.rules)
    if not rows:
        return Why(npc, about["id"], None, [], "unheard", None, [], truth, found["untrue"], [])
    row = rows[0]
    belief = reading.belief(row["state"], about, world.names)
    chain, others = (
        [reading.link(link, about, world.names) for link in row[part]]
        for part in ("chain", "others")
    )
    doubts = [contradictions.record(world, doubt) for doubt in row["contradictions"]]
    return Why(
        npc,
        about["id"],
        row["event"],
        chain,
        belief.stage,
        belief,
        others,
        truth,
        found["untrue"],
        doubts,
    )


def rumors(world: StoredWorld, at: When, everything: bool) -> list[RumorSummary]:
    rows = world.ask("queries/rumors", at=lookup.moment(world, at), everything=everything)
    return [RumorSummary(**row) for row in rows]


def rumor(world: StoredWorld, claim: str, at: When) -> Rumor:
    time, found = lookup.moment(world, at), lookup.claim(world, claim)
    about = found["claim"]
    if time < found["at"]:
        raise InputError(f"'{about['id']}' did not happen until {format_moment(found['at'])}.")
    given = {"claim": about["id"], "at": time}
    holders = [
        _holder(row, about) for row in world.ask("queries/holders", **given, rules=world.rules)
    ]
    living = {row["id"] for row in world.ask("queries/living", at=time)}
    heard_by = {holder.since: number for number, holder in enumerate(holders, start=1)}
    return Rumor(
        claim=about["id"],
        text=found["text"],
        at=found["at"],
        truth=reading.slots(about, found["truth"]),
        variants=[_variant(world, row, about) for row in world.ask("queries/variants", **given)],
        holders=holders,
        untrue=found["untrue"],
        unheard=sorted(living - {holder.npc for holder in holders}),
        curve=[Point(*point) for point in heard_by.items()],
        spreaders=[Spreader(**row) for row in world.ask("queries/spreaders", **given)],
    )


def _holder(row: Row, claim: Row) -> Holder:
    state = row["state"]
    return Holder(state["npc"], state["variant"], hops=row["hops"], **reading.held(state, claim))


def _variant(world: StoredWorld, row: Row, claim: Row) -> Variant:
    slots = reading.slots(claim, row["values"])
    text = reading.text(claim, row["values"], world.names)
    by = row["by"] if row["parent"] else None
    return Variant(row["id"], row["parent"], row["changed"], slots, text, row["at"], by)
