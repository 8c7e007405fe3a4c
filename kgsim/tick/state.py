"""What the tick keeps about one world during one transaction."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from kgsim.core.clock import DAY, NEVER
from kgsim.core.rows import Accusation, Alarm, Key, Row, StanceCheck, Trigger
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.fetching.tally import Tally
from kgsim.tick.effects import DueEffect
from kgsim.tick.journal import JournalEntry

Person = tuple[str, Key]
"""The id comes first, so that people sort by it."""


@dataclass
class Due:
    """When each phase next has work. Every time here is no later than the true one."""

    move: int | None = None
    act: int | None = None
    contact: int | None = -NEVER
    plans: list[Row] = field(default_factory=list)
    """Authored events, in order."""
    triggers: list[Trigger] = field(default_factory=list)
    alarms: list[Alarm] = field(default_factory=list)
    has_sensitive: bool = False
    """Whether anyone has a temperament, or is still getting over an alarm."""
    has_bodies: bool = False
    has_errands: bool = False
    has_schemes: bool = True
    """Whether any may be under way. It is not known until they have been read."""
    news_until: int | None = None
    watch_until: int | None = None
    """Until when anyone has whereabouts to check."""

    def expect_move(self, at: int) -> None:
        self.move = at if self.move is None else min(self.move, at)


@dataclass
class Pending:
    """Work that one phase has left for a later one."""

    has_moves: bool = False
    """Whether anyone has moved since people last looked about."""
    has_deaths: bool = False
    """Whether anyone has died since then."""
    exchanges: set[tuple[Person, Person]] = field(default_factory=set)
    """Who has just told whom something."""
    evidence: list[Row] = field(default_factory=list)
    """That which has yet to be checked for contradictions."""
    clashes: list[Row] = field(default_factory=list)
    """Pairs of it that cannot both be true."""
    accusations: list[Accusation] = field(default_factory=list)
    """That which names a culprit whom its holder may be able to rule out."""
    whereabouts: list[tuple[Key, str, str, Key]] = field(default_factory=list)
    """The claim, the holder and the belief of that which could be an alibi."""
    retimed: list[tuple[Key, str, str, Key]] = field(default_factory=list)
    """The claim, the accused, the holder and the belief of a deed that is put at another hour."""
    corrections: Collection[str] = ()
    """The slots that someone is putting right just now."""
    exclusions: list[Row] = field(default_factory=list)
    """That which is of a fact that excludes another."""
    beliefs: dict[Key, Key] = field(default_factory=dict)
    """Those whose new evidence has yet to be judged, each with its claim."""
    concerning: dict[Key, Key] = field(default_factory=dict)
    """Those of them that could make or end a concern."""
    to_put_in_context: dict[str, set[str]] = field(default_factory=dict)
    """By holder, the claims whose blame may turn on what else they believe."""
    guessing: set[str] = field(default_factory=set)
    """Those of the holders who have new evidence of who someone is."""
    readings: dict[str, Row] = field(default_factory=dict)
    """What each then makes of a claim, by the key of their belief."""
    judgements: set[str] = field(default_factory=set)
    """What they call for: `judge`, `resent`, `heed`, `report` or `react`."""
    effects: list[DueEffect] = field(default_factory=list)
    """They are carried out once the tick or the action is over."""
    answering: dict[str, bool] = field(default_factory=dict)
    """Those who have a line with which to answer an accusation, and whether it owns up."""
    audience: list[str] = field(default_factory=list)
    """Those who have just heard a public accusation, and so hear any answer to it."""
    things_seen: dict[str, tuple[str, list[str]]] = field(default_factory=dict)
    """Where each thing has just been handled, and before whom."""
    seeking: dict[str, str] = field(default_factory=dict)
    """Who has just looked for which thing."""
    rethinking: set[str] = field(default_factory=set)
    """The schemers who have learned something that may matter to them."""
    stances: dict[tuple[str, str], StanceCheck] = field(default_factory=dict)
    """NPCs whose stance toward a player may have changed, each with the latest cause."""

    @property
    def is_scene_new(self) -> bool:
        return self.has_moves or self.has_deaths

    @property
    def has_evidence(self) -> bool:
        waiting = self.evidence, self.accusations, self.whereabouts, self.retimed, self.exclusions
        return any((*waiting, self.clashes, self.beliefs, self.to_put_in_context))


@dataclass
class TickState(WorldAt):
    due: Due = field(default_factory=Due)
    pending: Pending = field(default_factory=Pending)
    tally: Tally = field(default_factory=Tally)
    journal: dict[str, JournalEntry] = field(default_factory=dict)
    """By the stamp of each tick or action."""
    speeches: Counter[str] = field(default_factory=Counter)
    """How many there have been, by stamp."""
    looks: Counter[str] = field(default_factory=Counter)
    """How often versions have been made in looking for things, by stamp."""
    variants: dict[tuple[str, str, str], list[int]] = field(default_factory=dict)
    """People's `phrased` and `heard`, by stamp, id and property, as this turn has left them."""

    @property
    def turn(self) -> JournalEntry:
        """That of the tick or action that is under way."""
        if self.stamp not in self.journal:
            self.journal[self.stamp] = JournalEntry(self.now, self.action)
        return self.journal[self.stamp]

    def overwrites(self, *nodes: Row | None) -> None:
        if any(nodes):
            self.turn.note(nodes)

    def touches(self, label: str, *ids: str) -> None:
        if ids:
            self.turn.touched.update(f"{label}/{id}" for id in ids)

    def expect_news(self, until: int | None) -> None:
        if until is not None and ((was := self.due.news_until) is None or until > was):
            self.overwrites({"label": "World", "id": "world", "news_until": was})
            # Rounded up, so that a busy world writes it once a day and not at every tick.
            self.due.news_until = until + -until % DAY

    def watch(self, until: int | None) -> None:
        if until is not None and ((was := self.due.watch_until) is None or until > was):
            self.overwrites({"label": "World", "id": "world", "watch_until": was})
            self.due.watch_until = until

    def judge_again(self, belief: Key, claim: Key, sways: list[str]) -> None:
        self.pending.beliefs[belief] = self.pending.concerning[belief] = claim
        self.pending.judgements.update(sways)

    def check_stance(self, check: StanceCheck) -> None:
        if check["npc"] not in self.world.players:
            stances, pair = self.pending.stances, (check["npc"], check["toward"])
            earlier = stances.get(pair)
            if not earlier or check.get("moves_axes") or not earlier.get("moves_axes"):
                stances[pair] = {**earlier, **check} if earlier else check

    def due_triggers(self) -> list[Trigger]:
        return [t for t in self.due.triggers if t["due"] is not None and t["due"] <= self.now]

    def has(self, feature: str) -> bool:
        return feature in self.world.features

    @property
    def has_news(self) -> bool:
        return self.due.news_until is not None and self.now <= self.due.news_until

    @property
    def may_talk(self) -> bool:
        return self.has_news and self.due.contact is not None and self.due.contact <= self.now

    @property
    def may_disclose(self) -> bool:
        has_words = self.has_news or self.has("unprompted")
        return bool(self.world.players and self.world.rules["disclosure_chance"] and has_words)

    @property
    def may_act(self) -> bool:
        return self.due.act is not None and self.due.act <= self.now

    @property
    def has_senses(self) -> bool:
        return self.due.has_sensitive or any(self.now < a["until"] for a in self.due.alarms)

    @property
    def has_sights(self) -> bool:
        has_eyes = bool(self.world.players) or self.has("watched")
        is_watching = self.due.watch_until is not None and self.now < self.due.watch_until
        return is_watching or (self.pending.has_moves and has_eyes)

    @property
    def has_whereabouts(self) -> bool:
        """Whether anyone can have been told, or have noted, where someone was."""
        has_any = self.due.watch_until is not None or self.has("watched")
        return has_any and bool(self.world.rules["alibis"])

    def next_work(self) -> int:
        """No later than when a phase next has work. It may be in the past."""
        is_busy = self.has_senses or self.has_sights or self.due.has_errands
        is_busy = is_busy or (self.due.has_schemes and self.has("schemes"))
        if is_busy or self.may_disclose or self.has("nearness"):
            return self.now
        due = self.due
        moments = [due.move, due.act, *(trigger["due"] for trigger in due.triggers)]
        moments += [*map(_time, due.plans[:1]), due.contact if self.has_news else None]
        return min((moment for moment in moments if moment is not None), default=NEVER)

    def due_move(self) -> int | None:
        """The time at which people must next be in place: that of the next event, or now."""
        due = self.due
        until = min(self.now, _time(due.plans[0])) if due.plans else self.now
        return until if due.move is not None and due.move <= until else None

    def take_due_plans(self) -> list[Row]:
        due = self.due
        until = self.now if due.move is None else min(self.now, due.move - 1)
        count = bisect_right(due.plans, until, key=_time)
        taken, due.plans = due.plans[:count], due.plans[count:]
        return taken


