"""Who believes what, since when, and through whom."""

import json

from kgsim.core.clock import format_moment
from kgsim.core.columns import QueriesHolders, QueriesRumors
from kgsim.core.cursors import Cursor
from kgsim.core.errors import InputError
from kgsim.core.rows import Row
from kgsim.fetching import lookup
from kgsim.fetching.absences import absent, unmasking
from kgsim.fetching.lookup import When
from kgsim.fetching.recipes import recipes
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions import contradictions, to_records
from kgsim.questions.counts import Held, counts, is_counted
from kgsim.questions.judgements import judgements
from kgsim.records import (
    Belief,
    Holder,
    Point,
    Rumor,
    RumorSummary,
    Spreader,
    Status,
    Why,
)


def status(world: StoredWorld, at: When) -> Status:
    time = lookup.moment(world, at)
    tick = (time - world.start) // world.tick_length
    counts = world.ask("queries/status", at=time, absent=[*absent(world, time)])[0]
    cursor = world.branches.written(Cursor(tick, counts["actions"]))
    rest: Row = {
        **counts,
        "character": world.character,
        "identity": world.identity,
        "cursor": cursor,
    }
    title = wording_of(world).prose(world.title) if world.lang else world.title
    return Status(world.name, title, world.seed, tick, time, world.tick_length, **rest)


def configuration(world: StoredWorld) -> Row:
    return dict(json.loads(recipes(world).configuration))


def about(world: StoredWorld) -> str | None:
    world.now()  # which refuses a world that has gone
    if "mystery" in (files := recipes(world).files):  # which adds its opening
        from kgsim.fetching.casts import files_of  # slow to import

        files = files_of(world)
    text: str | None = files.get("about")
    return text and wording_of(world).prose(text)


def beliefs(world: StoredWorld, npc: str, at: When) -> list[Belief]:
    time, npc = lookup.moment(world, at), lookup.person(world, npc)
    rows = world.ask("queries/beliefs", npc=npc, at=time, rules=world.rules, with_accounts=False)
    wording, behind = wording_of(world), unmasking(world, time, npc)
    return [to_records.belief(row["state"], row["claim"], wording, behind) for row in rows]


def why(world: StoredWorld, npc: str, claim: str, at: When) -> Why:
    time, npc = lookup.moment(world, at), lookup.person(world, npc)
    found = lookup.claim(world, claim)
    about = found["claim"]
    truth = to_records.slots(about, found["truth"])
    rows = world.ask("queries/why", npc=npc, claim=about["id"], at=time, rules=world.rules)
    if not rows:
        return Why(npc, about["id"], None, [], "unheard", None, [], truth, found["untrue"], [])
    row = rows[0]
    belief = to_records.belief(row["state"], about, wording_of(world), unmasking(world, time, npc))
    chain, others = (
        [to_records.link(link, about, wording_of(world)) for link in row[part]]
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
        judgements(world, npc, row["ratings"]),
    )


def rumors(world: StoredWorld, at: When, everything: bool) -> list[RumorSummary]:
    rows = world.ask("queries/rumors", at=lookup.moment(world, at), everything=everything)
    return [_summary(row) for row in rows]


def _summary(row: QueriesRumors) -> RumorSummary:
    held = Held({tuple(values): people for values, people in row["held"]})
    figures = counts(held, row["truth"], row["untrue"])
    return RumorSummary(row["claim"], row["kind"], row["text"], row["at"], *figures, row["untrue"])


def rumor(world: StoredWorld, claim: str, at: When) -> Rumor:
    time, found = lookup.moment(world, at), lookup.claim(world, claim)
    about = found["claim"]
    if time < found["at"]:
        raise InputError(f"'{about['id']}' did not happen until {format_moment(found['at'])}.")
    given = {"claim": about["id"], "at": time}
    holders = [
        _holder(row, about) for row in world.ask("queries/holders", **given, rules=world.rules)
    ]
    heard = {holder.npc for holder in holders}
    away = absent(world, time) - heard
    everyone = world.ask("queries/deaths", scopes=[world.scope], at=time)
    deaths = {row["id"]: row["died_at"] for row in everyone if row["id"] not in away}
    people = {id for id, died_at in deaths.items() if is_counted(id in heard, died_at)}
    held = Held(tuple(holder.slots.values()) for holder in holders)
    heard_by = {holder.since: number for number, holder in enumerate(holders, start=1)}
    return Rumor(
        claim=about["id"],
        text=found["text"],
        at=found["at"],
        truth=to_records.slots(about, found["truth"]),
        variants=[
            to_records.variant(row, about, wording_of(world))
            for row in world.ask("queries/variants", **given)
        ],
        holders=holders,
        untrue=found["untrue"],
        unheard=sorted(people - heard),
        curve=[Point(*point) for point in heard_by.items()],
        spreaders=[Spreader(**row) for row in world.ask("queries/spreaders", **given)],
        people=len(people),
        versions=counts(held, found["truth"], found["untrue"]).versions,
        died_unheard={
            id: died_at
            for id, died_at in deaths.items()
            if died_at is not None and id not in people
        },
    )


def _holder(row: QueriesHolders, claim: Row) -> Holder:
    state = row["state"]
    return Holder(
        state["npc"],
        state["variant"],
        hops=row["hops"],
        did_it=to_records.did_it(state["npc"], state, claim),
        **to_records.held(state, claim),
    )
