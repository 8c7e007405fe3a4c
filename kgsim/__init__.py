"""Simulate what game characters know, on Neo4j.

    with kgsim.connect() as db:
        world = db.init("whiterun", seed=7)
        world.step(duration="3d")
        print(world.why("hulda", "jarl-death").chain)

The names in `__all__` are the public API. Everything in the subpackages may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kgsim.api.database import Database, connect
    from kgsim.api.offline import check, schema, seed
    from kgsim.api.world import World
    from kgsim.core.errors import (
        ContentError,
        InputError,
        KgsimError,
        OutcomeUnknownError,
        Problem,
        ServerError,
    )
    from kgsim.records import (
        Accusation,
        Belief,
        Blame,
        Blocker,
        Case,
        Cause,
        Chain,
        Changes,
        Check,
        Comparison,
        Consensus,
        Contradiction,
        Diff,
        Difference,
        Effect,
        EventReport,
        Faction,
        Falsehood,
        Findings,
        Goal,
        Grudge,
        HeldClaim,
        Holder,
        Intent,
        Leverage,
        LineStatus,
        Link,
        LogEntry,
        Miss,
        Modifiers,
        Move,
        NextBreakpoint,
        Obligation,
        Patch,
        Person,
        Point,
        Pressure,
        Reason,
        Recap,
        RecapEntry,
        Replay,
        Report,
        Reputation,
        Roster,
        Route,
        Rumor,
        RumorSummary,
        Scene,
        Side,
        Skipped,
        Snapshot,
        Spreader,
        Status,
        Step,
        StoryTest,
        Variant,
        Verdict,
        Verification,
        WhatIf,
        Why,
        WhyNot,
    )

__all__ = [
    "Accusation",
    "Belief",
    "Blame",
    "Blocker",
    "Case",
    "Cause",
    "Chain",
    "Changes",
    "Check",
    "Comparison",
    "Consensus",
    "ContentError",
    "Contradiction",
    "Database",
    "Diff",
    "Difference",
    "Effect",
    "EventReport",
    "Faction",
    "Falsehood",
    "Findings",
    "Goal",
    "Grudge",
    "HeldClaim",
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
    "Move",
    "NextBreakpoint",
    "Obligation",
    "OutcomeUnknownError",
    "Patch",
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
    "Roster",
    "Route",
    "Rumor",
    "RumorSummary",
    "Scene",
    "ServerError",
    "Side",
    "Skipped",
    "Snapshot",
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

# Nothing is imported until it is asked for, so that the command line is ready for Ctrl-C at once.
_HOMES = {"connect": "api.database", "Database": "api.database", "World": "api.world"}
_HOMES |= dict.fromkeys(["check", "schema", "seed"], "api.offline")
_HOMES |= {name: "core.errors" for name in __all__ if name.endswith("Error") or name == "Problem"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'kgsim' has no attribute '{name}'")
        return getattr(import_module(f"kgsim.{_HOMES.get(name, 'records')}"), name)

    def __dir__() -> list[str]:
        return __all__
