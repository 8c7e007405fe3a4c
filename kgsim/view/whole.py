"""All of a view as one record, and the part of it that is a scene."""

from dataclasses import replace

from kgsim.authoring.models.personal_state import state_of
from kgsim.core.errors import InputError
from kgsim.core.wording import UNKNOWN
from kgsim.fetching import lookup
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions.cases import cases
from kgsim.questions.log import Filter, log
from kgsim.records import Case, Figure, Note, Scene, Thing, View
from kgsim.view.happenings import happened
from kgsim.view.moves import moves
from kgsim.view.notes import Noted, doubts, testimonies
from kgsim.view.replies import replies
from kgsim.view.telling import sayings
from kgsim.view.viewpoint import Present, Viewpoint, seen_by


def view(world: StoredWorld, who: str | None, after: str | None, to: str | None) -> View:
    who, listener = (person_or_player(world, who), None) if to is None else two(world, who, to)
    found = seen_by(world, who, lambda view: _at_this_moment(view, listener))
    cursor, happenings = happened(world, who, found.place, after)
    ids = {id for one in happenings for id in (one.by, one.to) if id} | {UNKNOWN}
    ids |= {*found.personas, found.appears_as or UNKNOWN}
    ids |= {move["follow"]["who"] for move in found.moves if "follow" in move}
    names = found.names | {id: wording_of(world).name(id) for id in sorted(ids)}
    return replace(found, cursor=cursor, happened=happenings, names=names)


def person_or_player(world: StoredWorld, typed: str | None) -> str:
    return lookup.player(world, None) if typed is None else lookup.person(world, typed)


def two(world: StoredWorld, speaker: str | None, listener: str | None) -> tuple[str, str]:
    speaker, listener = person_or_player(world, speaker), person_or_player(world, listener)
    if speaker == listener:
        raise InputError("It takes two different people.")
    return speaker, listener


def _at_this_moment(view: Viewpoint, listener: str | None) -> View:
    standing = {case.claim: case for case in cases(view.world)}
    notes: dict[bool, list[Note]] = {True: [], False: []}
    for claim, noted in view.notes.items():
        notes[noted.is_news].append(_note(view, noted, standing.get(claim)))
    return View(
        who=view.who,
        time=view.at.now,
        cursor="",
        alive=view.is_alive,
        asleep=view.is_alive and not view.is_awake,
        sees=view.sees,
        state=state_of(view.person),
        appears_as=view.everyone[view.who].appears_as,
        personas=view.personas,
        place=view.place,
        about=view.about,
        people=[_with_replies(view, present) for present in view.people.values()],
        things=_with_texts(view),
        exits=view.exits,
        places=view.places,
        names=view.names,
        happened=[],
        notes=notes[True],
        asides=notes[False],
        doubts=list(doubts(view.world, view.who, view.notes)),
        says=sayings(view, listener) if listener else [],
        moves=moves(view),
    )


def _note(view: Viewpoint, noted: Noted, case: Case | None) -> Note:
    belief, known = noted.belief, view.worlds.definition(view.at)
    accounts, every = testimonies(noted, known.script, view.wording), known.society.cases.items()
    shows: dict[str, str] = {
        id: one.shows[belief.claim] for id, one in every if accounts and belief.claim in one.shows
    }
    # The writer has said that it shows something of them, even if it does not give their names.
    about = (noted.claim["topics"] or []) if shows else noted.about if accounts else []
    return Note(
        *(noted.ref, belief.text, belief.slots, belief.grade, belief.since, noted.is_held),
        slot_types=noted.slot_types,
        of_open_case=bool(case and not case.closed),
        accounts=accounts,
        case=case.id if case else None,
        about=about,
        shows=shows,
    )


def _with_replies(view: Viewpoint, present: Present) -> Figure:
    offered = replies(view, present.id) if view.who in view.world.players else ()
    return replace(present.figure, replies=[view.wording.prose(r.text, to) for to, r in offered])


def _with_texts(view: Viewpoint) -> list[Thing]:
    only = Filter(npc=view.who, kinds=["read"])
    read = log(view.world, None, None, only) if view.row["examined"] else []
    texts = {entry.document: entry.text for entry in read}
    return [replace(thing, text=texts.get(id)) for id, thing in view.things.items()]


def scene(world: StoredWorld, player: str | None) -> Scene:
    return seen_by(world, lookup.player(world, player), _scene)


def _scene(view: Viewpoint) -> Scene:
    figures, things = [one.figure for one in view.people.values()], sorted(view.things.items())
    people = ([f.id for f in figures if f.state == state] for state in ("awake", "asleep", "dead"))
    here, carried, gone = (
        {id: thing.name for id, thing in things if thing.where == where}
        for where in ("here", "carried", "gone")
    )
    examined = {id: thing.name for id, thing in things if thing.examined and id not in gone}
    awake, asleep, dead = people
    setting = view.who, view.at.now, view.is_alive, view.place, view.about
    return Scene(
        *setting, awake, asleep, dead, view.exits, view.places, here, carried, examined, gone
    )
