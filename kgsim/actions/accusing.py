"""A player confronts someone, or accuses them before all who are there."""

from kgsim.actions import senses, talking, verdicts
from kgsim.actions.act import Act, handle
from kgsim.actions.questioning import notice
from kgsim.authoring.models.cases import ACCUSED, ACCUSER, Case
from kgsim.authoring.models.commands import Accuse, Confront
from kgsim.authoring.models.conditions import PLAYER
from kgsim.authoring.models.mentions import changed
from kgsim.core import draws
from kgsim.core.errors import InputError
from kgsim.core.rows import Row, culprit_slots
from kgsim.core.wording import filled
from kgsim.fetching import lookup
from kgsim.fetching.conditions import Trial, answers
from kgsim.fetching.encounters import Pair, encounters
from kgsim.questions import to_records
from kgsim.rules import cases
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.rules.dialogue.utterance import HEARSAY, Utterance, phrase
from kgsim.rules.society import deeds
from kgsim.rules.society.goals import Aim
from kgsim.rules.society.mind import Cause
from kgsim.tick.effects import due
from kgsim.tick.learning import pass_on
from kgsim.tick.obligations import book
from kgsim.tick.order import apply_evidence

_MOST_REMARKS = 3
_VERDICTS = {
    "proved": "{accuser} proved that it was {accused}",
    "unproved": "{accuser} rightly named {accused}, but had no proof",
    "wrong": "{accuser} wrongly named {accused}",
}


@handle.register
def confront(command: Confront, act: Act) -> None:
    npc, player = talking.face_to_face(command, act)
    senses.must_reach(act, player, npc)
    act.composed(npc)
    about, script = lookup.claim(act.world, command.claim)["claim"], act.definition.script
    claim, asking = about["id"], act.encounter(player, npc, [about["id"]])
    act.must_hold(asking, claim)
    text = f"Had {act.names[player]} confront {act.names[npc]} with {claim}"
    act.record(changed(command, claim=claim), text)
    # Before they are told, or they would only say it back.
    before = act.encounter(npc, player, [claim])
    known = talking.professed(act, before, claim) if claim in before.held else []
    lines = {
        id: line
        for id, line in script.lines_of(npc).items()
        if "confronted" in line.cue and (claim in line.about or not line.about)
    }
    pending = act.state.pending
    if ready := talking.reply(act, act.encounter(npc, player, lines=lines), lines):
        pending.answering[npc] = claim in ready.grades and not ready.lie
    act.utter(Utterance(asking, [], {claim: HEARSAY}))
    apply_evidence(act.batch)
    pending.answering.clear()
    answering, held = act.encounter(npc, player, lines=lines), asking.held[claim]
    version = talking.own_version(before, known)
    if line := talking.reply(act, answering, lines) or ready:
        act.utter(line)
    elif npc in held["confessed_by"]:
        act.utter(talking.refusal(answering, "told_already"))
    elif any(held["values"][slot] == npc for slot in culprit_slots(about)):
        denial = [] if act.state.speeches else [talking.refusal(answering, "denial")]
        act.utter(*denial, *version)
    elif not act.state.speeches:  # they have not vouched for anyone
        # The culprit too lets on only to what they have heard from others.
        has_heard = any(
            item["believed_claim"] == claim and (item["is_told"] or not item["is_mum"])
            for item in known
        )
        is_of_them = npc in (*held["values"], *(about["topics"] or ()))
        key = "evasion" if has_heard or is_of_them else "unaware"
        key = "told_already" if before.has_said_on(claim) else key
        act.utter(*version or [talking.refusal(answering, key)])
    notice(act, npc, player, claim)


