"""What a game has laid down for a world: hushes, pardons, revivals, and what people can do.

Each is read once in a revision, and only by a world that has any.
"""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from kgsim.core.clock import NEVER
from kgsim.core.rows import Row
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld

if TYPE_CHECKING:
    from kgsim.rules.abilities import Everyone

Moment = tuple[int, float]
"""A time, and the number of the last action by then. A tick comes before its actions."""


def hushes(world: StoredWorld, now: int, transaction: Transaction | None) -> list[Row]:
    """For `fragments/hushed`. Claims whose hushes have all run out are left out."""
    rows = _read(world, "hushes", transaction)
    claims = {row["claim"] for row in rows if row["until"] > now}
    return [row for row in rows if row["claim"] in claims]


def is_hushed(world: StoredWorld, npc: str, claim: str, now: int, transaction: Transaction) -> bool:
    """The latest word to them counts."""
    rows = (row for row in hushes(world, now, transaction) if row["claim"] == claim)
    ends = [row["until"] for row in rows if npc in (row["people"] or [npc])]
    return bool(ends) and ends[-1] > now


def silenced(world: StoredWorld, now: int, transaction: Transaction) -> dict[str, set[str]]:
    """The claims on which each person is firmly hushed."""
    rows = hushes(world, now, transaction)
    found: dict[str, set[str]] = defaultdict(set)
    for row in rows if any(row["firm"] for row in rows) else ():
        for npc in row["people"] or world.roster["people"]:
            is_firm = row["firm"] and row["until"] > now
            (found[npc].add if is_firm else found[npc].discard)(row["claim"])
    return {npc: claims for npc, claims in found.items() if claims}


def hushes_then(world: StoredWorld, moment: Moment) -> list[Row]:
    return [row for row in _read(world, "hushes") if (row["at"], row["action"]) <= moment]


def pardons(world: StoredWorld, transaction: Transaction | None = None) -> list[Row]:
    return _read(world, "pardons", transaction)


def abilities(world: StoredWorld, transaction: Transaction | None = None) -> "Everyone":
    if "everyone" not in world.kept:
        world.kept["everyone"] = _latest(_read(world, "abilities", transaction))
    found: Everyone = world.kept["everyone"]
    return found


def abilities_then(world: StoredWorld, moment: Moment) -> "Everyone":
    rows = _read(world, "abilities")
    return _latest(
        [row for row in rows if row["at"] is None or (row["at"], row["action"]) <= moment]
    )


def guises(world: StoredWorld, npc: str, transaction: Transaction) -> set[str | None]:
    """All that someone has ever appeared as."""
    rows = _read(world, "abilities", transaction)
    return {row["able"]["appears_as"] for row in rows if row["npc"] == npc}


def revived(world: StoredWorld, transaction: Transaction) -> list[str]:
    return [row["npc"] for row in _read(world, "revivals", transaction)]


def comings_and_goings(world: StoredWorld) -> dict[str, list[tuple[int, bool]]]:
    """For each who has ever been absent: from when on they were present or not, in order."""
    rows, found = _read(world, "abilities"), defaultdict(list)
    away = {row["npc"] for row in rows if not row["able"]["present"]}
    for row in (row for row in rows if row["npc"] in away):
        found[row["npc"]].append(
            (-NEVER if row["at"] is None else row["at"], row["able"]["present"])
        )
    return found


def _latest(changes: list[Row]) -> "Everyone":
    from kgsim.rules.abilities import Able, Everyone  # slow to import

    latest = {row["npc"]: Able(**row["able"]) for row in changes}
    return Everyone({npc: able for npc, able in latest.items() if able != Able()})


def _read(world: StoredWorld, feature: str, transaction: Transaction | None = None) -> list[Row]:
    if feature not in world.features:
        return []
    if feature not in world.kept:
        read = transaction.run if transaction else world.store.ask
        name: Any = f"queries/{feature}"
        world.kept[feature] = read(name, scope=world.scope)
    return list(world.kept[feature])
