"""What an accusation and a jury's vote share."""

from kgsim.actions.act import Act
from kgsim.authoring.models.cases import Case
from kgsim.core.rows import Row
from kgsim.fetching import lookup
from kgsim.questions import to_records


def is_closed(act: Act, id: str) -> bool:
    (found,) = act.run("queries/verdicts", cases=[id])
    return any(verdict["closes"] for verdict in found["verdicts"])


def is_guilty(act: Act, case: Case, accused: str) -> bool:
    found = lookup.claim(act.world, case.claim)
    culprit = to_records.slots(found["claim"], found["truth"])[case.slot or ""]
    return accused in act.abilities.faces(culprit)


def record(
    act: Act, id: str, text: str, verdict: str, accused: str | None, by: str | None, closes: bool
) -> Row:
    """Gives its entry for the log."""
    claim = act.definition.society.cases[id].claim
    node = {"id": f"{id}/{act.number}", "text": text, "case": id, "claim": claim, "holder": by}
    act.create("Verdict", node | {"accused": accused, "verdict": verdict, "closes": closes})
    act.state.pending.rethinking.update([act.abilities.whose(accused)] if accused else [])
    entry = {"kind": "verdict", "text": text, "npc": by, "about": claim, "outcome": verdict}
    return entry | {"at": act.now}
