"""Contradictions, with both of their sides."""

import json
from collections.abc import Callable
from typing import cast

from kgsim.core.ids import TIME_GAPS
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.records import Contradiction, Side
from kgsim.speech.claims import Version, clause, statement
from kgsim.speech.wording import Angle, Named, Value, Wording


def contradictions(world: StoredWorld, npc: str | None, at: When) -> list[Contradiction]:
    holder = None if npc is None else lookup.person(world, npc)
    rows = world.ask("queries/contradictions", npc=holder, at=lookup.moment(world, at))
    return [record(world, row["contradiction"]) for row in rows]


def record(world: StoredWorld, row: Row) -> Contradiction:
    doubted, _ = sides = [_side(world, side) for side in row["sides"]]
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
        monologue=monologue(wording_of(world), row) if has_voice else None,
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
        text=statement(wording_of(world), claim, values),
        slots=to_records.slots(claim, values),
        **{key: last[key] for key in ("source", "told_by", "at")},
        chain=[to_records.link(link, claim, wording_of(world)) for link in row["chain"]],
    )


def monologue(wording: Wording, row: Row, seeming: Callable[[str], str] = str) -> str:
    """What a player thinks of it. `seeming` gives whom they took a teller for."""
    kind, subject, last = row["kind"], row["subject"], row["sides"][0]["chain"][-1]
    teller, thinker = last["told_by"] or UNKNOWN, Angle(row["holder"], now=row["at"])
    angles = {"told": Angle(teller, row["holder"], last["at"]), "seen": thinker}
    given: dict[str, Value] = {"teller": Named(seeming(teller))}
    for (gap, angle), side in zip(angles.items(), row["sides"], strict=True):
        claim, link = side["claim"], side["chain"][-1]
        version = Version.of(claim, link["heard"] or link["values"])
        given[gap] = given[f"{gap}_value"] = clause(wording, version, angle)
        if (position := _position(row, claim)) is not None:
            given[f"{gap}_value"] = version.named()[claim["slots"][position]]
    given["subject"] = Named(subject) if subject in wording.names else given["told"]
    if kind == "location" and (teller == subject or _is_over(row["sides"][0]["claim"], row["at"])):
        kind = "attribute"  # nobody has sent them to look for anyone
    return wording.say(kind, thinker, **given)


def _is_over(claim: Row, now: int) -> bool:
    starts, lasts, is_daily = json.loads(claim.get("detail") or "{}").get("span", (now, 0, True))
    return bool(not is_daily and starts + lasts < now)


def _position(row: Row, claim: Row) -> int | None:
    """Of the slot at odds. An alibi sets the culprit of one claim against the place of another."""
    if row["kind"] != "alibi":
        return cast("int | None", row["position"])
    return cast(
        "int", claim["slots"].index("place") if claim["kind"] in TIME_GAPS else claim["culprit"]
    )
