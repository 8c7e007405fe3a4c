"""Contradictions, with both of their sides."""

from typing import cast

from kgsim.core.rows import Row
from kgsim.core.wording import filled, word
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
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
    from kgsim.fetching.definition import definition_of  # slow to import
    from kgsim.rules.dialogue.speech import Voice

    names, phrases, kind = world.names, definition_of(world).script.phrases, row["kind"]
    teller, claims = doubted.told_by or "", [side["claim"] for side in row["sides"]]
    words = {"teller": names[teller], "subject": names.get(row["subject"], doubted.text)}
    for gap, side, claim in zip(("told", "seen"), (doubted, against), claims, strict=True):
        # A teller would not have spoken of themselves by name.
        speaker = teller if gap == "told" and teller == row["subject"] else ""
        voice = Voice(speaker, names, phrases, row["at"])
        words[gap] = words[f"{gap}_value"] = voice.claim(claim, list(side.slots.values()))
        if (position := _position(row, claim)) is not None:
            slot, type = claim["slots"][position], claim["slot_types"][position]
            words[f"{gap}_value"] = word(side.slots[slot], type, names)
    is_about_the_teller = kind == "location" and teller == row["subject"]
    return filled(getattr(phrases, "attribute" if is_about_the_teller else kind), words)


def _position(row: Row, claim: Row) -> int | None:
    """Of the slot at odds. An alibi sets the culprit of one claim against the place of another."""
    if row["kind"] != "alibi":
        return cast("int | None", row["position"])
    return cast(
        "int", claim["slots"].index("place") if claim["ends"] is not None else claim["culprit"]
    )
