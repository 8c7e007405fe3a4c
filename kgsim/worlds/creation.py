"""Make a world from a town."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

from kgsim.authoring.models.rules import Rules
from kgsim.authoring.snapshot import canonical
from kgsim.core.clock import NEVER
from kgsim.core.ids import looks_of, name_claim
from kgsim.core.progress import Progress, silent
from kgsim.core.rows import Row
from kgsim.definition.events import Occurrence
from kgsim.fetching.definition import keep_definition
from kgsim.graph.formats import FORMAT
from kgsim.graph.store import Store, Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.rules.abilities import Recognised, starting_abilities
from kgsim.seeding.recipe import Recipe
from kgsim.seeding.seeder import Town
from kgsim.tick.driver import START, finish
from kgsim.tick.effects import CarryOut
from kgsim.tick.obligations import book
from kgsim.tick.order import apply_evidence
from kgsim.tick.phases.acquaint import acquaint
from kgsim.tick.phases.discover import discover
from kgsim.tick.phases.gossip import gossip
from kgsim.tick.phases.look import look
from kgsim.tick.phases.meet import meet
from kgsim.tick.phases.move import move_and_happen
from kgsim.tick.phases.scheme import plot
from kgsim.tick.phases.stances import check_stances
from kgsim.tick.phases.things import look_for_things
from kgsim.tick.phases.tiers import follow_players
from kgsim.tick.state import Batch, TickState
from kgsim.worlds import loading, rows
from kgsim.worlds.change import NOTHING, Change
from kgsim.worlds.drafts import NAME_OR_REPLACE, Draft, must_be_free
from kgsim.worlds.loading import Keys, Step


def create(
    store: Store,
    recipe: Recipe,
    carry_out: CarryOut,
    replace: bool,
    progress: Progress = silent,
    is_scratch: bool = False,
) -> StoredWorld:
    name, content, configuration = recipe.name, recipe.town.content, recipe.town.configuration
    if not (replace or is_scratch):
        must_be_free(store, name, *NAME_OR_REPLACE)
    task = f"Making {name}"
    progress(task, 0, 0)
    draft = Draft(store, name)
    world = StoredWorld(
        store,
        scope=draft.scope,
        name=name,
        title=content.name or name,
        seed=configuration.meta.seed,
        character=configuration.character.chosen,
        start=content.start,
        tick_length=content.tick,
        rules=rows.stored_rules(content.rules),
        places=len(content.places),
        players=sorted(id for id, npc in content.npcs.items() if npc.player),
        features=rows.features(content),
        awaited=rows.awaited(content),
    )
    change = Change(NOTHING, content, bool(world.players))
    keep_definition(world, change.definitions[1])
    world.know_names(
        content.names, people=content.npcs, personas=content.all_personas, places=content.places
    )
    steps = [*_steps(world, recipe.town, change)]
    row = _world_row(world) | {
        "variables": canonical(content.variables) if content.variables else None
    }
    with draft.building(row, replace, progress, is_scratch):
        done = 0
        while done < len(steps):
            done += draft.write(partial(_build, world, steps[done:]))
            progress(task, done, len(steps))
        # Effects are actions, which only a listed world takes.
        if effects := [effect for due in world.kept.pop("effects", {}).values() for effect in due]:
            draft.last_step = lambda transaction: carry_out(world, transaction, effects)
    return world


def _build(world: StoredWorld, steps: list[Step], transaction: Transaction) -> int:
    """Take as many steps as fit in one transaction, and say how many that was."""
    for taken, step in enumerate(steps, start=1):
        state = TickState(world, world.start, START)
        batch = Batch.of(transaction, state)
        step(batch, state)
        apply_evidence(batch)
        finish(batch)
        world.kept.setdefault("effects", {})[step] = state.pending.effects  # once, if it is retried
        if transaction.is_full:
            return taken
    return len(steps)


def _steps(world: StoredWorld, town: Town, change: Change) -> Iterator[Step]:
    content, fresh = town.content, change.fresh({})
    scripts, _ = change.redefined(change.definitions[0], content.names)
    recipe = {"id": "recipe", "name": content.name, "content": town.source}
    recipe["content_hash"] = town.configuration.meta.content_hash
    nodes = {label: [*made.values()] for label, made in fresh.items()} | {
        "Abilities": [
            able.node(id, content.names[id], 0) for id, able in starting_abilities(content).items()
        ],
        "Script": [{"id": id, "name": id, "definition": text} for id, text in scripts.items()],
        "Recipe": [recipe | {"configuration": canonical(asdict(town.configuration))}],
    }
    keys: Keys = {}
    yield from loading.nodes(nodes, keys, first_place=0)
    yield from loading.edges(change.edges(fresh), keys)
    yield from loading.claims(change.claims(town.knowledge, content.start - 1))
    past = [plan for plan in change.plans if plan["event"]["at"] <= world.start]
    names = {name_claim(id): id for id in content.strangers}
    introduced = [
        (holder, names[claim])
        for holder, known in town.knowledge.items()
        for claim in names.keys() & known.keys()
    ]
    yield partial(_live_through, past, introduced)
    yield from loading.hand_over(content, content.npcs)
    yield from loading.beliefs(town.knowledge, content.start)
    yield from (partial(_owe, some) for some in loading.batches([*rows.obligations(content)]))
    yield _look_about
    yield partial(_take_sides, content.rules)
    yield _take_stock


def _live_through(
    past: list[Occurrence], introduced: list[tuple[str, str]], batch: Batch, state: TickState
) -> None:
    """Whoever is to know a stranger's name from the start knows it for these events already."""
    known = batch.abilities(state).recognitions if introduced else {}
    for holder, id in introduced:
        known.setdefault(holder, {})[looks_of(id)] = Recognised(id, name_claim(id))
    state.due.plans = [_without_passing_players(plan, state.world) for plan in past]
    state.due.move = min([state.now, *(plan["event"]["at"] for plan in past)])
    move_and_happen(batch)
    for holder, id in introduced:  # or it would not be stored when they do learn it
        del known[holder][looks_of(id)]


