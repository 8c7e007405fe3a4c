"""Schemers walk to where their scheme takes them, wait until they seem to be alone, and do it."""

from kgsim.authoring.models.claims import Happening
from kgsim.core import draws
from kgsim.core.clock import HOUR
from kgsim.core.ids import SCHEME_KINDS
from kgsim.core.rows import Row
from kgsim.definition.events import described
from kgsim.fetching.documents import documents
from kgsim.fetching.encounters import Pair, encounters
from kgsim.fetching.schemers import schemers
from kgsim.rules.abilities import barrier
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.utterance import HEARSAY, Utterance
from kgsim.rules.society import deeds
from kgsim.rules.society.scheming import cover_story
from kgsim.tick.handling import move_thing
from kgsim.tick.learning import happen
from kgsim.tick.phases.scheme.schemer import Schemer, read_schemers
from kgsim.tick.speech import utter
from kgsim.tick.state import Batch
from kgsim.tick.walking import Step, hurry, toward

_STINT, _STINT_TICKS = 2 * HOUR, 6


def pursue_schemes(batch: Batch) -> None:
    for world in batch.where(lambda world: world.has("schemes") and world.due.has_schemes):
        busy = [one for one in read_schemers(batch, world) if one.under_way]
        world.due.has_schemes = bool(busy)
        steps: list[Step] = []
        is_stale = False
        for schemer in busy:
            if is_stale:  # another's deed may have changed who is alive
                schemer = next(one for one in read_schemers(batch, world) if one.id == schemer.id)
            if (scheme := schemer.under_way) and scheme["starts"] <= world.now:
                is_stale |= _Pursuit(schemer, scheme, steps).go_on()
        hurry(batch, steps)


