"""A player's leverage, and a game's own changes to ties and obligations."""

from collections.abc import Mapping
from typing import Any

from kgsim.actions.act import Act
from kgsim.authoring.models.people import Obligation, Tie
from kgsim.authoring.reading.validation import validated
from kgsim.core import draws
from kgsim.core.errors import InputError
from kgsim.core.ids import dealing_kind
from kgsim.core.matching import match
from kgsim.core.rows import Row
from kgsim.core.shares import to_whole
from kgsim.definition.events import Occurrence, described
from kgsim.reads import lookup
from kgsim.reads.definition import definition_of
from kgsim.reads.minds import Ask, minds
from kgsim.rules.society import deeds, stance
from kgsim.rules.society.mind import Mind
from kgsim.seeding.ties import AXES
from kgsim.tick.learning import in_worlds


def leverage(act: Act, verb: str, npc: str, player: str | None, secretly: bool = False) -> Row:
    """Gives the fields that a `Leverage` adds to its report."""
    world, names = act.world, act.world.names
    npc, player = lookup.person(world, npc), lookup.player(world, player)
    if npc in world.players:
        raise InputError(f"{names[npc]} is a player, and leverage works on NPCs.")
    act.living(npc)
    place = act.living(player, awake=True)[0] if secretly else act.together(player, npc)
    before = _mind(act, npc)
    rules, was = before.rules, before.breakpoint(player)
    rule, scale = rules.leverage[verb], stance.modifiers(rules, was, before.stances[player]["axes"])
    luck = draws.key(world.seed, "side effect", act.course.stamp, npc)
    gets_out = luck < scale.side_effect * draws.PRIME
    others = {"secretly": True} if secretly else {}
    act.record(verb, f"Had {names[player]} {verb} {names[npc]}", npc=npc, player=player, **others)
    present = _present(act, place) if gets_out or secretly else []
    witnesses = sorted({player, npc, *present} - ({npc} if secretly else set()))
    parties = {"actor": player, "target": npc}
    kind = definition_of(world, act.transaction).kind(dealing_kind(verb))
    keys: Row = {"harm": round(kind.harm * scale.reputation), "witnesses": witnesses}
    if gets_out:
        keys |= {"sensitivity": "public", "salience": (kind.salience or 0) + rules.leak_salience}
    occurrence = _dealing(act, verb, place, parties, [rule.trust, rule.fear], **keys)
    stakes = occurrence["event"]["stakes"]
    stakes["heat"] = to_whole(scale.heat)
    stakes["endangered"] = deeds.TARGET if rule.fear > 0 else None
    act.phases.happen([(act.course, [occurrence])])
    _oblige(act, deeds.booked(rule.obligation, parties, occurrence))
    act.phases.settle([act.course])
    after = _mind(act, npc)
    return {
        "npc": npc,
        "cost": round(rule.cost * scale.cost, 4),
        "modifiers": scale,
        "side_effect": gets_out,
        "was": was,
        "breakpoint": after.breakpoint(player),
        "axes": {axis: after.stances[player]["axes"][axis] for axis in AXES},
    }


def adjust(act: Act, npc: str, toward: str, axes: Mapping[str, int | None]) -> None:
    names = act.world.names
    npc, toward = lookup.person(act.world, npc), lookup.person(act.world, toward)
    if npc == toward:
        raise InputError("Nobody has a tie to themselves.")
    given = validated(Tie, **axes).model_dump(exclude_none=True)
    if not given:
        raise InputError("Give at least one of --trust, --fear, --greed and --loyalty.")
    act.living(npc)
    values = ", ".join(f"{axis} {value}" for axis, value in given.items())
    act.record(
        "adjust",
        f"Set {names[npc]} toward {names[toward]}: {values}",
        npc=npc,
        toward=toward,
        **given,
    )
    _stir(act, "actions/adjust", npc=npc, other=toward, axes=given)


def owe(
    act: Act, debtor: str, creditor: str, kind: str, magnitude: int, description: str | None
) -> None:
    world = act.world
    parties = {"debtor": lookup.person(world, debtor), "creditor": lookup.person(world, creditor)}
    owed = validated(Obligation, **parties, kind=kind, magnitude=magnitude, description=description)
    if owed.debtor == owed.creditor:
        raise InputError("It takes two different people.")
    act.living(*parties.values())
    id = f"{owed.kind}/{act.number}"
    row = owed.record(id, world.names)
    node = act.record("owe", f"Booked {id}: {row['text']}", **owed.model_dump(exclude_none=True))
    _oblige(act, [{"obligation": row, "node": node}])


def settle(act: Act, obligation: str, broken: bool) -> None:
    world, verb = act.world, "break" if broken else "fulfil"
    ledger = {row["id"]: row for row in act.run("queries/obligations", at=act.course.now)}
    if not ledger:
        raise InputError("Nobody owes anything in this world.")
    owed = ledger[match(obligation, {id: id for id in ledger}, "obligation")]
    if owed["outcome"]:
        raise InputError(f"'{owed['id']}' has been {owed['outcome']} already.")
    parties = {"actor": owed["debtor"], "target": owed["creditor"]}
    place, _ = act.living(*parties.values(), awake=True)
    text = f"Had {world.names[owed['debtor']]} {verb} {owed['id']}"
    act.record("settle", text, obligation=owed["id"], broken=broken)
    each = -world.rules["broken_trust"] if broken else world.rules["fulfilled_trust"]
    impact = [each * owed["magnitude"], 0]
    occurrence = _dealing(act, verb, place, parties, impact, witnesses=sorted(parties.values()))
    act.phases.happen([(act.course, [occurrence])])
    outcome, event = "broken" if broken else "fulfilled", occurrence["event"]["id"]
    _stir(act, "actions/resolve", id=owed["id"], event=event, outcome=outcome)


def _dealing(
    act: Act, verb: str, place: str | None, parties: Row, impact: list[int], **keys: Any
) -> Occurrence:
    """`impact` is what it does to the target's trust and fear."""
    factory = definition_of(act.world, act.transaction).events
    event = described(dealing_kind(verb), place, slots=parties, **keys)
    occurrence = factory.occurrence(event, f"{verb}/{act.number}", act.course.now)
    felt = {"rated": deeds.ACTOR, "felt_by": deeds.TARGET, "impact": impact}
    occurrence["event"]["stakes"] = {"context": event.kind} | occurrence["event"]["stakes"] | felt
    return occurrence


def _mind(act: Act, npc: str) -> Mind:
    return minds(act.transaction, [Ask(act.course, npc)])[0]


def _present(act: Act, place: str | None) -> list[str]:
    scenes = act.phases.run("tick/scene", [act.course], places=[{"world": 0, "place": place}])
    return [id for scene in scenes for id in scene["people"]]


def _oblige(act: Act, rows: list[Row]) -> None:
    if rows:
        act.phases.stir("tick/oblige", [act.course], obligations=in_worlds([rows]))


def _stir(act: Act, statement: str, /, **given: Any) -> None:
    world = act.course.parameters(statement)
    act.phases.stir(statement, [act.course], scope=act.world.scope, world=world, **given)
