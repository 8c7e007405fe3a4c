"""Why an NPC did something."""

from collections.abc import Mapping
from dataclasses import replace

from kgsim.core.rows import Row, culprit_slots
from kgsim.core.shares import WHOLE
from kgsim.fetching import lookup
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.questions.cause_stories import Matter, story
from kgsim.questions.judgements import judgements
from kgsim.records import Cause, Reason

_EDGES = {"shift": "TOOK", "grudge": "RESENTS"}
_AIMS = {"flee": "get away from", "conceal": "keep things from", "bargain": "bargain with"}
_SCHEMES = {
    "bribe": "buy silence from {target}",
    "threaten": "threaten {target}",
    "destroy": "destroy the evidence",
    "frame": "frame {scapegoat}",
    "kill": "kill {target}",
}


def cause(world: StoredWorld, event: str) -> Cause:
    world.now()  # which catches up with any revision
    kind, _, id = str(event).partition("/")
    rows = world.ask("queries/cause", event=id, edge=_EDGES[kind]) if kind in _EDGES else []
    if not rows:
        event = lookup.claim(world, event)["claim"]["id"]
        rows = world.ask("queries/cause", event=event, edge=None)
    (row,) = rows
    claim = row["claim"] or {}
    judged = judgements(world, row["holder"] or "", row["ratings"])
    found = Cause(
        event=event,
        text=row["text"],
        at=row["at"],
        reasons=[_reason(reason, world.names) for reason in row["reasons"]]
        + [
            Reason("judgement", one.text, row["at"])
            for one in judged
            if one.unmasking or one.excuse or one.pardoned
        ],
        claim=claim.get("id"),
        chain=[to_records.link(link, claim, wording_of(world)) for link in row["chain"]],
        origin=row["origin"],
        truth=to_records.slots(claim, row["truth"]) if row["truth"] else {},
    )
    blamed = [one.culprit for one in judged]
    matter = None
    if began := row["matter"]:
        slots = () if began["is_untrue"] else culprit_slots(claim)
        doers = [found.truth[claim["slots"][position]] for position in slots]
        matter = Matter(claim, blamed=blamed, doers=doers, **began)
    return replace(found, story=story(found, matter, world.names, world.roster["people"]))


def _reason(row: Row, names: Mapping[str, str]) -> Reason:
    kind = {"Stance": "breakpoint", "NPC": "meetings"}.get(row["label"], row["label"].lower())
    holder, text = names.get(row["holder"]), row["text"] or row["name"]
    if kind == "goal":
        text = f"{holder} wanted to {_AIMS.get(row['verb'], row['verb'])} {names[row['target']]}"
    elif kind == "grudge":
        depth = "deep " * (2 * row["severity"] >= WHOLE)
        text = f"{holder} bore a {depth}grudge against {names[row['against']]}"
    elif kind == "breakpoint" and not row["text"]:
        text = f"{holder} was {row['breakpoint']} toward {names[row['toward']]} from the start"
    elif kind == "feeling":
        text = row["notes"][-1] if row["notes"] else f"{holder}: {row['reason']}"
    elif kind == "scheme":
        scheme = _SCHEMES.get(row["verb"], str(row["verb"]))
        scheme = scheme.format(**{key: names.get(row[key]) for key in ("target", "scapegoat")})
        text = f"{holder} feared being found out, and chose to {scheme}"
    elif kind == "meetings":
        text = f"They had come to know {row['name']}"
    return Reason(kind, text, row["at"])
