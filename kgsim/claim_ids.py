"""The ids and kinds of the claims about people and places, which content does not spell out."""

ACQUAINTANCE, POI, LONE_POI = "acquaintance", "poi", "lone_poi"
SIGHTING, WHEREABOUTS = "sighting", "whereabouts"
BUILT_IN_SLOTS = {
    ACQUAINTANCE: {"person": "npc"},
    POI: {"near": "place", "poi": "place"},
    LONE_POI: {"poi": "place"},
    SIGHTING: {"person": "npc", "place": "place"},
    WHEREABOUTS: {"person": "npc", "place": "place"},
}
TIME_GAPS = {SIGHTING: {"when"}, WHEREABOUTS: {"from", "until"}}


def acquaintance_claim(person: str) -> str:
    return f"npc.{person}"


def place_claim(place: str) -> str:
    return f"poi.{place}"


def attribute_kind(key: str) -> str:
    return f"attribute.{key}"


def is_description(kind: str) -> bool:
    """Such claims are made by the engine, and are too many to list beside the news."""
    return kind in (ACQUAINTANCE, POI, LONE_POI, SIGHTING) or kind.startswith(attribute_kind(""))
