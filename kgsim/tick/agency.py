"""Breakpoints shift, chains begin, and NPCs act."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kgsim.core import draws
from kgsim.core.rows import Row
from kgsim.reads.definition import definition_of
from kgsim.reads.minds import Ask, minds, with_breakpoints
from kgsim.rules.society import chains, deeds, goals
from kgsim.rules.society.goals import Aim
from kgsim.rules.society.mind import Mind
from kgsim.tick.judging import Judging
from kgsim.tick.learning import in_worlds
from kgsim.tick.state import TickState


class Proposal(NamedTuple):
    """What a chain or a goal would have one NPC do."""

    world: int
    mind: Mind
    aim: Aim
    scene: Row
    ways: tuple[str, ...]
    """Where it would flee to, the best first."""
    kept: Sequence[str] = ()
    """Claims that it never reveals."""

    @property
    def npc(self) -> str:
        return self.mind.id


def take_stances(judging: Judging, courses: list[TickState]) -> None:
    stirs = in_worlds([stir for _, stir in sorted(c.stirs.items())] for c in courses)
    for course in courses:
        course.stirs, course.next_act = {}, course.now
    worlds = [
        with_breakpoints(judging.transaction, course, "tick/breakpoints") for course in courses
    ]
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


def propose(judging: Judging, courses: list[TickState], due: list[Row]) -> Iterator[Proposal]:
    """`due` comes from `tick/due`."""
    people = [person | {"world": row["world"]} for row in due for person in row["people"]]
    found = minds(judging.transaction, [Ask(courses[p["world"]], p["npc"]) for p in people])
    restless, calm = [], []
    for person, mind in zip(people, found, strict=True):
        if mind.chain or goals.wishes(mind):
            restless.append((person, mind))
        else:
            calm.append(person)
    if calm:
        judging.run("tick/calm", courses, people=calm)
    scenes = _scenes(judging, courses, [(p["world"], mind.row["place"]) for p, mind in restless])
    for (person, mind), scene in zip(restless, scenes, strict=True):
        if aim := chains.due_step(mind) or (person["ponders"] and _top_goal(mind, scene)):
            course = courses[person["world"]]
            luck = partial(draws.key, course.world.seed, "refuge", course.stamp, mind.id)
            ways = tuple(sorted(scene["exits"], key=luck)) if aim.verb == "flee" else ()
            yield Proposal(person["world"], mind, aim, scene, ways)


def carry_out(
    judging: Judging, courses: list[TickState], agreed: list[Proposal], dropped: list[Proposal]
) -> None:
    """A chain moves on even past a step that a never-rule has `dropped`."""
    if steps := [proposal for proposal in (*agreed, *dropped) if proposal.aim.chain]:
        _move_chains_on(judging, courses, steps)
    if not agreed:
        return
    done: list[list[deeds.Deed]] = [[] for _ in courses]
    for proposal in agreed:
        done[proposal.world].append(_spelt_out(judging, courses[proposal.world], proposal))
    judging.happen([(c, [d.occurrence for d in own]) for c, own in zip(courses, done, strict=True)])
    if tellings := in_worlds([row for deed in own for row in deed.tellings] for own in done):
        judging.tell("tick/pass_on", courses, tellings=tellings)
    if owed := in_worlds([row for deed in own for row in deed.obligations] for own in done):
        judging.stir("tick/oblige", courses, obligations=owed)
    judging.run("tick/pursue", courses, deeds=in_worlds([d.pursuit for d in own] for own in done))


def _scenes(judging: Judging, courses: list[TickState], places: list[tuple[int, str]]) -> list[Row]:
    asked = [{"world": world, "place": place} for world, place in set(places) if place]
    rows = judging.run("tick/scene", courses, places=asked) if asked else []
    found = {(row["world"], row["place"]): row for row in rows}
    return [found.get(place, {"place": None, "people": [], "exits": []}) for place in places]


def _top_goal(mind: Mind, scene: Row) -> Aim | None:
    aims = goals.goals(mind, bool(scene["exits"]))
    return aims[0] if aims and deeds.has_audience(aims[0], mind.id, scene["people"]) else None


def _move_chains_on(judging: Judging, courses: list[TickState], steps: list[Proposal]) -> None:
    judging.run(
        "tick/progress", courses, chains=[{"world": p.world, "id": p.aim.chain} for p in steps]
    )
    for world, mind, aim, *_ in steps:
        if mind.chain and mind.steps_done(mind.chain) + 1 == len(mind.chain["verbs"]):
            # Whatever came up while this chain ran can now start one of its own.
            courses[world].stir({"npc": mind.id, "toward": aim.target, "is_free": True})


def _spelt_out(judging: Judging, course: TickState, proposal: Proposal) -> deeds.Deed:
    _, mind, aim, scene, ways, kept = proposal
    if ways:
        course.has_moves = True
        course.expect_move(course.now + mind.rules.flight_lasts)
    if aim.cause.claim in kept:
        aim = aim._replace(cause=aim.cause._replace(claim=None))
    factory = definition_of(course.world, judging.transaction).events
    effects = mind.rules.goals[aim.verb].effects
    scene = scene | {"refuge": ways[0] if ways else None}
    return deeds.deed(factory, effects, aim, mind.id, scene, course.now, course.stamp)
