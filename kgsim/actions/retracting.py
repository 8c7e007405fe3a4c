"""Someone takes back what they have said."""

import json
from dataclasses import replace

from kgsim.actions import senses
from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act, handle
from kgsim.actions.steering import keep_quiet
from kgsim.authoring.models.commands import Retract
from kgsim.authoring.models.mentions import changed
from kgsim.core.clock import DAY, format_minute, parse_time_of_day
from kgsim.core.ids import TIME_GAPS, WHEN
from kgsim.core.rows import Row
from kgsim.definition.events import described
from kgsim.fetching import lookup
from kgsim.questions import to_records
from kgsim.records import Span
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.rules.dialogue.utterance import HEARSAY, Utterance
from kgsim.tick.follow_ups import take_up


@handle.register
def retract(command: Retract, act: Act) -> None:
    speaker, listener = command.speaker, command.listener
    found = lookup.claim(act.world, command.claim)
    claim, kind = found["claim"]["id"], typed_slots.kind_of(found["definition"])
    is_timed = found["claim"]["kind"] in TIME_GAPS
    given = typed_slots.resolve(
        act.world, kind.with_its_time() if is_timed else kind, command.slots
    )
    said = {name: value for name, value in given.items() if name in kind.slots}
    span = _span_at(found["claim"], given[WHEN]) if said != given else None
    told = f"{claim}/at-{span.starts}" if span else claim
    act.together(speaker, listener)
    act.composed(speaker, listener)
    senses.must_reach(act, speaker, listener)
    encounter = act.encounter(speaker, listener, {claim, told})
    if given and told not in encounter.held:
        act.must_hold(encounter, claim)
    text = f"Had {act.names[speaker]} take back what they told {act.names[listener]} of {claim}"
    act.record(changed(command, claim=claim, slots=given), text)
    act.state.touches("NPC", speaker)
    people = {"speaker": speaker, "listener": listener}
    for row in act.run("actions/retract", **people, claim=claim, withdraw=bool(span) or not given):
        take_up(act.batch, row)
        if any(found["entry"]["npc"] == speaker for found in row["concluded"]):
            # Or they would say their old line again.
            keep_quiet(act, claim, f"{act.names[speaker]} drops {claim}", [speaker], firm=True)
    if span and told not in encounter.claims:
        _move_in_time(act, encounter.claims[claim], told, span)
    if given:
        act.state.pending.corrections = said.keys()
        _think_again(act, encounter, claim, told, said)
        act.utter(Utterance(encounter, [], {told: HEARSAY}, is_frank=True))
        act.state.pending.corrections = ()


def _span_at(claim: Row, time: str) -> Span | None:
    """It moves to the nearest moment with that time of day. None if it starts then already."""
    span = Span(*json.loads(claim["detail"])["span"])
    starts = span.starts + (parse_time_of_day(time) - span.starts + DAY // 2) % DAY - DAY // 2
    is_the_same = format_minute(span.starts) == time
    return None if is_the_same else replace(span, starts=starts % DAY if span.daily else starts)


def _move_in_time(act: Act, claim: Row, id: str, span: Span) -> None:
    """Alibis are found by their time, so the same at another time is another claim."""
    keys = {"slots": to_records.slots(claim, claim["truth"]), "sensitivity": claim["sensitivity"]}
    event = described(claim["kind"], lasts=span.lasts, **keys)
    row = act.definition.events.event_row(event, id, act.now, (span.daily, span.starts))
    row["untrue"] = "untrue" not in claim or None
    act.record_event(row, is_news=False)


def _think_again(
    act: Act, encounter: Encounter, claim: str, told: str, slots: dict[str, str]
) -> None:
    """The speaker comes to believe what they now say, as `told`. A liar may do so already."""
    about, is_new = encounter.claims[claim], told not in encounter.held
    held = encounter.held[claim if is_new else told]
    believed = to_records.slots(about, held["values"])
    kind = act.definition.kind(about["kind"])
    versions = act.versions(told, kind)
    values = to_records.slots(about, about["truth"]) if is_new else believed
    view = versions.reach(told if is_new else held["variant"], values, believed | slots)
    if versions.rows or is_new:
        source = "witnessed" if held["grade"] == "direct" else "implied"
        how = {"source": source, "grade": held["grade"]}
        act.show(versions, encounter.row["place"], {encounter.speaker: view}, **how)
