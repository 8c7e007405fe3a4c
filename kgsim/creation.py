"""Make a world. It is built unlisted, and appears whole or not at all."""

import re
import secrets
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from kgsim.authoring.content import Content
from kgsim.authoring.loading import load
from kgsim.authoring.sources import Source
from kgsim.errors import InputError, KgsimError
from kgsim.graph import removal, rows, schema
from kgsim.graph.store import Store, Transaction
from kgsim.graph.stored import FORMAT, StoredWorld, world_names
from kgsim.progress import Progress, silent
from kgsim.seeding import occurrences
from kgsim.seeding.configuration import SeedConfiguration, configure
from kgsim.seeding.snapshot import canonical
from kgsim.tick.phases import Course, Phases

_BATCH = 5000
_MAX_NAME = 200

Work = Callable[[Transaction], object]


@dataclass(frozen=True)
class Recipe:
    name: str
    content: Content
    configuration: SeedConfiguration


def prepare(source: Source, name: str | None, seed: int) -> Recipe:
    """All that can be done, and refused, without a database."""
    content = load(source)
    return Recipe(_world_name(content, name), content, configure(content, seed))


def _world_name(content: Content, asked: str | None) -> str:
    if asked is None:
        title = unicodedata.normalize("NFC", content.name or "").lower()
        return re.sub(r"\W+", "-", title)[:_MAX_NAME].strip("-") or "world"
    if not 0 < len(asked.strip()) == len(asked) <= _MAX_NAME or not asked.isprintable():
        raise InputError(
            f"A world's name has 1 to {_MAX_NAME} visible characters, with no space at either end."
        )
    return asked.lower()


def create(store: Store, recipe: Recipe, replace: bool, progress: Progress = silent) -> StoredWorld:
    name, content, configuration = recipe.name, recipe.content, recipe.configuration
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
        start=content.start,
        tick_length=content.tick,
        rules=rows.stored_rules(content.rules),
        places=len(content.places),
    )
    steps = [*_steps(world, content, configuration)]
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


def _steps(
    world: StoredWorld, content: Content, configuration: SeedConfiguration
) -> Iterator[Work]:
    def run(name: str, /, **parameters: Any) -> Work:
        return lambda tx: tx.run(f"load/{name}", scope=world.scope, world=world.name, **parameters)

    plans = occurrences.planned(content)
    for label, nodes in rows.nodes(content, configuration, plans).items():
        yield from (run("nodes", label=label, rows=batch) for batch in _batches(nodes))
    for name, links in rows.links(content).items():
        yield from (run(name, rows=batch) for batch in _batches(links))
    past = [plan for plan in plans if plan["event"]["at"] <= world.start]
    yield partial(_reach_the_start, world, past, list(occurrences.backstory(content)))
    yield from (run("facts", rows=batch) for batch in _batches(sorted(content.facts)))


def _reach_the_start(
    world: StoredWorld,
    past: list[occurrences.Occurrence],
    facts: list[occurrences.Occurrence],
    transaction: Transaction,
) -> None:
    first_move = min([world.start, *(plan["event"]["at"] for plan in past)])
    course = Course(world, world.start, "t0", next_move=first_move, plans=past)
    phases = Phases(transaction, report=False)
    phases.unfold([course])
    phases.happen([(course, facts)])
    phases.finish([course])


def _batches(items: list[Any]) -> Iterator[list[Any]]:
    return (items[first : first + _BATCH] for first in range(0, len(items), _BATCH))


def _world_row(world: StoredWorld) -> dict[str, Any]:
    return {
        "kgsim_scope": world.scope,
        "kgsim_draft": world.name,
        "world": world.name,
        "id": "world",
        "name": world.title,
        "format": FORMAT,
        "seed": str(world.seed),  # Neo4j's integers are signed
        "start": world.start,
        "tick_length": world.tick_length,
        "tick": 0,
        "time": world.start,
        "actions": 0,
        "places": world.places,
        "rules": canonical(world.rules),
    }
