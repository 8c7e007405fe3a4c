"""Carry out a command, or several, in one transaction."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import partial
from typing import Any, TypeVar

from pydantic import TypeAdapter

# Importing these registers their handlers.
from kgsim.actions import (  # noqa: F401
    accusing,
    adding,
    altering,
    arriving,
    dealings,
    documents,
    encounters,
    events,
    handling,
    joining,
    pardoning,
    patching,
    removing,
    retracting,
    reviving,
    saying,
    staging,
    steering,
    talking,
    tracking,
    voting,
)
from kgsim.actions.act import Act, handle
from kgsim.actions.keys import KeptAction, request_for
from kgsim.actions.refs import through_the_view
from kgsim.authoring.models import commands
from kgsim.authoring.models.commands import COMMANDS, ByPlayer, Command
from kgsim.authoring.models.conditions import PLAYER
from kgsim.authoring.models.mentions import Mention, changed, rewrite
from kgsim.authoring.models.values import Refers
from kgsim.authoring.reading.validation import validated
from kgsim.authoring.snapshot import canonical
from kgsim.core.errors import ContentError, InputError
from kgsim.core.keys import check_key, key_reused
from kgsim.core.rows import Row
from kgsim.fetching import lookup
from kgsim.fetching.conditions import Trial, answers
from kgsim.fetching.tally import Tally
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.questions.step_reports import report
from kgsim.records import Accusation, EventReport, Leverage, Patch, Report
from kgsim.tick.driver import finish
from kgsim.tick.effects import DueEffect
from kgsim.tick.order import after_action
from kgsim.tick.state import Batch

_T = TypeVar("_T")
_LOOKUPS = {
    Refers("person"): lookup.person,
    Refers("identity"): lookup.identity,
    Refers("place"): lookup.place,
}


def perform(world: StoredWorld, command: Command, key: str | None = None) -> Report:
    """The same `key` again gives the first report, and changes nothing."""
    check_key(key)
    return _in_one_transaction([world], partial(_do, world, command, key))


def perform_all(world: StoredWorld, batch: Sequence[Command], key: str | None) -> list[Report]:
    """All or none. Each action is kept under the key, with its place in the list."""
    check_key(key)

    def work(transaction: Transaction) -> list[Report]:
        reports = []
        for number, command in enumerate(batch, start=1):
            numbered_key = key and (key if number == 1 else f"{key}\n{number}")
            with naming_the_action(number, command.verb):
                reports.append(_do(world, command, numbered_key, transaction, len(batch)))
        return reports

    return _in_one_transaction([world], work) if batch else []


@contextmanager
def naming_the_action(number: int, verb: str) -> Iterator[None]:
    try:
        yield
    except ContentError:
        raise
    except InputError as error:
        message = f"Action {number} ({verb}) was refused, so none was done. {error.message}"
        raise InputError(message, *error.hint, code=error.code) from None


def report_type(model: type[Command]) -> type[Report]:
    if issubclass(model, commands.Leverage):
        return Leverage
    special: dict[type, type[Report]] = {
        commands.Accuse: Accusation,
        commands.Event: EventReport,
        commands.Patch: Patch,
    }
    return special.get(model, Report)


def _in_one_transaction(worlds: list[StoredWorld], work: Callable[[Transaction], _T]) -> _T:
    store, revisions = worlds[0].store, [world.revision for world in worlds]

    def joined(transaction: Transaction) -> _T:
        with store.reading_in(transaction):
            return work(transaction)

    try:
        return store.write(joined, worlds[0].scope)
    except InputError:
        for world, revision in zip(worlds, revisions, strict=True):
            world.catch_up(revision)  # in case the handle has read a revision that is now undone
        raise


def _do(
    world: StoredWorld, command: Command, key: str | None, transaction: Transaction, among: int = 1
) -> Report:
    act, record = Act(world, transaction), report_type(type(command))
    how = among, world.lang
    if key and (earlier := KeptAction.find(act, key)):
        # As typed first, since its names may stand for nobody by now.
        if not (earlier.asked(command, *how) or earlier.asked(_with_ids(world, command), *how)):
            raise key_reused(key, f"action: {earlier.text}")
        first = json.loads(earlier.result) | {"world": world.name}
        return TypeAdapter(record).validate_python(first)
    with_ids, fields = _handled(act, command)
    # Before the commit, so that no failure can come between an action and its report.
    result = record(**vars(_finish(act)), **fields)
    if key:
        text = act.text or f"`{command.verb}`, which found nothing to do"
        requests = sorted({request_for(command, *how), request_for(with_ids, *how)})
        KeptAction(text, requests, canonical(asdict(result) | {"world": ""})).keep(act, key)
    return result


def _handled(act: Act, command: Command) -> tuple[Command, Row]:
    """Gives the command with its ids, and the fields that its verb adds to the report."""
    with through_the_view(act, command) as meant:
        with_ids = _with_ids(act.world, meant)
        return with_ids, handle(with_ids, act) or {}


def set_off(
    world: StoredWorld,
    transaction: Transaction,
    effects: list[DueEffect],
    causes: Sequence[str] = (),
) -> Tally:
    """Do each as an action, and then all that it sets off. One that is refused is passed over."""
    tally = Tally()
    for due in effects:
        chain = [*causes, due.cause]
        if len(chain) > (most := world.rules["effect_depth"]):
            raise InputError(
                f"Effects set each other off more than {most} times in a row.",
                f"They come from {' and '.join([*dict.fromkeys(chain)][:4])}.",
                code="effect_loop",
            )
        act = Act(world, transaction, due.cause)
        (answer,) = answers(act.batch, [Trial(world.scope, due.effect.when, due.names, due.place)])
        for command in () if answer.failures else due.effect.commands():
            try:
                handle(_with_ids(world, _bound(command, answer.names, act)), act)
            except InputError as error:
                if act.is_recorded:
                    raise
                tally.warnings.append(f"Skipped `{command.verb}` in {due.cause}: {error.message}")
            else:
                _conclude([act], chain)
                tally.add(act.state.tally)
    return tally


def _bound(command: Command, names: Mapping[str, str], act: Act) -> Command:
    def swapped(given: Any) -> Any:
        if isinstance(given, dict):
            return {swapped(key): swapped(value) for key, value in given.items()}
        if isinstance(given, list):
            return list(map(swapped, given))
        return names.get(given, given) if isinstance(given, str) else given

    def in_person(mention: Mention) -> str:
        """What is done to a stranger's looks is done to them. What is said keeps the looks."""
        is_a_part = isinstance(command, commands.Event) and mention.path[0] == "slots"
        is_of_people = is_a_part or mention.sort in ("person", "people")
        return act.abilities.whose(mention.id) if is_of_people else mention.id

    player = {"player": names.get(PLAYER)} if isinstance(command, ByPlayer) else {}
    bound = validated(type(command), **player | swapped(command.model_dump(exclude_defaults=True)))
    return rewrite(bound, in_person) or bound


