"""The ids and kinds of the claims that describe people, which content does not spell out."""

ACQUAINTANCE = "acquaintance"


def acquaintance_claim(person: str) -> str:
    return f"npc.{person}"


def attribute_kind(key: str) -> str:
    return f"attribute.{key}"


def is_description(kind: str) -> bool:
    return kind == ACQUAINTANCE or kind.startswith(attribute_kind(""))
