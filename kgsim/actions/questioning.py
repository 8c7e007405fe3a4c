"""Whoever is questioned notices it, and can tell others."""

from kgsim.actions.act import Act
from kgsim.core.ids import question_claim
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.definition.events import described


def notice(act: Act, npc: str, player: str, topic: str) -> None:
    """One claim for each asker and topic, which each further question shows to someone new."""
    claim, factory = question_claim(player, topic), act.definition.events
    found = act.encounter(player, npc, [claim, topic])
    if stored := found.claims.get(claim):
        kind, truth = stored["kind"], dict(zip(stored["slots"], stored["truth"], strict=True))
    else:
        held = found.held.get(topic)
        kind, truth = _about(act, topic, found.claims.get(topic), held["values"] if held else None)
        event = described(kind, found.row["place"], slots=truth | {"actor": player})
        row = factory.event_row(event, claim, act.now)
        # It is small news, which is told after all else.
        row["salience"] -= act.world.rules["news_lasts"] // 2
        row["stakes"]["matter"] = topic
        truth = dict(zip(row["slots"], row["values"], strict=True))
        act.record_event(row)
    versions = act.versions(claim, factory.kinds[kind])
    view = versions.reach(claim, truth, {"actor": act.abilities.taken_for(player, npc)})
    act.show(versions, found.row["place"], {npc: view})


def _about(
    act: Act, topic: str, claim: Row | None, believed: list[str] | None
) -> tuple[str, dict[str, str]]:
    """A kind and its slots. News of a question gives away no detail of what it was about."""
    subject = topic
    if claim:
        slot = claim.get("slain", claim.get("victim"))
        victim = believed[slot] if believed and slot is not None else UNKNOWN
        if victim != UNKNOWN and "slain" in claim:
            return "question.death", {"target": victim}
        subject = next(iter(claim.get("topics", ())), claim.get("subject", victim))
    elif paper := act.definition.script.documents.get(topic):
        return "question.thing", {"item": paper.name or topic}
    if subject in act.world.roster["places"]:
        return "question.place", {"place": subject}
    return (
        ("question.person", {"target": subject}) if subject in act.names else ("question.other", {})
    )
