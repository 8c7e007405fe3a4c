"""Make a world from a town."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from more_itertools import chunked, constrained_batches

from kgsim.authoring.models.conduct import BREAKPOINTS
from kgsim.authoring.models.people import Axes
from kgsim.authoring.models.rules import Rules
from kgsim.authoring.snapshot import canonical
from kgsim.core.clock import NEVER
from kgsim.core.progress import Progress, silent
from kgsim.core.rows import Key, Row
from kgsim.definition import events
from kgsim.definition.backstory import standing_claims, starting_beliefs
from kgsim.definition.events import Occurrence
from kgsim.definition.world import Definition
from kgsim.fetching.definition import keep_definition
from kgsim.graph.formats import FORMAT
from kgsim.graph.model.kinds import Edge
from kgsim.graph.store import Store, Transaction, size_of
from kgsim.graph.stored import StoredWorld
from kgsim.seeding.recipe import Recipe
from kgsim.seeding.seeder import Town
from kgsim.tick.driver import START, finish
from kgsim.tick.effects import CarryOut
from kgsim.tick.events import record_events
from kgsim.tick.learning import witness
from kgsim.tick.obligations import book
from kgsim.tick.order import apply_evidence
from kgsim.tick.phases.acquaint import acquaint
from kgsim.tick.phases.discover import discover
from kgsim.tick.phases.gossip import gossip
from kgsim.tick.phases.look import look
from kgsim.tick.phases.meet import meet
from kgsim.tick.phases.move import move_and_happen
from kgsim.tick.phases.stances import check_stances
from kgsim.tick.phases.tiers import follow_players
from kgsim.tick.state import Batch, TickState
from kgsim.worlds import rows
from kgsim.worlds.drafts import NAME_OR_REPLACE, Draft, must_be_free
from kgsim.worlds.edges import Link, edges

_BATCH = 5000

Work = Callable[[Transaction], object]
Keys = dict[str, dict[str, Key]]
"""The key of each loaded node, by its label and its id."""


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
    known = Definition.of(content)
    keep_definition(world, known)
    world.know_names(content.npcs, content.places, content.names)
    steps = [*_steps(world, recipe.town, known)]
    row = _world_row(world) | {
        "variables": canonical(content.variables) if content.variables else None
    }
    with draft.building(row, replace, progress, is_scratch):
        done = 0
        while done < len(steps):
            done += draft.write(partial(_build, steps[done:]))
            progress(task, done, len(steps))
        # Effects are actions, which only a listed world takes.
        if effects := [own for due in world.kept.pop("effects", {}).values() for own in due]:
            draft.last_step = lambda transaction: carry_out(world, transaction, effects)
    return world


def _build(steps: list[Work], transaction: Transaction) -> int:
    """Take as many steps as fit in one transaction, and say how many that was."""
    for taken, step in enumerate(steps, start=1):
        step(transaction)
        if transaction.is_full:
            return taken
    return len(steps)


def _steps(world: StoredWorld, town: Town, known: Definition) -> Iterator[Work]:
    def mark_as_facts(ids: list[str], transaction: Transaction) -> None:
        transaction.run("load/facts", scope=world.scope, world=world.name, rows=ids, added_at=None)

    content = town.content
    plans, standing = (
        events.planned(content),
        standing_claims(content, town.knowledge, known.script, content.start - 1),
    )
    keys: Keys = defaultdict(dict)
    for label, nodes in rows.nodes(town, known, plans).items():
        yield from (partial(_load_nodes, world, keys, label, batch) for batch in _sized(nodes))
    for start, edge, links in edges(content):
        yield from (partial(_load_edges, keys, start, edge, batch) for batch in _batches(links))
    yield lambda transaction: transaction.run("load/fears", scope=world.scope)
    for batch in _batches(standing):
        yield partial(_at_the_start, world, partial(_state, batch))
        yield partial(mark_as_facts, [claim["id"] for claim in batch])
    past = [plan for plan in plans if plan["event"]["at"] <= world.start]
    yield partial(_at_the_start, world, partial(_live_through, past))
    for batch in _batches(rows.moved_by_the_game(content)):
        yield partial(_at_the_start, world, partial(_hand_over, batch))
    for batch in _by_holders(starting_beliefs(town.knowledge, content.start)):
        yield partial(_at_the_start, world, partial(_know, batch))
    for batch in _batches(list(rows.obligations(content))):
        yield partial(_at_the_start, world, partial(_owe, batch))
    yield partial(_at_the_start, world, _look_about)
    if world.players:
        yield partial(_at_the_start, world, partial(_take_sides, content.rules))


def _load_nodes(
    world: StoredWorld, keys: Keys, label: str, nodes: list[Row], transaction: Transaction
) -> None:
    given = {"scope": world.scope, "world": world.name, "label": label, "rows": nodes}
    keys[label] |= {row["id"]: row["key"] for row in transaction.run("load/nodes", **given)}


def _load_edges(
    keys: Keys, start: type, edge: Edge, links: list[Link], transaction: Transaction
) -> None:
    starts, ends = keys[start.__name__], keys[edge.end]
    given = [[starts[one], ends[other], properties] for one, other, properties in links]
    transaction.run("load/edges", type=edge.type, rows=given)


def _at_the_start(
    world: StoredWorld, work: Callable[[Batch, TickState], None], transaction: Transaction
) -> None:
    state = TickState(world, world.start, START)
    batch = Batch.of(transaction, state)
    work(batch, state)
    apply_evidence(batch)
    finish(batch)
    world.kept.setdefault("effects", {})[work] = state.pending.effects  # once, if it is retried


def _state(claims: list[Row], batch: Batch, state: TickState) -> None:
    record_events(batch, batch.rows(lambda _: claims))


def _live_through(past: list[Occurrence], batch: Batch, state: TickState) -> None:
    state.due.plans = [_without_passing_players(plan, state.world) for plan in past]
    state.due.move = min([state.now, *(plan["event"]["at"] for plan in past)])
    move_and_happen(batch)


def _without_passing_players(plan: Occurrence, world: StoredWorld) -> Occurrence:
    """Before the game begins, a player sees only an event that names them."""
    event, (seen,) = plan["event"], plan["sightings"]
    if event["at"] == world.start or seen["people"] is not None:
        return plan
    unnamed = [id for id in world.players if id not in (*event["values"], *seen["views"])]
    return plan | {"sightings": [seen | {"but_for": unnamed}]}


def _hand_over(people: list[str], batch: Batch, state: TickState) -> None:
    batch.run("load/game_moves", scope=state.scope, people=people)


def _know(beliefs: list[Row], batch: Batch, state: TickState) -> None:
    witness(batch, batch.rows(lambda _: beliefs))


def _look_about(batch: Batch, state: TickState) -> None:
    clock = batch.transaction.run("worlds/hold_draft", scope=state.scope)[0]
    state.pending.has_moves, state.due.watch_until = True, clock["watch_until"]
    follow_players(batch)
    gossip(batch, meet(batch.where(lambda world: world.has("contacts"))))
    acquaint(batch)
    state.due.has_bodies = clock["has_bodies"]
    discover(batch)
    look(batch, since=lambda _: -NEVER)


def _owe(obligations: list[Row], batch: Batch, state: TickState) -> None:
    book(batch, batch.rows(lambda _: obligations))


def _take_sides(rules: Rules, batch: Batch, state: TickState) -> None:
    take_sides(rules, state.world.players, batch, state)
    check_stances(batch)


def take_sides(rules: Rules, players: list[str], batch: Batch, state: TickState) -> None:
    """Have all who might not be indifferent to these players work out where they stand."""
    tables = (rules.breakpoints[id] for id in BREAKPOINTS[:-1])
    limits = [limit for row in tables for limit in (row.when, row.or_when) if limit]
    limits += [rules.goals["bargain"].when, rules.goals["recruit"].when]
    everyone = any(limit.allow(dict(Axes(), net=0)) for limit in limits)
    given = {"scope": state.scope, "players": players, "everyone": everyone}
    for pair in batch.transaction.run("load/involved", **given):
        state.check_stance({"npc": pair["npc"], "toward": pair["toward"], "cause": "start"})


def _sized(nodes: list[Row]) -> Iterator[list[Row]]:
    return map(list, constrained_batches(nodes, _BATCH, get_len=size_of, strict=False))


def _by_holders(sightings: list[Row]) -> Iterator[list[Row]]:
    rows = (row | {"people": some} for row in sightings for some in _batches(row["people"]))
    batches = constrained_batches(rows, _BATCH, _BATCH // 10, lambda row: len(row["people"]))
    return map(list, batches)


def _batches(items: list[Any]) -> Iterator[list[Any]]:
    return chunked(items, _BATCH)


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
