"""Breakpoints shift, chains begin, and NPCs act."""

from collections import defaultdict
from typing import NamedTuple

from kgsim import draws
from kgsim.dialogue.repertoire import repertoire
from kgsim.graph.store import Row
from kgsim.society import chains, deeds, goals
from kgsim.society.goals import Aim
from kgsim.society.mind import Mind
from kgsim.tick.course import Course
from kgsim.tick.judging import Judging
from kgsim.tick.learning import in_worlds
from kgsim.tick.minds import Ask, minds, with_breakpoints


class Turn(NamedTuple):
    """One NPC's chance to act."""

    world: int
    course: Course
    mind: Mind
    ponders: bool


def take_stances(judging: Judging, courses: list[Course]) -> None:
    stirs = in_worlds([stir for _, stir in sorted(c.stirs.items())] for c in courses)
    for course in courses:
        course.stirs, course.next_act = {}, course.now
    worlds = [with_breakpoints(judging.transaction, course) for course in courses]
    rows = judging.stir("tick/breakpoints", courses, worlds=worlds, stirs=stirs)
    on_edge = {(row["scope"], row["npc"]) for row in rows}
    by_npc: dict[tuple[int, str], list[Row]] = defaultdict(list)
    for stir in stirs:
        if (courses[stir["world"]].world.scope, stir["npc"]) in on_edge:
            by_npc[stir["world"], stir["npc"]].append(stir)
    found = minds(judging.transaction, [Ask(courses[world], npc) for world, npc in by_npc])
    begun = []
    for ((world, _), own), mind in zip(by_npc.items(), found, strict=True):
        course = courses[world]
        moved_by = {
            s["toward"]: mind.cause(s["cause"], s["node"]) for s in own if s.get("moves_axes")
        }
        if row := chains.begin(mind, moved_by, course.world.names):
            begun.append(row | {"world": world})
            entry = {"at": course.now, "kind": "chain", "npc": mind.id}
            entry |= {"text": row["chain"]["text"], "about": row["chain"]["claim"]}
            course.tally.entries += [entry] if judging.report else []
    if begun:
        judging.run("tick/chain", courses, chains=begun)


def act(judging: Judging, courses: list[Course], due: list[Row]) -> None:
    """`due` comes from `tick/due`. Everyone decides before anything is done."""
    people = [(row["world"], person) for row in due for person in row["people"]]
    found = minds(judging.transaction, [Ask(courses[w], person["npc"]) for w, person in people])
    turns = [
        Turn(world, courses[world], mind, person["ponders"])
        for (world, person), mind in zip(people, found, strict=True)
    ]
    restless = [turn for turn in turns if turn.mind.chain or goals.wishes(turn.mind)]
    busy = {(turn.world, turn.mind.id) for turn in restless}
    calm = [{"world": t.world, "npc": t.mind.id} for t in turns if (t.world, t.mind.id) not in busy]
    if calm:
        judging.run("tick/calm", courses, people=calm)
    done: list[list[deeds.Deed]] = [[] for _ in courses]
    for turn, scene in zip(restless, _scenes(judging, courses, restless), strict=True):
        if aim := _decide(turn, scene):
            done[turn.world].append(_spelt_out(judging, turn, aim, scene))
    if any(done):
        _apply(judging, courses, done)


def _scenes(judging: Judging, courses: list[Course], turns: list[Turn]) -> list[Row]:
    places = [(turn.world, turn.mind.row["place"]) for turn in turns]
    asked = [{"world": world, "place": place} for world, place in set(places) if place]
    rows = judging.run("tick/scene", courses, places=asked) if asked else []
    found = {(row["world"], row["place"]): row for row in rows}
    return [found.get(place, {"place": None, "people": [], "exits": []}) for place in places]


def _decide(turn: Turn, scene: Row) -> Aim | None:
    if step := chains.due_step(turn.mind):
        return step
    aims = goals.goals(turn.mind, bool(scene["exits"])) if turn.ponders else []
    return aims[0] if aims and deeds.has_audience(aims[0], turn.mind.id, scene["people"]) else None


def _spelt_out(judging: Judging, turn: Turn, aim: Aim, scene: Row) -> deeds.Deed:
    course, mind = turn.course, turn.mind
    luck = (course.world.seed, "refuge", course.stamp, mind.id)
    refuge = min(scene["exits"], key=lambda place: draws.key(*luck, place), default=None)
    if aim.verb == "flee":
        course.has_moves = True
        course.expect_move(course.now + mind.rules.flight_lasts)
    if mind.chain and aim.chain and mind.steps_done(mind.chain) + 1 == len(mind.chain["verbs"]):
        # Whatever came up while this chain ran can now start one of its own.
        course.stir({"npc": mind.id, "toward": aim.target, "is_free": True})
    setting = repertoire(course.world, judging.transaction).setting
    effects = mind.rules.goals[aim.verb].effects
    scene = scene | {"refuge": refuge}
    return deeds.deed(setting, effects, aim, mind.id, scene, course.now, course.stamp)


def _apply(judging: Judging, courses: list[Course], done: list[list[deeds.Deed]]) -> None:
    pairs = list(zip(courses, done, strict=True))
    judging.happen([(course, [deed.occurrence for deed in own]) for course, own in pairs])
    if tellings := in_worlds([row for deed in own for row in deed.tellings] for own in done):
        judging.tell("tick/pass_on", courses, tellings=tellings)
    if owed := in_worlds([row for deed in own for row in deed.obligations] for own in done):
        judging.stir("tick/oblige", courses, obligations=owed)
    judging.run("tick/pursue", courses, deeds=in_worlds([d.pursuit for d in own] for own in done))
    for course, own in pairs:
        course.next_act = course.now if own else course.next_act
