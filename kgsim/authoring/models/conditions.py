"""The one language of conditions: for events, lines, documents, reactions, cases and stories."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kgsim.authoring.models.bounds import Bound, Limits, TrustBound
from kgsim.authoring.models.conduct import BreakpointName, ChainKey, Verb
from kgsim.authoring.models.personal_state import StateTests
from kgsim.authoring.models.schedule import spell_time
from kgsim.authoring.models.values import (
    NUMBER,
    Access,
    BeliefId,
    ById,
    ClaimId,
    Count,
    DocumentId,
    Duration,
    FactionId,
    Grade,
    Id,
    Keyed,
    Many,
    Map,
    Mood,
    People,
    Person,
    PlaceId,
    Refers,
    Section,
    SlotValue,
    Topic,
    TypedAs,
    one_of,
    read_text,
)
from kgsim.authoring.models.variables import Tests
from kgsim.core.errors import suggest

SIGN = "$"
"""It marks a name that stands for someone or something, as in `$speaker`."""
SPEAKER, LISTENER, PLAYER = "$speaker", "$listener", "$player"
BELIEFS = ("knows", "believes", "suspects", "accurate")
DEEDS = ("turns", "begins", "does")
_EACH = "$/"
"""No name of a writer's can be this."""
_OF_THE_PAST = {"knows", "resents"}
_LIKE_COMMON_WORDS = {
    "among", "ever", "accurate", "doubts", "toward", "has", "thinks", "asked", *DEEDS,
}  # fmt: skip
"""A variable such as `level` or `reward` is not to be taken for a misspelling of these."""
ONLY_IN_LINES = (
    "speaker_knows", "listener_knows", "trust", "fear", "greed", "loyalty", "trust_tier", "access",
    "tags",
)  # fmt: skip

_Source = Literal[
    "witnessed", "told", "overheard", "document", "background", "institutional", "discovered",
    "implied", "confessed",
]  # fmt: skip
_State = Literal["rest", "work", "idle", "patrol", "investigate", "chase", "attack", "flee"]
_Verdict = Literal["proved", "unproved", "wrong", "hung", "closed"]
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


def _of_the_past(condition: "Condition") -> "Condition":
    if not {*condition.stated()} <= _OF_THE_PAST:
        raise ValueError("'ever' takes 'knows' and 'resents'. For a past stance, use 'turns'.")
    return condition


def _a_name(typed: str) -> str:
    if not typed.startswith(SIGN):
        raise ValueError(f"A name starts with {SIGN}, as in {SIGN}{typed}.")
    return typed


def share_or(**words: int) -> BeforeValidator:
    def read(typed: Any) -> Any:
        word = str(typed).strip().lower()
        if word.isalpha() and word not in words:
            raise ValueError(f"Expected {', '.join(words)}, or a share such as 70%.")
        return words.get(word, typed)

    return BeforeValidator(read)


ShareOfPeople = Annotated[
    float, Field(ge=0, le=1), NUMBER, share_or(all=1, any=0), TypedAs("share of people")
]
_T = TypeVar("_T")
_AT_LEAST = BeforeValidator(_at_least)
_Whose = Annotated[Keyed[Person, Many[_T]], BeforeValidator(_of_the_speaker), TypedAs("by person")]


class Quorum(Section):
    """How many of some people it takes. With none of these keys, it takes all."""

    share: ShareOfPeople = 1
    """`all`, `any`, or the least share, such as 70%. It always takes at least one person."""
    count: Count | None = None
    """The least number of them."""
    most: bool = False
    """A `$name` takes the value that more of them give it than any other. A tie fails."""

    @model_validator(mode="after")
    def _is_not_all_and_some(self) -> Self:
        if self.is_a_poll and self.share == 1 and "share" in self.model_fields_set:
            raise ValueError("'share: all' leaves nothing to count. Take it out.")
        return self

    @property
    def is_a_poll(self) -> bool:
        return bool(self.count or self.most)

    @property
    def quorum(self) -> dict[str, Any]:
        """Those of these keys that are given."""
        fields = Quorum.model_fields.items()
        return {key: getattr(self, key) for key, f in fields if getattr(self, key) != f.default}

    def is_enough(self, some: int, of: int) -> bool:
        share = 0 if self.is_a_poll and self.share == 1 else self.share
        return some >= (self.count or 1) and some / of >= share

    def carried(self, votes: Counter[_T], of: int) -> list[_T]:
        """What has enough of the votes of so many people."""
        if self.most:
            leaders = [one for one, count in votes.items() if count == max(votes.values())]
            votes = Counter({one: votes[one] for one in leaders if len(leaders) == 1})
        return [one for one, count in votes.items() if self.is_enough(count, of)]


