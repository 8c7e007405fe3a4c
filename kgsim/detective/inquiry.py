"""The detective's next move, which follows from the views that it has had and nothing else.

It goes round every place. On the first rounds it only examines things, talks and asks about the
case, and gives each reply once. If that is not enough, it wins people over, then asks harder
questions, and then threatens. Hard questions wait, since they tell a witness what the detective
hopes to hear.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from kgsim.core.clock import DAY, HOUR
from kgsim.detective.deduction import Deduction, deduce
from kgsim.detective.evidence import Statement
from kgsim.detective.notebook import Assignment, Notebook
from kgsim.detective.shortcuts import Impressions
from kgsim.records.view import Figure, Note, View

Move = dict[str, dict[str, str]]
_Question = tuple[str, str]
"""A verb, and the ref or id of what it is about."""
_ABOUT = {"ask": "topic", "show": "document", "confront": "claim"}
_ASKING, _HELPING, _PRESSING, _THREATENING = range(4)
_LEANING = {_HELPING: {"help": 2, "bribe": 1}, _THREATENING: {"threaten": 2}}
_LONGEST_WAIT = 6 * HOUR
_ROUNDS_TO_MEET_ALL = 3


@dataclass(frozen=True)
class Wait:
    seconds: int


class Detective:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._notebook = assignment, Notebook(assignment)
        self.impressions = Impressions(assignment.brief.suspects)
        self.deduction: Deduction = deduce(assignment.brief, [])
        self._statements: list[Statement] = []
        self._case: str | None = None
        self._leads: list[Note] = []
        self._heard: set[tuple[str | None, str]] = set()
        self._examined: set[tuple[str | None, str]] = set()
        self._asked: dict[tuple[str, _Question], tuple[int, int]] = {}
        """In which round, and with how many finds."""
        self._leaned_on = Counter[tuple[str, str]]()
        self._replied: set[tuple[str, str]] = set()
        self._last: tuple[str, _Question] | None = None
        self._visited: set[str | None] = set()
        self._deserted: set[str | None] = set()
        self._round = self._finds = self._finds_before = self._idle_rounds = 0
        self._depth, self._pressed_at, self._has_accused = _ASKING, 0, False

    def next(self, view: View) -> Move | Wait | None:
        """Each view has what has `happened` since the last. None means that it has finished."""
        self._take_in(view)
        is_closed = any(n.case == self._assignment.case and not n.of_open_case for n in view.notes)
        if self._has_accused or is_closed or not view.alive:
            return None
        if self.is_sure and self._has_heard_everyone() and (move := self._accusation(view)):
            return move
        if move := next(self._things_to_do(view), None):
            return self._noted(view, move)
        return self._onward(view) if view.time < self._assignment.until else self._accusation(view)

    @property
    def confessed(self) -> list[str]:
        return sorted({one.source.id for one in self._statements if one.is_confession})

    def _take_in(self, view: View) -> None:
        accounts, self._visited = self._notebook.read(view), self._visited | {view.place}
        self._deserted = self._deserted - {view.place} | (set() if view.people else {view.place})
        self._case = next((n.ref for n in view.notes if n.case == self._assignment.case), None)
        leads = [n for n, one in accounts if one.source != "told" or one.in_own_words]
        known = {note.ref for note in self._leads}
        self._leads += {n.ref: n for n in leads if n in view.notes and n.ref not in known}.values()
        lines = {(one.by, one.text) for one in view.happened if one.in_own_words} - self._heard
        self._heard |= lines
        if (statements := self._notebook.statements) != self._statements:
            self._statements = statements
            self.deduction = deduce(self._assignment.brief, statements)
        self._finds = len(self._heard) + len(self._examined) + len(self._leads)
        if not self._has_accused:  # or its own answer would count as talk
            self.impressions.take_in(view, self._last, [account for _, account in accounts])
        if self._last and self._last[1][0] == "talk" and lines:
            del self._asked[self._last]  # they may have more to say
        self._last = None

    @property
    def is_sure(self) -> bool:
        """A confession can bear out a deduction, though it cannot stand in for one."""
        return self.deduction.is_firm or self.confessed == [self.deduction.culprit]

    def _has_heard_everyone(self) -> bool:
        suspects, question = self._assignment.brief.suspects, ("ask", self._case or "")
        has_asked = all((who, question) in self._asked for who in suspects)
        return self._round >= (1 if has_asked else _ROUNDS_TO_MEET_ALL)

    def _accusation(self, view: View) -> Move | None:
        move = _offered(view, "accuse", who=self.deduction.culprit or "", claim=self._case or "")
        self._has_accused = bool(move)
        return move

    def _things_to_do(self, view: View) -> Iterator[Move]:
        for figure in view.people:  # first, since their next line would end the chance
            for number, text in enumerate(figure.replies, start=1):
                move = _offered(view, "reply", npc=figure.ref, number=str(number))
                if move and (figure.id, text) not in self._replied:
                    yield move
        for thing in view.things:
            is_new = not thing.examined and (view.place, thing.ref) not in self._examined
            if is_new and (move := _offered(view, "examine", document=thing.ref)):
                yield move
        for figure in view.people:
            for verb, about in self._questions(view, figure) if figure.state == "awake" else ():
                given = {_ABOUT[verb]: about} if about else {}
                if move := _offered(view, verb, npc=figure.ref, **given):
                    yield move

    def _questions(self, view: View, figure: Figure) -> Iterator[_Question]:
        who, case = figure.id, [self._case] if self._case else []
        suspects = self._assignment.brief.suspects
        for verb, times in _LEANING.get(self._depth, {}).items():
            yield from [(verb, "")] * (self._leaned_on[who, verb] < times)
        usual = [("talk", ""), *(("ask", ref) for ref in case)]
        yield from (one for one in usual if self._asked.get((who, one), (-1,))[0] < self._round)
        if self._depth < _PRESSING:
            return
        leads = {
            note.ref: {*note.slots.values(), *note.about} & {*view.names} - {*view.places}
            for note in self._leads
            if note.ref not in case
        }
        charges = [ref for ref, named in leads.items() if who in (named or suspects)]
        hard = [
            *(("ask", topic) for topic in (who, *suspects, *leads)),
            *(("show", thing.ref) for thing in view.things),
            *(("confront", ref) for ref in (*charges, *case)),
        ]
        yield from (one for one in hard if (who, one) not in self._asked)

    def _noted(self, view: View, move: Move) -> Move:
        ((verb, given),) = move.items()
        if verb == "examine":
            self._examined.add((view.place, given["document"]))
            return move
        who, replies = next((f.id, f.replies) for f in view.people if f.ref == given["npc"])
        if verb == "reply":
            self._replied.add((who, replies[int(given["number"]) - 1]))
            return move
        if verb != "talk" and verb not in _ABOUT:
            self._leaned_on[who, verb] += 1
            return move
        self._last = who, (verb, given.get(_ABOUT.get(verb, ""), ""))
        self._asked[self._last] = self._round, self._finds
        self._notebook.give_away(view, given)
        return move

    def _onward(self, view: View) -> Move | Wait:
        ways = (move for move in view.moves if "move" in move)
        # People may have more to say, but a room that has been searched seldom does.
        for move in sorted(ways, key=lambda move: move["move"]["place"] in self._deserted):
            if move["move"]["place"] not in self._visited:
                self._visited.add(move["move"]["place"])  # even if the way turns out to be barred
                return move
        return self._next_round(view)

    def _next_round(self, view: View) -> Wait:
        """A round that finds nothing makes it press harder, and in the end wait for longer."""
        has_found, self._finds_before = self._finds > self._finds_before, self._finds
        self._round, self._visited = self._round + 1, set()
        is_idle = self._depth == _THREATENING and not has_found
        self._idle_rounds = self._idle_rounds + 1 if is_idle else 0
        if not (has_found or is_idle):
            self._depth += 1
            self._forget(lambda verb, _: verb == "confront")  # which fear may loosen
        # An answer may change with what the asker knows.
        if self._idle_rounds == 1 or view.time >= self._pressed_at + DAY:
            self._pressed_at = view.time
            self._forget(lambda _, finds: finds < self._finds)
        return Wait(min(self._idle_rounds * HOUR, _LONGEST_WAIT))

    def _forget(self, is_worth_repeating: Callable[[str, int], bool]) -> None:
        self._asked = {
            (who, (verb, about)): (round, finds)
            for (who, (verb, about)), (round, finds) in self._asked.items()
            if (verb, about) == ("ask", self._case) or not is_worth_repeating(verb, finds)
        }


def _offered(view: View, verb: str, **given: str) -> Move | None:
    fitting = (move for move in view.moves if verb in move and given.items() <= move[verb].items())
    return next(fitting, None)
