"""Whoever sees a persona put on or taken off learns who wears it."""

from kgsim.actions.act import Act
from kgsim.core.ids import UNMASKING
from kgsim.core.wording import UNKNOWN
from kgsim.definition.events import described
from kgsim.rules.abilities import Able, Everyone


def change_before_all(act: Act, who: str, place: str | None, before: Able, after: Able) -> None:
    """One claim for each persona and wearer, which each later change shows again."""
    everyone = act.abilities
    worn = [look for able in (before, after) if everyone[look := able.appears_as or ""].is_persona]
    if not worn or before.appears_as == after.appears_as:
        return
    # Between two personas, the face shows. Another disguise may lie under just one.
    under = None if len(worn) > 1 else (after if before.appears_as in worn else before).appears_as
    bare = after._replace(appears_as=under, visible=before.visible or after.visible)
    seeming = Everyone(everyone | {who: bare}, everyone.recognitions)
    present = act.awake_at(place)
    faces = {id: seeming.taken_for(who, id) for id in present if everyone[id].sees} | {who: who}
    for persona in worn:
        _show(act, place, who, persona, {id: face for id, face in faces.items() if face != UNKNOWN})


def _show(act: Act, place: str | None, who: str, persona: str, faces: dict[str, str]) -> None:
    claim, truth = f"unmasked/{persona}/{who}", {"person": who, "persona": persona}
    if not act.run("queries/claim", claim=claim):
        event = described(UNMASKING, place, slots=truth)
        act.record_event(act.definition.events.event_row(event, claim, act.now))
    kind = act.definition.kind(UNMASKING)
    versions = act.versions(claim, kind)
    views = {
        id: versions.reach(claim, truth, {"person": face}) for id, face in sorted(faces.items())
    }
    act.show(versions, place, views)