class BeliefTest(Quorum):
    """A belief to look for, in one person or in enough of a group. Shorthand: the claim."""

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


def _in_order(typed: Any) -> Any:
    """Stored content sorts its lists, so the order is spelt out."""
    return dict(enumerate(typed)) if isinstance(typed, list) else typed


class ThoughtTest(Section):
    """What someone thinks that another believes. Shorthand: `{ada: {ben: theft}}`."""

    indispensable = ("who", "slots")

    who: Annotated[
        Map[int, Person], Field(min_length=2), BeforeValidator(_in_order), TypedAs("list")
    ]
    """Who thinks it, and then about whom, to any depth."""
    claim: ClaimId
    """The claim."""
    slots: ById[SlotValue] = {}
    """What the last one's version says. A `$name` that is new takes the value."""

    @model_validator(mode="before")
    @classmethod
    def _unnest(cls, typed: Any) -> Any:
        chain = []
        while isinstance(typed, dict) and len(typed) == 1 and not typed.keys() & cls.model_fields:
            ((who, typed),) = typed.items()
            chain.append(who)
        inner = typed if isinstance(typed, dict) else {"claim": typed}
        return {"who": chain} | inner if chain else typed


_Beliefs = Annotated[Keyed[People, Many[BeliefTest]], _by_person("{ada: theft}.")]


class Among(Quorum):
    """A condition that must hold for some share of a set of people."""

    who: Many[People] | None = None
    """People, groups or roles. Default: every NPC."""
    where: "Condition | None" = None
    """Only those of them for whom this holds are counted."""
    that: "Condition"
    """What must hold for them."""
    as_: Annotated[Id, AfterValidator(_a_name)] = Field(default="$them", alias="as")
    """The name that stands for each in turn. With `share: any`, it goes on standing for one."""

    @classmethod
    def testing(cls, key: str, what: object, ever: bool = False, **keys: Any) -> Self:
        """With one test of each person. Only someone who knows a claim has it right or wrong."""
        given: dict[str, Any] = {key: {_EACH: [what]}}
        if key == "accurate":
            keys["where"] = Condition.model_construct(knows=given[key])
        that = Condition.model_construct(**given)
        return cls.model_construct(
            as_=_EACH, that=Condition.model_construct(ever=that) if ever else that, **keys
        )

    def is_undone_by(self, changes: dict[str, Any]) -> bool:
        return changes.get("where", "") is None

    def binds(self) -> set[str]:
        return self.that.binds() | {self.as_} if self.takes_one else self.that.binds() - {self.as_}

    @property
    def takes_one(self) -> bool:
        return not (self.share or self.is_a_poll)


