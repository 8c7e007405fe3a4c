"""The graph model, declared once. The indexes come from it, and `verify` holds worlds to it.

Properties that start with `kgsim_` are bookkeeping. Every index includes one, so no index or
constraint ever binds someone else's nodes. Shares are integers, in ten-thousandths.
"""

from typing import Any, ClassVar

from neomodel import (
    ArrayProperty,
    BooleanProperty,
    IntegerProperty,
    RelationshipTo,
    StringProperty,
    StructuredNode,
    StructuredRel,
)

Keys = tuple[tuple[str, ...], ...]


def _text(required: bool = True, **options: Any) -> Any:
    return StringProperty(required=required, **options)


def _integer(required: bool = True) -> Any:
    return IntegerProperty(required=required)


def _flag(required: bool = True) -> Any:
    return BooleanProperty(required=required)


def _texts(required: bool = True) -> Any:
    return ArrayProperty(StringProperty(), required=required)


def _choice(words: str, required: bool = True) -> Any:
    return _text(required, choices={word: word for word in words.split()})


def _edge(label: str, type: str, model: Any = None) -> Any:
    # Given a bare name, neomodel takes the first class so called in any importing module.
    return RelationshipTo(f"{__name__}.{label}", type, model=model)


class Tie(StructuredRel):
    trust = _integer()
    fear = _integer()
    greed = _integer()
    loyalty = _integer()


class Stay(StructuredRel):
    dated = _flag()
    starts = _integer()
    lasts = _integer()
    asleep = _flag()


class Mutation(StructuredRel):
    slot = _text()


class Use(StructuredRel):
    at = _integer()
    to = _texts()


class InWorld(StructuredNode):
    __abstract_node__ = True
    unique: ClassVar[Keys] = ()
    indexed: ClassVar[Keys] = ()

    world = _text()
    # neomodel reserves the attribute `id`.
    own_id = _text(db_property="id")


class Anchored(InWorld):
    """A node that is looked up by its id. The rest are reached along edges."""

    __abstract_node__ = True
    unique: ClassVar[Keys] = (("kgsim_scope", "id"),)

    kgsim_scope = _integer()


class World(Anchored):
    unique = (("kgsim_scope",), ("kgsim_name",), ("kgsim_draft",))

    kgsim_name = _text(False)
    kgsim_draft = _text(False)
    name = _text()
    format = _integer()
    seed = _text()
    character = _text(False)
    start = _integer()
    tick_length = _integer()
    tick = _integer()
    time = _integer()
    actions = _integer()
    places = _integer()
    players = _texts()
    features = _texts()
    news_until = _integer(False)
    watch_until = _integer(False)
    rules = _text()
    logged = _edge("Action", "LOGGED")


class Recipe(Anchored):
    """What a world was made from. Apart from World, which is written at every commit."""

    name = _text()
    content = _text()
    content_hash = _text()
    configuration = _text()


class POI(Anchored):
    indexed = (("kgsim_scope", "number"),)

    name = _text()
    about = _text(False)
    key = _integer()
    number = _integer()
    hidden = _flag(False)
    access = _texts(False)
    tags = _texts(False)
    adjacent = _edge("POI", "ADJACENT")


class NPC(Anchored):
    indexed = (("kgsim_scope", "moves_at"), ("kgsim_scope", "watched"))

    name = _text()
    about = _text(False)
    key = _integer()
    player = _flag()
    protected = _flag()
    talkativeness = _integer()
    accuracy = _integer()
    access = _texts(False)
    tags = _texts(False)
    traits = _texts(False)
    mood = _choice("calm nervous guarded angry")
    watched = _flag(False)
    volunteers = _flag(False)
    covers = _texts(False)
    listening = _flag(False)
    asleep = _flag()
    arrived_at = _integer(False)
    moves_at = _integer(False)
    died_at = _integer(False)
    at = _edge("POI", "AT")
    scheduled = _edge("POI", "SCHEDULED", Stay)
    trusts = _edge("NPC", "TRUSTS", Tie)
    member_of = _edge("Group", "MEMBER_OF")
    owes = _edge("Obligation", "OWES")
    witnessed = _edge("Event", "WITNESSED")
    believes = _edge("Belief", "BELIEVES")
    invented = _edge("Evidence", "INVENTED")
    noticed = _edge("Contradiction", "NOTICED")
    spoke = _edge("Speech", "SPOKE")
    said = _edge("Line", "SAID", Use)
    examined = _edge("Document", "EXAMINED")


class Group(Anchored):
    name = _text()
    kind = _choice("group household pool template role triangle")


class Obligation(Anchored):
    text = _text()
    kind = _choice("favor debt threat betrayal")
    magnitude = _integer()
    made_at = _integer()
    owed_to = _edge("NPC", "OWED_TO")


class ClaimKind(Anchored):
    name = _text()
    definition = _text()
    can_garble = _edge("Slot", "CAN_GARBLE")


class Slot(Anchored):
    name = _text()
    type = _choice("npc place text")
    position = _integer()
    key = _integer()
    options = _texts(False)
    words = _texts(False)
    keys = ArrayProperty(IntegerProperty())
    weights = ArrayProperty(IntegerProperty())


class Script(Anchored):
    """Stock phrases, traits and cover stories."""

    name = _text()
    definition = _text()


