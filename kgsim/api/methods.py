"""Mark the methods of `World` that another process can call, so that no surface keeps a list."""

from collections.abc import Callable
from typing import Any, TypeVar

_F = TypeVar("_F", bound=Callable[..., Any])

QUESTIONS: dict[str, Callable[..., Any]] = {}
CHANGES: dict[str, Callable[..., Any]] = {}


def question(method: _F) -> _F:
    QUESTIONS[method.__name__] = method
    return method


def change(method: _F) -> _F:
    """It changes this world, or makes another."""
    CHANGES[method.__name__] = method
    return method
