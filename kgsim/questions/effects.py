"""Which details of a belief a grudge or an action turned on."""

from collections.abc import Iterator, Mapping

from kgsim.core.columns import QueriesEffects
from kgsim.core.ids import ATTACK, SUCCESSION
from kgsim.graph.stored import StoredWorld
from kgsim.records import Effect, Rumor

# These are aimed at a player, whomever the belief names.
_UNAIMED = ("warn", "conceal")


def effects(world: StoredWorld, rumor: Rumor, at: int) -> Iterator[tuple[str, str, Effect]]:
    """Each comes with the variant that was believed, once for each slot that it turned on."""
    slots = {variant.id: variant.slots for variant in rumor.variants}
    for row in world.ask("queries/effects", claim=rumor.claim, at=at):
        kind, event = ("grudge", None) if row["label"] == "Grudge" else ("action", row["id"])
        effect = Effect(kind, row["npc"], row["text"], row["at"], event)
        for slot in sorted(filter(None, _deciding(world, rumor, row, slots[row["variant"]]))):
            yield row["variant"], slot, effect


def _deciding(
    world: StoredWorld, rumor: Rumor, row: QueriesEffects, believed: Mapping[str, str]
) -> set[str | None]:
    reason, parties = row["reason"], {row["culprit_slot"], row["victim_slot"]}
    if reason["label"] == "Grudge":
        return parties
    if reason["label"] == "Reaction":
        if row["kind"] == SUCCESSION:
            return {row["slain_slot"]}
        from kgsim.fetching.definition import definition_of  # slow to import

        id = reason["id"].removeprefix(f"{row['npc']}/").removesuffix(f"/{rumor.claim}")
        return set(definition_of(world).society.reactions[id].slots)
    if reason["label"] == "Feeling":
        aimed_at = row["parties"] if row["kind"] == ATTACK else None
        slot = row["culprit_slot"]
        return {slot} if slot and aimed_at and believed.get(slot) in aimed_at else set()
    if reason["verb"] in _UNAIMED:
        return set()
    return {slot for slot in parties if slot and believed[slot] == reason["toward"]}
