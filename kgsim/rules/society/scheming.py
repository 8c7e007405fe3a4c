"""Which scheme someone tries next: the mildest that would help, if the danger calls for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgsim.authoring.models.schemes import SCHEMES
from kgsim.core import draws
from kgsim.core.clock import DAY
from kgsim.core.rows import Key, Row, culprit_slots
from kgsim.core.wording import UNKNOWN
from kgsim.rules.society.secrets import Secrets

SILENCING = ("bribe", "threaten", "kill")
_MOST_TO_SILENCE = 3
_REFUGE = "refuge"


class Plan(NamedTuple):
    verb: str
    claims: list[str]
    node: Key
    """The evidence that has frightened them."""
    target: str | None = None
    """Whom they must find."""
    document: str | None = None
    place: str | None = None
    scapegoat: str | None = None

    @classmethod
    def stored(cls, scheme: Row) -> "Plan":
        return cls._make(map(scheme.get, cls._fields))

    @property
    def aim(self) -> tuple[object, ...]:
        return self.verb, self.target, self.document, self.place


def plans(mind: Secrets, past: Sequence[Row], seed: int, now: int) -> list[Plan]:
    """`past` has the schemes that have ended. Some people have more nerve than others."""
    society = mind.definition.society
    nerve, danger = draws.key(seed, "nerve", mind.who) % 3 - 1, mind.danger
    # What has failed is worth another try after a day.
    past = [one for one in past if one["outcome"] == "done" or now < one["starts"] + DAY]
    ready = [
        verb
        for verb in society.schemes[mind.who]
        if danger >= max(1, getattr(society.rules.scheme_danger, verb) + nerve)
    ]

    def is_worth_it(plan: Plan) -> bool:
        for one in past:
            is_same = Plan.stored(one).aim == plan.aim or one["verb"] == plan.verb == "frame"
            if is_same and one["outcome"] == "done" and plan.verb != "lie":
                return False
            is_on_them = {one["verb"], plan.verb} <= {*SILENCING} and one["target"] == plan.target
            has_failed = is_same and one["outcome"] == "failed"
            if (is_on_them or has_failed) and danger <= one["danger"]:
                return False
        return plan.verb in ready

    found = (
        *_lies(mind),
        *_silencings(mind),
        *_clearings(mind),
        *_frames(mind, seed),
        *_flight(mind),
    )
    return sorted(filter(is_worth_it, found), key=lambda plan: SCHEMES.index(plan.verb))


def cover_story(mind: Secrets, claim: str) -> dict[str, str] | None:
    """The slots to change. They admit just what they think that those who ask know already."""
    secret = mind.secrets[claim]
    if claim not in mind.crimes:
        home = mind.definition.society.homes.get(mind.who)
        is_useful = mind.is_at_the_scene(secret) and home and home not in secret["values"]
        return {"place": home} if home and is_useful else None
    askers = {question["values"][0] for question in mind.questions}
    known = [found.values for id in sorted(askers) if (found := mind.shared[claim].of([id]))]
    known += [one.values for one in mind.shared[claim].occasions if one.how == "told"]
    if not known:  # as far as they can tell, it has not come out, and any story would let it out
        return None
    culprits = culprit_slots(secret)
    return {
        slot: UNKNOWN
        for i, slot in enumerate(secret["slots"])
        if i in culprits
        or (i != secret["slain"] and all(v[i] != secret["values"][i] for v in known))
    }


def _lies(mind: Secrets) -> Iterator[Plan]:
    """A lie is no use against someone who knows better, or once one has been given up."""
    askers = {question["values"][0] for question in mind.questions}
    for id, secret in mind.secrets.items():
        is_out = any(id in mind.knowers[one].claims for one in askers & mind.knowers.keys())
        has_had_one = secret["is_covered"] or id in (mind.row["covers"] or ())
        if not (has_had_one or is_out) and cover_story(mind, id):
            yield Plan("lie", [id], mind.fright)


def _silencings(mind: Secrets) -> Iterator[Plan]:
    """It is too late once it has reached the law, or half the town."""
    if len(mind.knowers) <= _MOST_TO_SILENCE and mind.knowers.keys().isdisjoint(mind.officers):
        people = mind.definition.events.names.keys() - mind.personas
        for id, knower in mind.knowers.items():
            verbs = SILENCING[:-1] if id in mind.definition.society.spared else SILENCING
            yield from (
                Plan(verb, knower.claims, knower.node, id) for verb in verbs if id in people
            )


def _clearings(mind: Secrets) -> Iterator[Plan]:
    for id, (claim, position, node) in mind.clues.items():
        place = None if position.place == UNKNOWN else position.place
        is_fixed = mind.definition.script.documents[id].fixed
        if (place or position.carrier == mind.who) and not is_fixed:
            yield Plan("destroy", [claim], node, document=id, place=place)


def _frames(mind: Secrets, seed: int) -> Iterator[Plan]:
    """With a false clue that they carry, or else with a word to the law."""
    society = mind.definition.society
    homes, spared = society.homes, {mind.who, *mind.dead, *mind.officers, *society.spared}
    for id, paper, position, _ in mind.things():
        for claim in (
            sorted(paper.grants.keys() & mind.crimes) if position.carrier == mind.who else ()
        ):
            named = mind.stated(claim, paper.grants[claim])[mind.crimes[claim]["culprit"]]
            if named in homes.keys() - spared:
                yield Plan("frame", [claim], mind.fright, None, id, homes[named], named)
    if mind.officers and mind.knowers.keys().isdisjoint(mind.officers) and mind.stirs:
        for claim, crime in mind.crimes.items():
            spared |= {*crime["values"], *mind.knowers}
            others = (
                (trust, draws.key(seed, "scapegoat", id), id) for id, trust in mind.row["ties"]
            )
            if least := min((one for one in others if one[2] not in spared), default=None):
                yield Plan("frame", [claim], mind.fright, mind.officers[0], scapegoat=least[2])


def _flight(mind: Secrets) -> Iterator[Plan]:
    """To a place that is tagged as a refuge, or else a hidden one, or else the farthest."""
    if mind.knowers or mind.charges:
        land = mind.definition.behaviour
        scenes = (crime["done_in"] for crime in mind.crimes.values() if crime["done_in"])
        steps = land.distances([*scenes] or [min(land.places)])

        def appeal(id: str) -> tuple[object, ...]:
            return _REFUGE in land.places[id].tags, land.places[id].hidden, steps.get(id, 0), id

        yield Plan("flee", [*mind.secrets], mind.fright, place=max(land.places, key=appeal))
