"""Read a request's body within its limit, and its JSON as games send it."""

from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.datastructures import MutableHeaders

from kgsim.adapters.http.settings import MOST_JSON_BYTES
from kgsim.core.errors import InputError


async def chunks(request: Request, most: int) -> AsyncIterator[bytes]:
    declared, size = int(request.headers.get("content-length", 0)), 0
    if declared <= most:
        async for chunk in request.stream():
            if (size := size + len(chunk)) > most:
                break
            yield chunk
    if max(declared, size) > most:
        raise InputError(f"The body is over the limit of {most // 10**6} MB.", code="too_large")


class JsonRoute(APIRoute):
    """Any body is JSON, whatever its `Content-Type`, and none at all is `{}`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual = super().get_route_handler()

        async def handle(request: Request) -> Response:
            body = b"".join([chunk async for chunk in chunks(request, MOST_JSON_BYTES)]) or b"{}"
            MutableHeaders(scope=request.scope)["content-type"] = "application/json"
            return await usual(_Parsed(request, body))

        return handle if self.body_field else usual


class _Parsed(Request):
    def __init__(self, request: Request, body: bytes) -> None:
        super().__init__(request.scope, request.receive)
        try:
            self._given = from_json(body.decode("utf-8-sig"), allow_inf_nan=False)
        except ValueError as error:
            raise InputError(f"The body is not JSON in UTF-8: {error}.", code="bad_json") from None

    async def body(self) -> bytes:
        return b"read"

    async def json(self) -> Any:
        return with_whole_numbers(self._given)


def with_whole_numbers(value: Any) -> Any:
    """Godot writes 7 as 7.0."""
    if isinstance(value, dict):
        return {key: with_whole_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(with_whole_numbers, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value
