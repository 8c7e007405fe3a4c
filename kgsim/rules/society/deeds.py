"""Spell an action out for the tick: its event, who sees it, and its effects."""

from collections.abc import Mapping
from typing import NamedTuple

from kgsim.authoring.models.claims import Happening
from kgsim.authoring.models.conduct import Booking, Effects
from kgsim.core.ids import ADDRESSED_DEEDS, deed_kind, is_deed
from kgsim.core.rows import Row
from kgsim.core.shares import to_whole
from kgsim.core.wording import UNKNOWN
from kgsim.definition.events import EventFactory, Occurrence, described
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.rules.dialogue.utterance import HEARSAY
from kgsim.rules.society.goals import Aim
from kgsim.speech.claims import Version

ACTOR, TARGET = range(2)
"""Positions among the slots of a deed or a dealing."""
_AIMED_AT_OTHERS = ("accuse", "betray")


class Deed(NamedTuple):
    occurrence: Occurrence
    pursuit: Row
    """For `tick/pursue`."""
    tellings: list[Row]
    obligations: list[Row]


def has_audience(aim: Aim, actor: str, company: list[str]) -> bool:
    ignored = (actor, aim.target) if aim.verb == "betray" else (actor,)
    return aim.verb not in _AIMED_AT_OTHERS or any(id not in ignored for id in company)


def says_why(aim: Aim, effects: Effects) -> bool:
    """Whether all who see the deed hear its reason."""
    return bool(aim.verb in _AIMED_AT_OTHERS and effects.rumor and aim.cause.claim)


def matter_of(encounter: Encounter, claim: str, stated: Mapping[str, str]) -> Row:
    """What a deed was about, as its doer put it. News of it must not carry a secret further.

    That there is a case is no secret, so it then says just who is charged with wronging whom.
    """
    found, known = encounter.claims.get(claim), encounter.definition
    if not found or claim not in encounter.held:
        return {}
    slots = encounter.believed(found, encounter.held[claim]["values"]) | dict(stated)
    kind = known.kind(found["kind"])
    if found["sensitivity"] in ("secret", "gated"):
        if all(case.claim != claim for case in known.society.cases.values()):
            return {}
        parties = (*kind.culprits, kind.victim or kind.kills)
        slots = {slot: value if slot in parties else UNKNOWN for slot, value in slots.items()}
    culprits = [slots[slot] for slot in kind.culprits]
    culprit = encounter.listener if encounter.listener in culprits else next(iter(culprits), None)
    is_covered = claim in known.script.covers.get(encounter.speaker, ())
    if is_covered or encounter.speaker in culprits or is_deed(found["kind"]):
        return {}
    return {"about": Version.of(found, [*slots.values()]), "culprit": culprit}


def deed(
    factory: EventFactory,
    effects: Effects,
    aim: Aim,
    actor: str,
    scene: Row,
    now: int,
    stamp: str,
    matter: Row,
) -> Deed:
    """`scene` has the `place`, the `people` there, and the `refuge` to flee to.

    `matter` comes from `matter_of`.
    """
    id, place = f"{aim.verb}/{actor}/{stamp}", scene["place"]
    # Word is sent to someone who is not there.
    witnesses = sorted({actor, *scene["people"], *([aim.target] * (aim.verb in ADDRESSED_DEEDS))})
    if aim.verb == "conceal":  # which its doer would otherwise chat about
        witnesses = [id for id in witnesses if id not in (actor, aim.target)]
    parties = {"actor": actor, "target": aim.target}
    event = described(deed_kind(aim.verb), place, slots=parties, witnesses=witnesses)
    occurrence = factory.occurrence(event, id, now, **matter)
    is_attack = aim.verb in _AIMED_AT_OTHERS
    occurrence["event"]["stakes"] = {
        "rated": TARGET,
        "agent": ACTOR,
        "matter": aim.cause.claim if is_attack else None,
        "repute": effects.reputation or None,
        "context": factory.kinds[event.kind].context or event.kind,
        "concerned": TARGET if is_attack else ACTOR,
        "endangered": TARGET if is_attack else None,
        "alert": effects.alert or None,
        "pressure": effects.pressure or None,
    }
    pursuit: Row = {"event": id, "npc": actor, "verb": aim.verb, "target": aim.target}
    pursuit |= {"cause": aim.cause.key, "node": aim.cause.node}
    pursuit |= {"priority": to_whole(aim.priority), "refuge": scene["refuge"]}
    pursuit["why"] = {"reason": aim.verb, "claim": aim.cause.claim, "target": aim.target}
    hearers = [aim.target] if aim.verb in ADDRESSED_DEEDS else scene["people"]
    tellings = [
        {"teller": actor, "holder": hearer, "claim": aim.cause.claim, "place": place}
        | {"best_grade": HEARSAY, "is_volunteered": True}
        for hearer in hearers
        if effects.rumor and aim.cause.claim and hearer != actor
    ]
    return Deed(occurrence, pursuit, tellings, booked(effects.obligation, parties, occurrence))


def dealing(
    factory: EventFactory, event: Happening, id: str, at: int, impact: list[int], **detail: object
) -> Occurrence:
    """`impact` is what it does to its target's trust and fear."""
    occurrence = factory.occurrence(event, id, at, **detail)
    felt = {"rated": ACTOR, "felt_by": TARGET, "impact": impact}
    occurrence["event"]["stakes"] = {"context": event.kind} | occurrence["event"]["stakes"] | felt
    return occurrence


def booked(
    booking: Booking | None, parties: Mapping[str, str], occurrence: Occurrence
) -> list[Row]:
    """Rows for `tick/oblige`."""
    if not booking:
        return []
    event = occurrence["event"]
    obligation = {
        "id": event["id"],
        "text": event["text"],
        "claim": event["id"],
        "kind": booking.kind,
        "magnitude": booking.magnitude,
        "debtor": parties[booking.debtor],
        "creditor": parties["target" if booking.debtor == "actor" else "actor"],
    }
    return [{"obligation": obligation, "node": None}]
