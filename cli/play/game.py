"""What each thing that a player can type does."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from kgsim import Case, Happening, InputError, Leverage, Report, View, World
from kgsim.core import clock

from ..terminal import paragraphs, say, show_table
from ..views.words import people
from . import narration, notebook
from .naming import RefusedError, UnclearError, candidates, one_of, split, words_of
from .narration import capital, figures, things
from .surroundings import Surroundings
from .truth import truth

HELP = {
    "look": "See who and what is here.",
    "go PLACE": "Go to any place that you know. It takes a little time. `map` lists them.",
    "talk PERSON": "Hear what they have to say. Talk again for more.",
    "ask PERSON about TOPIC": "A person, a place, a clue, or a note by its number or its words.",
    "tell PERSON about NOTE": "Pass on what you know, or `tell everyone`.",
    "examine THING": "Look closely. By itself, it examines all that is here.",
    "show THING to PERSON": "It must be something that you have examined.",
    "take, drop, destroy THING": "Also `give THING to PERSON` and `plant THING on PERSON`.",
    "help, bribe, threaten PERSON": "Win someone over, or frighten them.",
    "listen": "Catch all that is said here, until you leave.",
    "wait": "An hour, or as in `wait 20m` and `wait until 08:00`.",
    "notebook": "What you know, and from whom. `notebook 2` gives each account of note 2.",
    "confront PERSON with NOTE": "Put what you know to them.",
    "accuse PERSON": "Name them before all who are here. Add `of NOTE` if need be.",
    "give up": "End the game, and be told the truth.",
    "quit": "Stop for now. The game is kept.",
}
_SYNONYMS = {
    "l": "look", "time": "look", "who": "look", "x": "examine", "read": "examine",
    "search": "examine", "walk": "go", "z": "wait", "sleep": "wait", "speak": "talk",
    "hello": "talk", "notes": "notebook", "n": "notebook", "i": "inventory", "get": "take",
    "?": "help", "exit": "quit", "q": "quit",
}  # fmt: skip
_PLAIN_VERBS = (
    "accuse", "ask", "confront", "examine", "give", "go", "help", "inventory", "listen", "look",
    "map", "notebook", "plant", "show", "talk", "tell", "truth", "wait",
)  # fmt: skip
_REFUSALS = {
    "no_access": "You are not allowed to.",
    "no_culprit": "Nobody can be accused of that.",
    "no_document": "That is gone.",
    "dead": "They are past answering.",
    "removed": "They are beyond your reach.",
}
_AFTER_THE_END = ("truth", "notebook", "help")
_SPOKEN = ("talk", "ask", "show", "confront")
_MOVES = ("came", "left")
_NOTICEABLE = 4


class Game:
    def __init__(self, world: World, player: str | None) -> None:
        self.world, self.me = world, world.scene(player=player).player
        self.around = Surroundings(world.view(self.me), world.roster().people)
        self.has_given_up, self.last_place = False, ""
        self.verbs: dict[str, Callable[[str], None]] = {
            **{verb: getattr(self, f"_{verb}") for verb in _PLAIN_VERBS},
            **{verb: partial(self._lean_on, verb) for verb in ("bribe", "threaten")},
            **{verb: partial(self._handle, verb) for verb in ("take", "destroy")},
            "drop": self._plant,
        }

    @property
    def view(self) -> View:
        return self.around.view

    def begin(self) -> None:
        status = self.world.status()
        say((status.title, "bold"))
        if status.tick or status.actions:
            say(("You go on from where you stopped. --restart begins again.", "dim"))
        elif about := self.world.about():
            paragraphs(about)
        say(("Type `help` for what you can do.", "dim"))
        say()
        self._look("")
        self._offer_the_truth()

    def words(self) -> list[str]:
        """For completion."""
        names = (*self.view.names.values(), *(thing.name for thing in self.view.things))
        found = {word for name in names for word in name.split()}
        return [*self.verbs, "quit", "about", "with", *sorted(found)]

    def meant(self, line: str) -> str | None:
        """The command that is meant by a line which the game could not make out."""
        return None

    def reworded(self, report: Report) -> list[Happening]:
        """What has just happened, in which someone has answered, as it is to be shown."""
        return self.view.happened

    def obey(self, line: str, may_guess: bool = True) -> bool:
        """Tell whether to go on."""
        typed, _, rest = " ".join(line.split()).rstrip(".!").partition(" ")
        verb = _SYNONYMS.get(typed.casefold(), typed.casefold())
        if verb in ("", "quit"):
            return not verb
        try:
            # "Who did it?" and "I need help" are no short forms.
            is_a_sentence = (
                rest and typed.casefold() in ("i", "who") and "here" not in words_of(rest)
            )
            if verb not in self.verbs or is_a_sentence:
                near = get_close_matches(verb, self.verbs.keys() - {verb}, n=1, cutoff=0.75)
                hint = f"Do you mean `{near[0]}`?" if near else "Type `help` for what you can do."
                raise UnclearError(f"That is not something you can do. {hint}")
            if (was_over := self._ending() is not None) and verb not in _AFTER_THE_END:
                raise RefusedError("The game is over. Type `truth` or `quit`.")
            self.verbs[verb](rest.rstrip("?"))
            if not was_over and not self.has_given_up:
                self._offer_the_truth()
        except RefusedError as refusal:
            if isinstance(refusal, UnclearError) and may_guess and (meant := self.meant(line)):
                say((f"({meant})", "dim"))
                return self.obey(meant, may_guess=False)
            say(str(refusal))
        except InputError as error:
            say(_REFUSALS.get(error.code, error.message))
        return True

    def _ending(self) -> str | None:
        cases = self.world.cases()
        if not self.view.alive:
            return "You are dead."
        if cases and all(case.closed for case in cases):
            return " ".join(self._outcome(case, is_named=len(cases) > 1) for case in cases)
        return "You have given up." if self.has_given_up else None

    def _outcome(self, case: Case, is_named: bool) -> str:
        by, accused = (self.world.names[id or ""] for id in (case.by, case.accused))
        lead = "You have proved that it was" if case.by == self.me else f"{capital(by)} has charged"
        return f"{case.name} " * bool(is_named and case.name) + f"{lead} {accused}."

    def _offer_the_truth(self) -> None:
        if ending := self._ending():
            say()
            say((ending, "bold"), " Type `truth` to see what happened, and who lied.")

    def _do(self, verb: str, *arguments: str, **options: str | None) -> Report:
        """Act, and show what came of it and how the notebook has changed."""
        before = {note.ref: note.text for note in self.view.notes}
        report: Report = getattr(self.world.do, verb)(*arguments, **options)
        self._look_again()
        happened = self.reworded(report) if verb in _SPOKEN else self.view.happened
        narration.narrate(happened, self.view.names, with_times=False)
        for number, note in enumerate(self.view.notes, start=1):
            if note.text != before.get(note.ref):
                say((f"Note {number}: {narration.plainly(note.text)}", "dim"))
        return report

    def _look_again(self) -> None:
        view = self.world.view(self.me, after=self.view.cursor)
        self.around = Surroundings(view, self.world.roster().people)

    def _pass_time(self, duration: int | None = None, with_moves: bool = False) -> None:
        self.world.step(duration=duration, log=False)
        self._look_again()
        shown = (one for one in self.view.happened if with_moves or one.kind not in _MOVES)
        narration.narrate(shown, self.view.names, with_times=True)

    def _look(self, typed: str) -> None:
        if typed.startswith("at ") or candidates(typed, things(self.view, "here")):
            return self._examine(typed)
        return narration.look(self.view)

    def _map(self, _: str) -> None:
        say(f"You know the way to {people(self.view.places, self.view.names, 1000)}.")

    def _inventory(self, _: str) -> None:
        carried = things(self.view, "carried")
        say(f"You carry {people(carried, carried, 1000) if carried else 'nothing'}.")

    def _help(self, typed: str) -> None:
        if typed:
            return self._lean_on("help", typed)
        return show_table(["", ""], ([(usage, "bold"), text] for usage, text in HELP.items()))

    def _go(self, typed: str) -> None:
        typed = self.last_place if typed == "back" else typed
        place = one_of(typed, self.around.places, "You know of no such place. Try `map`.")
        if place == self.view.place:
            raise RefusedError("You are there already.")
        self.last_place = self.view.place or ""
        say((f"You set off for {self.world.names[place]}.", "dim"))
        self._pass_time()
        if self._ending() is None:
            self.world.do.move(self.me, place)
            self._look_again()
            narration.look(self.view)
            narration.narrate(self.view.happened, self.view.names, with_times=False)

    def _wait(self, typed: str) -> None:
        before, until = split(typed, "until", "till")
        if until and not until.casefold().startswith("day"):
            span = (clock.parse_time_of_day(until) - self.view.time - 1) % clock.DAY + 1
        elif until:
            span = clock.parse_moment(until) - self.view.time
        else:
            span = clock.parse_duration(before.removeprefix("for ") or "1h")
        if not 0 < span <= 7 * clock.DAY:
            raise RefusedError("You can wait from a moment to a week.")
        until_then = self.view.time + span
        # An hour at a time, since the game may end on the way.
        while (left := until_then - self.view.time) > 0 and self._ending() is None:
            self._pass_time(min(left, clock.HOUR), with_moves=span <= clock.HOUR)
        self._look("")

    def _talk(self, typed: str) -> None:
        who, topic = split(typed.removeprefix("with "), "about")
        if topic:
            return self._ask(typed.removeprefix("with "))
        self._do("talk", self.around.person(who)[0], player=self.me)
        return None

    def _addressed(self, typed: str, *joints: str) -> tuple[str, str]:
        who, subject = split(typed, *joints)
        npc, rest = self.around.person(who)
        return npc, subject or rest

    def _ask(self, typed: str) -> None:
        npc, topic = self._addressed(typed, "about")
        if clue := self.around.clue(topic):
            self._do("show", npc, clue, player=self.me)
        else:
            self._do("ask", npc, self.around.topic(topic, npc), player=self.me)

    def _tell(self, typed: str) -> None:
        who, note = split(typed, "about")
        if words_of(who) in (["everyone"], ["everybody"], ["all"]):
            if self.view.sees and not figures(self.view, "awake"):
                raise RefusedError("There is nobody here to tell.")
            claim = self.around.note(note).ref
            say("You tell them all.")
            self._do("announce", self.me, claim)
            return
        npc, note = self._addressed(typed, "about", "that")
        claim = self.around.note(note).ref
        say(f"You tell {self._name_of(npc)}.")
        self._do("tell", self.me, npc, claim)

    def _confront(self, typed: str) -> None:
        npc, note = self._addressed(typed, "with", "about", "over")
        if clue := self.around.clue(note):
            self._do("show", npc, clue, player=self.me)
        else:
            self._do("confront", npc, self.around.note(note).ref, player=self.me)

    def _accuse(self, typed: str) -> None:
        who, note = split(typed, "of")
        accused = one_of(who, self.around.known(who), "Say whom you accuse.")
        report = self._do("accuse", accused, self.around.note(note).ref, player=self.me)
        # To tell `unproved` from `wrong` would give the answer away.
        if (verdict := getattr(report, "verdict", None)) in ("unproved", "wrong"):
            say("You have no proof of it, and the case stays open.")
        elif verdict and self._ending() is None:
            say((f"You have proved that it was {self.world.names[accused]}.", "bold"))

    def _some(self, typed: str, among: dict[str, str], if_none: str) -> list[str]:
        if words_of(typed) not in ([], ["all"], ["everything"], ["room"]):
            return [one_of(typed, among, if_none)]
        if not (lying := things(self.view, "here")):
            raise RefusedError("You find nothing of interest.")
        return [*lying]

    def _examine(self, typed: str) -> None:
        at_hand = things(self.view, "here", "carried")
        for ref in self._some(typed, at_hand, "You see nothing more in that."):
            say((capital(at_hand[ref]), "bold"))
            self._do("examine", ref, player=self.me)

    def _show(self, typed: str) -> None:
        thing, who = split(typed, "to")
        if who or candidates(thing, self.around.examined):
            npc = self.around.person(who)[0]
        else:  # as in "show ada the knife"
            npc, thing = self.around.person(typed)
        problem = "You can show only what you have examined, and what is still to be found."
        clue = self.around.clue(thing) or one_of(thing, self.around.examined, problem)
        self._do("show", npc, clue, player=self.me)

    def _handle(self, verb: str, typed: str) -> None:
        at_hand = things(self.view, "here", *["carried"] * (verb == "destroy"))
        asked = typed, at_hand, "You have nothing like that at hand."
        for ref in self._some(*asked) if verb == "take" else [one_of(*asked)]:
            try:
                self._do(verb, ref, by=self.me)
            except InputError as error:
                refusals = _REFUSALS | {"fixed": f"You cannot {verb} {at_hand[ref]}."}
                say(refusals.get(error.code, error.message))

    def _give(self, typed: str) -> None:
        if words_of(typed) == ["up"]:
            self.has_given_up = True
            return self._truth("")
        thing, who = split(typed, "to")
        id, npc = self._carried(thing), self.around.person(who)[0]
        if id in self.around.examined:
            self._do("show", npc, id, player=self.me)
        self._do("give", id, npc, by=self.me)
        return None

    def _plant(self, typed: str) -> None:
        thing, who = split(typed, "on")
        id, on = self._carried(thing), self.around.person(who, "asleep")[0] if who else None
        self._do("plant", id, by=self.me, on=on)

    def _carried(self, typed: str) -> str:
        return one_of(typed, things(self.view, "carried"), "You carry nothing like that.")

    def _lean_on(self, verb: str, typed: str) -> None:
        npc = self.around.person(typed)[0]
        axis, look = ("fear", "frightened") if verb == "threaten" else ("trust", "grateful")
        name, report = self._name_of(npc), self._do(verb, npc, player=self.me)
        is_moved = isinstance(report, Leverage) and report.gains[axis] >= _NOTICEABLE
        say(f"{capital(name)} looks {look if is_moved else 'unmoved'}.")

    def _name_of(self, npc: str) -> str:
        return figures(self.view, "awake").get(npc) or self.around.cast.get(npc, "someone")

    def _listen(self, _: str) -> None:
        self.world.do.listen(player=self.me)
        say("You keep your ears open. Now `wait`.")

    def _notebook(self, typed: str) -> None:
        if typed:
            return notebook.accounts(self.view, self.around.note(typed))
        for case in self.world.cases():
            if case.name and not case.closed:
                say((case.name, "bold"))
        return notebook.page(self.view)

    def _truth(self, _: str) -> None:
        if self._ending() is None:
            raise RefusedError("The game is not over. To end it now, type `give up`.")
        truth(self.world, self.me)
