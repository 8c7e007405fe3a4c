"""Take accounts in, and write what comes of them into the graph."""

from dataclasses import dataclass, field

from kgsim.core.ids import IDENTITY_KINDS, WHERE
from kgsim.core.rows import Key, Row, Story, Telling, Version, culprit_slots
from kgsim.core.wording import word
from kgsim.graph.writes import Writes
from kgsim.rules.knowing.accounts import Account
from kgsim.rules.knowing.beliefs import Belief, Heard
from kgsim.rules.knowing.hours import gives_another_hour, work_out_a_slip
from kgsim.rules.knowing.revising import Taken, believe, rehearse, revise
from kgsim.rules.knowing.weighing import weigh
from kgsim.tick.state import Batch, TickState

_JOURNALED = ("rehearsed_at", "news_until", "stale_tellings", "discussed", "told_in")
_CHANGING = (*_JOURNALED, "confidence", "suspected")
"""The last two follow from the evidence, and so need no journal."""


@dataclass(slots=True)
class _Stored:
    """A belief, and where it is in the graph."""

    belief: Belief
    node: Key
    was: Row | None
    """As it was read, unless it is new."""
    basis: Key = 0
    """Its key is below zero if the belief has just come to rest on it."""
    version: Key = 0


@dataclass(slots=True)
class Learned:
    account: Account
    evidence: Row
    belief_node: Key
    evidence_node: Key
    news_until: int | None


