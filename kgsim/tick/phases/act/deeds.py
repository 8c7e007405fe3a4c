"""What goals and chains would have NPCs do, and the doing of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kgsim.core import draws
from kgsim.core.columns import TickScene
from kgsim.fetching.directions import is_hushed, silenced
from kgsim.fetching.encounters import Pair, encounters
from kgsim.fetching.minds import Ask, minds
from kgsim.fetching.scenes import scenes
from kgsim.rules.abilities import barrier
from kgsim.rules.society import chains, deeds, goals
from kgsim.rules.society.goals import Aim
from kgsim.rules.society.mind import Mind
from kgsim.tick.learning import happen, pass_on
from kgsim.tick.obligations import book
from kgsim.tick.state import Batch


class Proposal(NamedTuple):
    """What a chain or a goal would have one NPC do."""

    scope: int
    mind: Mind
    aim: Aim
    scene: TickScene
    ways: tuple[str, ...]
    """Where it would flee to, the best first."""
    kept: Sequence[str] = ()
    """Claims that it never reveals."""

    @property
    def npc(self) -> str:
        return self.mind.id


def propose(batch: Batch) -> Iterator[Proposal]:
    batch = batch.where(lambda world: world.may_act)
    turns = batch.run("tick/due")
    for turn in turns:
        batch[turn["scope"]].due.act = turn["next_act"]
    people = [(turn["scope"], person) for turn in turns for person in turn["people"]]
    found = minds(batch, [Ask(scope, person["npc"]) for scope, person in people])
    restless, calm = [], []
    for (scope, person), mind in zip(people, found, strict=True):
        if mind.chain or goals.wishes(mind):
            restless.append((scope, person["ponders"], mind))
        else:
            calm.append({"scope": scope, "npc": mind.id})
    batch.run("tick/calm", people=calm)
    places = scenes(batch, [(scope, mind.row["place"]) for scope, _, mind in restless])
    for (scope, ponders, mind), scene in zip(restless, places, strict=True):
        if aim := chains.due_step(mind) or (_top_goal(mind, scene) if ponders else None):
            luck = partial(
                draws.key, batch[scope].world.seed, "refuge", batch[scope].stamp, mind.id
            )
            ways = tuple(sorted(scene["exits"], key=luck)) if aim.verb == "flee" else ()
            yield Proposal(scope, mind, aim, scene, ways)


def carry_out(batch: Batch, agreed: list[Proposal], dropped: list[Proposal]) -> None:
    """A chain moves on even past a step that a never-rule has `dropped`."""
    _move_chains_on(batch, [proposal for proposal in (*agreed, *dropped) if proposal.aim.chain])
    done: dict[int, list[deeds.Deed]] = defaultdict(list)
    for proposal in agreed:
        is_able = proposal.mind.can(proposal.aim.verb, proposal.aim.target)
        if is_able and not _would_break_a_silence(batch, proposal):
            done[proposal.scope].append(_spelt_out(batch, proposal))
    batch = batch.where(lambda world: world.scope in done)
    happen(batch, {scope: [deed.occurrence for deed in some] for scope, some in done.items()})
    tellings = batch.rows(lambda w: (row for deed in done[w.scope] for row in deed.tellings))
    pass_on(batch, tellings, with_unmaskings=True)
    book(batch, batch.rows(lambda w: (row for deed in done[w.scope] for row in deed.obligations)))
    pursuits = batch.rows(lambda w: (deed.pursuit for deed in done[w.scope]))
    batch.run("tick/pursue", deeds=batch.touches("NPC", pursuits, "npc"))


def _would_break_a_silence(batch: Batch, proposal: Proposal) -> bool:
    world, aim = batch[proposal.scope], proposal.aim
    if not deeds.says_why(aim, proposal.mind.rules.goals[aim.verb].effects):
        return False
    kept = silenced(world.world, world.now, batch.transaction)
    return aim.cause.claim in kept.get(proposal.npc, ())


def _top_goal(mind: Mind, scene: TickScene) -> Aim | None:
    aims = goals.goals(mind, bool(scene["exits"]))
    company = [npc for npc in scene["people"] if not barrier(mind.abilities, mind.id, npc)]
    return aims[0] if aims and deeds.has_audience(aims[0], mind.id, company) else None


def _move_chains_on(batch: Batch, steps: list[Proposal]) -> None:
    batch.run("tick/progress", chains=[{"scope": p.scope, "id": p.aim.chain} for p in steps])
    for scope, mind, aim, *_ in steps:
        if mind.chain and mind.steps_done(mind.chain) + 1 == len(mind.chain["verbs"]):
            # Whatever came up while this chain ran can now start one of its own.
            batch[scope].check_stance({"npc": mind.id, "toward": aim.target, "is_free": True})


def _spelt_out(batch: Batch, proposal: Proposal) -> deeds.Deed:
    scope, mind, aim, scene, ways, kept = proposal
    world = batch[scope]
    if ways:
        world.pending.has_moves = True
        world.due.expect_move(world.now + mind.rules.flight_lasts)
    if aim.cause.claim in kept:
        aim = aim._replace(cause=aim.cause._replace(claim=None))
    factory, effects = batch.definition(world).events, mind.rules.goals[aim.verb].effects
    setting = {**scene, "refuge": ways[0] if ways else None}
    matter, claim = {}, aim.cause.claim or ""
    is_quiet = is_hushed(world.world, mind.id, claim, world.now, batch.transaction)
    if deeds.says_why(aim, effects) and not is_quiet:
        (found,) = encounters(batch, [Pair(scope, mind.id, aim.target, [claim])])
        matter = deeds.matter_of(found, claim, {})
    return deeds.deed(factory, effects, aim, mind.id, setting, world.now, world.stamp, matter)
