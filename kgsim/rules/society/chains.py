"""Which consequence chain begins, and which of its steps is due."""

from collections.abc import Iterator, Mapping

from kgsim.authoring.models.conduct import CHAINS, VERBS
from kgsim.core.clock import NEVER
from kgsim.core.rows import Row
from kgsim.rules.society.goals import Aim
from kgsim.rules.society.mind import Cause, Mind


def begin(mind: Mind, moved_by: Mapping[str, Cause], names: Mapping[str, str]) -> Row | None:
    """A row for `tick/chain`. `moved_by` has what has just moved the axes toward each player."""
    if mind.chain or mind.row["dead"] or not mind.abilities[mind.id].speaks:
        return None
    spent = {(chain["target"], chain["cause"]) for chain in mind.row["chains"]}
    for kind in CHAINS:
        rule = mind.rules.chains[kind]
        steps = sorted(
            (delay, VERBS.index(verb), verb) for verb, delay in rule.steps.items() if delay < NEVER
        )
        for player in mind.players:
            if not (steps and rule.when.allow(mind.stances[player]["axes"])):
                continue
            causes = _triggers(mind, kind, player, moved_by.get(player))
            if cause := next((c for c in causes if (player, c.key) not in spent), None):
                verbs = [verb for *_, verb in steps]
                chain = {
                    "id": f"{mind.id}/{kind}/{len(mind.row['chains']) + 1}",
                    "text": f"{names[mind.id]} is set on {kind} with {names[player]} in mind: "
                    + ", then ".join(verbs),
                    "holder": mind.id,
                    "kind": kind,
                    "target": player,
                    "cause": cause.key,
                    "claim": cause.claim,
                    "verbs": verbs,
                    "dues": [mind.now + delay for delay, *_ in steps],
                }
                return {"chain": chain, "node": cause.node}
    return None


def due_step(mind: Mind) -> Aim | None:
    chain = mind.chain
    if not chain or chain["dues"][step := mind.steps_done(chain)] > mind.now:
        return None
    verb, charges = chain["verbs"][step], mind.concerns("charge", chain["target"])
    claim = chain["claim"] or (charges[0]["claim"] if charges else None)
    return Aim(verb, chain["target"], Cause(chain["cause"], claim, chain["node"]), 1, chain["id"])


def _triggers(mind: Mind, kind: str, player: str, moved_by: Cause | None) -> Iterator[Cause]:
    stance, now = mind.stances[player], mind.breakpoint(player)
    was = stance["last"] and stance["last"]["was"]
    if kind == "retaliation" and now == "hostile" and was in ("favorable", "allied"):
        yield mind.stance_cause(player)
    elif kind == "plea" and "hostile" in stance["met"]:
        yield moved_by or mind.stance_cause(player)
    elif kind == "extortion" and now == "compromised" and was:
        yield mind.stance_cause(player)
    elif kind == "vendetta":
        beliefs = {c["claim"]: Cause.of(c) for c in mind.concerns("charge", player)}
        for owed in stance["ledger"]:
            is_wronged = owed["kind"] == "betrayal" and owed["debtor"] == player
            if is_wronged and owed["magnitude"] >= mind.rules.vendetta_magnitude:
                booked = Cause(owed["claim"] or owed["id"], None, owed["node"])
                yield beliefs.get(owed["claim"], booked)
    elif kind == "abandonment":
        for news in mind.concerns("treachery", player):
            # The news itself may be what ends the alliance.
            if now == "allied" or (was == "allied" and stance["last"]["cause"] == news["claim"]):
                yield Cause.of(news)
    elif kind == "sacrifice" and now == "allied":
        yield from map(Cause.of, mind.concerns("danger", player))
