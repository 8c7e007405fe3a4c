"""What people with a temperament sense and feel, and what shows of it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kgsim.core.rows import Row
from kgsim.core.shares import to_whole
from kgsim.rules.behaviour import notable
from kgsim.rules.behaviour.feeling import at_rest, feel
from kgsim.rules.behaviour.inner import Inner
from kgsim.rules.behaviour.senses import senses
from kgsim.rules.behaviour.situation import Situation
from kgsim.rules.behaviour.step import Outcome
from kgsim.rules.dialogue.utterance import HEARSAY
from kgsim.tick.learning import happen, pass_on
from kgsim.tick.state import Batch, TickState

_THREATS_REMEMBERED = 8


class Decision(NamedTuple):
    scope: int
    situation: Situation
    before: Inner
    outcome: Outcome


def sense(batch: Batch) -> Iterator[tuple[int, Situation, Inner]]:
    """Each person's scope, their situation now, and their inner state before it."""
    batch = batch.where(lambda world: world.has_senses)
    for room in batch.run("tick/sense", lambda world: _what_to_sense(batch, world)):
        world = batch[room["scope"]]
        definition, seconds = batch.definition(world), world.world.tick_length
        config, rules = definition.behaviour, definition.society.rules.stress
        everyone = batch.abilities(world)
        for row in room["sensed"]:
            nature = config.nature(row["id"])
            before = Inner.of(row["inner"]) if row["inner"] else at_rest(nature, rules)
            sensed = senses(
                {**room, **row},
                config,
                nature,
                rules,
                world.due.alarms,
                world.now,
                seconds,
                everyone,
            )
            inner = feel(before, nature, sensed, rules, seconds)
            keys = (world.world.seed, world.stamp, seconds)
            yield (
                world.scope,
                Situation(row["id"], nature, config, rules, inner, sensed, *keys),
                before,
            )


def _what_to_sense(batch: Batch, world: TickState) -> Row:
    definition = batch.definition(world)
    config, rules = definition.behaviour, definition.society.rules.stress
    alarms = [alarm for alarm in world.due.alarms if alarm["at"] <= world.now < alarm["until"]]
    alarmed = config.distances((alarm["place"] for alarm in alarms), 1)
    return {
        "alarmed": list(config.places if any(a["everywhere"] for a in alarms) else alarmed),
        "least_threat": to_whole(rules.threat_until),
        "half_life": rules.threat_half_life,
        "guises": batch.abilities(world).guises(),
    }


def apply_feelings(batch: Batch, decisions: list[Decision], leaving: set[tuple[int, str]]) -> None:
    """An attack does not land on someone who is `leaving`."""
    events: dict[int, list[Row]] = defaultdict(list)
    tellings, feelings = [], []
    for decision in decisions:
        scope, situation, before, outcome = decision
        lands = outcome.intent.verb == "attack" and (scope, outcome.intent.target) not in leaving
        if lands and situation.threat:
            dealt = (*outcome.inner.dealt, situation.threat.key)[-_THREATS_REMEMBERED:]
            outcome = outcome._replace(inner=outcome.inner._replace(dealt=dealt))
        if outcome.inner == before and not outcome.intent.ways:
            continue
        definition = batch.definition(batch[scope])
        occurrences = list(notable.events(definition.events, situation, before, outcome, lands))
        events[scope] += occurrences
        tellings += [telling | {"scope": scope} for telling in _blurted(situation, outcome)]
        row = _feeling(batch, decision._replace(outcome=outcome))
        feelings.append(
            row | {"scope": scope, "events": [event["event"]["id"] for event in occurrences]}
        )
    happen(batch, events)
    pass_on(batch, tellings)
    batch.run("tick/feel", feelings=feelings)


def _blurted(situation: Situation, outcome: Outcome) -> list[Row]:
    # As with a line, the truth comes out and not the cover story.
    told = {
        "teller": situation.npc,
        "place": situation.senses.place,
        "best_grade": HEARSAY,
        "is_frank": True,
    }
    return [
        told | {"holder": hearer, "claim": claim}
        for sort, claim in outcome.breaks
        for hearer in situation.senses.company
        if sort == "reveal"
    ]


def _feeling(batch: Batch, decision: Decision) -> Row:
    scope, situation, before, outcome = decision
    world, inner, intent = batch[scope], outcome.inner, outcome.intent
    notes = notable.notes(situation, before, outcome, world.world.names[situation.npc])
    if not batch.abilities(world)[situation.npc].speaks:
        notes = [note for note in notes if note.kind != "shout"]
    batch.log(scope, *(note._asdict() | {"at": world.now, "npc": situation.npc} for note in notes))
    # A goal's own flight is a detour already.
    way = intent.ways[0] if intent.ways and intent.source in ("interrupt", "state") else None
    returns = before.state is not None and inner.state is None
    world.pending.has_moves |= way is not None
    if returns:
        world.due.expect_move(world.now + 1)
    nature, rules = situation.nature, situation.rules
    senses_on = nature.is_sensitive or inner._replace(alarm=None) != at_rest(nature, rules)
    world.due.has_sensitive |= senses_on
    threat = situation.threat if intent.source == "interrupt" else None
    return {
        "npc": situation.npc,
        "feeling": inner.row() | {"notes": [part for note in notes for part in note] or None},
        "outward": inner.outward() | {"senses": senses_on or None},
        "goes_to": way or (situation.senses.place if inner.state and not before.state else None),
        "why": {
            "reason": inner.state or intent.verb,
            "claim": threat.claim if threat else None,
            "target": intent.target or (threat.person if threat else inner.tracked),
        },
        "returns": returns,
        "node": threat.node if threat else None,
    }
