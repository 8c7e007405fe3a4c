"""What each thing that a player can type does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kgsim import InputError, Report, World
from kgsim.core import clock

from ..terminal import say, show, table
from ..views.words import people
from . import narration, notebook
from .naming import RefusedError, candidates, one_of, split, words_of
from .narration import capital

HELP = {
    "look": "See who and what is here.",
    "go PLACE": "Go to any place that you know. It takes a little time. `map` lists them.",
    "talk PERSON": "Hear what they have to say. Talk again for more.",
    "ask PERSON about TOPIC": "A topic is a person, a place, or a note by its number or its words.",
    "tell PERSON about NOTE": "Pass on what you know.",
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
    "l": "look", "x": "examine", "read": "examine", "search": "examine", "walk": "go", "z": "wait",
    "sleep": "wait", "speak": "talk", "notes": "notebook", "n": "notebook", "i": "inventory",
    "get": "take", "?": "help", "exit": "quit", "q": "quit",
}  # fmt: skip
_REFUSALS = {
    "no_access": "You are not allowed to.",
    "fixed": "That cannot be moved.",
    "no_culprit": "Nobody can be accused of that.",
    "no_document": "That is gone.",
    "dead": "They are past answering.",
    "removed": "They are beyond your reach.",
}
_AFTER_THE_END = ("truth", "notebook", "help", "quit")


class Game:
    def __init__(self, world: World, player: str | None) -> None:
        self.world, self.scene = world, world.scene(player=player)
        self.me, self.has_given_up = self.scene.player, False
        self.verbs: dict[str, Callable[[str], None]] = {
            **{
                name: getattr(self, f"_{name}")
                for name in (
                    "accuse", "ask", "confront", "examine", "give", "go", "help", "inventory",
                    "listen", "look", "map", "notebook", "plant", "show", "talk", "tell", "truth",
                    "wait",
                )
            },
            **{verb: partial(self._lean_on, verb) for verb in ("bribe", "threaten")},
            **{verb: partial(self._handle, verb) for verb in ("take", "destroy")},
            "drop": partial(self._handle, "plant"),
        }  # fmt: skip

    def begin(self) -> None:
        status = self.world.status()
        say((status.title, "bold"))
        if status.tick or status.actions:
            say(("You go on from where you stopped. --restart begins again.", "dim"))
        elif about := self.world.about():
            say(about)
        say(("Type `help` for what you can do.", "dim"))
        say()
        self._look("")
        self._offer_the_truth()

    def words(self) -> list[str]:
        """For completion."""
        scene = self.scene
        things = {**scene.documents, **scene.carried, **scene.examined}.values()
        names = (self.world.names[id] for id in (*scene.people, *scene.places))
        found = {word for name in (*names, *things) for word in name.split()}
        return [*self.verbs, "quit", "about", "with", *sorted(found)]

    def obey(self, line: str) -> bool:
        """Tell whether to go on."""
        verb, _, rest = " ".join(line.split()).rstrip(".!").partition(" ")
        verb = _SYNONYMS.get(verb.casefold(), verb.casefold())
        try:
            if verb in ("", "quit"):
                return not verb
            if verb not in self.verbs:
                raise RefusedError(f"You cannot '{verb}' here. Type `help` for what you can do.")
            if (was_over := self._ending() is not None) and verb not in _AFTER_THE_END:
                raise RefusedError("The game is over. Type `truth` or `quit`.")
            self.verbs[verb](rest)
            if not was_over and not self.has_given_up:
                self._offer_the_truth()
        except RefusedError as refusal:
            say(str(refusal))
        except InputError as error:
            say(_REFUSALS.get(error.code, error.message))
        return True

    def _ending(self) -> str | None:
        cases, names = self.world.cases(), self.world.names
        if not self.scene.alive:
            return "You are dead."
        if cases and all(case.closed for case in cases):
            return " ".join(
                f"You have proved that it was {names[case.accused or '']}."
                if case.by == self.me
                else f"{capital(names[case.by or ''])} has charged {names[case.accused or '']}."
                for case in cases
            )
        return "You have given up." if self.has_given_up else None

    def _offer_the_truth(self) -> None:
        if ending := self._ending():
            say()
            say((ending, "bold"), " Type `truth` to see what happened, and who lied.")

    def _did(self, report: Report, with_moves: bool = True) -> None:
        narration.narrate(report, self.scene, self.world.names, with_moves)
        self.scene = self.world.scene(player=self.me)

    def _named(self, ids: list[str]) -> dict[str, str]:
        return {id: self.world.names[id] for id in ids}

    def _here(self, typed: str) -> str:
        if not typed and len(self.scene.people) != 1:
            raise RefusedError("Say whom you mean." if self.scene.people else "You are alone.")
        if not typed:
            return self.scene.people[0]
        if not candidates(typed, self._named(self.scene.people)):
            for ids, state in ((self.scene.sleepers, "asleep"), (self.scene.bodies, "dead")):
                for id in candidates(typed, self._named(ids))[:1]:
                    raise RefusedError(f"{capital(self.world.names[id])} is {state}.")
        return one_of(typed, self._named(self.scene.people), "Nobody of that name is here.")

    def _everyone(self) -> dict[str, str]:
        return self._named([person.id for person in self.world.people()])

    def _notes(self, typed: str) -> list[str]:
        """The claims that these words or this number could mean."""
        notes = notebook.entries(self.world, self.me)
        if typed.removeprefix("note ").isdecimal():
            return [
                own.claim for n, own in enumerate(notes, 1) if str(n) == typed.removeprefix("note ")
            ]
        return candidates(typed, {own.claim: own.text for own in notes})

    def _note(self, typed: str) -> str:
        held = {own.claim for own in notebook.entries(self.world, self.me)}
        cases = [
            case.claim for case in self.world.cases() if not case.closed and case.claim in held
        ]
        found = self._notes(typed) if typed else cases
        if len(found) > 1 and len(about_a_case := [c for c in found if c in cases]) == 1:
            return about_a_case[0]
        if len(found) != 1:
            problem = "That fits several notes." if found else "You have no such note."
            raise RefusedError(f"{problem} Give its number in your `notebook`.")
        return found[0]

    def _look(self, typed: str) -> None:
        if typed and words_of(typed) not in (["around"], ["round"]):
            return self._examine(typed)
        return narration.look(self.scene, self.world.names)

    def _map(self, _: str) -> None:
        say(f"You know the way to {people(self.scene.places, self.world.names, 1000)}.")

    def _inventory(self, _: str) -> None:
        carried = self.scene.carried
        say(f"You carry {people(carried, carried, 1000) if carried else 'nothing'}.")

    def _help(self, typed: str) -> None:
        if typed:
            return self._lean_on("help", typed)
        return show(table(["", ""], ([(usage, "bold"), text] for usage, text in HELP.items())))

    def _go(self, typed: str) -> None:
        place = one_of(
            typed, self._named(self.scene.places), "You know of no such place. Try `map`."
        )
        if place == self.scene.place:
            raise RefusedError("You are there already.")
        arrival = self.world.do.move(self.me, place)
        self.scene = self.world.scene(player=self.me)
        passing = self.world.step()
        after = self.world.scene(player=self.me)
        narration.look(after, self.world.names)
        narration.narrate(replace(arrival, ticks=0), self.scene, self.world.names)
        self._did(replace(passing, ticks=0), with_moves=False)

    def _wait(self, typed: str) -> None:
        before, until = split(typed, "until", "till")
        if until and not until.casefold().startswith("day"):
            now = self.scene.time
            span = (clock.parse_time_of_day(until) - now - 1) % clock.DAY + 1
        elif until:
            span = clock.parse_moment(until) - self.scene.time
        else:
            span = clock.parse_duration(before.removeprefix("for ") or "1h")
        if not 0 < span <= 7 * clock.DAY:
            raise RefusedError("You can wait from a moment to a week.")
        until_then = self.scene.time + span
        # An hour at a time, since the game may end on the way.
        while (left := until_then - self.scene.time) > 0 and self._ending() is None:
            self._did(self.world.step(duration=min(left, clock.HOUR)), span <= clock.HOUR)
        self._look("")

    def _talk(self, typed: str) -> None:
        who, topic = split(typed.removeprefix("with "), "about")
        if topic:
            return self._ask(typed)
        return self._did(self.world.do.talk(self._here(who), player=self.me))

    def _ask(self, typed: str) -> None:
        who, topic = split(typed, "about")
        npc, known = self._here(who), self._everyone() | self._named(self.scene.places)
        if not topic:
            raise RefusedError("Ask about a person, a place or a note, as in `ask ada about ben`.")
        if words_of(topic) in (["himself"], ["herself"], ["themselves"], ["alibi"]):
            topic = npc
        elif candidates(topic, known):
            topic = one_of(topic, known, "")
        elif not self._notes(topic) and candidates(topic, self.scene.examined):
            return self._show(f"{topic} to {npc}")
        else:
            topic = self._note(topic)
        return self._did(self.world.do.ask(npc, topic, player=self.me))

    def _tell(self, typed: str) -> None:
        who, note = split(typed, "about")
        npc = self._here(who)
        report = self.world.do.tell(self.me, npc, self._note(note))
        say(f"You tell {self.world.names[npc]}.")
        self._did(report)

    def _confront(self, typed: str) -> None:
        who, note = split(typed, "with", "about", "over")
        npc = self._here(who)
        if note and not self._notes(note) and candidates(note, self.scene.examined):
            return self._show(f"{note} to {npc}")
        return self._did(self.world.do.confront(npc, self._note(note), player=self.me))

    def _accuse(self, typed: str) -> None:
        who, note = split(typed, "of")
        accused = one_of(who, self._everyone(), "Say whom you accuse.")
        report = self.world.do.accuse(accused, self._note(note), player=self.me)
        self._did(report)
        # To tell `unproved` from `wrong` would give the answer away.
        if report.verdict in ("unproved", "wrong"):
            say("You have no proof of it, and the case stays open.")

    def _examine(self, typed: str) -> None:
        things = self.scene.documents | self.scene.carried
        if not typed and not self.scene.documents:
            raise RefusedError("You find nothing of interest.")
        wanted = (
            [one_of(typed, things, "You see nothing more in that.")]
            if typed
            else [*self.scene.documents]
        )
        for id in wanted:
            report = self.world.do.examine(id, player=self.me)
            say((capital(things[id]), "bold"))
            self._did(report)

    def _show(self, typed: str) -> None:
        thing, who = split(typed, "to")
        if not who and not candidates(thing, self.scene.examined):  # as in "show ada the knife"
            who, _, thing = typed.partition(" ")
        id = one_of(thing, self.scene.examined, "You can show only what you have examined.")
        self._did(self.world.do.show(self._here(who), id, player=self.me))

    def _handle(self, verb: str, typed: str) -> None:
        things = {"take": self.scene.documents, "plant": self.scene.carried}.get(
            verb, self.scene.documents | self.scene.carried
        )
        id = one_of(typed, things, "You have nothing like that at hand.")
        self._did(getattr(self.world.do, verb)(id, by=self.me))

    def _give(self, typed: str) -> None:
        if words_of(typed) == ["up"]:
            self.has_given_up = True
            return self._truth("")
        thing, who = split(typed, "to")
        id = one_of(thing, self.scene.carried, "You carry nothing like that.")
        return self._did(self.world.do.give(id, self._here(who), by=self.me))

    def _plant(self, typed: str) -> None:
        thing, who = split(typed, "on")
        id = one_of(thing, self.scene.carried, "You carry nothing like that.")
        self._did(self.world.do.plant(id, by=self.me, on=self._here(who) if who else None))

    def _lean_on(self, verb: str, typed: str) -> None:
        self._did(getattr(self.world.do, verb)(self._here(typed), player=self.me))

    def _listen(self, _: str) -> None:
        self.world.do.listen(player=self.me)
        say("You keep your ears open. Now `wait`.")

    def _notebook(self, typed: str) -> None:
        if typed:
            return notebook.accounts(self.world, self.me, self._note(typed))
        return notebook.page(self.world, self.me)

    def _truth(self, _: str) -> None:
        if self._ending() is None:
            raise RefusedError("The game is not over. To end it now, type `give up`.")
        notebook.truth(self.world, self.me)
