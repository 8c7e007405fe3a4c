"""The one language of conditions: for events, lines, documents, reactions, cases and stories."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kgsim.authoring.models.bounds import Bound, Limits, TrustBound
from kgsim.authoring.models.conduct import BreakpointName
from kgsim.authoring.models.schedule import spell_time
from kgsim.authoring.models.values import (
    Access,
    BeliefId,
    ById,
    DocumentId,
    Duration,
    FactionId,
    Grade,
    Id,
    Keyed,
    Many,
    Mood,
    People,
    Person,
    PlaceId,
    Refers,
    Section,
    SlotValue,
    TypedAs,
    one_of,
    read_text,
)
from kgsim.authoring.models.variables import Tests
from kgsim.core.errors import suggest

SIGN = "$"
"""It marks a name that stands for someone or something, as in `$speaker`."""
SPEAKER, LISTENER, PLAYER = "$speaker", "$listener", "$player"
ONLY_IN_LINES = (
    "speaker_knows", "listener_knows", "trust", "fear", "greed", "loyalty", "trust_tier", "access",
    "tags",
)  # fmt: skip

_Source = Literal[
    "witnessed", "told", "overheard", "document", "background", "institutional", "discovered",
    "implied", "confessed",
]  # fmt: skip
_State = Literal["rest", "work", "idle", "patrol", "investigate", "chase", "attack", "flee"]
_Verdict = Literal["proved", "unproved", "wrong", "closed"]
_Tier = Literal["public", "private", "secret"]
_Time = Annotated[str, AfterValidator(spell_time), BeforeValidator(read_text)]


def _at_least(typed: Any) -> Any:
    is_number = str(typed).strip().lstrip("+-\N{MINUS SIGN}").rstrip("% ").isdigit()
    return f"at least {str(typed).rstrip('% ')}" if is_number else typed


def _choices(typed: Any) -> Any:
    if isinstance(typed, dict) and len(typed) > 1:
        raise ValueError(
            "These keys could be one choice or several. List each, as in [{...}, {...}]."
        )
    return typed


def _by_person(example: str) -> BeforeValidator:
    def read(typed: Any) -> Any:
        if not isinstance(typed, dict):
            raise ValueError(f"Say whom this is about, as in {example}")
        return typed

    return BeforeValidator(read)


def _of_the_speaker(typed: Any) -> Any:
    return typed if isinstance(typed, dict) else {SPEAKER: typed}


_T = TypeVar("_T")
_AT_LEAST = BeforeValidator(_at_least)
_Whose = Annotated[Keyed[Person, Many[_T]], BeforeValidator(_of_the_speaker), TypedAs("by person")]


class BeliefTest(Section):
    """A belief to look for. Shorthand: the claim."""

    shorthand = "claim"
    indispensable = ("slots",)

    claim: BeliefId
    """A claim, or a claim kind for any claim of it."""
    slots: ById[SlotValue] = {}
    """What their version says. A `$name` that is new takes the value that they hold."""
    source: Many[Annotated[_Source, one_of(_Source)]] = []
    """They have had those details in one of these ways."""
    grade: Grade | None = None
    """The lowest grade."""
    any_account: bool = False
    """It is enough that one of their accounts gave those details, whatever they now believe."""


_Beliefs = Annotated[Keyed[People, Many[BeliefTest]], _by_person("{ada: theft}.")]


class Condition(Section):
    """Tests, all of which must hold. Shorthand: `after`."""

    shorthand = "after"
    indispensable = (
        "after", "knows", "believes", "suspects", "present", "alive", "at", "regards", "breakpoint",
        "resents", "mood", "state", "office", "said", "examined", "shown", "carries", "caught",
        "speaker_knows", "listener_knows",
    )  # fmt: skip

    misnomers: ClassVar[dict[str, str]] = {
        "or": "Did you mean 'any'?",
        "and": "Did you mean 'all'?",
        "unless": "Did you mean 'not'?",
        "happened": "Did you mean 'after'?",
        "dead": "Write it as not: {alive: ada}.",
        **dict.fromkeys(("time", "from", "until"), "For a time, use 'since' or 'before'."),
    }

    all: Many["Condition"] = []
    """Each of these holds."""
    any: Annotated[Many["Condition"], BeforeValidator(_choices)] = []
    """At least one of these holds."""
    not_: "Condition | None" = Field(default=None, alias="not")
    """This does not hold."""

    knows: _Beliefs = {}
    """Who holds which claims, however surely. In a group, one member is enough."""
    believes: _Beliefs = {}
    """The same, and they are sure of any `slots`."""
    suspects: _Beliefs = {}
    """The same, but only as a suspicion."""
    regards: Keyed[Person, Keyed[Person, Limits]] = {}
    """Limits on ties: who, then toward whom."""
    breakpoint: _Whose[BreakpointName] = {}
    """People who are at one of these breakpoints toward a player. A line may leave out who."""
    resents: Keyed[Person, Many[Person]] = {}
    """Who bears a grudge against whom."""
    mood: _Whose[Mood] = {}
    """People who are in one of these moods. A line may leave out who."""
    state: _Whose[Annotated[_State, one_of(_State)]] = {}
    """People who are in one of these states. A line may leave out who."""
    alert: Keyed[FactionId, Bound] = {}
    """Limits on the alert of factions."""

    present: Many[Person] = []
    """People who are at the place in question, alive and awake."""
    player_near: bool = False
    """A player is at that place, or next to it."""
    at: Annotated[Keyed[Person, PlaceId], _by_person("{ada: mill}. For a time, use 'since'.")] = {}
    """Who is where."""
    alive: Many[Person] = []
    """People who have not died."""
    office: Keyed[Annotated[Id, Refers("office")], Person] = {}
    """Who has taken which office."""

    after: Many[Annotated[Id, Refers("event")]] = []
    """Events that have happened."""
    delay: Duration = 0
    """How long ago they must have."""
    since: _Time | None = None
    """It is this moment or later, or this time of day or later."""
    before: _Time | None = None
    """It is earlier than this. Two times of day may span midnight."""
    variables: Tests = {}
    """What [variables](games.md#variables) must be. `gold: at least 10` also works by itself."""

    said: Many[Annotated[Id, Refers("line")]] = []
    """Lines that have been said, in a line to its listener."""
    examined: Many[DocumentId] = []
    """Documents that the player has examined."""
    shown: _Whose[DocumentId] = {}
    """Who has been shown which documents. A line may leave out who."""
    carries: Keyed[Person, Many[DocumentId]] = {}
    """Who has which documents on them."""
    caught: Many[Person] = []
    """People whom the player has caught in a contradiction."""
    verdict: Keyed[Annotated[Id, Refers("case")], Many[Annotated[_Verdict, one_of(_Verdict)]]] = {}
    """Cases whose latest verdict is one of these, or that are `closed`."""

    speaker_knows: Keyed[BeliefId, Grade] = {}
    """In a line: claims that the speaker holds, at these grades or higher."""
    listener_knows: Keyed[BeliefId, Grade] = {}
    """In a line: claims that the listener holds, and so can bring up."""
    trust: Annotated[TrustBound, _AT_LEAST] = "any"
    """In a line: a limit on the speaker's trust in the listener. A plain number is the least."""
    fear: Annotated[Bound, _AT_LEAST] = "any"
    """Likewise."""
    greed: Annotated[Bound, _AT_LEAST] = "any"
    """Likewise."""
    loyalty: Annotated[Bound, _AT_LEAST] = "any"
    """Likewise."""
    trust_tier: Annotated[_Tier, one_of(_Tier)] | None = None
    """In a line: the trust that it takes to share a claim of this sensitivity."""
    access: Many[Access] = []
    """In a line: access tiers that the listener holds."""
    tags: Many[Id] = []
    """In a line: each is a tag, trait or mood of the speaker, or a tag of the place."""

    @classmethod
    def expand(cls, bare: Any) -> Any:
        is_list_of_tests = isinstance(bare, list) and any(isinstance(own, dict) for own in bare)
        return {"all" if is_list_of_tests else "after": bare}

    @model_validator(mode="before")
    @classmethod
    def _gather_variables(cls, typed: Any) -> Any:
        """A key that is nothing like one of the tests is a variable."""
        if not isinstance(typed, dict) or not isinstance(typed.get("variables", {}), dict):
            return typed
        loose = {
            key: value
            for key, value in typed.items()
            if isinstance(key, str) and isinstance(value, str | int | float)
            if key not in cls.misnomers
            if key not in cls.typed_keys() and not suggest(key, cls.typed_keys()).startswith("Did")
        }
        rest = {key: value for key, value in typed.items() if key not in loose}
        return rest | {"variables": typed.get("variables", {}) | loose} if loose else typed

    def is_undone_by(self, changes: dict[str, Any]) -> bool:
        has_lost_a_part = len(changes.get("all", self.all)) < len(self.all)
        return has_lost_a_part or changes.get("any") == []

    def stated(self) -> list[str]:
        """The keys that are given."""
        fields = type(self).model_fields
        return [
            own.alias or key for key, own in fields.items() if getattr(self, key) != own.default
        ]

    def parts(
        self, path: tuple[str | int, ...] = ()
    ) -> Iterator[tuple[tuple[str | int, ...], "Condition"]]:
        """Itself and each condition inside it, with the way there."""
        yield path, self
        inner: list[Any] = [
            ((key, n), own) for key in ("all", "any") for n, own in enumerate(getattr(self, key))
        ]
        for steps, part in [*inner, *([(("not",), self.not_)] if self.not_ else [])]:
            yield from part.parts((*path, *steps))

    def beliefs(self) -> Iterator[tuple[str, str, BeliefTest]]:
        """Each test of a belief, with its key and whose it is."""
        for key in ("knows", "believes", "suspects"):
            for who, tests in sorted(getattr(self, key).items()):
                yield from ((key, who, test) for test in tests)

    def binds(self) -> set[str]:
        """The `$names` that are sure to have a value if it holds."""
        values = [value for *_, test in self.beliefs() for value in test.slots.values()]
        found = {value for value in (*values, *self.office.values()) if value.startswith(SIGN)}
        either = [part.binds() for part in self.any]
        return found.union(*(p.binds() for p in self.all), set.intersection(*either or [set()]))
