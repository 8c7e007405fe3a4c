"""Offer some tools over stdio, and keep their results within bounds."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from pydantic import ValidationError

from kgsim.adapters.http.arguments import Arguments, misfit
from kgsim.adapters.http.replies import as_json, failure
from kgsim.adapters.mcp.calls import Call, Connection
from kgsim.adapters.mcp.descriptions import described
from kgsim.core.errors import InputError, KgsimError, suggest

MOST_CHARACTERS = 20_000


@dataclass(frozen=True)
class Tool:
    help: str
    arguments: type[Arguments]
    run: Callable[[Call, dict[str, Any]], Any]
    changes: bool = False
    is_listed: bool = True

    def checked(self, given: dict[str, Any]) -> dict[str, Any]:
        try:
            return Arguments.given(self.arguments.model_validate(given))
        except ValidationError as error:
            raise misfit(error, "request") from None


class _Session:
    def __init__(self, tools: Mapping[str, Tool]) -> None:
        self._tools, self._connection, self._turn = tools, Connection(), asyncio.Lock()

    async def call(
        self, context: ServerRequestContext[Any], asked: types.CallToolRequestParams
    ) -> types.CallToolResult:
        async def report(number: int, doing: str) -> None:
            await context.session.report_progress(number, message=doing)

        try:
            tool, given = self._tool(asked.name), asked.arguments or {}
            # Changes keep their order. A cancelled one gives up its turn at once.
            async with self._turn if tool.changes else nullcontext():
                text = await Call(self._connection).run(
                    lambda call: bounded(tool.run(call, tool.checked(given))), report
                )
        except KgsimError as error:
            return _result(bounded(failure(error, naming=str)), has_failed=True)
        return _result(text, has_failed=False)

    def _tool(self, name: str) -> Tool:
        if name not in self._tools:
            listed = (known for known, tool in self._tools.items() if tool.is_listed)
            raise InputError(f"There is no tool '{name}'.", suggest(name, listed))
        return self._tools[name]


def _result(text: str, has_failed: bool) -> types.CallToolResult:
    content = types.TextContent(type="text", text=text)
    return types.CallToolResult(content=[content], is_error=has_failed)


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
        return {key: _cut(item, most) for key, item in [*value.items()][: max(most, 60)]}
    if isinstance(value, list):
        return [_cut(item, most) for item in value[:most]]
    return value[: 100 * most] if isinstance(value, str) else value


def serve(tools: Mapping[str, Tool], instructions: str) -> None:
    listed = [
        types.Tool(
            name=name,
            description=" ".join(tool.help.split()),
            input_schema=described(tool.arguments.model_json_schema()),
            annotations=types.ToolAnnotations(read_only_hint=not tool.changes),
        )
        for name, tool in tools.items()
        if tool.is_listed
    ]

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def run() -> None:
        server: Server[Any] = Server(
            "kgsim",
            version=version("kgsim"),
            instructions=instructions,
            on_list_tools=list_tools,
            on_call_tool=_Session(tools).call,
        )
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    asyncio.run(run())
