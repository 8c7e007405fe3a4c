"""The answer to each single test: a sentence if it fails, else None or the names it binds."""

from typing import Any, NamedTuple

from kgsim.authoring.models.bounds import span
from kgsim.authoring.models.conditions import LISTENER, PLAYER, SIGN, SPEAKER, BeliefTest
from kgsim.authoring.models.personal_state import state_of
from kgsim.authoring.models.schedule import start_of
from kgsim.authoring.models.variables import as_text, failing
from kgsim.core.clock import DAY, format_duration, format_moment
from kgsim.core.ids import question_claim, stands_for
from kgsim.core.rows import Row
from kgsim.core.wording import subject
from kgsim.rules.behaviour.states import routine_state
from kgsim.rules.conditions.beliefs import find_belief, matched
from kgsim.rules.conditions.circumstances import REGARD, Circumstances, Names


class Look(NamedTuple):
    world: Circumstances
    place: str | None
    names: Names
    ever: bool
    """Whether it is enough that it was once so."""

    def _person(self, who: str) -> Row:
        return dict(self.world.get("people", who))

    def _says(self, who: str, verb: str) -> str:
        return subject(self.world.name(who), verb)

    @property
    def _players(self) -> list[str]:
        """The one in question, or else any."""
        return [self.names[PLAYER]] if PLAYER in self.names else [*self.world.players]

    def _seen(self, other: str, by: str) -> str:
        """In a line, the speaker goes by whom they take the listener for."""
        is_facing = (by, other) == (self.names.get(SPEAKER), self.names.get(LISTENER))
        return self.names.get(REGARD, other) if is_facing else other

    def _regarded(self, other: str, by: str) -> str:
        """Feelings toward a stranger go to their looks, until their name is known."""
        seen = self._seen(other, by)
        return self.world.abilities().known_as(other, by) if seen == other else seen

    def _deed(self, who: str, type: str, what: str, toward: str, words: str) -> str | None:
        for record in self.world.get("records", who):
            if (
                record["type"] == type
                and what in record["what"]
                and (not toward or stands_for(record["toward"] or "", toward))
            ):
                return None
        target = f" toward {self.world.name(toward)}" * bool(toward)
        return f"{self._says(who, 'has')} not {words} '{what}'{target}."

    def turns(self, who: str, breakpoint: str, toward: str) -> str | None:
        return self._deed(who, "TOOK", breakpoint, toward, "turned")

    def begins(self, who: str, chain: str, toward: str) -> str | None:
        return self._deed(who, "BEGAN", chain, toward, "begun the chain")

    def does(self, who: str, verb: str, toward: str) -> str | None:
        return self._deed(who, "PURSUED", verb, toward, "acted on the goal")

    def doubts(self, who: str, claim: str) -> str | None:
        return self._deed(who, "NOTICED", claim, "", "noticed a contradiction about")

    def holds(self, who: str, key: str, test: BeliefTest) -> list[Names] | str:
        listener = {name: self.names[name] for name in (LISTENER, PLAYER) if name in self.names}
        names = self.names | {name: self._seen(id, who) for name, id in listener.items()}
        found = find_belief(who, "ever" if self.ever else key, test, self.world, names)
        return found if isinstance(found, str) else [way | listener for way in found]

    def thinks(self, thinker: str, *given: Any) -> list[Names] | str:
        *others, test = given
        claim = self.names.get(test.claim, test.claim)
        known = self.world.get("attributions", thinker, claim)
        found = known and known.of([self._seen(other, thinker) for other in others])
        held = dict(zip(known.claim["slots"], found.values, strict=True)) if found else None
        if held is not None and (way := matched(test.slots, held, self.names)) is not None:
            return [way]
        chain = " thinks that ".join(map(self.world.name, others))
        version = "that version of " * bool(found)
        return f"{self._says(thinker, 'does')} not think that {chain} holds {version}'{claim}'."

    def asked(self, who: str, topic: str) -> str | None:
        asks = [("beliefs", who, question_claim(player, topic)) for player in self._players]
        held = (belief for beliefs in self.world.get_all(asks) for belief in beliefs)
        if any(one["source"] == "witnessed" for belief in held for one in belief["accounts"]):
            return None
        return f"{self._says(who, 'has')} not been asked about '{topic}'."

    def office(self, office: str, who: str) -> list[Names] | str | None:
        holders, who = self.world.get("offices", office), self.names.get(who, who)
        if who.startswith(SIGN) and holders:
            return [self.names | {who: holders[-1]}]
        return None if who in holders else f"{self._says(who, 'has')} not taken '{office}'."

    def regards(self, who: str, other: str, axis: str, bound: str) -> str | None:
        has = self.world.get("ties", who, self._regarded(other, who))["axes"][axis]
        wanted = f"It takes {axis} {bound.removeprefix('at least ')}"
        if span(bound)[0] <= has <= span(bound)[1]:
            return None
        toward = f" toward {self.world.name(other)}" * (other != self.names.get(LISTENER))
        return f"{wanted}{toward}, and {self._says(who, 'has')} {has}."

    def breakpoint(self, who: str, among: list[str]) -> str | None:
        ties = self.world.get_all(
            [("ties", who, self._regarded(player, who)) for player in self._players]
        )
        found = [tie["breakpoint"] for tie in ties]
        return None if {*found} & {*among} else self._is_not(who, found[:1], among)

    def mood(self, who: str, among: list[str]) -> str | None:
        mood = self._person(who)["mood"]
        return None if mood in among else self._is_not(who, [mood], among)

    def state(self, who: str, among: list[str]) -> str | None:
        person = self._person(who)
        state = person["state"] or routine_state(person["asleep"], person["duty"], False)
        wrong = f"The state of {self.world.name(who)} is {state}"
        return None if state in among else f"{wrong}, and must be {' or '.join(among)}."

    def has(self, who: str, tests: dict[str, str]) -> str | None:
        values = {key: as_text(value) for key, value in state_of(self._person(who)["node"]).items()}
        for key in failing(
            {key: self.names.get(test, test) for key, test in tests.items()}, values
        ):
            return (
                f"The {key} of {self.world.name(who)} must be {tests[key]}, and is {values[key]}."
            )
        return None

    def _is_not(self, who: str, found: list[str], among: list[str]) -> str:
        instead = "".join(f"{value}, and " for value in found)
        return f"{self._says(who, 'is')} {instead}not {' or '.join(among)}."

    def resents(self, who: str, other: str) -> str | None:
        if self.ever:
            return self._deed(who, "RESENTS", other, "", "borne a grudge against")
        if self._regarded(other, who) in self._person(who)["grudges"]:
            return None
        return f"{self._says(who, 'bears')} no grudge against {self.world.name(other)}."

    def access(self, who: str, tier: str) -> str | None:
        has_it = tier in self._person(who)["access"]
        return None if has_it else f"{self._says(who, 'lacks')} the access tier '{tier}'."

    def tag(self, who: str, tag: str) -> str | None:
        has_it = tag in self._person(who)["tags"]
        return (
            None if has_it else f"Neither {self.world.name(who)} nor the place has the tag '{tag}'."
        )

    def alive(self, who: str) -> str | None:
        return f"{self._says(who, 'is')} dead." if self._person(who)["dead"] else None

    def at(self, who: str, place: str) -> str | None:
        is_there = self._person(who)["place"] == place
        return self.alive(who) or (
            None if is_there else f"{self._says(who, 'is')} not at {self.world.name(place)}."
        )

    def present(self, who: str) -> str | None:
        if self._person(who)["asleep"]:
            return f"{self._says(who, 'is')} asleep."
        return self.at(who, self.place) if self.place else self.alive(who)

    def player_near(self) -> str | None:
        players = self.world.get_all([("people", player) for player in self.world.players])
        is_near = any(self.place in p["near"] and not (p["asleep"] or p["dead"]) for p in players)
        return None if is_near else "No player is near."

    def alert(self, faction: str, bound: str) -> str | None:
        level = self.world.get("alerts", faction)
        is_within = span(bound)[0] <= level <= span(bound)[1]
        return None if is_within else f"The alert of '{faction}' must be {bound}, and is {level}."

    def after(self, event: str, delay: int) -> str | None:
        if (at := self.world.get("events", event)) is None:
            return f"'{event}' has not happened yet."
        is_due = at + delay <= self.world.now
        return None if is_due else f"'{event}' was less than {format_duration(delay)} ago."

    def time(self, since: str | None, before: str | None) -> str | None:
        def has_come(typed: str) -> bool:
            is_dated, at = start_of(typed)
            return at <= (now if is_dated else now % DAY)

        now = self.world.now
        ends = [since is None or has_come(since), before is None or not has_come(before)]
        first, last = (start_of(typed) if typed else (True, 0) for typed in (since, before))
        spans_midnight = not (first[0] or last[0]) and last[1] < first[1]
        wanted = " and ".join(
            f"{k} {typed}" for k, typed in (("from", since), ("before", before)) if typed
        )
        is_time = (any if spans_midnight else all)(ends)
        return None if is_time else f"It must be {wanted}, and is {format_moment(now)}."

    def variable(self, name: str, wanted: str) -> str | None:
        values, wanted = self.world.variables, self.names.get(wanted, wanted)
        has_failed = failing({name: wanted}, values)
        return f"'{name}' must be {wanted}, and is {values[name]}." if has_failed else None

    def said(self, line: str) -> str | None:
        hearers = self.world.get("lines", line)
        is_said = self.names[LISTENER] in hearers if LISTENER in self.names else hearers
        return None if is_said else f"The line '{line}' has not been said."

    def examined(self, document: str) -> str | None:
        readers = self.world.get("documents", document)["examined"]
        return None if {*readers} & {*self._players} else f"'{document}' has not been examined."

    def shown(self, who: str, document: str) -> str | None:
        is_shown = who in self.world.get("documents", document)["shown"]
        return None if is_shown else f"{self._says(who, 'has')} not been shown '{document}'."

    def carries(self, who: str, document: str) -> str | None:
        paper = self.world.definition.script.documents.get(document)
        handled = self.world.get("documents", document)["handled"]
        has_it = who == (handled["carrier"] if handled else paper and paper.carried_by)
        return None if has_it else f"{self._says(who, 'does')} not carry '{document}'."

    def caught(self, who: str) -> str | None:
        is_caught = {*self._person(who)["caught_by"]} & {*self._players}
        return (
            None if is_caught else f"{self._says(who, 'has')} not been caught in a contradiction."
        )

    def verdict(self, case: str, among: list[str]) -> str | None:
        latest = self.world.get("verdicts", case)
        found = {latest["verdict"], *["closed"] * latest["closes"]} if latest else set()
        return None if found & {*among} else f"The case '{case}' is not {' or '.join(among)}."
