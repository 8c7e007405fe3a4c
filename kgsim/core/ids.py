"""The ids and kinds of the claims about people and places, which content does not spell out."""

from hashlib import sha256

ACQUAINTANCE, POI, LONE_POI = "acquaintance", "poi", "lone_poi"
SIGHTING, WHEREABOUTS = "sighting", "whereabouts"
SUCCESSION, ALARM = "succession", "alarm"
UNMASKING, NAMING, PARDON = "persona.unmasked", "persona.named", "law.pardon"
IDENTITY_KINDS = (UNMASKING, NAMING)
ATTACK, BREACH, PANIC = "deed.attack", "deed.breach", "deed.panic"
WHERE, FLIGHT = "thing.where", "scheme.flight"
QUESTIONS = {
    "question.person": {"target": "npc"},
    "question.death": {"target": "npc"},
    "question.place": {"place": "place"},
    "question.thing": {"item": "text"},
    "question.other": {},
}
"""The kinds of claim that someone has been asking, each with the slot that says about what."""
_LOOKS = "stranger-"
_DEEDS = ("flee", "accuse", "warn", "betray", "conceal", "bargain", "recruit")
ADDRESSED_DEEDS = ("warn", "bargain", "recruit")
SPOKEN_DEEDS = ("accuse", "betray", *ADDRESSED_DEEDS)
_DEALINGS = ("bribe", "threaten", "help", "betray", "blackmail", "fulfil", "break")
_HANDLINGS = {
    **{verb: {"place": "place"} for verb in ("take", "plant", "destroy")},
    **{verb: {"target": "npc"} for verb in ("give", "slip")},
    "steal": {"place": "place", "target": "npc"},
}


def deed_kind(verb: str) -> str:
    """The kind of an NPC's action."""
    return f"deed.{verb}"


def dealing_kind(verb: str) -> str:
    """The kind of a player's leverage, or of the end of an obligation."""
    return f"dealing.{verb}"


def handling_kind(verb: str) -> str:
    """The kind of what someone does with a document."""
    return f"handling.{verb}"


def is_deed(kind: str) -> bool:
    return kind.startswith(deed_kind("")) and kind in BUILT_IN_SLOTS


def is_dealing(kind: str) -> bool:
    return kind.startswith(dealing_kind("")) and kind in BUILT_IN_SLOTS


CHARGES = (deed_kind("accuse"), deed_kind("betray"))
"""The kinds of deed that lay another at someone's door."""

SCHEME_KINDS = {
    "lie": "lie",
    "bribe": dealing_kind("bribe"),
    "threaten": dealing_kind("threaten"),
    "destroy": handling_kind("destroy"),
    "frame": handling_kind("plant"),
    "kill": "death",
    "flee": FLIGHT,
}
"""The kind of the event in which each scheme ends."""

BUILT_IN_SLOTS = {
    **{
        kind: {"actor": "npc", "target": "npc"}
        for kind in (*map(deed_kind, _DEEDS), *map(dealing_kind, _DEALINGS))
    },
    **{
        handling_kind(verb): {"actor": "npc", "item": "text", **slot}
        for verb, slot in _HANDLINGS.items()
    },
    **{kind: {"actor": "npc", **slot} for kind, slot in QUESTIONS.items()},
    WHERE: {"carrier": "npc", "item": "text", "place": "place", "spot": "text"},
    FLIGHT: {"actor": "npc"},
    ATTACK: {"actor": "npc", "target": "npc"},
    BREACH: {"actor": "npc", "rule": "text"},
    PANIC: {"actor": "npc"},
    SUCCESSION: {"heir": "npc", "office": "text"},
    ACQUAINTANCE: {"person": "npc"},
    **{kind: {"person": "npc", "persona": "npc"} for kind in IDENTITY_KINDS},
    PARDON: {"person": "npc"},
    POI: {"near": "place", "poi": "place"},
    LONE_POI: {"poi": "place"},
    SIGHTING: {"person": "npc", "place": "place"},
    WHEREABOUTS: {"person": "npc", "place": "place"},
}
WHEN = "when"
"""What `retract` calls the time of a sighting or of whereabouts, which is no slot of theirs."""
TIME_GAPS = {SIGHTING: {"when"}, WHEREABOUTS: {"from", "until", "span", "tense"}}


def acquaintance_claim(person: str) -> str:
    return f"npc.{person}"


def name_claim(stranger: str) -> str:
    return f"name.{stranger}"


def looks_of(stranger: str) -> str:
    """The id of the persona by which they are known, which must not give their own away."""
    return f"{_LOOKS}{ref_of(stranger)[1:]}"


def is_looks(id: str) -> bool:
    return id.startswith(_LOOKS)


def stands_for(held: str, id: str) -> bool:
    """Whether a value is this one, or the looks of this stranger."""
    return held == id or (is_looks(held) and held == looks_of(id))


def place_claim(place: str) -> str:
    return f"poi.{place}"


def where_claim(thing: str) -> str:
    return f"where.{thing}"


def question_claim(asker: str, topic: str) -> str:
    return f"asked/{asker}/{topic}"


def hearing(case: str) -> str:
    """The id of the trigger at which a case's judge decides it."""
    return f"case/{case}"


def ballot(case: str) -> str:
    """The id of the trigger at which a case's jury votes."""
    return f"vote/{case}"


def attribute_kind(key: str) -> str:
    return f"attribute.{key}"


def is_description(kind: str) -> bool:
    """Such claims are made by the engine, and are too many to list beside the news."""
    kinds = (ACQUAINTANCE, NAMING, POI, LONE_POI, SIGHTING, WHERE, *QUESTIONS)
    return kind in kinds or kind.startswith(attribute_kind(""))


def is_authored(kind: str) -> bool:
    """Whether a writer or a game can make an event of this kind."""
    return kind in (WHEREABOUTS, UNMASKING) or not (is_description(kind) or kind in BUILT_IN_SLOTS)


def is_standing_description(claim: str) -> bool:
    """Whether a claim says only that a person, a place or a thing exists, or was seen."""
    starts = acquaintance_claim(""), place_claim(""), where_claim(""), f"{SIGHTING}/"
    return claim.startswith(starts)


def ref_of(text: str) -> str:
    """It comes of the words alone, and so gives nothing else away."""
    return f"r{sha256(text.encode()).hexdigest()[:9]}"