class Line(Anchored):
    text = _text()
    definition = _text()


class Document(Anchored):
    name = _text()
    definition = _text()
    lies_at = _edge("POI", "LIES_AT")


class Speech(Anchored):
    """Words spoken to a player."""

    indexed = (("kgsim_scope", "at"),)

    text = _text()
    kind = _choice("said volunteered")
    at = _integer()
    action = _integer(False)
    speaker = _text()
    listener = _text()
    place = _text()
    line = _text(False)
    claims = _texts()


class Plan(Anchored):
    """An authored event, which becomes an Event when its time comes."""

    indexed = (("kgsim_scope", "at"),)

    text = _text()
    at = _integer()
    occurrence = _text()


class Action(Anchored):
    text = _text()
    number = _integer()
    tick = _integer()
    at = _integer()
    verb = _text()
    arguments = _text()


class Event(Anchored):
    text = _text()
    kind = _text()
    at = _integer()
    place = _text(False)
    action = _integer(False)
    fingerprint = _text()
    happened_at = _edge("POI", "HAPPENED_AT")
    killed = _edge("NPC", "KILLED")


class Fact(Anchored):
    text = _text()


class Claim(Anchored):
    indexed = (("kgsim_scope", "subject", "ends"), ("kgsim_scope", "watch_until"))

    text = _text()
    kind = _text()
    key = _integer()
    template = _text()
    slots = _texts()
    slot_types = _texts()
    culprit = _integer(False)
    sensitivity = _choice("public private secret gated")
    salience = _integer()
    lasting = _flag()
    first_person = _text(False)
    minor = _flag(False)
    topics = _texts(False)
    untrue = _flag(False)
    clash = _choice("location attribute fact version", required=False)
    material = ArrayProperty(IntegerProperty())
    exclusive = _texts(False)
    excludes = _texts(False)
    subject = _text(False)
    daily = _flag(False)
    starts = _integer(False)
    lasts = _integer(False)
    ends = _integer(False)
    watch_until = _integer(False)
    stale_at = _integer(False)
    about = _edge("Event", "ABOUT")
    of_kind = _edge("ClaimKind", "OF_KIND")
    states = _edge("Fact", "STATES")


class Variant(InWorld):
    name = _text()
    values = _texts()
    at = _integer()
    action = _integer(False)
    version_of = _edge("Claim", "VERSION_OF")
    mutated_from = _edge("Variant", "MUTATED_FROM", Mutation)


class Belief(InWorld):
    """The small mutable head for one holder and one claim."""

    # Not constraints, which cost more: the lock on the world keeps beliefs unique.
    indexed = (("kgsim_scope", "holder", "claim"), ("kgsim_scope", "holder", "news_until"))

    kgsim_scope = _integer()
    name = _text()
    holder = _text()
    claim = _text()
    since = _integer()
    rehearsed_at = _integer()
    confidence = _integer()
    suspected = _texts(False)
    news_until = _integer(False)
    discussed = _texts()
    stale_tellings = _integer(False)
    rests_on = _edge("Evidence", "RESTS_ON")
    weighed = _edge("Evidence", "WEIGHED")
    covered_by = _edge("Evidence", "COVERED_BY")


class Evidence(InWorld):
    """One account that reached one person, and their belief as it stood afterwards. Immutable."""

    name = _text()
    holder = _text()
    number = _integer()
    source = _choice("witnessed told overheard document background institutional lie")
    outcome = _choice("learned upgraded switched filled confirmed kept repeated revived lied")
    at = _integer()
    action = _integer(False)
    place = _text(False)
    changed = _text(False)
    weight = _integer()
    confidence = _integer()
    suspected = _texts(False)
    grade = _choice("suspects knows_of knows_details direct", required=False)
    verbatim = _integer(False)
    gist = _integer(False)
    guessed = _texts(False)
    standing = _text(False)
    line = _text(False)
    document = _text(False)
    said_to = _text(False)
    liar = _text(False)
    claim = _text(False)
    supports = _edge("Variant", "SUPPORTS")
    heard = _edge("Variant", "HEARD")
    told_by = _edge("NPC", "TOLD_BY")
    derived_from = _edge("Evidence", "DERIVED_FROM")
    derived_from_event = _edge("Event", "DERIVED_FROM")


class Contradiction(Anchored):
    indexed = (("kgsim_scope", "holder", "open_until"),)

    name = _text()
    holder = _text()
    kind = _choice("location attribute fact version")
    subject = _text()
    claims = _texts()
    key = _texts()
    position = _integer(False)
    at = _integer()
    action = _integer(False)
    open_until = _integer()
    doubts = _edge("Evidence", "DOUBTS")
    against = _edge("Evidence", "AGAINST")
    blames = _edge("NPC", "BLAMES")
    settled_by = _edge("Evidence", "SETTLED_BY")


class Shift(Anchored):
    """A change in a tie, with its cause."""

    name = _text()
    holder = _text()
    toward = _text()
    at = _integer()
    action = _integer(False)
    trust = _integer()
    because = _edge("Contradiction", "BECAUSE")


NODES: dict[str, type[InWorld]] = {
    node.__name__: node
    for node in (*InWorld.__subclasses__(), *Anchored.__subclasses__())
    if node is not Anchored
}