@dataclass
class Intake:
    """Beliefs change in memory, one account after another, and are written once."""

    batch: Batch
    _writes: Writes = field(default_factory=Writes)
    _beliefs: dict[tuple[int, str], _Stored] = field(default_factory=dict)
    """By scope and id."""

    def as_said(self, telling: Telling) -> Version:
        """The teller's version, but for what they garble, and with their looks for "me"."""
        world, story, said = self.batch[telling["scope"]], telling["story"], telling["held"]
        teller, listener = telling["teller"]["id"], telling["listeners"][0]["id"]
        work_out_a_slip(telling)
        changes = [telling["garbled"]] if telling["garbled"] else []
        if (
            teller in (everyone := self.batch.abilities(world))
            and story["kind"] not in IDENTITY_KINDS
        ):
            look = everyone.taken_for(teller, listener)
            changes += [
                {"position": position, "value": look, "word": word(look, "npc", world.world.names)}
                for position, value in enumerate(said["values"])
                if value == teller != look and story["slot_types"][position] == "npc"
                if all(change["position"] != position for change in changes)
            ]
        for number, change in enumerate(changes):
            id = "/".join((story["id"], world.stamp, teller, listener)) + f"/{number}" * bool(
                number
            )
            said = self._branch(world, story, said, {"id": id, "at": world.now}, **change)
        return said

    def take(self, account: Account) -> Learned:
        world, holder, telling = self.batch[account.scope], account.holder, account.telling
        rules = world.world.rules
        stored = self._known(account)
        if account.story["kind"] == WHERE:
            as_told = telling["origin"]["as_of"] if telling else None
            account.as_of = as_told or [account.at, world.action or 0]
        if account.source == "witnessed" and not (stored and _has_witnessed(stored.belief)):
            self._writes.edge(holder["node"], "WITNESSED", account.parent, {"action": world.action})
        if stored:
            account.corrects = world.pending.corrections
            echoes = account.prior["echoes"] if account.prior else ()
            verdict, old = weigh(stored.belief, account, echoes, rules), stored.belief.values
            taken = revise(stored.belief, account, verdict, rules)
        else:
            (belief, taken), old = believe(account, rules), []
            stored = self._new(world, belief, account)
        if old and gives_another_hour(account.story, old, held := stored.belief.values):
            world.pending.retimed += (
                (account.story["node"], held[slot], holder["id"], stored.node)
                for slot in culprit_slots(account.story)
            )
        node = self._file(world, stored, account, taken, old)
        learned = Learned(account, taken.evidence, stored.node, node, stored.belief.news_until)
        if telling and telling["belief"] and account.source == "told":
            told = self._stored(account.scope, telling["belief"]).belief
            rehearse(told, account, telling, taken.was_news, rules)
        return learned

    def written(self, learned: list[Learned]) -> list[Learned]:
        """Write it all, and give these their true keys."""
        writes = self._writes
        for (scope, id), stored in self._beliefs.items():
            now = {name: getattr(stored.belief, name) for name in _CHANGING}
            if stored.was and stored.belief.has_new_basis:
                writes.cut(stored.node, "RESTS_ON")
            if stored.basis < 0:
                writes.edge(stored.node, "RESTS_ON", stored.basis)
            if (was := stored.was) is None:
                writes.change(stored.node, now)
            elif changed := {name: value for name, value in now.items() if value != was[name]}:
                writes.change(stored.node, changed)
                earlier = {name: was[name] for name in _JOURNALED if name in changed}
                self.batch[scope].overwrites(earlier and earlier | {"label": "Belief", "id": id})
        writes.send(self.batch.transaction)
        for one in learned:
            one.belief_node, one.evidence_node = map(
                writes.key, (one.belief_node, one.evidence_node)
            )
        return learned

    def _known(self, account: Account) -> _Stored | None:
        """The belief that an account finds, which an earlier one may have just made or changed."""
        if not (prior := account.prior):
            return self._beliefs.get(
                (account.scope, f"{account.holder['id']}/{account.story['id']}")
            )
        stored = self._stored(account.scope, prior["belief"])
        if not (belief := stored.belief).history:
            stored.basis = prior["node"]
            stored.version, belief.values = prior["held"]["node"], prior["held"]["values"]
            belief.basis = prior["basis"]
            belief.history = [
                Heard(given["source"], given["at"], given["weight"], one["teller"], one["values"])
                for one in sorted(prior["history"], key=lambda one: one["given"]["number"])
                for given in [one["given"]]
            ]
        return stored

    def _stored(self, scope: int, row: Row) -> _Stored:
        if (scope, row["id"]) not in self._beliefs:
            belief = Belief(id=row["id"], fading=row["fading"], **{k: row[k] for k in _CHANGING})
            self._beliefs[scope, row["id"]] = _Stored(belief, row["node"], row)
        return self._beliefs[scope, row["id"]]

    def _new(self, world: TickState, belief: Belief, account: Account) -> _Stored:
        claim = account.story["id"]
        properties = {
            "kgsim_scope": world.scope,
            "id": belief.id,
            "name": claim,
            "holder": account.holder["id"],
            "claim": claim,
            "since": account.at,
            "fading": belief.fading,
        }
        node = self._made(world, "Belief", properties)
        self._writes.edge(account.holder["node"], "BELIEVES", node)
        self._beliefs[world.scope, belief.id] = stored = _Stored(belief, node, None)
        return stored

    def _file(
        self, world: TickState, stored: _Stored, account: Account, taken: Taken, old: list[str]
    ) -> Key:
        """Make the evidence. The belief rests on it if it was adopted, or else has weighed it."""
        edge, said = self._writes.edge, account.version
        node, version = self._made(world, "Evidence", taken.evidence), said["node"]
        edge(node, "DERIVED_FROM", account.parent)
        if account.telling:
            edge(node, "TOLD_BY", account.telling["teller"]["node"])
        # If they took just one slot, it supports their own version with that slot in it.
        if taken.gap is not None:
            edge(node, "HEARD", version)
            version, value = stored.version, said["values"][taken.gap]
            if value != old[taken.gap]:
                held: Version = {"node": version, "values": old}
                marks = {"id": taken.evidence["id"], "at": account.at}
                named = word(value, account.story["slot_types"][taken.gap], world.world.names)
                blend = self._branch(world, account.story, held, marks, taken.gap, value, named)
                version = blend["node"]
        edge(node, "SUPPORTS", version)
        if taken.evidence is not stored.belief.basis:
            edge(stored.node, "WEIGHED", node)
            return node
        if taken.evidence["number"] > 1:
            edge(stored.node, "WEIGHED", stored.basis)
        stored.basis, stored.version = node, version
        return node

    def _branch(
        self,
        world: TickState,
        story: Story,
        held: Version,
        marks: Row,
        position: int,
        value: str,
        word: str,
    ) -> Version:
        """Make a variant that differs from another in one slot."""
        slot, values = story["slots"][position], held["values"]
        values = [*values[:position], value, *values[position + 1 :]]
        node = self._made(world, "Variant", marks | {"name": f"{slot}: {word}", "values": values})
        self._writes.edge(node, "VERSION_OF", story["node"])
        self._writes.edge(node, "MUTATED_FROM", held["node"], {"slot": slot})
        return {"node": node, "values": values}

    def _made(self, world: TickState, label: str, properties: Row) -> Key:
        return self._writes.node(
            label, properties | {"world": world.world.name, "action": world.action}
        )


def _has_witnessed(belief: Belief) -> bool:
    return any(one.source == "witnessed" for one in belief.history)
