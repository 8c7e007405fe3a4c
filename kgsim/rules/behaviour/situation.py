"""One NPC in one tick, and the questions that the table of states asks of it."""

from dataclasses import dataclass
from functools import cached_property

from kgsim.authoring.models.stress import Stress
from kgsim.authoring.models.temperaments import Profile
from kgsim.core import draws
from kgsim.core.shares import to_whole
from kgsim.definition.behaviour import BehaviourConfig, Nature
from kgsim.rules.behaviour.feeling import nuance
from kgsim.rules.behaviour.inner import FIGHTS, Inner
from kgsim.rules.behaviour.senses import Senses, Threat


@dataclass(frozen=True)
class Situation:
    npc: str
    nature: Nature
    config: BehaviourConfig
    rules: Stress
    inner: Inner
    """After this tick's feelings, and before its decision."""
    senses: Senses
    seed: int
    stamp: str
    seconds: int

    def luck(self, *purpose: object) -> float:
        return draws.key(self.seed, self.stamp, self.npc, *purpose) / draws.PRIME

    @cached_property
    def profile(self) -> Profile:
        return self.config.profile(self.nature, self.inner.band)

    @cached_property
    def axes(self) -> dict[str, float]:
        return self.inner.axes

    @cached_property
    def on_threat(self) -> str:
        is_fierce = self.nature.baseline["hostility"] >= self.rules.marked
        stands = is_fierce and self.profile.on_threat == "flee" and not self.inner.is_rattled
        return "investigate" if stands else self.profile.on_threat

    @cached_property
    def on_alarm(self) -> str:
        return "ignore" if self.axes["conformity"] <= -self.rules.marked else self.profile.on_alarm

    @cached_property
    def threat(self) -> Threat | None:
        """The one that counts. A person comes before a mere commotion."""

        def counts(threat: Threat) -> bool:
            is_tracked = threat.person is not None and threat.person == self.inner.tracked
            least = self.rules.threat_until if is_tracked else self.rules.threat_from
            is_done = self.on_threat == "investigate" and threat.key in self.inner.dealt
            return threat.level >= least and not is_done

        found = filter(counts, self.senses.threats)
        return min(found, key=lambda threat: threat.person is None, default=None)

    @property
    def run_cost(self) -> int:
        return to_whole(self.rules.run_cost * (1 - self.axes["energy"] / 2))

    @property
    def is_engaged(self) -> bool:
        return self.inner.state in ("investigate", "chase", "attack")

    def is_critical(self) -> bool:
        return self.inner.band == "critical"

    def must_flee_threat(self) -> bool:
        return self.threat is not None and self.on_threat == "flee"

    def must_face_threat(self) -> bool:
        if self.threat is None or self.on_threat != "investigate":
            return False
        is_new = self.threat.person not in (None, self.inner.tracked) and not self.inner.is_rattled
        return not self.is_engaged or is_new

    def must_flee_alarm(self) -> bool:
        alarm = self.senses.alarm
        is_due = alarm and (alarm["id"] != self.inner.alarm or alarm["place"] == self.senses.place)
        return bool(is_due) and self.on_alarm == "flee"

    def must_answer_alarm(self) -> bool:
        is_new = self.senses.alarm and self.senses.alarm["id"] != self.inner.alarm
        return bool(is_new) and self.on_alarm == "investigate" and not self.is_engaged

    def is_within_reach(self) -> bool:
        person = self.threat and self.threat.person
        wants_to = FIGHTS[self.inner.band] in ("tactical", "aggressive")
        return wants_to and person is not None and person == self.inner.tracked

    def is_ready_to_close_in(self) -> bool:
        """Someone tactical first waits a moment, to see what the other does."""
        has_waited = self.inner.intent == "watch" or FIGHTS[self.inner.band] != "tactical"
        return self.is_within_reach() and has_waited

    def has_moved_off(self) -> bool:
        is_on_trail = self.inner.tracked is not None and self.senses.trail is not None
        return is_on_trail and self.inner.stamina >= self.run_cost

    def has_lost_them(self) -> bool:
        return not self.is_within_reach()

    def is_time_up(self) -> bool:
        return self.inner.until is not None and self.senses.now >= self.inner.until

    def has_found_nothing(self) -> bool:
        return self.threat is None and self.is_time_up()

    def is_drawn_by_noise(self) -> bool:
        curiosity = self.axes["curiosity"] * nuance(self.inner.band, self.rules)
        is_curious = curiosity >= self.rules.marked > self.axes["purpose"]
        return bool(self.senses.noises) and (is_curious or self.profile.on_threat == "investigate")

    def is_time_to_patrol(self) -> bool:
        """The timers run off the clock, so that idling costs nothing."""
        idle = round(self.profile.idle * (1 - self.nature.baseline["purpose"] / 2))
        round_trip = max(idle + self.profile.patrol, 1)
        phase = (self.senses.now + draws.key("patrol", self.npc)) % round_trip
        return self.senses.duty is None and phase < self.profile.patrol

    def is_patrol_over(self) -> bool:
        return self.is_time_up() if self.inner.until is not None else not self.is_time_to_patrol()
