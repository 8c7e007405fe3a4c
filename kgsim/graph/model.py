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


def _flag() -> Any:
    return BooleanProperty(required=True)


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
    news_until = _integer(False)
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
    adjacent = _edge("POI", "ADJACENT")


class NPC(Anchored):
    indexed = (("kgsim_scope", "moves_at"),)

    name = _text()
    about = _text(False)
    key = _integer()
    player = _flag()
    protected = _flag()
    talkativeness = _integer()
    accuracy = _integer()
    access = _texts(False)
    asleep = _flag()
    moves_at = _integer(False)
    died_at = _integer(False)
    at = _edge("POI", "AT")
    scheduled = _edge("POI", "SCHEDULED", Stay)
    trusts = _edge("NPC", "TRUSTS", Tie)
    member_of = _edge("Group", "MEMBER_OF")
    owes = _edge("Obligation", "OWES")
    witnessed = _edge("Event", "WITNESSED")
    believes = _edge("Belief", "BELIEVES")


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


class Evidence(InWorld):
    """One account that reached one person, and their belief as it stood afterwards. Immutable."""

    name = _text()
    holder = _text()
    number = _integer()
    source = _choice("witnessed told background institutional lie")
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
    supports = _edge("Variant", "SUPPORTS")
    heard = _edge("Variant", "HEARD")
    told_by = _edge("NPC", "TOLD_BY")
    derived_from = _edge("Evidence", "DERIVED_FROM")
    derived_from_event = _edge("Event", "DERIVED_FROM")


NODES: dict[str, type[InWorld]] = {
    node.__name__: node
    for node in (*InWorld.__subclasses__(), *Anchored.__subclasses__())
    if node is not Anchored
}
