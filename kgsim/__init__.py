"""Simulate what game characters know, on Neo4j.

    with kgsim.connect() as db:
        world = db.init("whiterun", seed=7)
        world.step(duration="3d")
        print(world.why("hulda", "jarl-death").chain)

The names in `__all__` are the public API. Everything in the subpackages may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kgsim.errors import ContentError, InputError, KgsimError, Problem, ServerError
from kgsim.experiments import (
    Comparison,
    Diff,
    Difference,
    Replay,
    Skipped,
    StoryTest,
    Verdict,
    WhatIf,
)
from kgsim.portraits import (
    Cause,
    Chain,
    Faction,
    Goal,
    Grudge,
    Intent,
    Leverage,
    Modifiers,
    NextBreakpoint,
    Obligation,
    Person,
    Pressure,
    Reason,
    Recap,
    RecapEntry,
    Reputation,
    Step,
)
from kgsim.records import (
    Belief,
    Blocker,
    Check,
    Contradiction,
    Findings,
    Holder,
    LineStatus,
    Link,
    LogEntry,
    Point,
    Report,
    Rumor,
    RumorSummary,
    Side,
    Spreader,
    Status,
    Variant,
    Verification,
    Why,
)
from kgsim.traces import Blame, Consensus, Effect, Falsehood, Miss, Route, WhyNot

if TYPE_CHECKING:
    from kgsim.database import Database, connect
    from kgsim.offline import check, schema, seed
    from kgsim.world import World

__all__ = [
    "Belief",
    "Blame",
    "Blocker",
    "Cause",
    "Chain",
    "Check",
    "Comparison",
    "Consensus",
    "ContentError",
    "Contradiction",
    "Database",
    "Diff",
    "Difference",
    "Effect",
    "Faction",
    "Falsehood",
    "Findings",
    "Goal",
    "Grudge",
    "Holder",
    "InputError",
    "Intent",
    "KgsimError",
    "Leverage",
    "LineStatus",
    "Link",
    "LogEntry",
    "Miss",
    "Modifiers",
    "NextBreakpoint",
    "Obligation",
    "Person",
    "Point",
    "Pressure",
    "Problem",
    "Reason",
    "Recap",
    "RecapEntry",
    "Replay",
    "Report",
    "Reputation",
    "Route",
    "Rumor",
    "RumorSummary",
    "ServerError",
    "Side",
    "Skipped",
    "Spreader",
    "Status",
    "Step",
    "StoryTest",
    "Variant",
    "Verdict",
    "Verification",
    "WhatIf",
    "Why",
    "WhyNot",
    "World",
    "check",
    "connect",
    "schema",
    "seed",
]

# These bring in the Neo4j driver or pydantic, which `kgsim --help` should not wait for.
_LATE = {"connect": "kgsim.database", "Database": "kgsim.database", "World": "kgsim.world"}
_LATE |= dict.fromkeys(["check", "schema", "seed"], "kgsim.offline")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LATE:
            raise AttributeError(f"module 'kgsim' has no attribute '{name}'")
        return getattr(import_module(_LATE[name]), name)

    def __dir__() -> list[str]:
        return __all__
