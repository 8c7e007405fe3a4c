"""A route for each verb, and for each question and change that `World` marks."""

from collections.abc import Callable
from dataclasses import make_dataclass
from typing import Annotated, Any, get_type_hints

from fastapi import FastAPI, Header, Query, Response

from kgsim import records
from kgsim.adapters.http import arguments
from kgsim.adapters.http.arguments import Arguments
from kgsim.adapters.http.replies import reply
from kgsim.adapters.http.routing import WORLD, WorldName, route
from kgsim.adapters.http.worlds import Worlds
from kgsim.api.methods import CHANGES, QUESTIONS
from kgsim.api.verbs import Verb, verbs
from kgsim.api.world import World
from kgsim.core.errors import InputError

_Key = Annotated[
    str | None,
    Header(alias="Idempotency-Key", description="The same key again has no second effect."),
]


def add_routes(app: FastAPI, worlds: Worlds) -> None:
    for name, method in QUESTIONS.items():
        if name != "changes":  # which can wait, and so has a route of its own
            _add_question(app, worlds, name, method)
    for name, method in CHANGES.items():
        _add_change(app, worlds, name, method)
    for verb in verbs():
        _add_verb(app, worlds, verb)


def _add_question(app: FastAPI, worlds: Worlds, name: str, method: Callable[..., Any]) -> None:
    model, hints = arguments.of_method(method, name), _hints(method)
    returns, shaped = _reply_of(name, hints.pop("return"))

    @route(app, f"GET {WORLD}/{name}", name, returns, method.__doc__)
    async def ask(world: WorldName, query: Annotated[model, Query()]) -> Response:  # type: ignore[valid-type]
        given = Arguments.given(query)
        for other in (own for own in given if hints[own] is World):
            given[other] = await worlds.read(lambda db, own=given[other]: db.open(own))  # type: ignore[misc]
        return await worlds.ask(world, name, lambda w: reply(shaped(method(w, **given))))


def _add_change(app: FastAPI, worlds: Worlds, name: str, method: Callable[..., Any]) -> None:
    returns, shaped = _reply_of(name, _hints(method)["return"])
    endpoint = _changing(
        worlds, arguments.of_method(method, name), lambda w, given: shaped(method(w, **given))
    )
    route(app, f"POST {WORLD}/{name}", name, returns, method.__doc__)(endpoint)


def _add_verb(app: FastAPI, worlds: Worlds, verb: Verb) -> None:
    endpoint = _changing(
        worlds, arguments.of_verb(verb), lambda w, given: getattr(w.do, verb.name)(**given)
    )
    returns = getattr(records, verb.returns)
    route(app, f"POST {WORLD}/do/{verb.name}", f"do_{verb.name}", returns, verb.help)(endpoint)


def _changing(
    worlds: Worlds, model: type[Arguments], call: Callable[[World, dict[str, Any]], Any]
) -> Callable[..., Any]:
    async def change(world: WorldName, body: model) -> Response:  # type: ignore[valid-type]
        given = Arguments.given(body)
        return await worlds.change(world, lambda opened: reply(call(opened, given)))

    async def keyed(world: WorldName, body: model, key: _Key = None) -> Response:  # type: ignore[valid-type]
        if key is not None and Arguments.given(body).get("key", key) != key:
            raise InputError("`key` and `Idempotency-Key` differ.", "Give just one of them.")
        update = {} if key is None else {"key": key}
        return await change(world, Arguments.model_copy(body, update=update))

    return keyed if "key" in model.model_fields else change


def _hints(method: Callable[..., Any]) -> dict[str, Any]:
    return get_type_hints(method, localns={"World": World})


def _reply_of(name: str, returns: Any) -> tuple[Any, Callable[[Any], Any]]:
    """The reply's type, and how to make it. As on the command line, bare text goes under a key."""
    if returns is World:
        return records.Status, World.status
    if returns in (str, str | None):
        record = make_dataclass(name.title(), [(name, returns)])
        return record, record
    return returns, lambda value: value
