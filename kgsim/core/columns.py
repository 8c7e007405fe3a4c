"""The rows that each statement returns, for mypy. They are in `columns.pyi`, which is generated."""

from typing import Any


def runs_statements(method: Any) -> Any:
    """Marks a method that takes a statement's name first, and returns that statement's rows."""
    return method


def __getattr__(name: str) -> type:
    """At run time, a row such as `TickMind` is a plain dict."""
    if name[0].isupper():
        return dict
    raise AttributeError(name)