def _without_passing_players(plan: Occurrence, world: StoredWorld) -> Occurrence:
    """Before the game begins, a player sees only an event that names them."""
    event, (seen,) = plan["event"], plan["sightings"]
    if event["at"] == world.start or seen["people"] is not None:
        return plan
    unnamed = [id for id in world.players if id not in (*event["values"], *seen["views"])]
    return plan | {"sightings": [seen | {"but_for": unnamed}]}


def _look_about(batch: Batch, state: TickState) -> None:
    clock = batch.transaction.run("worlds/hold_draft", scope=state.scope)[0]
    state.pending.has_moves, state.due.watch_until = True, clock["watch_until"]
    follow_players(batch)
    gossip(batch, meet(batch.where(lambda world: world.has("contacts"))))
    acquaint(batch)
    state.due.has_bodies = clock["has_bodies"]
    discover(batch)
    look_for_things(batch)
    look(batch, since=lambda _: -NEVER)


def _owe(obligations: list[Row], batch: Batch, state: TickState) -> None:
    book(batch, batch.rows(lambda _: obligations))


def _take_sides(rules: Rules, batch: Batch, state: TickState) -> None:
    loading.take_sides(rules, state.world.players, batch, state)
    check_stances(batch)


def _take_stock(batch: Batch, state: TickState) -> None:
    state.pending.rethinking.update(batch.definition(state).society.schemes)
    plot(batch)


def _world_row(world: StoredWorld) -> dict[str, Any]:
    return {
        "id": "world",
        "name": world.title,
        "format": FORMAT,
        "seed": str(world.seed),  # Neo4j's integers are signed
        "character": world.character,
        "start": world.start,
        "tick_length": world.tick_length,
        "tick": 0,
        "time": world.start,
        "actions": 0,
        "places": world.places,
        "players": world.players,
        "features": world.features,
        "awaited": world.awaited,
        "rules": canonical(world.rules),
    }
