"""What one person could say: their own view of their beliefs, and their lines."""

from dataclasses import replace

from kgsim.core.rows import Row
from kgsim.definition.dialogue import claims_of
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.queries import to_records
from kgsim.reads import lookup
from kgsim.reads.batch import WorldAt, Worlds
from kgsim.reads.definition import definition_of
from kgsim.reads.encounters import Pair, encounters
from kgsim.records import Belief, Blocker, LineStatus
from kgsim.rules.dialogue.speech import Voice


def own_view(world: StoredWorld, npc: str, rows: list[Row]) -> list[Belief]:
    """`rows` come from `queries/beliefs`, which holds nothing but this person's own state."""
    script = definition_of(world).script
    voice, found = Voice(npc, world.names, script.phrases), []
    for state, claim in ((row["state"], row["claim"]) for row in rows):
        if state["stage"] != "forgotten" and state["confidence"]:
            paper = script.documents.get(state["document"])
            text = voice.belief(claim, state, paper.name if paper else None)
            found.append(replace(to_records.belief(state, claim, world.names), text=text))
    return found


def lines(world: StoredWorld, npc: str, player: str | None) -> list[LineStatus]:
    now = WorldAt(world, world.now())
    speaker, listener = lookup.person(world, npc), lookup.player(world, player)
    own = {} if speaker in world.players else definition_of(world).script.lines_of(speaker)
    pair = Pair(
        world.scope, speaker, listener, [c for line in own.values() for c in claims_of(line)]
    )

    def read(transaction: Transaction) -> list[LineStatus]:
        (found,) = encounters(Worlds.of(transaction, now), [pair])
        statuses = []
        for id, line in own.items():
            blockers = [Blocker(*blocker) for blocker in found.blockers(id, line)]
            is_lie = line.lie or any(grant.slots for grant in line.grants.values())
            statuses.append(
                LineStatus(
                    id,
                    line.text,
                    not blockers,
                    blockers,
                    list(line.grants),
                    found.skipped(line),
                    is_lie,
                    sorted(line.cue),
                    sorted(found.topics(line)),
                )
            )
        return statuses

    return world.store.read(read)
