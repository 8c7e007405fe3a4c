"""One world's way through one transaction, and what has happened on it."""

from bisect import bisect_right
from dataclasses import dataclass, field

from kgsim.core import draws
from kgsim.core.clock import DAY, NEVER
from kgsim.core.rows import Row
from kgsim.graph import statements
from kgsim.graph.stored import StoredWorld


@dataclass
class Tally:
    """What has happened so far."""

    events: list[str] = field(default_factory=list)
    witnessings: int = 0
    tellings: int = 0
    overhearings: int = 0
    contradictions: int = 0
    warnings: list[str] = field(default_factory=list)
    entries: list[Row] = field(default_factory=list)

    def add(self, later: "Tally") -> None:
        for name, more in vars(later).items():
            vars(self)[name] += more


@dataclass
class TickState:
    world: StoredWorld
    now: int
    stamp: str
    """Names the tick or action, in ids and draws."""
    action: int | None = None
    next_move: int | None = None
    next_act: int | None = None
    """No later than when anyone next acts."""
    next_meeting: int | None = -NEVER
    """No later than the next recorded contact."""
    plans: list[Row] = field(default_factory=list)
    alarms: list[Row] = field(default_factory=list)
    is_astir: bool = False
    """Whether anyone has a temperament, or is still getting over an alarm."""
    triggers: list[Row] = field(default_factory=list)
    news_until: int | None = None
    watch_until: int | None = None
    has_more_to_come: bool = False
    """Whether one of those two has moved on."""
    has_moves: bool = False
    """Whether anyone has moved since people last looked about."""
    noticed: list[Row] = field(default_factory=list)
    """Evidence that has yet to be checked for contradictions."""
    swayed: set[tuple[str, str]] = field(default_factory=set)
    """Claims and their holders, where new evidence has yet to be judged."""
    concerned: set[tuple[str, str]] = field(default_factory=set)
    """Those of them that could make or end a concern."""
    sways: set[str] = field(default_factory=set)
    """The phases that they call for."""
    exchanges: set[tuple[str, str]] = field(default_factory=set)
    """Who has just told whom something."""
    stirs: dict[tuple[str, str], Row] = field(default_factory=dict)
    """NPCs whose stance toward a player may have changed, each with the latest cause."""
    tally: Tally = field(default_factory=Tally)

    def parameters(self, statement: str) -> Row:
        """Only what the statement reads, since each of its rows carries all of this about."""
        world, wanted = self.world, statements.reads(statement)
        rules = world.kept.setdefault("rules", {})
        if statement not in rules:
            rules[statement] = {key: value for key, value in world.rules.items() if key in wanted}
        everything = {
            "scope": world.scope,
            "name": world.name,
            "now": self.now,
            "stamp": self.stamp,
            "action": self.action,
            "rules": rules[statement],
            "places": world.places,
            "players": world.players,
            "has_covers": "covers" in world.features,
            "has_secrets": "secrets" in world.features,
            "silence": world.silence,
            "salts": {
                p: draws.salts(world.seed, p, self.stamp) for p in statements.draws(statement)
            },
        }
        return {key: value for key, value in everything.items() if key in wanted}

    def stir(self, stir: Row) -> None:
        if stir["npc"] not in self.world.players:
            pair = stir["npc"], stir["toward"]
            if stir.get("moves_axes") or not self.stirs.get(pair, {}).get("moves_axes"):
                self.stirs[pair] = self.stirs.get(pair, {}) | stir

    def due_triggers(self) -> list[Row]:
        return [t for t in self.triggers if t["due"] is not None and t["due"] <= self.now]

    def expect_move(self, at: int) -> None:
        self.next_move = at if self.next_move is None else min(self.next_move, at)

    def expect_news(self, until: int | None) -> None:
        if until is not None and (self.news_until is None or until > self.news_until):
            # Rounded up, so that a busy world writes it once a day and not at every tick.
            self.news_until, self.has_more_to_come = until + -until % DAY, True

    def watch(self, until: int | None) -> None:
        if until is not None and (self.watch_until is None or until > self.watch_until):
            self.watch_until, self.has_more_to_come = until, True

    @property
    def has_news(self) -> bool:
        return self.news_until is not None and self.now <= self.news_until

    @property
    def has_contacts(self) -> bool:
        return "contacts" in self.world.features

    @property
    def may_talk(self) -> bool:
        return self.has_news and self.next_meeting is not None and self.next_meeting <= self.now

    @property
    def may_disclose(self) -> bool:
        world = self.world
        has_words = self.has_news or "unprompted" in world.features
        return bool(world.players and world.rules["disclosure_chance"] and has_words)

    @property
    def has_senses(self) -> bool:
        return self.is_astir or any(self.now < alarm["until"] for alarm in self.alarms)

    @property
    def has_sights(self) -> bool:
        has_eyes = bool(self.world.players) or "watched" in self.world.features
        is_watching = self.watch_until is not None and self.now < self.watch_until
        return is_watching or (self.has_moves and has_eyes)

    def next_work(self) -> int:
        """No later than when a phase next has work. It may be in the past."""
        is_restless = self.may_disclose or self.has_senses or self.has_sights
        if is_restless or "nearness" in self.world.features:
            return self.now
        moments = [self.next_move, self.next_act, *(trigger["due"] for trigger in self.triggers)]
        moments += [*map(_time, self.plans[:1]), self.next_meeting if self.has_news else None]
        return min((moment for moment in moments if moment is not None), default=NEVER)

    def due_move(self) -> int | None:
        """The time at which people must next be in place: that of the next event, or now."""
        until = min(self.now, _time(self.plans[0])) if self.plans else self.now
        return until if self.next_move is not None and self.next_move <= until else None

    def take_due_plans(self) -> list[Row]:
        until = self.now if self.next_move is None else min(self.now, self.next_move - 1)
        count = bisect_right(self.plans, until, key=_time)
        due, self.plans = self.plans[:count], self.plans[count:]
        return due


def _time(plan: Row) -> int:
    return int(plan["event"]["at"])
