"""Why an NPC did something."""

from collections.abc import Mapping

from kgsim.graph.store import Row
from kgsim.graph.stored import WHOLE, StoredWorld
from kgsim.portraits import Cause, Reason
from kgsim.queries import lookup, reading


def cause(world: StoredWorld, event: str) -> Cause:
    event = lookup.claim(world, event)["claim"]["id"]
    (row,) = world.ask("queries/cause", event=event)
    return Cause(
        event=event,
        text=row["text"],
        at=row["at"],
        reasons=[_reason(reason, world.names) for reason in row["reasons"]],
        claim=row["claim"] and row["claim"]["id"],
        chain=[reading.link(link, row["claim"], world.names) for link in row["chain"]],
        origin=row["origin"],
        truth=reading.slots(row["claim"], row["truth"]) if row["claim"] else {},
    )


def _reason(row: Row, names: Mapping[str, str]) -> Reason:
    kind = {"Stance": "breakpoint", "NPC": "meetings"}.get(row["label"], row["label"].lower())
    holder, text = names.get(row["holder"]), row["text"] or row["name"]
    if kind == "goal":
        text = f"{holder} had the goal {row['verb']}, toward {names[row['target']]}"
    elif kind == "grudge":
        severity = row["severity"] / WHOLE
        text = f"{holder} bore a grudge of {severity:.2f} against {names[row['against']]}"
    elif kind == "breakpoint" and not row["text"]:
        text = f"{holder} was {row['breakpoint']} toward {names[row['toward']]} from the start"
    elif kind == "feeling":
        text = row["notes"][-1] if row["notes"] else f"{holder}: {row['reason']}"
    elif kind == "meetings":
        text = f"They had come to know {row['name']}"
    return Reason(kind, text, row["at"])
