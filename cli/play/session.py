"""One player in one world: acting, telling what came of it, and whether it is over."""

from kgsim import Case, Happening, InputError, Obligation, Report, View, World
from kgsim.api.narrating import wording_of
from kgsim.speech.wording import Named, Value, Verbatim

from ..terminal import say
from .language import Language
from .naming import Reader
from .surroundings import Surroundings

_SPOKEN = ("talk", "ask", "show", "confront", "reply")
_MOVES = ("came", "left")
ALL = 1000
"""For a list that is not to be cut short."""


class Session:
    def __init__(self, world: World, player: str | None) -> None:
        self.world, self.me = world, world.scene(player=player).player
        self.language = Language(wording_of(world))
        self.reader = Reader(self.language)
        self.around = self._surroundings(None)
        self.has_given_up, self.last_place, self._offers = False, "", set[str]()
        self.has_endings, self.replying = bool(world.endings()), ""

    @property
    def view(self) -> View:
        return self.around.view

    def text(self, key: str, /, **given: Value) -> str:
        return self.language.say(key, **given)

    def reworded(self, report: Report) -> list[Happening]:
        """What has just happened, in which someone has answered, as it is to be shown."""
        return self.view.happened

    def refusal(self, error: InputError) -> str:
        """The error's own message is for a designer, and is in English."""
        if error.code in ("stale_world", "world_gone"):
            return error.message
        return self.text(f"refused.{error.code}") or self.text("refused")

    def ending(self) -> str | None:
        endings = self.world.endings() if self.has_endings else ()
        written = next((one.text for one in endings if one.holds), None)
        return " ".join(filter(None, [self._last_word(), written])) or None

    def _last_word(self) -> str | None:
        cases = self.world.cases()
        if not self.view.alive:
            return self.text("you_died")
        if cases and all(case.closed for case in cases):
            return " ".join(self._outcome(case, is_named=len(cases) > 1) for case in cases)
        return self.text("gave_up") if self.has_given_up else None

    def _outcome(self, case: Case, is_named: bool) -> str:
        by, accused = (Named(id or "") for id in (case.by, case.accused))
        key = "proved" if case.by == self.me else "charged" if case.by else "voted"
        text = self.text(key if case.accused else "hung", judge=by, accused=accused)
        return f"{case.name} " * bool(is_named and case.name) + text

    def do(self, verb: str, *arguments: object, opening: str = "", **options: object) -> Report:
        """Act, and show the `opening`, what came of it, and how the notebook has changed."""
        before = {note.ref: note.text for note in self.view.notes}
        report: Report = getattr(self.world.do, verb)(*arguments, **options)
        if opening:
            say(opening)
        self.look_again()
        happened = self.reworded(report) if verb in _SPOKEN else self.view.happened
        self.narrate(happened, with_times=False)
        for number, note in enumerate(self.view.notes, start=1):
            if note.text != before.get(note.ref):
                say((self.text("note", number=number, text=Verbatim(note.text)), "dim"))
        return report

    def narrate(self, happened: list[Happening], with_times: bool) -> None:
        self.around.narrate(happened, with_times)
        speakers = {one.by for one in happened if one.kind in ("said", "volunteered")}
        for figure in self.view.people:
            if figure.replies and figure.id in speakers:
                self.replying = figure.ref
                self.around.offer(figure)
        if any(one.kind == "witnessed" for one in happened):
            offers = {deal.id for deal in self.deals()}
            if offers - self._offers:
                say((self.text("deal_hint"), "dim"))
            self._offers = offers

    def _surroundings(self, after: str | None) -> Surroundings:
        view = self.world.view(self.me, after=after)
        roster = self.world.roster()
        heard_of = {id: name for id, name in roster.personas.items() if id in view.names}
        return Surroundings(view, self.language, self.reader, roster.people | heard_of)

    def look_again(self) -> None:
        self.around = self._surroundings(self.view.cursor)

    def pass_time(self, duration: int | None = None, with_moves: bool = False) -> None:
        self.world.step(duration=duration, log=False)
        self.look_again()
        shown = [one for one in self.view.happened if with_moves or one.kind not in _MOVES]
        self.narrate(shown, with_times=True)

    def deals(self) -> list[Obligation]:
        """Those that have been offered to the player, who has yet to answer."""
        unanswered = (one for one in self.world.obligations(self.me) if not one.outcome)
        return [
            one
            for one in unanswered
            if one.debtor == self.me and (one.claim or "").startswith("bargain/")
        ]
