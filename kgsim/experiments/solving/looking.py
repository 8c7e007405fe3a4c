"""How things stand in each of several worlds that are being searched."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kgsim.authoring.models.cases import ACCUSED, ACCUSER
from kgsim.authoring.models.conditions import PLAYER
from kgsim.core.columns import QueriesInvestigation
from kgsim.core.rows import Row
from kgsim.experiments.solving.puzzle import Puzzle
from kgsim.fetching.batch import WorldAt, Worlds
from kgsim.fetching.conditions import Trial, answers
from kgsim.fetching.documents import Located, documents
from kgsim.fetching.encounters import Pair, encounters
from kgsim.graph.store import Transaction
from kgsim.lint.needs import ANYONE, Thing, lacking
from kgsim.rules import cases
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.view.replies import replies
from kgsim.view.viewpoint import Viewpoint

_MOST_SPEAKERS = 30


@dataclass
class Look:
    puzzle: Puzzle
    at: WorldAt
    people: dict[str, Row]
    held: dict[str, list[str]]
    """The player's claims, each with whom and what it names."""
    claims: dict[str, Row]
    closed: dict[str, Row]
    open_places: set[str]
    company: set[str]
    """Whom those who are with the player appear to be."""
    met: set[Thing] = field(default_factory=set)
    failures: dict[Thing, str] = field(default_factory=dict)
    provable: dict[str, str] = field(default_factory=dict)
    """The culprit of each case whose proof holds."""
    papers: dict[str, Located] = field(default_factory=dict)
    speakers: dict[str, Encounter] = field(default_factory=dict)
    replies: dict[str, list[str]] = field(default_factory=dict)
    """For each speaker, the lines that the replies on offer lead to."""

    @property
    def here(self) -> str | None:
        return self.place_of(self.puzzle.player)

    def place_of(self, person: str) -> str | None:
        """None if they cannot be spoken to."""
        row = self.people.get(person)
        is_up = row and row["died_at"] is None and not row["asleep"] and row["tier"] != "dormant"
        return row["place"] if row and is_up else None

    def speakers_of(self, saying: Thing) -> list[str]:
        if saying.who != ANYONE:
            return [saying.who]
        listed = self.puzzle.requirements.script.lines[saying.id].speaker or sorted(self.people)
        return [id for id in listed if id != self.puzzle.player][:_MOST_SPEAKERS]

    def leading_to(self, line: str, speaker: str) -> list[str]:
        """That line, and those of the speaker's from which replies lead to it, nearest first."""
        lines, found = self.puzzle.requirements.script.lines_of(speaker), [line]
        for later in found:
            leads = (id for id in lines if any(r.line == later for r in lines[id].replies.values()))
            found += [id for id in leads if id not in found]
        return found

    @cached_property
    def wanted(self) -> dict[Thing, int]:
        """All that could bring the proof nearer, each with its distance from it."""
        found = {self.puzzle.goal: 0}
        waiting = [*found]
        for thing in waiting:
            for part in self._next_to(thing):
                if part not in found and part not in self.met:
                    found[part] = found[thing] + 1
                    waiting.append(part)
        return found

    def _next_to(self, thing: Thing) -> Iterator[Thing]:
        puzzle = self.puzzle
        missing = {part.kind for part in lacking(puzzle.requirements.of(thing), self.met)}
        # Leverage sours people or wears off, so it waits until nothing else is missing.
        yield from (
            part for part in puzzle.parts(thing) if part.kind != "tie" or missing == {"tie"}
        )
        holders = self.claims.get(thing.id, {}).get("holders", ()) if thing.who == PLAYER else ()
        for person in (thing.who, *(holder["id"] for holder in holders)):
            if (place := Thing("place", self.place_of(person) or "")) in puzzle.possible:
                yield place


def looks(transaction: Transaction, asked: Sequence[tuple[Puzzle, WorldAt]]) -> list[Look]:
    worlds = Worlds.of(transaction, *(at for _, at in asked))
    asks = [
        {"scope": at.scope, "player": puzzle.player, "claims": puzzle.claims}
        for puzzle, at in asked
    ]
    rows = {row["scope"]: row for row in transaction.run("queries/investigation", asks=asks)}
    found = [
        _look(puzzle, Viewpoint(worlds, at, puzzle.player), rows[at.scope]) for puzzle, at in asked
    ]
    _test(worlds, found)
    _hear(worlds, found)
    for look in found:
        if any(thing.kind in ("document", "shown", "carries", "saying") for thing in look.wanted):
            look.papers = documents(worlds, look.at, look.puzzle.player)
    return found


def _look(puzzle: Puzzle, view: Viewpoint, row: QueriesInvestigation) -> Look:
    people, claims = ({entry["id"]: entry for entry in row[key]} for key in ("people", "claims"))
    closed = {verdict["case"]: verdict for verdict in row["closed"]}
    around = {*view.open_places}, {view.who, *(one.figure.id for one in view.people.values())}
    look = Look(puzzle, view.at, people, dict(row["held"]), claims, closed, *around)
    look.met = {Thing("place", id) for id in look.open_places}
    look.met |= {thing for thing in puzzle.things if thing.kind == "access"}
    known = {id for id, claim in claims.items() if claim["holders"]}
    look.met |= {
        t for t in puzzle.things if t.kind == "belief" and t.who == ANYONE and t.id in known
    }
    return look


def _test(worlds: Worlds[WorldAt], found: list[Look]) -> None:
    tests = [(look, *pair) for look in found for pair in look.puzzle.tests.items()]
    proofs = [(look, *proof) for look in found for proof in _proofs(look)]
    trials = [Trial(look.at.scope, condition, {}) for look, _, condition in tests]
    answered = iter(answers(worlds, [*trials, *(trial for *_, trial in proofs)]))
    for look, thing, _ in tests:
        if (answer := next(answered)).failures:
            look.failures[thing] = answer.reason
        else:
            look.met.add(thing)
    for look, thing, trial in proofs:
        if (answer := next(answered)).failures:
            look.failures[thing] = answer.reason
        else:
            look.provable[thing.id] = trial.names[ACCUSED]


def _proofs(look: Look) -> Iterator[tuple[Thing, Trial]]:
    for thing in (part for part in look.puzzle.things if part.kind == "verdict"):
        case = look.puzzle.requirements.case(thing.id)
        if case.claim in look.held and case.claim in look.claims:
            claim = look.claims[case.claim]
            culprit = claim["truth"][claim["slots"].index(case.slot)]
            names = {ACCUSED: culprit, ACCUSER: look.puzzle.player}
            if culprit in look.people:
                yield thing, Trial(look.at.scope, cases.proof(case), names, look.here)


def _hear(worlds: Worlds[WorldAt], found: list[Look]) -> None:
    pairs: list[tuple[Look, Pair]] = []
    for look in found:
        lines: dict[str, list[str]] = {}
        for saying in (thing for thing in look.wanted if thing.kind == "saying"):
            for speaker in look.speakers_of(saying):
                lines.setdefault(speaker, []).extend(ids := look.leading_to(saying.id, speaker))
                if len(ids) > 1 and speaker not in look.replies:
                    offered = replies(Viewpoint(worlds, look.at, look.puzzle.player), speaker)
                    look.replies[speaker] = [one.reply.line for one in offered]
        scope, player = look.at.scope, look.puzzle.player
        pairs += [(look, Pair(scope, who, player, (), ids)) for who, ids in lines.items()]
    heard = encounters(worlds, [pair for _, pair in pairs]) if pairs else []
    for (look, pair), encounter in zip(pairs, heard, strict=True):
        look.speakers[pair.speaker] = encounter
