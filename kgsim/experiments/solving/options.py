"""What the player could do now toward each thing that is wanted."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from kgsim.authoring.models import commands as do
from kgsim.authoring.models.bounds import FAR, span
from kgsim.authoring.models.commands import Command
from kgsim.authoring.models.conditions import PLAYER
from kgsim.authoring.models.dialogue import Line
from kgsim.core.rows import Row
from kgsim.experiments.solving.looking import Look
from kgsim.lint.needs import Thing
from kgsim.rules.dialogue.encounter import Encounter

_OF_BEING_THERE = {"present", "at", "player_near"}
_FRIENDLY = {"allied", "favorable"}
_MOST_ASKED = 5
_TRIES = 3


@dataclass(frozen=True)
class Option:
    """With no command, the player just stays at the place."""

    place: str | None
    command: Command | None = None
    npc: str | None = None
    tries: int = 1
    """How often it is worth doing while nothing changes."""
    is_urgent: bool = False


class Options:
    """`acquainted` are those whom the player has seen, and so can ask about."""

    def __init__(self, look: Look, acquainted: Collection[str]) -> None:
        self._look, self._player = look, look.puzzle.player
        self._script = look.puzzle.requirements.script
        named = {id for names in look.held.values() for id in names} & look.people.keys()
        self._topics = {*look.held, *named, *acquainted, *look.open_places}

    def toward(self, thing: Thing) -> list[Option]:
        look = self._look
        found: Iterable[Option] = getattr(self, f"_{thing.kind}", lambda _: ())(thing)
        return [
            option
            for option in found
            if option.place and option.place in (look.here, *look.open_places)
        ]

    def _with(self, npc: str, command: Command | None, tries: int = 1) -> Option:
        is_doomed = npc in self._look.puzzle.requirements.survey.deaths
        return Option(self._look.place_of(npc), command, npc, tries, is_doomed and bool(command))

    def _verdict(self, thing: Thing) -> Iterator[Option]:
        if (culprit := self._look.provable.get(thing.id)) and thing.id not in self._look.closed:
            claim = self._look.puzzle.content.cases[thing.id].claim
            accusation = do.Accuse(who=culprit, claim=claim)
            yield Option(self._look.here, accusation, is_urgent=True)
            # With nobody in view or in the notebook, there is nobody to name.
            yield Option(self._look.place_of(culprit), accusation, tries=2, is_urgent=True)

    def _document(self, thing: Thing) -> Iterator[Option]:
        if paper := self._look.papers.get(thing.id):
            place = self._look.here if paper.carrier == self._player else paper.place
            yield Option(place, do.Examine(document=thing.id))

    def _shown(self, thing: Thing) -> Iterator[Option]:
        if thing.id in self._showable():
            yield self._with(thing.who, do.Show(npc=thing.who, document=thing.id))

    def _showable(self) -> list[str]:
        return [id for id, paper in self._look.papers.items() if self._player in paper.examined_by]

    def _carries(self, thing: Thing) -> Iterator[Option]:
        paper = self._look.papers.get(thing.id)
        if paper and paper.carrier == self._player:
            yield self._with(thing.who, do.Give(document=thing.id, to=thing.who))
        elif paper and not paper.paper.fixed:
            yield Option(paper.place, do.Take(document=thing.id))

    def _presence(self, thing: Thing) -> Iterator[Option]:
        yield Option(thing.id)

    def _sight(self, thing: Thing) -> Iterator[Option]:
        look = self._look
        event, world = look.puzzle.requirements.events[thing.id], look.at.world
        if Thing("event", thing.id) in look.met:
            return
        if event.waits or event.at is None:
            yield Option(event.place)
        elif world.tick_holding(event.at) == world.tick_holding(look.at.now) + 1:
            yield Option(event.place, is_urgent=True)

    def _tie(self, thing: Thing) -> Iterator[Option]:
        if thing.id == "breakpoint":
            is_kind = not _FRIENDLY.isdisjoint(thing.test.split(","))
        else:
            is_kind = (span(thing.test)[0] > -FAR) == (thing.id != "fear")
        verbs = (do.Help, do.Bribe) if is_kind else (do.Threaten,)
        yield from (self._with(thing.who, verb(npc=thing.who), _TRIES) for verb in verbs)

    def _belief(self, thing: Thing) -> Iterator[Option]:
        look, claim = self._look, thing.id
        if thing.who == PLAYER and Thing("gossip", claim) in look.puzzle.parts(thing):
            holders = look.claims.get(claim, {}).get("holders", ())
            awake = [knower for knower in holders if look.place_of(knower["id"])]
            for holder in awake[:_MOST_ASKED]:
                yield from self._asking(holder, look.claims[claim])
        elif claim in look.held and Thing("belief", claim, PLAYER) in look.puzzle.parts(thing):
            yield self._with(
                thing.who, do.Tell(speaker=self._player, listener=thing.who, claim=claim)
            )

    def _asking(self, holder: Row, claim: Row) -> Iterator[Option]:
        npc, rules = holder["id"], self._look.at.world.rules
        needed = rules.get(f"{claim['sensitivity']}_trust", rules["public_trust"])
        if holder["trust"] < needed:
            yield from self._tie(Thing("tie", "trust", npc, f"at least {needed}"))
        elif topic := self._topic([claim["id"], *holder["topics"]], npc):
            yield self._with(
                npc, do.Ask(npc=npc, topic=topic), 1 if topic == claim["id"] else _TRIES
            )
        yield self._with(npc, None)  # they may bring it up themselves

    def _topic(self, topics: Collection[str], npc: str) -> str | None:
        return next((id for id in topics if id in self._topics or id == npc), None)

    def _saying(self, thing: Thing) -> Iterator[Option]:
        line = self._script.lines[thing.id]
        for encounter in (self._look.speakers[id] for id in self._look.speakers_of(thing)):
            npc = encounter.speaker
            reasons = {reason for reason, _ in encounter.blockers(thing.id, line)}
            if reasons - _OF_BEING_THERE or encounter.is_empty(line):
                continue
            # They say their other lines first, if those come higher.
            tries = len(self._script.lines_of(npc))
            if not reasons and (command := next(self._ways_to(thing.id, encounter), None)):
                yield self._with(npc, command, tries)
            if reasons or "unprompted" in line.cue:
                yield self._with(npc, None)

    def _ways_to(self, wanted: str, encounter: Encounter) -> Iterator[Command]:
        """To get a reply on offer, they may have to hear an earlier line again."""
        npc = encounter.speaker
        offered = self._look.replies.get(npc, [])
        for id in self._look.leading_to(wanted, npc):
            if id in offered:
                yield do.Reply(npc=npc, number=offered.index(id) + 1)
            if not any(encounter.blockers(id, line := self._script.lines[id])):
                yield from self._cues(line, encounter)

    def _cues(self, line: Line, encounter: Encounter) -> Iterator[Command]:
        npc, held = encounter.speaker, self._look.held
        if "ask" in line.cue and (topic := self._topic(sorted(encounter.topics(line)), npc)):
            yield do.Ask(npc=npc, topic=topic)
        if "talk" in line.cue:
            yield do.Talk(npc=npc)
        for id in self._showable() if "shown" in line.cue else ():
            if self._script.answers_to(line, id):
                yield do.Show(npc=npc, document=id)
        own_case = self._look.puzzle.content.cases[self._look.puzzle.case].claim
        for claim in (line.about or [own_case, *sorted(held)]) if "confronted" in line.cue else ():
            if claim in held:
                yield do.Confront(npc=npc, claim=claim)
