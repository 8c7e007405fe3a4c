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
    start = _integer()
    tick_length = _integer()
    tick = _integer()
    time = _integer()
    actions = _integer()
    places = _integer()
    news_until = _integer(False)
    rules = _text()
    logged = RelationshipTo("Action", "LOGGED")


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
    adjacent = RelationshipTo("POI", "ADJACENT")


class NPC(Anchored):
    indexed = (("kgsim_scope", "moves_at"),)

    name = _text()
    about = _text(False)
    key = _integer()
    player = _flag()
    protected = _flag()
    talkativeness = _integer()
    accuracy = _integer()
    asleep = _flag()
    moves_at = _integer(False)
    died_at = _integer(False)
    at = RelationshipTo("POI", "AT")
    scheduled = RelationshipTo("POI", "SCHEDULED", model=Stay)
    trusts = RelationshipTo("NPC", "TRUSTS", model=Tie)
    member_of = RelationshipTo("Group", "MEMBER_OF")
    owes = RelationshipTo("Obligation", "OWES")
    witnessed = RelationshipTo("Event", "WITNESSED")
    believes = RelationshipTo("Belief", "BELIEVES")


class Group(Anchored):
    name = _text()
    kind = _choice("group household")


class Obligation(Anchored):
    text = _text()
    kind = _choice("favor debt threat betrayal")
    magnitude = _integer()
    made_at = _integer()
    owed_to = RelationshipTo("NPC", "OWED_TO")


class ClaimKind(Anchored):
    name = _text()
    definition = _text()
    can_garble = RelationshipTo("Slot", "CAN_GARBLE")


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
    happened_at = RelationshipTo("POI", "HAPPENED_AT")
    killed = RelationshipTo("NPC", "KILLED")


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
    about = RelationshipTo("Event", "ABOUT")
    of_kind = RelationshipTo("ClaimKind", "OF_KIND")
    states = RelationshipTo("Fact", "STATES")


class Variant(InWorld):
    name = _text()
    values = _texts()
    at = _integer()
    action = _integer(False)
    version_of = RelationshipTo("Claim", "VERSION_OF")
    mutated_from = RelationshipTo("Variant", "MUTATED_FROM", model=Mutation)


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
    rests_on = RelationshipTo("Evidence", "RESTS_ON")
    weighed = RelationshipTo("Evidence", "WEIGHED")


class Evidence(InWorld):
    """One account that reached one person, and their belief as it stood afterwards. Immutable."""

    name = _text()
    holder = _text()
    number = _integer()
    source = _choice("witnessed told background lie")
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
    supports = RelationshipTo("Variant", "SUPPORTS")
    heard = RelationshipTo("Variant", "HEARD")
    told_by = RelationshipTo("NPC", "TOLD_BY")
    derived_from = RelationshipTo("Evidence", "DERIVED_FROM")
    derived_from_event = RelationshipTo("Event", "DERIVED_FROM")


NODES: dict[str, type[InWorld]] = {
    node.__name__: node
    for node in (*InWorld.__subclasses__(), *Anchored.__subclasses__())
    if node is not Anchored
}
