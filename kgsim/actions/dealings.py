"""A player's leverage, and a game's own changes to ties and obligations."""

from kgsim.actions import senses
from kgsim.actions.act import Act, handle
from kgsim.authoring.models.commands import Adjust, Betray, Blackmail, Leverage, Owe, Settle
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.people import Obligation
from kgsim.authoring.reading.validation import validated
from kgsim.core import draws
from kgsim.core.errors import Argument, Call, InputError, one_of
from kgsim.core.ids import dealing_kind
from kgsim.core.matching import match
from kgsim.core.rows import Row
from kgsim.core.shares import WHOLE, to_whole
from kgsim.core.wording import UNKNOWN, subject
from kgsim.definition.events import described
from kgsim.fetching import lookup
from kgsim.fetching.minds import Ask, minds
from kgsim.fetching.schemers import schemers
from kgsim.rules.dialogue.utterance import HEARSAY, Utterance
from kgsim.rules.society import deeds, stance
from kgsim.rules.society.mind import Mind
from kgsim.seeding.ties import AXES
from kgsim.tick.obligations import book
from kgsim.tick.order import apply_evidence
from kgsim.tick.phases.stances import check_stances


@handle.register
def leverage(command: Leverage, act: Act) -> Row:
    """Gives the fields that a `Leverage` adds to its report."""
    world, names, verb, npc, player = act.world, act.names, command.verb, command.npc, command.actor
    secretly = isinstance(command, Betray) and command.secretly
    if npc in world.players:
        raise InputError(f"{subject(names[npc], 'is')} a player, and leverage works on NPCs.")
    act.living(npc)
    place = act.living(player, awake=True)[0] if secretly else act.together(player, npc)
    if not secretly:
        senses.must_be_seen(act, npc)
    # It is all done to whomever the NPC takes the player for, who may be nobody.
    regard = player if secretly else act.abilities.regarded_as(player, npc)
    seen = None if regard == UNKNOWN else regard
    claim = None
    if isinstance(command, Blackmail):
        claim = lookup.claim(world, command.claim)["claim"]["id"]
        command = changed(command, claim=claim)
        senses.must_reach(act, player, npc)
        act.composed(npc)
        act.must_hold(act.encounter(player, npc, [claim]), claim)
    before = _mind(act, npc, seen)
    rules, was = before.rules, before.breakpoint(seen)
    rule, scale = rules.leverage[verb], stance.modifiers(rules, was, before.stances[seen]["axes"])
    luck = draws.key(world.seed, "side effect", act.state.stamp, npc)
    gets_out = luck < scale.side_effect * draws.PRIME
    act.record(command, f"Had {names[player]} {verb} {names[npc]}", exclude_defaults=True)
    has_a_hold = claim and _has_a_hold(act, npc, player, claim)
    if claim and not has_a_hold:
        rule = changed(rule, fear=0, obligation=None)
    present = act.awake_at(place) if gets_out or secretly else []
    witnesses = sorted({player, npc, *present} - ({npc} if secretly else set()))
    parties = {"actor": player, "target": npc}
    kind = act.definition.kind(dealing_kind(verb))
    keys: Row = {"harm": round(kind.harm * scale.reputation), "witnesses": witnesses}
    if gets_out:
        keys |= {"sensitivity": "public", "salience": (kind.salience or 0) + rules.leak_salience}
    worth = 1 if isinstance(command, Betray) else _worth(act, command, regard)
    impact = [round(rule.trust * worth), round(rule.fear * worth)]
    event = described(dealing_kind(verb), place, slots=parties, **keys)
    occurrence = deeds.dealing(
        act.definition.events, event, f"{verb}/{act.number}", act.now, impact
    )
    stakes = occurrence["event"]["stakes"]
    stakes["heat"], stakes["matter"] = to_whole(scale.heat), claim
    if has_a_hold and not gets_out:  # the one who was wronged dares not hold it against them
        stakes.pop("harm", None)
    stakes["endangered"] = deeds.TARGET if rule.fear > 0 else None
    act.happen(occurrence)
    owed = deeds.booked(rule.obligation if seen else None, parties | {"actor": regard}, occurrence)
    book(act.batch, act.rows(*owed))
    apply_evidence(act.batch)
    check_stances(act.batch)
    after = _mind(act, npc, seen)
    now = after.stances[seen]["axes"]
    return {
        "npc": npc,
        "cost": round(rule.cost * scale.cost, 4),
        "modifiers": scale,
        "side_effect": gets_out,
        "was": was,
        "breakpoint": after.breakpoint(seen),
        "axes": {axis: now[axis] for axis in AXES},
        "gains": {axis: now[axis] - before.stances[seen]["axes"][axis] for axis in AXES},
    }


