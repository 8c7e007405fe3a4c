"""Everyone senses and decides, on the same state of things. Then it is all applied."""

from kgsim.rules.behaviour.deciding import Intent
from kgsim.rules.behaviour.step import step
from kgsim.tick.phases.act.deeds import Proposal, carry_out, propose
from kgsim.tick.phases.act.feelings import Decision, apply_feelings, sense
from kgsim.tick.state import Batch


def act(batch: Batch) -> None:
    proposals = {(proposal.scope, proposal.npc): proposal for proposal in propose(batch)}
    decisions, dropped = [], []
    for scope, situation, before in sense(batch):
        proposal = proposals.pop((scope, situation.npc), None)
        outcome = step(situation, proposal and _intent(proposal), batch[scope].world.names)
        decisions.append(Decision(scope, situation, before, outcome))
        if proposal and outcome.intent.source != "interrupt":
            if outcome.is_held_back:
                dropped.append(proposal)
            else:
                kept = situation.nature.archetype.never.reveal
                proposals[scope, situation.npc] = proposal._replace(
                    ways=outcome.intent.ways, kept=kept
                )
    leaving = {(d.scope, d.situation.npc) for d in decisions if d.outcome.intent.ways}
    leaving |= {key for key, proposal in proposals.items() if proposal.ways}
    carry_out(batch, [proposals[key] for key in sorted(proposals)], dropped)
    apply_feelings(batch, decisions, leaving)


def _intent(proposal: Proposal) -> Intent:
    aim = proposal.aim
    return Intent(aim.verb, "chain" if aim.chain else "goal", proposal.ways, aim.target)
