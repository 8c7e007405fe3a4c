"""What could have come up in a story, and what did."""

from dataclasses import dataclass, field

from kgsim.experiments.sweeps import Run
from kgsim.lint.dead_ends import Survey
from kgsim.lint.needs import Thing
from kgsim.lint.reachability import SECTIONS, authored, reachable
from kgsim.lint.requirements import Requirements


@dataclass
class Coverage:
    possible: set[Thing] = field(default_factory=set)
    seen: set[Thing] = field(default_factory=set)

    @classmethod
    def of(cls, runs: list[Run]) -> "Coverage":
        rows = runs[0].world.store.ask("queries/came_up", scopes=[run.world.scope for run in runs])
        found = cls(seen={Thing(**row) for row in rows})
        for requirements in (Requirements(Survey(run.town)) for run in runs):
            things = authored(requirements)
            found.possible |= reachable(requirements, things).intersection(things)
        return found

    def add(self, other: "Coverage") -> None:
        self.possible |= other.possible
        self.seen |= other.seen

    def unused(self) -> dict[str, list[str]]:
        left = sorted(self.possible - self.seen)
        return {
            name: [thing.id for thing in left if thing.kind == kind]
            for kind, name in SECTIONS.items()
        }
