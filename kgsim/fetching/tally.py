"""What has happened in a step or an action so far."""

from dataclasses import dataclass, field

from kgsim.core.rows import Row


@dataclass
class Tally:
    events: list[str] = field(default_factory=list)
    witnessings: int = 0
    tellings: int = 0
    overhearings: int = 0
    contradictions: int = 0
    warnings: list[str] = field(default_factory=list)
    entries: list[Row] = field(default_factory=list)
    moves: list[Row] = field(default_factory=list)

    def add(self, later: "Tally") -> None:
        for name, more in vars(later).items():
            vars(self)[name] += more