@handle.register
def accuse(command: Accuse, act: Act) -> Row:
    """Gives the fields that an `Accusation` adds to its report."""
    world, accused, found = act.world, command.who, lookup.claim(act.world, command.claim)
    accuser = lookup.person(world, command.by) if command.by else command.actor
    about, claim = found["claim"], found["claim"]["id"]
    known = act.definition.society.cases.items()
    id, case = next(((id, case) for id, case in known if case.claim == claim), (None, None))
    roles = [case.slot or ""] if case else [about["slots"][i] for i in culprit_slots(about)]
    if not roles:
        raise InputError(
            f"'{claim}' has no culprit, so nobody can be accused of it.", code="no_culprit"
        )
    # Word reaches a judge even in bed, and so what it sets off must not wait for the morning.
    is_sent_for = bool(act.cause and case and accuser == case.judge)
    (place,) = act.living(accuser, awake=not is_sent_for)
    if not (case or act.abilities[accused].is_persona):  # flight does not end a case
        act.must_be_present(accused)
    senses.must_speak(act, accuser)
    encounter = act.encounter(accuser, accused, [claim])
    act.must_hold(encounter, claim)
    held = to_records.slots(about, encounter.held[claim]["values"])
    believed = encounter.believed(about, [*held.values()])
    slot = next((role for role in roles if accused in (held[role], believed[role])), None)
    text = f"Had {act.names[accuser]} accuse {act.names[accused]} of {claim}"
    act.record(changed(command, claim=claim, by=command.by and accuser), text)
    names = {ACCUSED: accused, ACCUSER: accuser} | ({PLAYER: accuser} if not command.by else {})
    verdict = None
    if case:
        (answer,) = answers(act.batch, [Trial(world.scope, cases.proof(case), names, place)])
        is_true = verdicts.is_guilty(act, case, accused)
        verdict = "wrong" if not is_true else "unproved" if answer.failures else "proved"
    judge = case.judge if case else None
    scene = act.awake_at(place)
    # Before they take it in, since only the innocent could come to believe it.
    remarks = _remarks(act, accuser, accused, {id for id in scene if id != judge})
    _denounce(act, encounter, claim, {} if slot else {roles[0]: accused}, judge, {*scene})
    if remarks:
        apply_evidence(act.batch)
        spoken = {who for _, who, name in act.state.variants if name == "phrased"}
        act.utter(*(remark for remark in remarks if remark.encounter.speaker not in spoken))
    if id and case and verdict:
        _settle(act, id, case, verdict, names, place)
    return {"case": id, "verdict": verdict}


def _remarks(act: Act, accuser: str, accused: str, present: set[str]) -> list[Utterance]:
    """What a few of those who are there say to a player's accusation."""
    world, everyone = act.world, act.abilities
    others = present - {accused, *world.players} if accuser in world.players else ()
    looks = {id: everyone.taken_for(id, accuser) for id in others if everyone[id].visible}
    onlookers = (id for id in looks if accused != looks[id] and id != everyone.whose(accused))
    drawn = sorted(onlookers, key=lambda id: (draws.key("onlooker", act.now, looks[id]), id))
    pairs = [Pair(world.scope, id, accuser) for id in drawn[:_MOST_REMARKS]]
    return [
        Utterance(found, [phrase(found, "onlooker", accused=accused) | {"feelings": feelings}])
        for found in encounters(act.batch, pairs)
        if found.can_speak and everyone[found.speaker].hears
        for feelings in [found.stance(accused, with_fear=True)]
    ]


def _denounce(
    act: Act, encounter: Encounter, claim: str, made_up: Row, judge: str | None, people: set[str]
) -> None:
    """The same deed as an NPC's. Word of it is sent to the judge.

    `made_up` has the slot in which they put the accused without believing it, if they do.
    """
    accuser, accused, place = encounter.speaker, encounter.listener, encounter.row["place"]
    if judge and act.whereabouts(judge)["died_at"] is None:
        people.add(judge)
    effects = changed(act.definition.society.rules.goals["accuse"].effects, rumor=True)
    setting = {"place": place, "people": sorted(people), "refuge": None}
    aim = Aim("accuse", accused, Cause(claim, claim))
    deed = deeds.deed(
        act.definition.events,
        effects,
        aim,
        accuser,
        setting,
        act.now,
        act.state.stamp,
        deeds.matter_of(encounter, claim, made_up),
    )
    act.happen(deed.occurrence)
    how: Row = {"is_volunteered": None, "is_frank": True}
    if made_up:
        text = f"{act.names[accuser]} named {act.names[accused]} without believing it"
        how["lie"] = act.invent(encounter, claim, made_up, text)
    pass_on(
        act.batch,
        act.rows(*(telling | how for telling in deed.tellings)),
        with_unmaskings=not made_up,
    )
    book(act.batch, act.rows(*deed.obligations))
    act.state.pending.audience = sorted(people)


def _settle(act: Act, id: str, case: Case, verdict: str, names: Row, place: str | None) -> None:
    if verdicts.is_closed(act, id):
        act.state.tally.warnings.append(f"The case '{id}' is closed already.")
        return
    accuser, accused = names[ACCUSER], names[ACCUSED]
    closes = verdict == "proved" or accuser == case.judge
    text = filled(
        _VERDICTS[verdict], {"accuser": act.names[accuser], "accused": act.names[accused]}
    )
    entry = verdicts.record(act, id, text, verdict, accused, accuser, closes)
    if verdict == "proved" and case.judge and case.judge != accuser:
        act.brief(case.claim, [case.judge])
    apply_evidence(act.batch)
    act.batch.log(act.world.scope, entry)
    effects = case.then if closes else case.otherwise
    act.state.pending.effects += due(effects, f"the case '{id}'", names, place)
