"""What someone has to hide, and the danger that they believe it to be in."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kgsim.authoring.models.dialogue import Document, Grant
from kgsim.core.columns import TickSecrets
from kgsim.core.ids import (
    CHARGES,
    QUESTIONS,
    WHEREABOUTS,
    dealing_kind,
    is_dealing,
    looks_of,
    stands_for,
    where_claim,
)
from kgsim.core.rows import Key, Row, culprit_slots
from kgsim.core.wording import UNKNOWN
from kgsim.definition.society import ANYONE
from kgsim.definition.world import Definition
from kgsim.rules.knowing.attributing import Attribution
from kgsim.rules.knowing.things import Position

_WITNESS, _PURSUER, _CHARGE = 2, 4, 2
_MOST_FROM_QUESTIONS, _MOST_FROM_CLUES = 4, 2


class Knower(NamedTuple):
    claims: list[str]
    node: Key
    """The evidence from which the schemer thinks so."""


class Clue(NamedTuple):
    claim: str
    position: Position
    node: Key


@dataclass
class Secrets:
    """It is given nothing but one person's own beliefs and ties."""

    row: TickSecrets
    definition: Definition
    players: list[str]
    personas: Collection[str]
    shared: Mapping[str, Attribution] = field(default_factory=dict)
    """For each of the `secrets`."""

    @property
    def who(self) -> str:
        return self.row["npc"]

    @cached_property
    def beliefs(self) -> dict[str, Row]:
        return {belief["id"]: belief for belief in self.row["beliefs"]}

    @cached_property
    def crimes(self) -> dict[str, Row]:
        """Silencing someone is no further reason to silence them."""
        return {
            id: belief
            for id, belief in self.beliefs.items()
            if self._names_them(belief, belief["values"]) and (belief["harm"] or 0) > 0
            if not is_dealing(belief["kind"])
        }

    @cached_property
    def secrets(self) -> dict[str, Row]:
        def is_secret(belief: Row) -> bool:
            is_theirs = self.who in (belief["topics"] or ()) or (
                self.who in belief["values"][:1]
                and belief["kind"].startswith(("attribute.", WHEREABOUTS))
            )
            is_theirs = is_theirs or self._names_them(belief, belief["values"])
            is_hidden = belief["sensitivity"] in ("secret", "gated")
            return (is_theirs and is_hidden) or belief["is_covered"] or self.is_at_the_scene(belief)

        return self.crimes | {id: one for id, one in self.beliefs.items() if is_secret(one)}

    def is_at_the_scene(self, belief: Row) -> bool:
        """Whether these are whereabouts of theirs that would tie them to a crime."""
        return belief["kind"] == WHEREABOUTS and any(
            belief["values"] == [self.who, crime["done_in"]]
            and belief["starts"] <= crime["done_at"] <= belief["starts"] + belief["lasts"]
            for crime in self.crimes.values()
        )

    def _names_them(self, claim: Row, values: list[str]) -> bool:
        return any(values[slot] == self.who for slot in culprit_slots(claim))

    def _gives_away(self, secret: Row, values: list[str]) -> bool:
        values = [self.who if stands_for(value, self.who) else value for value in values]
        if self._names_them(secret, secret["values"]):
            return self._names_them(secret, values)
        return bool(values == secret["values"])

    @cached_property
    def dead(self) -> set[str]:
        deaths = (one for one in self.row["beliefs"] if one["slain"] is not None)
        return {one["values"][one["slain"]] for one in deaths if not one["outlived"]}

    @cached_property
    def officers(self) -> list[str]:
        society = self.definition.society
        judges = (case.judge for case in society.cases.values() if case.judge)
        superiors = society.reports_to.get(self.who, society.reports_to.get(ANYONE, ()))
        return sorted({*superiors, *judges} - {self.who} - self.dead)

    def _knowers_of(self, shared: Attribution) -> dict[str, Key]:
        """Those whom they think to know one secret. An accomplice has as much to lose."""
        secret = self.secrets[shared.claim["id"]]
        partners = {secret["values"][slot] for slot in culprit_slots(secret)}
        partners.update(secret["topics"] or ())
        return {
            id: occasion.node
            for occasion in shared.occasions
            if self._gives_away(secret, occasion.values) and not occasion.is_guess
            if secret["slots"] or occasion.how != "raised"
            for id in sorted((occasion.seen | occasion.unseen) - partners - self.dead - {self.who})
        }

    @cached_property
    def knowers(self) -> dict[str, Knower]:
        found: dict[str, Knower] = {}
        for claim, shared in self.shared.items():
            for id, node in self._knowers_of(shared).items():
                found.setdefault(id, Knower([], node)).claims.append(claim)
        return dict(sorted(found.items()))

    @cached_property
    def questions(self) -> list[Row]:
        """Those that they have heard of, and that come near a secret. The latest is last."""
        near = {*self.secrets, *self.clues, *self.knowers, self.who, looks_of(self.who)}
        near.update(*(one["values"] for one in self.secrets.values()))
        asked = (one for one in self.row["beliefs"] if one["kind"] in QUESTIONS)
        found = (one for one in asked if (near - {UNKNOWN}) & {one["matter"], *one["values"][1:]})
        return sorted(found, key=lambda one: one["learned"])

    @cached_property
    def charges(self) -> list[Row]:
        """Each time that they have been accused of a secret, or blackmailed over it."""
        kinds = (*CHARGES, dealing_kind("blackmail"))
        made = (one for one in self.row["beliefs"] if one["kind"] in kinds)
        aimed = (one for one in made if stands_for(one["values"][1], self.who))
        return [one for one in aimed if one["matter"] in self.secrets]

    def things(self) -> Iterator[tuple[str, Document, Position, Key]]:
        """Those of which they believe that they know where they are."""
        for id, paper in sorted(self.definition.script.documents.items()):
            if belief := self.beliefs.get(where_claim(id)):
                position = Position(*belief["values"])
                if position != Position.of(position.item):
                    yield id, paper, position, belief["node"]

    def stated(self, claim: str, grant: Grant) -> list[str]:
        secret = self.secrets[claim]
        held = zip(secret["slots"], secret["values"], strict=True)
        return [grant.slots.get(slot, value) for slot, value in held]

    @cached_property
    def clues(self) -> dict[str, Clue]:
        """The things that would give them away."""
        return {
            id: Clue(claim, position, node)
            for id, paper, position, node in self.things()
            for claim, grant in paper.grants.items()
            if claim in self.secrets
            if self._gives_away(self.secrets[claim], self.stated(claim, grant))
        }

    def giveaways(self) -> list[str]:
        """News of what has become of any clue to a secret of theirs, true or false."""
        papers = self.definition.script.documents.items()
        items = {paper.name or id for id, paper in papers if paper.grants.keys() & self.secrets}
        return [id for id, one in self.beliefs.items() if items.intersection(one["values"])]

    @cached_property
    def stirs(self) -> list[Key]:
        """Each sign that a crime has come out, with or without their name."""
        shared = (self.shared[id] for id in self.crimes if id in self.shared)
        return [one.node for known in shared for one in known.occasions if one.how == "told"]

    @property
    def danger(self) -> int:
        pursuers = {*self.officers, *self.players}
        return (
            sum(_PURSUER if id in pursuers else _WITNESS for id in self.knowers)
            + _CHARGE * len({charge["values"][0] for charge in self.charges})
            + min(len(self.questions), _MOST_FROM_QUESTIONS)
            + min(len(self.clues), _MOST_FROM_CLUES)
            + bool(self.stirs)
        )

    @property
    def fright(self) -> Key:
        """The evidence that troubles them most."""
        signs = [
            *(secret["node"] for secret in self.secrets.values()),
            *(clue.node for clue in self.clues.values()),
            *self.stirs,
            *(one["node"] for one in self.questions),
            *(knower.node for knower in self.knowers.values()),
            *(one["node"] for one in self.charges),
        ]
        return Key(signs[-1])
