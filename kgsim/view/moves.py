"""What one person may do just now, with whom and what they have in view."""

from collections.abc import Iterator

from kgsim.authoring.models.commands import LONGEST_RUMOR
from kgsim.core.wording import UNKNOWN
from kgsim.rules.abilities import barrier
from kgsim.speech.wording import Named
from kgsim.view.departures import departures
from kgsim.view.replies import replies
from kgsim.view.viewpoint import Present, Viewpoint

Offer = tuple[str, dict[str, str]]
"""A verb and its arguments, by their true ids."""

FIGURES = ("npc", "listener", "to", "on")
"""The arguments that name someone who must be there."""


def moves(view: Viewpoint) -> list[dict[str, dict[str, str]]]:
    """The offers by their refs."""
    people = {present.id: ref for ref, present in view.people.items()}
    claims = {claim: noted.ref for claim, noted in view.notes.items()}
    things = {id: thing.ref for id, thing in view.things.items()}
    refs = dict.fromkeys(FIGURES, people) | {"claim": claims, "topic": claims, "document": things}
    return [
        {verb: {name: refs.get(name, {}).get(id, id) for name, id in given.items()}}
        for verb, given in offers(view)
    ]


def offers(view: Viewpoint) -> Iterator[Offer]:
    """Those that need the person's beliefs come last, so that a search may never fetch them."""
    who, is_player = view.who, view.who in view.world.players
    if not (view.is_alive and view.everyone[who].present) or view.person.get("tier") == "dormant":
        return
    yield from (("move", {"who": who, "place": id}) for id in view.open_places if id != view.place)
    if not (view.is_awake and view.place):
        return
    company = [present for present in view.people.values() if present.figure.state == "awake"]
    if is_player:
        yield "listen", {"player": who}
        for present in company:
            for verb, given in _face_to_face(view, present):
                yield verb, {"npc": present.id, **given, "player": who}
    yield from _with_things(view, is_player)
    yield from _with_beliefs(view, company, is_player)
    for look, place in sorted(departures(view).items()) if is_player else ():
        if look != UNKNOWN and place in view.open_places:
            yield "follow", {"who": look, "player": who}


def _answers(view: Viewpoint, npc: str) -> bool:
    return npc not in view.world.players and not barrier(view.everyone, npc, view.who)


def _face_to_face(view: Viewpoint, present: Present) -> Iterator[Offer]:
    npc = present.id
    if _answers(view, npc):
        yield "talk", {}
        yield from (("reply", {"number": str(n + 1)}) for n in range(len(replies(view, npc))))
    if npc not in view.world.players:
        yield from ((verb, {}) for verb in ("help", "bribe", "threaten", "betray"))
    for id, thing in view.things.items() if view.everyone[npc].sees else ():
        if thing.examined and thing.where != "gone":
            yield "show", {"document": id}


def _with_things(view: Viewpoint, is_player: bool) -> Iterator[Offer]:
    for id, thing in view.things.items():
        if thing.where not in ("here", "carried") or not view.may_handle(id):
            continue
        if is_player and view.sees:
            yield "examine", {"document": id, "player": view.who}
        if view.papers[id].paper.fixed:
            continue
        given = {"document": id, "by": view.who}
        yield from (("take" if thing.where == "here" else "plant", given), ("destroy", given))
        for present in view.people.values() if thing.where == "carried" else ():
            if present.figure.state == "awake":
                yield "give", given | {"to": present.id}
            if present.figure.state != "dead":
                yield "plant", given | {"on": present.id}


def _slander(view: Viewpoint, person: str) -> str | None:
    """Stock words for a rumor, which a game may replace with the player's."""
    words = view.wording.source.say("made_up", person=Named(person))
    return words if len(words) <= LONGEST_RUMOR and {*words}.isdisjoint("{}") else None


def _with_beliefs(view: Viewpoint, company: list[Present], is_player: bool) -> Iterator[Offer]:
    who, everyone, is_calm = view.who, view.everyone, "rattled" not in view.person
    held = {claim: noted for claim, noted in view.notes.items() if noted.is_held}
    people = [id for id in view.names if id not in view.world.roster["places"]]
    for npc, figure, is_rattled in company:
        is_heard = not (barrier(everyone, who, npc) or is_rattled)
        given = {"npc": npc, "player": who}
        if is_player and _answers(view, npc) and everyone[npc].hears:
            topics = (*people, *view.places, *(id for id in held if held[id].is_news))
            yield from (("ask", given | {"topic": topic}) for topic in topics)
            yield from (("ask", given | {"topic": id, "where": "true"}) for id in people)
            yield from (("confront", given | {"claim": claim}) for claim in held if is_heard)
            theirs = (id for id in held if held[id].is_news and figure.id in held[id].mentions)
            yield from (("blackmail", given | {"claim": claim}) for claim in theirs if is_heard)
        for claim in held if is_heard and is_calm else ():
            yield "tell", {"speaker": who, "listener": npc, "claim": claim}
    for id in people if is_player and company and everyone[who].speaks else ():
        if id != who and (words := _slander(view, id)):
            yield "rumor", {"words": words, "about": id, "player": who}
    cases = {case.claim for case in view.worlds.definition(view.at).society.cases.values()}
    for claim, noted in held.items() if everyone[who].speaks else ():
        if company and is_calm:
            yield "announce", {"speaker": who, "claim": claim}
        for accused in people if noted.has_culprit or claim in cases else ():
            able = everyone[accused]
            if accused != who and (able.present or able.is_persona or claim in cases):
                yield (
                    "accuse",
                    {"who": accused, "claim": claim, "player" if is_player else "by": who},
                )