class Batch(Worlds[TickState]):
    """The worlds that tick together. Every phase takes one."""

    def touches(self, label: str, rows: list[Row], key: str) -> list[Row]:
        """Note the node that each row has the id of, and give the rows back."""
        for row in rows:
            self[row["scope"]].touches(label, row[key])
        return rows

    def _take_up(self, rows: list[Row]) -> list[Row]:
        """The columns `was`, `touched` and `moves`, which many statements have."""
        wishes = []
        for row in rows:
            if was := row.pop("was", None):
                self[row["scope"]].overwrites(*was)
            if people := row.pop("touched", None):
                self[row["scope"]].touches("NPC", *people)
            for move in sorted(row.pop("moves", ()), key=itemgetter("npc")):
                place, why = move.pop("wish") or (None, None)
                wishes += [(move | {"scope": row["scope"], "wish": place}, why)] if why else []
                self._note_move(row["scope"], move)
        if wishes:
            self._wish(wishes)
        return rows

    def _wish(self, wishes: list[tuple[Row, Row]]) -> None:
        """Those whom the game moves go nowhere by themselves, but do go to bed and get up."""
        rows, sleep = [move | why for move, why in wishes if move["wish"]], []
        self.note(self.run("tick/wish", wishes=rows))
        for move, why in wishes:
            asleep = bool(why.get("asleep")) and move["wish"] == move["place"]
            if asleep != move["asleep"]:
                is_routine = why["reason"] == "schedule" or None
                sleep.append(move | {"asleep": asleep, "routine": is_routine, "early": is_routine})
        self.run("tick/sleep", people=sleep)

    def _note_move(self, scope: int, move: Row) -> None:
        if move["origin"] != move["place"]:
            self[scope].turn.note_move(move["at"], move["npc"], move["origin"], move["place"])
            self[scope].tally.moves += [move] if self.report else []

    def log(self, scope: int, *entries: Row) -> None:
        if self.report:
            self[scope].tally.entries += entries

    def note(self, rows: Iterable[Mapping[str, Any]]) -> None:
        """Take up the `checks` of stances, and the `entries` for the log, that rows may hold."""
        checks = []
        for row in rows:
            checks += [(row["scope"], check) for check in row.get("checks", ())]
            self.log(row["scope"], *row.get("entries", ()))
        for scope, check in sorted(checks, key=lambda pair: pair[1].get("cause", "")):
            self[scope].check_stance(check)


def _time(plan: Row) -> int:
    return int(plan["event"]["at"])
