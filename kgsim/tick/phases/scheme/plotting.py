"""Schemers think over what they have just learned, and their witnesses over their silence."""

from kgsim.authoring.models.claims import CoverStory
from kgsim.authoring.models.conditions import Condition
from kgsim.core import draws
from kgsim.core.ids import FLIGHT
from kgsim.core.rows import Row
from kgsim.fetching.conditions import Trial, answers
from kgsim.fetching.directions import hushes, silenced
from kgsim.fetching.encounters import Pair, encounters
from kgsim.fetching.schemers import schemers
from kgsim.graph.writes import Writes
from kgsim.rules.dialogue import lies
from kgsim.rules.society.scheming import Plan, cover_story, plans
from kgsim.rules.society.secrets import Secrets
from kgsim.tick.lies import invent
from kgsim.tick.phases.scheme.schemer import Schemer, read_schemers
from kgsim.tick.state import Batch, TickState
from kgsim.tick.walking import hurry


def plot(batch: Batch) -> None:
    for world in batch.where(lambda world: world.has("schemes")):
        restless = world.pending.rethinking & batch.definition(world).society.schemes.keys()
        world.pending.rethinking.clear()
        quiet = silenced(world.world, world.now, batch.transaction)
        everyone = read_schemers(batch, world) if restless or quiet else []
        _weigh_silences(batch, world, everyone, quiet)
        active = {one.id: one for one in everyone if one.id in restless and not one.is_out}
        for mind in schemers(batch, world, sorted(active)):
            _rethink(active[mind.who], mind)


def _rethink(schemer: Schemer, mind: Secrets) -> None:
    world, rules, current = schemer.world, mind.definition.society.rules, schemer.under_way
    if crime := _exposed(schemer, mind):
        plan = Plan("give_up", [crime["id"]], crime["node"])
        schemer.record(plan, "done", mind.danger, world.now)
        if place := schemer.row["place"]:
            hurry(schemer.batch, [(world.scope, mind.who, place, {"reason": "give_up"})], True)
        return
    rows = hushes(world.world, world.now, schemer.batch.transaction)
    quiet = {row["claim"] for row in rows if mind.who in (row["people"] or ())}
    schemer.hush(mind.who, [claim for claim in mind.giveaways() if claim not in quiet])
    if current and schemer.has_waited_in_vain:
        schemer.record(Plan.stored(current), "failed", mind.danger, world.now)
        current = None
    found = plans(mind, schemer.ended, world.world.seed, world.now) if mind.secrets else []
    for plan in (plan for plan in found if plan.verb == "lie"):
        _make_up_a_story(schemer, mind, plan)
    found = [plan for plan in found if plan.verb != "lie"]
    if current and Plan.stored(current).aim in (plan.aim for plan in found):
        return
    if current:
        schemer.record(Plan.stored(current), "dropped", 0, current["starts"])
    if found:
        luck = draws.key(world.world.seed, "scheme", world.stamp, mind.who)
        schemer.record(
            found[0], "planned", mind.danger, world.now + luck % (rules.scheme_delay + 1)
        )
        world.due.has_schemes = True


def _exposed(schemer: Schemer, mind: Secrets) -> Row | None:
    """A crime that they have confessed, or that has been proved against them."""
    cases = mind.definition.society.cases
    theirs = [id for id, case in cases.items() if case.claim in mind.crimes]
    rows = (
        schemer.batch.transaction.run("queries/verdicts", scope=schemer.world.scope, cases=theirs)
        if theirs
        else []
    )
    faces = schemer.batch.abilities(schemer.world).faces(mind.who)
    proved = {
        cases[row["id"]].claim
        for row in rows
        if any(one["closes"] and one["accused"] in faces for one in row["verdicts"])
    }
    return next((c for id, c in mind.crimes.items() if c["has_confessed"] or id in proved), None)


def _make_up_a_story(schemer: Schemer, mind: Secrets, plan: Plan) -> None:
    batch, world, (claim,) = schemer.batch, schemer.world, plan.claims
    (alone,) = encounters(batch, [Pair(world.scope, mind.who, mind.who, [claim])])
    story = CoverStory.model_construct(slots=cover_story(mind, claim), only_if_asked=True)
    lie = lies.cover(alone, {"claim": claim, "at": world.now, "place": schemer.row["place"]}, story)
    writes, was = Writes(), mind.row["covers"]
    mind.row["covers"] = sorted({*(was or ()), claim})
    world.overwrites({"label": "NPC", "id": mind.who, "covers": was})
    writes.change(mind.row["node"], {"covers": mind.row["covers"]})
    writes.send(batch.transaction)
    invent(batch, {world.scope: [lie]})
    schemer.record(plan, "done", mind.danger, world.now, lie.occurrence["event"]["id"])


def _weigh_silences(
    batch: Batch, world: TickState, everyone: list[Schemer], quiet: dict[str, set[str]]
) -> None:
    holds = []
    for schemer in everyone:
        past = (s for s in schemer.row["schemes"] if s["outcome"] in ("done", "outweighed"))
        latest = {one["target"]: one for one in past if one["verb"] in ("bribe", "threaten")}
        holds += [
            (schemer, s) for id, s in latest.items() if id in quiet and s["outcome"] == "done"
        ]
    trials = [_outweighed(world, one.id, scheme) for one, scheme in holds]
    for (schemer, scheme), answer in zip(holds, answers(batch, trials), strict=True):
        if answer.holds:
            schemer.record(Plan.stored(scheme), "outweighed", scheme["danger"], world.now)
            schemer.hush(scheme["target"], scheme["claims"], off=True)


def _outweighed(world: TickState, schemer: str, scheme: Row) -> Trial:
    """A player has won them over, or they have no more to fear. No bribe buys off a grudge."""
    witness, enough = scheme["target"], f"at least {world.world.rules['silence_outweighed']}"
    claims = {f"$claim{number}": id for number, id in enumerate(scheme["claims"])}
    gone = [
        {"claim": "death", "slots": {"victim": schemer}},
        {"claim": FLIGHT, "slots": {"actor": schemer}},
        *({"claim": claim, "source": "confessed"} for claim in claims),
    ]
    players, axes = world.world.players, ("trust", "fear")
    reasons: list[Row] = [{"knows": {witness: news}} for news in gone]
    reasons += [{"regards": {witness: {id: {axis: enough}}}} for id in players for axis in axes]
    reasons += [{"resents": {witness: schemer}}] * (scheme["verb"] == "bribe")
    return Trial(world.scope, Condition.model_validate({"any": reasons}), claims)
