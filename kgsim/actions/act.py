"""One action under way: the world is locked, and all of it commits or none."""

import secrets
from collections.abc import Iterable, Mapping
from functools import singledispatch
from typing import Any

from kgsim.authoring.models.claims import ClaimKind
from kgsim.authoring.models.commands import Command
from kgsim.authoring.snapshot import canonical
from kgsim.core.columns import runs_statements
from kgsim.core.errors import Call, InputError
from kgsim.core.rows import Key, Row
from kgsim.core.wording import subject
from kgsim.definition.events import Occurrence, Versions, sighting
from kgsim.definition.world import Definition
from kgsim.fetching.encounters import Pair, encounters
from kgsim.fetching.scenes import scenes
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.rules.abilities import Able, Everyone
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.rules.dialogue.utterance import Utterance
from kgsim.tick.events import record_events, record_variants
from kgsim.tick.learning import happen, witness
from kgsim.tick.lies import invent
from kgsim.tick.speech import utter
from kgsim.tick.state import Batch, Due, TickState
from kgsim.view.viewpoint import Viewpoint


class Act:
    def __init__(
        self, world: StoredWorld, transaction: Transaction, cause: str | None = None
    ) -> None:
        """An effect has a `cause`."""
        self.cause = cause
        held = world.hold(transaction)
        self.world = world
        self.text: str | None = None
        """Its line in the log, once it has been recorded."""
        self.number: int = held["actions"] + 1
        self.now: int = held["time"]
        due = Due(news_until=held["news_until"], watch_until=held["watch_until"])
        due.has_bodies = held["has_bodies"]
        self.state = TickState(world, self.now, f"a{self.number}", self.number, due)
        self.batch = Batch.of(transaction, self.state, report=True)

    @property
    def is_recorded(self) -> bool:
        return self.text is not None

    @property
    def names(self) -> dict[str, str]:
        return self.world.names

    @property
    def abilities(self) -> Everyone:
        return self.batch.abilities(self.state)

    @property
    def definition(self) -> Definition:
        return self.batch.definition(self.state)

    def view(self, who: str) -> Viewpoint:
        """It keeps what it has read, so take another after a change."""
        return Viewpoint(self.batch, self.state, who)

    @runs_statements
    def run(self, name: Any, /, **parameters: Any) -> Any:
        return self.batch.run(name, scope=self.world.scope, **parameters)

    def rows(self, *rows: Row) -> list[Row]:
        """For a statement of the tick, which takes rows from many worlds."""
        return self.batch.rows(lambda _: rows)

    def record(self, command: Command, text: str, **dump: Any) -> Key:
        """Append to the action log, and give the node. `dump` is as for `model_dump`."""
        return self.record_as(command.verb, text, command.model_dump(**dump))

    def record_as(self, verb: str, text: str, arguments: Row) -> Key:
        """The arguments must be enough to do it again."""
        text += f", set off by {self.cause}" if self.cause else ""
        given = {"verb": verb, "text": text, "arguments": canonical(arguments), "cause": self.cause}
        (row,) = self.run("actions/record", receipt=self.batch.transaction.receipt, **given)
        self.batch.log(self.world.scope, {"at": self.now, "kind": "action", "text": text})
        self.state.turn.note([])  # the feed counts actions by their entries in the journal
        self.text = text
        return Key(row["node"])

    def create(self, label: str, node: Row) -> None:
        """Add a node that dates from this action."""
        rows = [node | {"at": self.now, "action": self.number}]
        self.state.touches(label, node["id"])
        self.run("load/nodes", world=self.world.name, label=label, rows=rows)

    def revise(self, *features: str, **changes: Any) -> None:
        """After a change to anything that handles keep. `changes` are to the World node."""
        world, revision = self.world, secrets.randbits(62)
        changes["features"] = [*dict.fromkeys([*world.features, *features])]
        was = {name: getattr(world, name) for name in changes}
        for values in (was, changes):
            values |= {"rules": canonical(values["rules"])} if "rules" in values else {}
        self.state.turn.amends |= "rules" in changes
        self.state.overwrites(was | {"label": "World", "id": "world"})
        self.run("actions/amend_world", changes=changes | {"kgsim_revision": revision})
        world.catch_up(revision, self.batch.transaction)

    def set_variables(self, values: Mapping[str, str]) -> None:
        old = self.batch.variables(self.state)
        self.state.overwrites(
            {"label": "World", "id": "world", "variables": canonical(old) if old else None}
        )
        self.run("actions/amend_world", changes={"variables": canonical(old | dict(values))})

    def set_abilities(self, npc: str, able: Able) -> None:
        """A revision must follow."""
        self.create("Abilities", able.node(npc, self.names[npc], self.number))

    def happen(self, occurrence: Occurrence) -> None:
        happen(self.batch, {self.world.scope: [occurrence]})

    def record_event(self, event: Row, is_news: bool = True) -> None:
        """Nobody learns of it yet."""
        record_events(self.batch, self.rows(event), is_news)

    def versions(self, claim: str, kind: ClaimKind) -> Versions:
        return Versions(claim, kind, self.names, self.state.stamp, self.now, [])

    def show(
        self, versions: Versions, place: str | None, views: Mapping[str, str], **how: str
    ) -> None:
        """Each person sees the version with that id."""
        record_variants(self.batch, self.rows(*versions.rows))
        seen = sighting(versions.claim, self.now, place, [*views])
        witness(self.batch, self.rows(seen | {"views": views} | how))

    def brief(self, claim: str, people: list[str], grade: str = "knows_details") -> None:
        """Word of it reaches them wherever they are."""
        how = {"source": "institutional", "grade": grade}
        witness(self.batch, self.rows(sighting(claim, self.now, None, people) | how))

    def awake_at(self, place: str | None) -> list[str]:
        return scenes(self.batch, [(self.world.scope, place)])[0]["people"]

    def whereabouts(self, who: str) -> Row:
        (found,) = self.run("actions/whereabouts", people=[who])
        return dict(found)

    def encounter(
        self, speaker: str, listener: str, claims: Iterable[str] = (), lines: Iterable[str] = ()
    ) -> Encounter:
        return encounters(self.batch, [Pair(self.world.scope, speaker, listener, claims, lines)])[0]

    def invent(self, encounter: Encounter, claim: str, slots: Row, text: str) -> str:
        """Record a lie that is to be told to several people, and give its id."""
        id = f"lie/{self.number}"
        invent(self.batch, {self.world.scope: [lies.lie(encounter, id, {claim: slots}, text)]})
        return id

    def utter(self, *said: Utterance) -> None:
        utter(self.batch, {self.world.scope: list(said)})

    def living(
        self, *people: str, awake: bool = False, even_dormant: bool = False
    ) -> list[str | None]:
        """Where each of these people is. Refuses the dead, and sleepers if asked to."""
        rows = {row["id"]: row for row in self.run("actions/whereabouts", people=list(people))}
        for id, row in rows.items():
            name = self.names[id]
            if row["died_at"] is not None:
                raise InputError(f"{subject(name, 'is')} dead.", code="dead")
            self.must_be_present(id)
            if row["tier"] == "dormant" and not even_dormant:
                fix = Call("do tier", (id, "active"))
                raise InputError(
                    f"{subject(name, 'is')} dormant.", fix, " brings them in.", code="dormant"
                )
            if awake and row["asleep"]:
                fix = Call("do move", (id, row["place"] or "PLACE"))
                raise InputError(
                    f"{subject(name, 'is')} asleep.", fix, " wakes them.", code="asleep"
                )
        return [rows[id]["place"] for id in people]

    def must_be_present(self, who: str) -> None:
        if not self.abilities[who].present:
            message = f"{subject(self.names[who], 'has')} been removed from the world."
            raise InputError(
                message, Call("do restore", (who,)), " brings them back.", code="removed"
            )

    def no_access(self, who: str, what: str) -> InputError:
        lacks = subject(self.names[who], "lacks")
        return InputError(f"'{what}' takes an access tier that {lacks}.", code="no_access")

    def must_know_the_way(self, view: Viewpoint, place: str) -> None:
        if place not in view.places:
            has = subject(self.names[view.who], "has")
            raise InputError(
                f"'{place}' is hidden, and {has} not learned of it.", code="hidden_place"
            )

    def composed(self, *people: str) -> None:
        for row in self.run("actions/whereabouts", people=list(people)):
            if row["rattled"]:
                raise InputError(
                    f"{self.names[row['id']]} is too stressed to talk.", code="stressed"
                )

    def must_hold(self, encounter: Encounter, claim: str) -> None:
        if claim not in encounter.held:
            cause = "forgotten" if encounter.row["speaker_holds"] else "not heard of"
            has = subject(self.names[encounter.speaker], "has")
            message = f"{has} {cause} '{claim}', and so cannot tell it."
            raise InputError(message, code="not_known")

    def together(self, one: str, other: str) -> str:
        """The place where two people can talk."""
        if one == other:
            raise InputError("It takes two different people.")
        here, there = self.living(one, other, awake=True)
        if here is None or here != there:
            at = [f"at {self.names[place]}" if place else "nowhere" for place in (here, there)]
            first, second = (subject(self.names[id], "is") for id in (one, other))
            raise InputError(
                f"{first} {at[0]} and {second} {at[1]}.",
                *("Bring them together with ", Call("do move", (one, there or "PLACE")), "."),
                code="not_together",
            )
        return here


@singledispatch
def handle(command: Command, act: Act) -> Row | None:
    """Each verb registers its handler here. People and places have been turned into ids.

    A handler refuses with an `InputError`, calls `act.record`, and then changes the world. It gives
    any fields that its verb adds to the report.
    """
    raise NotImplementedError(f"The verb '{command.verb}' has no handler in kgsim/actions/.")
