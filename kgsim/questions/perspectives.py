"""What one person would tell one listener. Nothing in it may turn on what they would not."""

import json
from dataclasses import replace
from typing import NamedTuple

from more_itertools import unique_everseen

from kgsim.core.clock import format_moment
from kgsim.core.counts import counted
from kgsim.core.errors import InputError
from kgsim.core.ids import WHEREABOUTS, is_description, ref_of
from kgsim.core.rows import Row
from kgsim.fetching import lookup
from kgsim.fetching.batch import W, WorldAt, Worlds
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.records import Attitude, Persona, Perspective, Saying, Setting
from kgsim.records.perspectives import USUAL_LIMIT
from kgsim.rules.abilities import barrier
from kgsim.rules.dialogue.speech import Voice

_MOST_CHARACTERS = 1900
_MOST_PRESENT = 8
_SOURCES = {"told": "heard", "overheard": "heard", "institutional": "heard", "document": "read"}


class Tellable(NamedTuple):
    saying: Saying
    item: Row
    """Its `own` is the claim that the speaker holds, for which a cover story may stand in."""
    topics: set[str]
    only_if_asked: bool


def perspective(
    world: StoredWorld, npc: str, to: str | None, about: str | None, limit: int | None
) -> Perspective:
    now, speaker = WorldAt(world, world.now()), lookup.person(world, npc)
    listener = lookup.player(world, None) if to is None else lookup.person(world, to)
    topic = None if about is None else _topic(world, about)
    if speaker == listener:
        raise InputError("It takes two different people.")
    limit = None if limit is None else counted(limit, "The limit")

    def read(transaction: Transaction) -> Perspective:
        worlds, names = Worlds.of(transaction, now), world.names
        row, found = tellable(worlds, now, speaker, listener)
        able = worlds.abilities(now)
        seen = [id for id in row["company"] if able[id].visible and able[speaker].sees]
        present = sorted({names.get(able[id].likeness or id, "someone") for id in seen})
        return Perspective(
            Persona(names[speaker], row["voice"]),
            Setting(names.get(row["place"]), format_moment(now.now), present[:_MOST_PRESENT]),
            Attitude(names.get(able[listener].likeness or listener, "someone"), **row["axes"]),
            [
                own.saying
                for own in found
                if (topic in own.topics if topic else not own.only_if_asked)
            ],
        )

    whole = world.store.read(read)
    found = replace(whole, says=whole.says[: USUAL_LIMIT if limit is None else limit])
    while limit is None and found.says and len(json.dumps(found, default=vars)) > _MOST_CHARACTERS:
        found = replace(found, says=found.says[:-1])
    return found


def _topic(world: StoredWorld, typed: str) -> str:
    try:
        return lookup.topic(world, typed)[1]
    except InputError as error:
        # Its suggestions would be drawn from every id, secret or not.
        raise InputError(
            f"'{typed}' names no one person, place or claim.", code=error.code
        ) from None


def tellable(worlds: Worlds[W], at: W, speaker: str, listener: str) -> tuple[Row, list[Tellable]]:
    (row,) = worlds.write("queries/perspective", scope=at.scope, teller=speaker, holder=listener)
    if not row["is_fit"] or barrier(worlds.abilities(at), speaker, listener):
        return row, []
    voice = Voice(speaker, at.world.names, worlds.definition(at).script.phrases, at.now, listener)
    items: list[Row] = [
        _as_if_honest(item, at.world.start)
        | {"text": f"{voice.claim(item['claim'], item['values'])}."}
        for item in row["items"]
    ]
    # Someone who also holds their cover story in good faith must not seem to say it twice.
    items = [
        *unique_everseen(
            sorted(items, key=lambda own: (own["is_cover"], own["own"])), lambda own: own["text"]
        )
    ]
    items.sort(key=lambda own: (own["is_told"], own["minor"], -own["at"], own["text"]))
    return row, [
        Tellable(
            Saying(
                ref_of(item["text"]),
                item["text"],
                _SOURCES.get(item["source"], "own"),
                item["is_sure"],
            ),
            item,
            {item["claim"]["id"], *item["values"], *(item["claim"]["topics"] or ())},
            item["only_if_asked"],
        )
        for item in items
    ]


def _as_if_honest(item: Row, start: int) -> Row:
    """A cover story passes for what anyone might know, whatever the belief behind it."""
    if not item["is_cover"]:
        is_sure = item["grade"] != "suspects" and not item["suspected"]
        return item | {"at": max(item["at"], start), "is_sure": is_sure}
    kind = item["claim"]["kind"]
    if kind in ("fact", WHEREABOUTS) or is_description(kind):
        return item | {"source": "background", "at": start, "is_sure": True}
    return item | {"source": "told", "at": max(item["at"], start), "is_sure": True}
