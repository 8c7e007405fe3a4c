"""`world.do`: a method for each verb, made from its model. `actions.pyi` spells them out."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any

from kgsim.actions.performing import perform
from kgsim.api.batches import plain
from kgsim.api.verbs import Verb, verbs
from kgsim.authoring.models.commands import COMMANDS
from kgsim.authoring.reading.validation import validated
from kgsim.graph.stored import StoredWorld
from kgsim.records import Report


class Actions:
    """Each action takes effect at once, and is kept in the world's action log."""

    def __init__(self, world: StoredWorld) -> None:
        self._world = world


def _method(verb: Verb) -> Callable[..., Report]:
    parameters = [
        Parameter(
            param.name,
            Parameter.POSITIONAL_OR_KEYWORD if param.is_positional else Parameter.KEYWORD_ONLY,
            default=Parameter.empty if param.is_required else param.default,
        )
        for param in verb.parameters
    ]
    signature = Signature([Parameter("self", Parameter.POSITIONAL_OR_KEYWORD), *parameters])

    def method(*values: Any, **named: Any) -> Report:
        given = signature.bind(*values, **named).arguments
        world, key = given.pop("self")._world, given.pop("key", None)
        return perform(world, validated(COMMANDS[verb.name], **plain(given)), key)

    method.__name__, method.__doc__ = verb.name, verb.help
    vars(method)["__signature__"] = signature
    return method


for _verb in verbs():
    setattr(Actions, _verb.name, _method(_verb))