@handle.register
def adjust(command: Adjust, act: Act) -> None:
    npc = command.npc
    toward = command.toward
    given = command.model_dump(include={*AXES}, exclude_none=True)
    if npc == toward:
        raise InputError("Nobody has a tie to themselves.")
    if not given:
        raise InputError("Give at least one of", *one_of(*AXES))
    act.living(npc)
    values = ", ".join(f"{axis} {value}" for axis, value in given.items())
    act.record(
        command, f"Set {act.names[npc]} toward {act.names[toward]}: {values}", exclude_none=True
    )
    act.batch.note(act.run("actions/adjust", npc=npc, other=toward, axes=given))


@handle.register
def owe(command: Owe, act: Act) -> None:
    if command.debtor == command.creditor:
        raise InputError("It takes two different people.")
    act.living(
        *(id for id in (command.debtor, command.creditor) if not act.abilities[id].is_persona)
    )
    id = command.id or f"{command.kind}/{act.number}"
    if command.id and any(owed["id"] == id for owed in act.run("queries/obligations", at=act.now)):
        message = f"There is an obligation '{id}' already."
        raise InputError(message, "Choose another ", Argument("id"), ".", code="id_taken")
    row = validated(Obligation, **command.model_dump(exclude={"id"})).record(id, act.names)
    node = act.record(command, f"Booked {id}: {row['text']}", exclude_none=True)
    book(act.batch, act.rows({"obligation": row, "node": node}))


@handle.register
def settle(command: Settle, act: Act) -> None:
    obligation, broken = command.obligation, command.broken
    world, verb = act.world, "break" if broken else "fulfil"
    ledger = {row["id"]: row for row in act.run("queries/obligations", at=act.now)}
    if not ledger:
        raise InputError("Nobody owes anything in this world.")
    owed = ledger[match(obligation, {id: id for id in ledger}, "obligation")]
    if owed["outcome"]:
        raise InputError(f"'{owed['id']}' has been {owed['outcome']} already.")
    parties = {
        "actor": _in_person(act, owed["debtor"]),
        "target": _in_person(act, owed["creditor"]),
    }
    place, _ = act.living(*parties.values(), awake=True)
    text = f"Had {world.names[owed['debtor']]} {verb} {owed['id']}"
    act.record(changed(command, obligation=owed["id"]), text)
    each = -world.rules["broken_trust"] if broken else world.rules["fulfilled_trust"]
    impact = [each * owed["magnitude"], 0]
    # A deal was only offered, so nobody has given their word.
    is_a_deal = (owed["claim"] or "").startswith("bargain/")
    detail = {"phrase": "deal_refused" if broken else "deal_accepted"} if is_a_deal else {}
    people = sorted(parties.values())
    deed = described(dealing_kind(verb), place, slots=parties, witnesses=people)
    id = f"{verb}/{act.number}"
    occurrence = deeds.dealing(act.definition.events, deed, id, act.now, impact, **detail)
    act.happen(occurrence)
    outcome, event = "broken" if broken else "fulfilled", occurrence["event"]["id"]
    act.batch.note(act.run("actions/resolve", id=owed["id"], event=event, outcome=outcome))


def _worth(act: Act, command: Leverage, seen: str) -> float:
    """The part of its effect that leverage still has."""
    given = {"npc": command.npc, "player": seen, "verb": command.verb}
    (row,) = act.run("actions/repeats", **given, since=act.now - act.world.rules["leverage_rests"])
    return float((1 - act.world.rules["leverage_wear"] / WHOLE) ** row["times"])


def _has_a_hold(act: Act, npc: str, player: str, claim: str) -> bool:
    """The player says what they believe. It bites if that is the NPC's secret, and is no guess."""
    act.utter(Utterance(act.encounter(player, npc, [claim]), [], {claim: HEARSAY}, is_frank=True))
    (mind,) = schemers(act.batch, act.state, [npc])
    knower = mind.knowers.get(act.abilities.regarded_as(player, npc))
    return knower is not None and claim in knower.claims


def _mind(act: Act, npc: str, toward: str | None) -> Mind:
    return minds(act.batch, [Ask(act.world.scope, npc, [toward])])[0]


def _in_person(act: Act, party: str) -> str:
    """A persona's debts are dealt with by whoever has it on."""
    if not act.abilities[party].is_persona:
        return party
    if len(wearers := act.abilities.wearers(party)) != 1:
        message = f"It takes just one person to be {act.names[party]} for this."
        raise InputError(message, Call("do alter", ("WHO", f"appears_as={party}")), " puts it on.")
    return wearers[0]
