"""What one person could say: their own view of their beliefs, and their lines."""

from collections.abc import Mapping
from dataclasses import replace
from operator import itemgetter

from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.fetching import lookup
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.fetching.definition import definition_of
from kgsim.fetching.encounters import Pair, encounters
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.questions.entries import muffled
from kgsim.records import Belief, Blocker, LineStatus
from kgsim.rules.dialogue.quotes import Quote, quotes
from kgsim.rules.dialogue.speech import Voice


def own_view(world: StoredWorld, npc: str, time: int, rows: list[Row]) -> list[Belief]:
    """`rows` come from `queries/beliefs`, which holds nothing but this person's own state."""
    script = definition_of(world).script
    voice, found = Voice(npc, world.names, script.phrases, time), []
    for state, claim, accounts in map(itemgetter("state", "claim", "accounts"), rows):
        if to_records.is_remembered(state):
            cited = quotes(claim, state["values"], accounts, script.documents)
            belief, heard = to_records.belief(state, claim, world.names), None
            if belief.source == "overheard" and belief.grade == "suspects":
                heard = muffled(belief.text, world.seed, belief.source_at)
                belief = replace(belief, slots=_caught(belief.slots, heard, world.names))
                state = state | {"suspected": []}
                cited = [Quote("overheard", belief.told_by, None, state["values"])]
            text = voice.belief(claim, state, cited, heard)
            found.append(replace(belief, text=text))
    return found


def _caught(slots: dict[str, str], heard: str, names: Mapping[str, str]) -> dict[str, str]:
    heard = heard.casefold()
    return {
        slot: value if names.get(value, value).casefold() in heard else UNKNOWN
        for slot, value in slots.items()
    }


def lines(world: StoredWorld, npc: str, player: str | None) -> list[LineStatus]:
    now = WorldAt(world, world.now())
    speaker, listener = lookup.person(world, npc), lookup.player(world, player)
    own = {} if speaker in world.players else definition_of(world).script.lines_of(speaker)
    pair = Pair(world.scope, speaker, listener, lines=own)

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