def attempt(world: StoredWorld, verb: str, arguments: Row, is_checked: bool = False) -> str | None:
    """Do an action that is given as data. Gives the reason if it cannot be done."""
    try:
        if verb not in COMMANDS:
            raise InputError(str(arguments.get("reason", f"There is no action '{verb}'.")))
        model = COMMANDS[verb]
        perform(
            world,
            model.model_construct(**arguments) if is_checked else validated(model, **arguments),
        )
    except InputError as error:
        _skip(world, error.message)
        return error.message
    return None


def attempt_together(tries: Sequence[tuple[StoredWorld, str, Row]]) -> list[str | None]:
    """As `attempt`, each in another world. All that follows from the actions shares statements."""

    def work(transaction: Transaction) -> None:
        acts = []
        for world, verb, arguments in tries:
            acts.append(act := Act(world, transaction))
            _handled(act, validated(COMMANDS[verb], **arguments))
        _conclude(acts)

    if all(verb in COMMANDS for _, verb, _ in tries):
        with suppress(InputError):  # which has undone the actions of the other worlds too
            _in_one_transaction([world for world, _, _ in tries], work)
            return [None] * len(tries)
    return [attempt(*one) for one in tries]


def _skip(world: StoredWorld, reason: str) -> None:
    """It keeps its place in the log, so that later actions keep their ids and their luck."""

    def work(transaction: Transaction) -> None:
        act = Act(world, transaction)
        act.record_as("skip", f"Skipped an action: {reason}", {"reason": reason})
        _finish(act)

    world.store.write(work, world.scope)


def _with_ids(world: StoredWorld, command: Command) -> Command:
    ids: dict[str, Any] = {
        name: find(world, getattr(command, name))
        for name, field in type(command).model_fields.items()
        for mark, find in _LOOKUPS.items()
        if mark in field.metadata
    }
    if isinstance(command, ByPlayer) and not getattr(command, "by", None):
        ids["player"] = lookup.player(world, command.player)
    return changed(command, **ids)


def _conclude(acts: list[Act], causes: Sequence[str] = ()) -> None:
    # One that found nothing to do has no number of its own, under which to change anything.
    if not (states := [act.state for act in acts if act.is_recorded]):
        return
    batch = Batch.of(acts[0].batch.transaction, *states, report=True)
    after_action(batch)
    finish(batch)
    for state in batch:
        state.tally.add(set_off(state.world, batch.transaction, state.pending.effects, causes))


def _finish(act: Act) -> Report:
    _conclude([act])
    world = act.world
    return report(world, (act.now - world.start) // world.tick_length, 0, act.state.tally)
