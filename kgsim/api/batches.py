"""Actions that are given as plain data."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kgsim.actions.performing import naming_the_action, perform_all
from kgsim.authoring.models.commands import COMMANDS, Command
from kgsim.authoring.reading.validation import validated
from kgsim.core.errors import InputError
from kgsim.core.matching import match
from kgsim.graph.stored import StoredWorld
from kgsim.records import Report


def do_all(
    world: StoredWorld, actions: Sequence[Mapping[str, Any]], key: str | None
) -> list[Report]:
    if not isinstance(actions, list | tuple):
        raise InputError("Give a list of actions.")
    if not actions:
        world.now()  # which refuses a world that has gone
    return perform_all(world, [_command(*pair) for pair in enumerate(actions, start=1)], key)


def _command(number: int, action: Mapping[str, Any]) -> Command:
    if not isinstance(action, Mapping) or len(action) != 1:
        example = '{"move": {"who": "you", "place": "inn"}}'
        raise InputError(f"Action {number} must be one verb and its arguments, as in {example}.")
    ((verb, given),) = action.items()
    with naming_the_action(number, verb):
        model = COMMANDS[match(str(verb), {name: name for name in COMMANDS}, "verb")]
        arguments = {} if given is None else plain(given)
        arguments = arguments if isinstance(arguments, dict) else model.expand(arguments)
        if not isinstance(arguments, dict):
            raise InputError("Give its arguments by name.")
        return validated(model, **arguments)


def plain(value: Any) -> Any:
    """A game may pass any mapping or collection."""
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else value
