"""Everyone senses and decides, on the same state of things. Then it is all applied."""

from dataclasses import replace
from typing import NamedTuple

from kgsim.core.rows import Row
from kgsim.core.shares import to_whole
from kgsim.definition.events import Occurrence
from kgsim.reads.definition import definition_of
from kgsim.rules.behaviour import notable
from kgsim.rules.behaviour.deciding import Intent
from kgsim.rules.behaviour.feeling import at_rest, feel
from kgsim.rules.behaviour.inner import Inner
from kgsim.rules.behaviour.senses import senses
from kgsim.rules.behaviour.situation import Situation
from kgsim.rules.behaviour.step import Outcome, step
from kgsim.tick import agency
from kgsim.tick.agency import Proposal
from kgsim.tick.judging import Judging
from kgsim.tick.learning import in_worlds
from kgsim.tick.state import TickState

_THREATS_REMEMBERED = 8


class Move(NamedTuple):
    world: int
    situation: Situation
    before: Inner
    outcome: Outcome


def behave(judging: Judging, courses: list[TickState], due: list[Row]) -> None:
    """`due` comes from `tick/due`."""
    proposals = {(p.world, p.npc): p for p in agency.propose(judging, courses, due)}
    moves, dropped = [], []
    for world, situation, before in _sense(judging, courses):
        proposal = proposals.pop((world, situation.npc), None)
        outcome = step(situation, proposal and _intent(proposal), courses[world].world.names)
        moves.append(Move(world, situation, before, outcome))
        if proposal and outcome.intent.source != "interrupt":
            if outcome.is_held_back:
                dropped.append(proposal)
            else:
                kept = situation.nature.archetype.never.reveal
                proposals[world, situation.npc] = proposal._replace(
                    ways=outcome.intent.ways, kept=kept
                )
    gone = {(m.world, m.situation.npc) for m in moves if m.outcome.intent.ways}
    gone |= {key for key, proposal in proposals.items() if proposal.ways}
    agency.carry_out(judging, courses, [proposals[key] for key in sorted(proposals)], dropped)
    _apply(judging, courses, moves, gone)


def _intent(proposal: Proposal) -> Intent:
    aim = proposal.aim
    return Intent(aim.verb, "chain" if aim.chain else "goal", proposal.ways, aim.target)


def _sense(judging: Judging, courses: list[TickState]) -> list[tuple[int, Situation, Inner]]:
    worlds = [_listening(judging, course) for course in courses if course.has_senses]
    positions = [number for number, course in enumerate(courses) if course.has_senses]
    found = []
    for room in judging.transaction.run("tick/sense", worlds=worlds) if worlds else ():
        course = courses[world := positions[room["world"]]]
        known, seconds = definition_of(course.world, judging.transaction), course.world.tick_length
        config, rules = known.behaviour, known.society.rules.stress
        for row in room["sensed"]:
            nature = config.nature(row["id"])
            before = Inner.of(row["inner"]) if row["inner"] else at_rest(nature, rules)
            sensed = senses(room | row, config, nature, rules, course.alarms, course.now, seconds)
            inner = feel(before, nature, sensed, rules, seconds)
            keys = (course.world.seed, course.stamp, seconds)
            found.append(
                (world, Situation(row["id"], nature, config, rules, inner, sensed, *keys), before)
            )
    return found


def _listening(judging: Judging, course: TickState) -> Row:
    known = definition_of(course.world, judging.transaction)
    alarms = [alarm for alarm in course.alarms if alarm["at"] <= course.now < alarm["until"]]
    alarmed = known.behaviour.distances((alarm["place"] for alarm in alarms), 1)
    rules = known.society.rules.stress
    return {
        "scope": course.world.scope,
        "now": course.now,
        "alarmed": list(
            known.behaviour.places if any(a["everywhere"] for a in alarms) else alarmed
        ),
        "least_threat": to_whole(rules.threat_until),
        "half_life": rules.threat_half_life,
    }


def _apply(
    judging: Judging, courses: list[TickState], moves: list[Move], gone: set[tuple[int, str]]
) -> None:
    feelings: list[list[Row]] = [[] for _ in courses]
    events: list[list[Occurrence]] = [[] for _ in courses]
    tellings: list[list[Row]] = [[] for _ in courses]
    for move in moves:
        world, situation, before, outcome = move
        course, threat = courses[world], situation.threat
        lands = outcome.intent.verb == "attack" and (world, outcome.intent.target) not in gone
        if lands and threat:
            dealt = (*outcome.inner.dealt, threat.key)[-_THREATS_REMEMBERED:]
            outcome = outcome._replace(inner=replace(outcome.inner, dealt=dealt))
        if outcome.inner == before and not outcome.intent.ways:
            continue
        known = definition_of(course.world, judging.transaction)
        own = list(
            notable.events(known.events, known.script.phrases, situation, before, outcome, lands)
        )
        events[world] += own
        tellings[world] += _blurted(situation, outcome)
        row = _feeling(judging, course, move._replace(outcome=outcome))
        feelings[world].append(row | {"events": [event["event"]["id"] for event in own]})
    if any(events):
        judging.happen(list(zip(courses, events, strict=True)))
    if any(tellings):
        judging.tell("tick/pass_on", courses, tellings=in_worlds(tellings))
    if any(feelings):
        judging.run("tick/feel", courses, feelings=in_worlds(feelings))


def _blurted(situation: Situation, outcome: Outcome) -> list[Row]:
    # As with a line, the truth comes out and not the cover story.
    told = {
        "teller": situation.npc,
        "place": situation.senses.place,
        "best_grade": 1,
        "is_frank": True,
    }
    return [
        told | {"holder": hearer, "claim": claim}
        for sort, claim in outcome.breaks
        for hearer in situation.senses.company
        if sort == "reveal"
    ]


def _feeling(judging: Judging, course: TickState, move: Move) -> Row:
    _, situation, before, outcome = move
    inner, intent, name = outcome.inner, outcome.intent, course.world.names[situation.npc]
    notes = notable.notes(situation, before, outcome, name)
    if judging.report:
        course.tally.entries += [
            n._asdict() | {"at": course.now, "npc": situation.npc} for n in notes
        ]
    # A goal's own flight is a detour already.
    way = intent.ways[0] if intent.ways and intent.source in ("interrupt", "state") else None
    returns = before.state is not None and inner.state is None
    course.has_moves = course.has_moves or way is not None
    if returns:
        course.expect_move(course.now + 1)
    rest = at_rest(situation.nature, situation.rules)
    senses_on = situation.nature.is_sensitive or replace(inner, alarm=None) != rest
    course.is_astir = course.is_astir or senses_on
    return {
        "npc": situation.npc,
        "feeling": inner.row() | {"notes": [part for note in notes for part in note] or None},
        "outward": inner.outward() | {"senses": senses_on or None},
        "goes_to": way or (situation.senses.place if inner.state and not before.state else None),
        "returns": returns,
        "node": situation.threat.node
        if situation.threat and intent.source == "interrupt"
        else None,
    }
