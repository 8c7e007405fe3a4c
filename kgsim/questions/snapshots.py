"""What a dialogue script may ask of a speaker and a listener, read all at once."""

import json
from zlib import crc32

from kgsim.core.errors import InputError
from kgsim.core.rows import Row
from kgsim.fetching import lookup
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.fetching.encounters import Pair, encounters
from kgsim.fetching.minds import Ask, minds
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.records import Belief, HeldClaim, Snapshot
from kgsim.rules.dialogue import utterance
from kgsim.rules.dialogue.encounter import Encounter


def snapshot(world: StoredWorld, npc: str, to: str | None) -> Snapshot:
    now, speaker = WorldAt(world, world.now()), lookup.person(world, npc)
    listener = lookup.player(world, None) if to is None else lookup.person(world, to)
    if speaker == listener:
        raise InputError("It takes two different people.")

    def read(transaction: Transaction) -> Snapshot:
        worlds, scope = Worlds.of(transaction, now), world.scope
        pairs = [Pair(scope, speaker, listener), Pair(scope, listener, speaker)]
        own, other = encounters(worlds, pairs)
        (mind,) = minds(worlds, [Ask(scope, speaker, [listener])])
        rows = worlds.write("queries/tellable", scope=scope, teller=speaker, holder=listener)
        tellable = {row["item"]["own"]: row for row in rows}
        claims = {
            belief.claim: _held(belief, tellable[belief.claim], own)
            for belief in _remembered(transaction, now, speaker)
        }
        named = {speaker, listener, *(claim.told_by for claim in claims.values())}
        named |= {value for claim in claims.values() for value in claim.slots.values()}
        is_together = own.row["place"] is not None and own.row["place"] == other.row["place"]
        return Snapshot(
            speaker,
            listener,
            now.now,
            is_together and _is_fit(own) and not own.barrier and _is_fit(other),
            mind.stances[listener]["axes"]["trust"],
            mind.breakpoint(listener),
            claims,
            sorted(belief.claim for belief in _remembered(transaction, now, listener)),
            {id: name for id, name in world.names.items() if id in named},
            crc32(json.dumps(world.roster, sort_keys=True).encode()),
        )

    return world.store.read(read)


def _remembered(transaction: Transaction, at: WorldAt, npc: str) -> list[Belief]:
    world = at.world
    given = {"scope": at.scope, "npc": npc, "at": at.now, "rules": world.rules}
    return [
        to_records.belief(row["state"], row["claim"], world.names)
        for row in transaction.run("queries/beliefs", **given)
        if to_records.is_remembered(row["state"])
    ]


def _is_fit(encounter: Encounter) -> bool:
    row = encounter.row
    return not (row["dead"] or row["asleep"] or row["rattled"])


def _held(belief: Belief, row: Row, encounter: Encounter) -> HeldClaim:
    answer = encounter.definition.script.phrases.answer
    return HeldClaim(
        belief.slots,
        list(belief.slots) if belief.grade == "suspects" else belief.suspected,
        belief.source,
        belief.told_by,
        row["would_tell"] and _is_fit(encounter) and not encounter.barrier,
        utterance.of_item(encounter, answer, row["item"]).text or "",
        row["item"]["claim"]["id"],
    )
