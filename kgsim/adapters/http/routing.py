"""What all routes share."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar
from urllib.parse import unquote

from fastapi import Depends, FastAPI, Header, Path, Response
from pydantic import AfterValidator

from kgsim.adapters.http.replies import Failure
from kgsim.adapters.http.worlds import Target

_F = TypeVar("_F", bound=Callable[..., Awaitable[Response]])

WORLDS = "/v1/worlds"
WORLD = f"{WORLDS}/{{world}}"
WorldName = Annotated[str, Path(description="The world's name."), AfterValidator(unquote)]
Identity = Annotated[
    str | None,
    Header(alias="Kgsim-Identity", description="From a status. Any other world is refused."),
]
Key = Annotated[
    str | None,
    Header(alias="Idempotency-Key", description="The same key again has no second effect."),
]
_FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "It was refused, and nothing changed."},
    "503": {"model": Failure, "description": "Neo4j failed. Repeat it under the same key."},
}


async def _target(world: WorldName, identity: Identity = None) -> Target:
    return Target(world, identity)


WorldMeant = Annotated[Target, Depends(_target)]


def route(
    app: FastAPI, request: str, name: str, returns: Any, doc: str | None = None, **more: Any
) -> Callable[[_F], _F]:
    """`request` is a method and a path. Clients name their calls after `name`."""
    method, path = request.split()

    def add(endpoint: _F) -> _F:
        summary, _, rest = inspect.cleandoc(doc or endpoint.__doc__ or "").partition("\n\n")
        app.add_api_route(
            path,
            endpoint,
            methods=[method],
            operation_id=name,
            summary=summary,
            description=" ".join(rest.split()) or summary,
            response_model=returns,
            responses=_FAILURES | more.pop("responses", {}),
            **more,
        )
        return endpoint

    return add
