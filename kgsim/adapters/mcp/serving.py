"""Offer some tools over stdio, and keep their results within bounds."""

import asyncio
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from threading import Lock
from typing import Any

from fastapi.exceptions import RequestValidationError
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from pydantic import ValidationError

from kgsim.adapters.http.arguments import Arguments, misfit
from kgsim.adapters.http.replies import as_json, failure
from kgsim.adapters.mcp.descriptions import described
from kgsim.api.database import Database, connect
from kgsim.core.errors import InputError, KgsimError, ServerError, suggest

MOST_CHARACTERS = 20_000


@dataclass(frozen=True)
class Tool:
    help: str
    arguments: type[Arguments]
    run: Callable[[Callable[[], Database], dict[str, Any]], Any]
    """It is given a way to get the database, which a tool such as `check` does without."""
    changes: bool = False


class _Session:
    """It connects at the first need, since a client does not wait long for a server to start."""

    def __init__(self, tools: Mapping[str, Tool]) -> None:
        self._tools, self._turn = tools, Lock()
        self._db: Database | None = None

    def _database(self) -> Database:
        self._db = self._db or connect()
        return self._db

    def call(self, name: str, given: dict[str, Any]) -> types.CallToolResult:
        try:
            with self._turn:
                text, has_failed = bounded(self._run(name, given)), False
        except KgsimError as error:
            self._db = None if isinstance(error, ServerError) else self._db
            text, has_failed = bounded(failure(error, _tool_name)), True
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=text)], is_error=has_failed
        )

    def _run(self, name: str, given: dict[str, Any]) -> Any:
        if name not in self._tools:
            raise InputError(f"There is no tool '{name}'.", suggest(name, self._tools))
        try:
            checked = self._tools[name].arguments.model_validate(given)
        except ValidationError as error:
            details = [{**own, "loc": ("request", *own["loc"])} for own in error.errors()]
            raise misfit(RequestValidationError(details)) from None
        return self._tools[name].run(self._database, Arguments.given(checked))


def _tool_name(call: str) -> str:
    return call.replace(" ", "_")


def bounded(result: Any) -> str:
    """As JSON. One that is too long has all its lists and maps cut short, and says so."""
    text, most = as_json(result), 1000
    plain = json.loads(text)
    while len(text) > MOST_CHARACTERS and (most := most // 2):
        note = f"Too long. Lists are cut to {most} entries. Narrow the question for the rest."
        text = as_json({"note": note, "result": _cut(plain, most)})
    return text if len(text) <= MOST_CHARACTERS else as_json({"note": "The result is too long."})


def _cut(value: Any, most: int) -> Any:
    if isinstance(value, dict):  # a record's own keys all stay
        return {key: _cut(own, most) for key, own in [*value.items()][: max(most, 60)]}
    if isinstance(value, list):
        return [_cut(own, most) for own in value[:most]]
    return value[: 100 * most] if isinstance(value, str) else value


def serve(tools: Mapping[str, Tool], instructions: str) -> None:
    session = _Session(tools)
    listed = [
        types.Tool(
            name=name,
            description=" ".join(tool.help.split()),
            input_schema=described(tool.arguments.model_json_schema()),
            annotations=types.ToolAnnotations(read_only_hint=not tool.changes),
        )
        for name, tool in tools.items()
    ]

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call_tool(_: object, asked: types.CallToolRequestParams) -> types.CallToolResult:
        return await asyncio.to_thread(session.call, asked.name, asked.arguments or {})

    async def run() -> None:
        server: Server[Any] = Server(
            "kgsim",
            version=version("kgsim"),
            instructions=instructions,
            on_list_tools=list_tools,
            on_call_tool=call_tool,
        )
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    asyncio.run(run())