class Condition(Section):
    """Tests, all of which must hold. Shorthand: `after`."""

    shorthand = "after"
    indispensable = (
        "after", "knows", "believes", "suspects", "present", "alive", "at", "regards", "breakpoint",
        "resents", "mood", "state", "office", "said", "examined", "shown", "carries", "caught",
        "speaker_knows", "listener_knows", "accurate", "doubts", "toward", "has", *DEEDS,
        "thinks", "asked", "verdict",
    )  # fmt: skip

    misnomers: ClassVar[dict[str, str]] = {
        "or": "Did you mean 'any'?",
        "and": "Did you mean 'all'?",
        "unless": "Did you mean 'not'?",
        "happened": "Did you mean 'after'?",
        "never_hears": "Write it as not: {ever: {knows: {ada: theft}}}.",
        "happens": "Did you mean 'after'?",
        "dead": "Write it as not: {alive: ada}.",
        **dict.fromkeys(("time", "from", "until"), "For a time, use 'since' or 'before'."),
    }

    all: Many["Condition"] = []
    """Each of these holds."""
    any: Annotated[Many["Condition"], BeforeValidator(_choices)] = []
    """At least one of these holds."""
    not_: "Condition | None" = Field(default=None, alias="not")
    """This does not hold."""
    among: Many[Among] = []
    """Something holds for all, any or a share of a set of people."""
    ever: Annotated["Condition", AfterValidator(_of_the_past)] | None = None
    """These tests of `knows` and `resents` hold now, or did once."""

    knows: _Beliefs = {}
    """Who holds which claims, however surely. A group stands for all of its members."""
    believes: _Beliefs = {}
    """The same, and they are sure of the `slots`, or with none given, of every detail."""
    suspects: _Beliefs = {}
    """The same, but only as a suspicion."""
    accurate: _Beliefs = {}
    """The same, with no detail wrong. In a group, only those who know of it are counted."""
    thinks: Many[ThoughtTest] = []
    """Who [thinks](minds.md#who-knows-that-i-know) that who holds which claim."""
    doubts: _Whose[ClaimId] = {}
    """Who has noticed a contradiction about which claims. A line may leave out who."""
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
    has: Keyed[Person, StateTests] = {}
    """People's own keys as they are now, each compared as a variable is."""
    alert: Keyed[FactionId, Bound] = {}
    """Limits on the alert of factions."""
    turns: _Whose[BreakpointName] = {}
    """Who has at some time reached which breakpoints. A line may leave out who."""
    begins: _Whose[ChainKey] = {}
    """Who has begun which kinds of chain. A line may leave out who."""
    does: _Whose[Verb] = {}
    """Who has acted on goals with which verbs. A line may leave out who."""
    toward: Person | None = None
    """The target of `turns`, `begins` and `does`. Default: anyone."""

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
    asked: _Whose[Topic] = {}
    """Whom the player has asked about, confronted with or shown what. A line may leave out who."""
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
        is_list_of_tests = isinstance(bare, list) and any(isinstance(item, dict) for item in bare)
        return {"all" if is_list_of_tests else "after": bare}

    @model_validator(mode="before")
    @classmethod
    def _gather_variables(cls, typed: Any) -> Any:
        """A key that is nothing like one of the tests is a variable."""
        if not isinstance(typed, dict) or not isinstance(typed.get("variables", {}), dict):
            return typed
        distinct = [key for key in cls.typed_keys() if key not in _LIKE_COMMON_WORDS]
        loose = {
            key: value
            for key, value in typed.items()
            if isinstance(key, str) and isinstance(value, str | int | float)
            if key not in cls.misnomers
            if key not in cls.typed_keys() and not suggest(key, distinct).startswith("Did")
        }
        rest = {key: value for key, value in typed.items() if key not in loose}
        return rest | {"variables": typed.get("variables", {}) | loose} if loose else typed

    def is_undone_by(self, changes: dict[str, Any]) -> bool:
        parts = [*changes.get("all", self.all), *changes.get("among", self.among)]
        has_lost_a_part = len(parts) < len(self.all) + len(self.among)
        return has_lost_a_part or changes.get("any") == [] or changes.get("ever", "") is None

    def stated(self) -> list[str]:
        """The keys that are given."""
        given = self.model_fields_set
        return [
            field.alias or key
            for key, field in type(self).model_fields.items()
            if key in given and getattr(self, key) != field.default
        ]

    def parts(
        self, path: tuple[str | int, ...] = ()
    ) -> Iterator[tuple[tuple[str | int, ...], "Condition"]]:
        """Itself and each condition inside it, with the way there."""
        yield path, self
        inner: list[Any] = [
            ((key, n), sub) for key in ("all", "any") for n, sub in enumerate(getattr(self, key))
        ]
        inner += [(("not",), self.not_), (("ever",), self.ever)]
        for n, among in enumerate(self.among):
            inner += [(("among", n, "where"), among.where), (("among", n, "that"), among.that)]
        for steps, part in inner:
            yield from part.parts((*path, *steps)) if part else ()

    def inner_names(self) -> set[str]:
        """The `$names` that have a value somewhere inside it."""
        parts = [part for _, part in self.parts()]
        return {among.as_ for p in parts for among in p.among}.union(*(p.binds() for p in parts))

    def beliefs(self) -> Iterator[tuple[str, str, BeliefTest]]:
        """Each test of a belief, with its key and whose it is."""
        for key in BELIEFS:
            for who, tests in sorted(getattr(self, key).items()):
                yield from ((key, who, test) for test in tests)

    def binds(self) -> set[str]:
        """The `$names` that are sure to have a value if it holds."""
        slots = [test.slots for *_, test in self.beliefs()] + [one.slots for one in self.thinks]
        values = [value for given in slots for value in given.values()]
        found = {value for value in (*values, *self.office.values()) if value.startswith(SIGN)}
        either = [part.binds() for part in self.any]
        sure: list[Condition | Among] = [*self.all, *self.among, *filter(None, [self.ever])]
        return found.union(*(part.binds() for part in sure), set.intersection(*either or [set()]))


Among.model_rebuild()  # now that there is a Condition for it to hold