class _Pursuit:
    def __init__(self, schemer: Schemer, scheme: Row, steps: list[Step]) -> None:
        self.schemer, self.scheme, self.verb, self.steps = schemer, scheme, scheme["verb"], steps
        self.batch, self.world, self.here = schemer.batch, schemer.world, schemer.row["place"]
        self.known = self.batch.definition(self.world)
        self.everyone = self.batch.abilities(self.world)
        self.is_slander = self.verb == "frame" and not scheme["document"]
        self.sought = scheme["target"]

    def go_on(self) -> bool:
        """Says whether they have done the deed."""
        schemer = self.schemer
        if schemer.has_waited_in_vain:
            self.world.pending.rethinking.add(schemer.id)
            return False
        if not (schemer.row["is_fit"] and self.here):
            return False
        in_sight = {
            self.everyone.regarded_as(one["id"], schemer.id): one
            for one in schemer.row["company"]
            if self.everyone[one["id"]].visible and self.everyone[schemer.id].sees
        }
        met = in_sight.pop(self.sought or "", None)
        goal = self._goal(met)
        # A killing is loud, and would wake a sleeper.
        is_alone = all(one["asleep"] and self.verb != "kill" for one in in_sight.values())
        if met and met["asleep"] and is_alone and self.verb != "kill":
            self.steps.append((self.world.scope, met["id"], self.here, {"reason": "woken"}))
        if goal == self.here and self._is_the_moment(met, is_alone):
            self._do(met["id"] if met else None)
            return True
        if goal and not self._is_lying_low:
            self.steps.append(self._step(toward(self.known.behaviour, self.here, [goal])))
        return False

    @property
    def _is_lying_low(self) -> bool:
        """To dog someone all day would give them away. They still take a chance that comes."""
        stint = max(_STINT, _STINT_TICKS * self.world.world.tick_length)
        return bool(self.sought and (self.world.now - self.scheme["starts"]) // stint % 2)

    def _goal(self, met: Row | None) -> str | None:
        """They look for someone where that person usually is. What they carry they take home."""
        if self.sought:
            return self.here if met else self.schemer.row["routine"]
        is_alone = not any(self.everyone[one["id"]].visible for one in self.schemer.row["company"])
        home = self.known.society.homes.get(self.schemer.id)
        return self.scheme["place"] or (self.here if is_alone else home)

    def _is_the_moment(self, met: Row | None, is_alone: bool) -> bool:
        if not self.sought:
            return is_alone or self.verb == "flee"
        if not met or self.verb == "kill":
            return bool(met) and is_alone
        is_heard = not (
            met["asleep"] or met["rattled"] or barrier(self.everyone, self.schemer.id, met["id"])
        )
        return is_heard and (is_alone or self.is_slander)

    def _step(self, place: str) -> Step:
        why = {"reason": self.verb, "claim": self.scheme["claims"][0], "target": self.sought}
        return self.world.scope, self.schemer.id, place, why

    def _do(self, other: str | None) -> None:
        if self.scheme["document"]:
            self._handle(self.scheme["document"])
        elif self.is_slander:
            self._slander(other or "")
        elif self.verb == "kill":
            self._happen({"perpetrator": self.schemer.id, "victim": other, "cause": "a blow"})
        elif self.verb == "flee":
            self._happen({"actor": self.schemer.id})
            hurry(self.batch, [self._step(self.here or "")], for_good=True)
        else:
            self._lean_on(other or "")

    def _event(self, slots: Row) -> tuple[Happening, str]:
        """Those whom they cannot see still see them, and so by chance may someone next door."""
        world, me, row = self.world, self.schemer.id, self.schemer.row
        luck = draws.key(world.world.seed, "glimpse", world.stamp, me)
        is_seen = luck < self.known.society.rules.scheme_seen * draws.PRIME
        near = sorted(row["next_door"], key=lambda id: draws.key(luck, id))[:is_seen]
        witnesses = sorted({me, *(one["id"] for one in row["company"]), *near})
        is_first = all(s["verb"] != self.verb or s["outcome"] != "done" for s in self.schemer.ended)
        id = self.known.society.schemes[me].get(self.verb) if is_first else None
        if id and self.batch.transaction.run("queries/claim", scope=world.scope, claim=id):
            id = None  # another who has the same scheme was first
        event = described(SCHEME_KINDS[self.verb], self.here, slots=slots, witnesses=witnesses)
        return event, id or f"{self.verb}/{me}/{world.stamp}"

    def _happen(self, slots: Row) -> None:
        event, id = self._event(slots)
        happen(
            self.batch,
            {self.world.scope: [self.known.events.occurrence(event, id, self.world.now)]},
        )
        self.schemer.end(self.scheme, "done", id)

    def _lean_on(self, other: str) -> None:
        event, id = self._event({"actor": self.schemer.id, "target": other})
        rule = self.known.society.rules.leverage[self.verb]
        deed = deeds.dealing(self.known.events, event, id, self.world.now, [rule.trust, rule.fear])
        happen(self.batch, {self.world.scope: [deed]})
        scheme = self.scheme | {"claims": [*self.scheme["claims"], id]}  # they hide this too
        self.schemer.end(scheme, "done", id)
        # They may have taken a double for the witness, and a player says what they please.
        if other == scheme["target"] and other not in self.world.world.players:
            self.schemer.hush(other, scheme["claims"], firm=True)

    def _handle(self, id: str) -> None:
        world, me = self.world, self.schemer.id
        found = documents(self.batch, world, None).get(id)
        if not found or not (
            found.carrier == me or (found.place == self.here and self.verb == "destroy")
        ):
            world.pending.seeking[me] = id
            self.schemer.end(self.scheme, "failed")
            return
        event, deed_id = self._event({"actor": me, "item": found.name})
        deed = self.known.events.occurrence(event, deed_id, world.now)
        move_thing(
            self.batch, world, id, deed, {"place": self.here if self.verb == "frame" else None}
        )
        self.schemer.end(self.scheme, "done", deed_id)

    def _slander(self, officer: str) -> None:
        world, me, (claim,) = self.world, self.schemer.id, self.scheme["claims"]
        (mind,) = schemers(self.batch, world, [me])
        (found,) = encounters(self.batch, [Pair(world.scope, me, officer, [claim])])
        slot = mind.crimes[claim]["slots"][mind.crimes[claim]["culprit"]]
        story = (cover_story(mind, claim) or {}) | {slot: self.scheme["scapegoat"]}
        lie = lies.lie(found, id := f"frame/{me}/{world.stamp}", {claim: story})
        utter(
            self.batch,
            {world.scope: [Utterance(found, [], {claim: HEARSAY}, lie=lie, is_frank=True)]},
        )
        self.schemer.end(self.scheme, "done", id)
