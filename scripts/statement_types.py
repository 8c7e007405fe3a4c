"""Write the stub from which mypy learns what each statement returns."""

from kgsim.graph import statements

_HEADING = """\
# scripts/write_reference.py writes this file from the `// :columns` line of each statement.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="performance-limit"
from collections.abc import Callable
from typing import Any, Literal, Protocol, TypedDict, overload

from kgsim.core.rows import *

def runs_statements(method: Callable[..., Any]) -> _Runner: ...
"""
_OVERLOAD = """\
    @overload
    def __call__(self, name: Literal["{}"], extra: _Extra = ..., /, **given: Any) -> list[{}]: ...
"""


def stub() -> str:
    rows, overloads, silent = "", "", []
    for name in (name for folder in statements.FOLDERS for name in statements.names(folder)):
        columns = statements.statement(name).columns
        taken_up = ("was", "moves") if name.startswith(("tick/", "actions/")) else ()  # by `Batch`
        fields = [f"    {key}: {type}\n" for key, type in columns.items() if key not in taken_up]
        if fields:
            row = name.title().replace("/", "").replace("_", "")
            rows += f"\nclass {row}(TypedDict):\n{''.join(fields)}"
            overloads += _OVERLOAD.format(name, row)
        else:
            silent.append(name)
    overloads += _OVERLOAD.format('",\n        "'.join(silent), "object")
    extra = "_Extra = Callable[[Any], Row] | None"
    return f"{_HEADING}{rows}\n{extra}\n\nclass _Runner(Protocol):\n{overloads}"
