"""Make a world. It is built unlisted, and appears whole or not at all."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from kgsim.errors import InputError, KgsimError
from kgsim.graph import removal, rows, schema
from kgsim.graph.store import Store, Transaction
from kgsim.graph.stored import FORMAT, StoredWorld, world_names
from kgsim.progress import Progress, silent
from kgsim.seeding import occurrences
from kgsim.seeding.backstory import backstory
from kgsim.seeding.occurrences import Occurrence
from kgsim.seeding.recipe import Recipe
from kgsim.seeding.seeder import Town
from kgsim.seeding.snapshot import canonical
from kgsim.tick.phases import Course, Phases

_BATCH = 5000

Work = Callable[[Transaction], object]


def create(store: Store, recipe: Recipe, replace: bool, progress: Progress = silent) -> StoredWorld:
    name, content, configuration = recipe.name, recipe.town.content, recipe.town.configuration
    if not replace and name in world_names(store):
        raise InputError(
            f"The world '{name}' exists. Pick another name with --world, or use --replace."
        )
    task = f"Making {name}"
    progress(task, 0, 0)
    schema.install(store)
    world = StoredWorld(
        store,
        # Says only where the nodes are kept. No id, draw or digest depends on it.
        scope=secrets.randbits(34),
        name=name,
        title=content.name or name,
        seed=configuration.meta.seed,
        character=configuration.character.chosen,
        start=content.start,
        tick_length=content.tick,
        rules=rows.stored_rules(content.rules),
        places=len(content.places),
    )
    steps = [*_steps(world, recipe.town)]
    steps.append(lambda tx: tx.run("worlds/publish", scope=world.scope, replace=replace))
    store.change("worlds/create", world=_world_row(world))
    try:
        for done, group in enumerate(_grouped(steps, len(content.npcs))):
            store.write(partial(_build, world, group))
            progress(task, done + len(group), len(steps))
    except BaseException:
        with suppress(KgsimError):
            store.change("worlds/abandon", scope=world.scope)
            removal.sweep(store)
        raise
    removal.sweep(store, progress)
    return world


def _grouped(steps: list[Work], people: int) -> list[list[Work]]:
    """A small world is quickest in one transaction, and a large one would not fit in it."""
    return [steps] if people < 500 else [[step] for step in steps]


def _build(world: StoredWorld, steps: list[Work], transaction: Transaction) -> None:
    if not transaction.run("worlds/hold_draft", scope=world.scope):
        raise KgsimError(f"Another process has taken over making the world '{world.name}'.")
    for step in steps:
        step(transaction)


def _steps(world: StoredWorld, town: Town) -> Iterator[Work]:
    def run(name: str, /, **parameters: Any) -> Work:
        return lambda tx: tx.run(f"load/{name}", scope=world.scope, world=world.name, **parameters)

    content = town.content
    plans, standing = occurrences.planned(content), backstory(town)
    for label, nodes in rows.nodes(town, plans).items():
        yield from (run("nodes", label=label, rows=batch) for batch in _batches(nodes))
    for name, links in rows.links(content).items():
        yield from (run(name, rows=batch) for batch in _batches(links))
    past = [plan for plan in plans if plan["event"]["at"] <= world.start]
    yield partial(_reach_the_start, world, past)
    for batch in _batches(standing, _BATCH // 10):
        yield partial(_know, world, batch)
        yield run("facts", rows=[fact["event"]["id"] for fact in batch])


def _reach_the_start(world: StoredWorld, past: list[Occurrence], transaction: Transaction) -> None:
    first_move = min([world.start, *(plan["event"]["at"] for plan in past)])
    course = Course(world, world.start, "t0", next_move=first_move, plans=past)
    phases = Phases(transaction, report=False)
    phases.unfold([course])
    phases.finish([course])


def _know(world: StoredWorld, facts: list[Occurrence], transaction: Transaction) -> None:
    course, phases = Course(world, world.start, "t0"), Phases(transaction, report=False)
    phases.happen([(course, facts)])
    phases.finish([course])


def _batches(items: list[Any], size: int = _BATCH) -> Iterator[list[Any]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _world_row(world: StoredWorld) -> dict[str, Any]:
    return {
        "kgsim_scope": world.scope,
        "kgsim_draft": world.name,
        "world": world.name,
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
        "rules": canonical(world.rules),
    }
