"""A patch corrects the wording of claims that have been made already."""

from kgsim.actions.act import Act
from kgsim.actions.amendments import amend
from kgsim.core.ids import TIME_GAPS
from kgsim.core.rows import Row
from kgsim.questions import to_records
from kgsim.worlds.patching.difference import Difference

_OF_A_FACT = ("text", "template", "first_person", "topics", "sensitivity")


def reword(act: Act, difference: Difference, standing: list[Row]) -> None:
    old, new = difference.old.all_kinds, difference.new.all_kinds
    facts = {claim["id"]: claim for claim in standing if claim["kind"] == "fact"}
    # The claims of these kinds have times written into their wording.
    kinds = {
        id: {"template": new[id].text, "first_person": new[id].first_person}
        for id in old.keys() & new.keys() - TIME_GAPS.keys()
        if (old[id].text, old[id].first_person) != (new[id].text, new[id].first_person)
    }
    claims, events = [], []
    for id, row in difference.stored.claims.items():
        if id in facts:
            wanted = {key: facts[id][key] for key in _OF_A_FACT}
        elif wording := kinds.get(row["claim"]["kind"]):
            wanted = wording | {
                "text": to_records.text(row["claim"] | wording, row["values"], act.names)
            }
        else:
            continue
        claims.append((row["node"], row["claim"], wanted))
        events.append((row["event_node"], row["event"], {"text": wanted["text"]}))
    amend(act, "Claim", claims)
    amend(act, "Event", events)
