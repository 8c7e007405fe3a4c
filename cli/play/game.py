"""Read a line that a player has typed, and have its verb done."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from kgsim import InputError, World

from ..terminal import paragraphs, say, show_table
from . import going, handling, notebook, talking
from .naming import RefusedError, UnclearError, words_of
from .session import Session
from .truth import truth

_PLAIN_VERBS = (
    *(going.look, going.go, going.wait, going.follow, going.wear, going.unmask, going.listen),
    *(handling.inventory, handling.examine, handling.show, handling.give, handling.plant),
    *(talking.talk, talking.reply, talking.ask, talking.tell, talking.lie, talking.rumor),
    *(talking.blackmail, talking.confront, talking.accuse),
)
_AFTER_THE_END = ("truth", "notebook", "help")


class Game(Session):
    def __init__(self, world: World, player: str | None) -> None:
        super().__init__(world, player)
        self.verbs: dict[str, Callable[[str], None]] = {
            **{verb.__name__: partial(verb, self) for verb in _PLAIN_VERBS},
            **{verb: partial(talking.lean_on, self, verb) for verb in ("bribe", "threaten")},
            **{verb: partial(handling.handle, self, verb) for verb in ("take", "destroy")},
            "accept": partial(talking.answer, self, False),
            "refuse": partial(talking.answer, self, True),
            "drop": partial(handling.plant, self),
            "map": partial(going.list_places, self),
            "help": self._help,
            "notebook": self._notebook,
            "surrender": self._surrender,
            "truth": self._truth,
        }

    def begin(self) -> None:
        status = self.world.status()
        say((status.title, "bold"))
        if status.tick:  # actions say nothing, since a schemer may act as a world is made
            say((self.text("resumed"), "dim"))
        elif about := self.world.about():
            paragraphs(about)
        say((self.text("hint"), "dim"))
        say()
        going.look(self, "")
        self._offer_the_truth()

    def words(self) -> list[str]:
        """For completion."""
        names = (*self.view.names.values(), *(thing.name for thing in self.view.things))
        found = {word for name in names for word in name.split()}
        joints = (self.language.words(key)[0] for key in ("about", "with"))
        return [*map(self.language.first_word, (*self.verbs, "quit")), *joints, *sorted(found)]

    def meant(self, line: str) -> str | None:
        """The command that is meant by a line which the game could not make out."""
        return None

    def obey(self, line: str, may_guess: bool = True) -> bool:
        """Tell whether to go on."""
        tidy, verbs = (
            " ".join(line.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split()).rstrip(".! "),
            self.language.verbs,
        )
        tidy = f"reply {tidy}" if tidy.isdecimal() else tidy
        typed, _, rest = (tidy, "", "") if tidy.lower() in verbs else tidy.partition(" ")
        verb = verbs.get(typed := typed.lower(), "")
        if not tidy or verb == "quit":
            return not tidy
        try:
            # "Who did it?" and "I need help" are no short forms.
            is_a_sentence = rest and typed in ("i", "who") and "here" not in words_of(rest)
            if verb not in self.verbs or is_a_sentence:
                offered = {*map(self.language.first_word, self.verbs)} - {typed}
                near = get_close_matches(typed, offered, n=1, cutoff=0.75)
                hint = (
                    self.text("did_you_mean", choices=f"`{near[0]}`") if near else self.text("hint")
                )
                raise UnclearError(f"{self.text('no_such_command')} {hint}")
            if (was_over := self.ending() is not None) and verb not in _AFTER_THE_END:
                raise RefusedError(self.text("is_over"))
            self.verbs[verb](rest.rstrip("?"))
            if not was_over and not self.has_given_up:
                self._offer_the_truth()
        except RefusedError as refusal:
            if isinstance(refusal, UnclearError) and may_guess and (meant := self.meant(line)):
                say((f"({meant})", "dim"))
                return self.obey(meant, may_guess=False)
            say(str(refusal))
        except InputError as error:
            say(self.refusal(error))
        return True

    def _offer_the_truth(self) -> None:
        if ending := self.ending():
            say()
            say((ending, "bold"), f" {self.text('offer_truth')}")

    def _help(self, typed: str) -> None:
        if typed:
            return talking.lean_on(self, "help", typed)
        lines = (line.partition(" | ") for line in self.text("help").splitlines())
        return show_table(["", ""], ([(usage, "bold"), text] for usage, _, text in lines))

    def _surrender(self, _: str) -> None:
        self.has_given_up = True
        self._truth("")

    def _notebook(self, typed: str) -> None:
        if typed:
            return notebook.accounts(self.view, self.language, self.around.note(typed))
        for case in self.world.cases():
            if case.name and not case.closed:
                say((case.name, "bold"))
        return notebook.page(self.view, self.language)

    def _truth(self, _: str) -> None:
        if self.ending() is None:
            raise RefusedError(self.text("not_over"))
        truth(self.world, self.me, self.language)
