"""Contradictions, with both of their sides."""

from kgsim.core.rows import Row
from kgsim.core.wording import filled, word
from kgsim.graph.stored import StoredWorld
from kgsim.queries import to_records
from kgsim.reads import lookup
from kgsim.reads.lookup import When
from kgsim.records import Contradiction, Side


def contradictions(world: StoredWorld, npc: str | None, at: When) -> list[Contradiction]:
    holder = None if npc is None else lookup.person(world, npc)
    rows = world.ask("queries/contradictions", npc=holder, at=lookup.moment(world, at))
    return [record(world, row["contradiction"]) for row in rows]


def record(world: StoredWorld, row: Row) -> Contradiction:
    doubted, against = sides = [_side(world, side) for side in row["sides"]]
    claim, position = row["sides"][0]["claim"], row["position"]
    has_voice = row["blames"] and row["holder"] in world.players
    return Contradiction(
        **{key: row[key] for key in ("id", "holder", "kind", "subject", "open", "at")},
        told_by=doubted.told_by,
        slot=None if position is None else claim["slots"][position],
        sides=sides,
        settled_at=None if row["open"] else row["open_until"],
        settled_by=None if row["open"] else "evidence" if row["settled"] else "time",
        anomaly=row["subject"] if row["blames"] else None,
        person_of_interest=doubted.told_by if row["blames"] else None,
        trust_lost=row["trust_lost"],
        monologue=_monologue(world, row, doubted, against) if has_voice else None,
    )


def summary(world: StoredWorld, found: Contradiction) -> str:
    return cannot_square(world.names[found.holder], *(side.text for side in found.sides))


def cannot_square(holder: str, doubted: str, against: str) -> str:
    return f'{holder} cannot square "{doubted}" with "{against}"'


def _side(world: StoredWorld, row: Row) -> Side:
    claim, last = row["claim"], row["chain"][-1]
    values = last["heard"] or last["values"]
    return Side(
        claim=claim["id"],
        text=to_records.text(claim, values, world.names),
        slots=to_records.slots(claim, values),
        **{key: last[key] for key in ("source", "told_by", "at")},
        chain=[to_records.link(link, claim, world.names) for link in row["chain"]],
    )


def _monologue(world: StoredWorld, row: Row, doubted: Side, against: Side) -> str:
    from kgsim.reads.definition import definition_of  # slow to import
    from kgsim.rules.dialogue.speech import Voice

    names, position = world.names, row["position"]
    words = {
        "teller": names[doubted.told_by or ""],
        "subject": names.get(row["subject"], doubted.text),
    }
    for gap, side, found in zip(("told", "seen"), (doubted, against), row["sides"], strict=True):
        words[gap] = words[f"{gap}_value"] = side.text
        if position is not None:
            slot, type = (found["claim"][key][position] for key in ("slots", "slot_types"))
            words[f"{gap}_value"] = word(side.slots[slot], type, names)
    phrases, kind = definition_of(world).script.phrases, row["kind"]
    if doubted.told_by == row["subject"]:  # who would not have spoken of themselves by name
        voice = Voice(row["subject"], names, phrases, row["at"])
        words["told"] = voice.claim(row["sides"][0]["claim"], list(doubted.slots.values()))
        kind = "attribute" if kind == "location" else kind
    return filled(getattr(phrases, kind), words)
