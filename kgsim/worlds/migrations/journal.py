"""Complete the journal of an older world, so that its past reads like any other."""

import json
from collections.abc import Collection, Iterator
from operator import itemgetter

from more_itertools import chunked

from kgsim.core.rows import Row
from kgsim.definition.world import Definition
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.fetching.definition import definition_of
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions.itineraries import itineraries
from kgsim.rules.behaviour.feeling import at_rest
from kgsim.rules.behaviour.inner import Inner
from kgsim.tick.journal import JournalEntry
from kgsim.worlds.migrations.meanings import reworded, todays_rules
from kgsim.worlds.rows import first_due

_BATCH = 500


def complete(
    world: StoredWorld, transaction: Transaction, recorded_from: int | None, groups: Collection[str]
) -> None:
    entries: dict[tuple[int, int], JournalEntry] = {}

    def entry(at: int, action: int | None) -> JournalEntry:
        tick = max(world.tick_holding(at), 0)
        return entries.setdefault((tick, action or 0), JournalEntry(world.time_of(tick), action))

    (old,) = transaction.run("migrations/turns", scope=world.scope)
    for turn in old["journal"]:
        entry(turn["at"], turn["action"]).earlier = _renewed(json.loads(turn["earlier"]), groups)
    for action in old["actions"]:
        entry(action["at"], action["number"]).amends = action["verb"] in ("add", "patch")
    for at, action, beliefs in old["learned"]:
        entry(at, action).learned.update(beliefs)
    now = Worlds.of(transaction, WorldAt(world, 0))
    for row in now.run("migrations/overwritten", scope=world.scope):
        entry(row["at"], row["action"]).note([row["was"]])
    for at, was in () if recorded_from is None else _unrecorded(world, recorded_from):
        entry(at, None).note([was])
    entries.pop((0, 0), None)  # nobody can go back to before a world was made
    latest_first = [entries[turn] for turn in sorted(entries, reverse=True)]
    _find_moves(latest_first, dict(old["places"]))
    _find_cut_detours(latest_first, old["detours"])

    transaction.run("worlds/erase_nodes", keys=[row["key"] for row in old["journal"]])
    rows = (found.row(f"a{n}" if n else f"t{tick}") for (tick, n), found in entries.items())
    for batch in chunked(rows, _BATCH):
        transaction.run(
            "load/nodes", scope=world.scope, world=world.name, label="Journal", rows=batch
        )


def _renewed(
    earlier: dict[str, dict[str, Row]], groups: Collection[str]
) -> dict[str, dict[str, Row]]:
    world = earlier.get("World", {}).get("world", {})
    world.pop("patches", None)
    world |= {"rules": todays_rules(world["rules"])} if "rules" in world else {}
    for node in (
        n for label in ("Line", "Document", "Plan") for n in earlier.get(label, {}).values()
    ):
        for name in node.keys() & {"definition", "occurrence"}:
            node[name] = reworded(node[name], groups)
    for belief in earlier.get("Belief", {}).values():
        belief.pop("since", None)
    return earlier


def _find_moves(latest_first: list[JournalEntry], places: dict[str, str | None]) -> None:
    for entry in latest_first:
        for npc, was in sorted(entry.earlier.get("NPC", {}).items()):
            if (origin := was.get("place", places[npc])) != places[npc]:
                entry.note_move(entry.at, npc, origin, places[npc])
                places[npc] = origin


def _find_cut_detours(latest_first: list[JournalEntry], detours: list[Row]) -> None:
    """One that was cut short ends a second after that turn. It was to end at their next move."""
    ending = {
        (went["until"], went["npc"]): went for went in sorted(detours, key=itemgetter("number"))
    }
    for entry in latest_first:
        ends = entry.at + 1
        for npc, was in list(entry.earlier.get("NPC", {}).items()):
            if was.get("moves_at", ends) != ends and (went := ending.pop((ends, npc), None)):
                id = f"{npc}/{went['number']}"
                entry.note([{"label": "WENT", "id": id, "until": was["moves_at"]}])


def _unrecorded(world: StoredWorld, last: int) -> Iterator[tuple[int, Row]]:
    known, ways = definition_of(world), itineraries(world, world.start, last)
    stops = {id: [stop.at for stop in way.stops] for id, way in ways.items()}
    clock = {"start": world.start, "tick_length": world.tick_length}
    for row in world.ask(
        "migrations/unrecorded", last=last, stops=stops, clock=clock, rules=world.rules
    ):
        was = row["was"]
        if was["label"] == "NPC" and was["id"] not in world.players:
            was |= _outward(known, was)
        if was["label"] == "Trigger" and (event := known.society.waiting.get(was["id"])):
            first, every = first_due(event, world.start), event.every or 0
            is_regular = not event.when.stated() or not was["fired"]
            was["due"] = first + was["fired"] * every if is_regular else was["latest"] + every
        yield row["at"], {key: was[key] for key in was.keys() - {"inner", "latest"}}


def _outward(known: Definition, npc: Row) -> Row:
    """What showed of someone's inner state."""
    nature, feeling = known.behaviour.nature(npc["id"]), npc["inner"]
    senses = npc["tier"] is None and bool(nature.is_sensitive or feeling)
    if not npc["feelings"]:
        return {"senses": senses or None}
    inner = Inner.of(feeling) if feeling else at_rest(nature, known.society.rules.stress)
    return inner.outward() | {"feelings": feeling and feeling["number"], "senses": senses or None}
