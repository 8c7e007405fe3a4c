"""Records as text for a terminal. Each module is imported at its first use, since Rich is slow."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (  # noqa: F401
        authoring,
        demo,
        doubts,
        experiments,
        graph,
        happenings,
        minds,
        portrait,
        rumors,
        searches,
        seeding,
        society,
        traces,
        worlds,
    )
else:

    def __getattr__(name: str) -> ModuleType:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f".{name}", __name__)
