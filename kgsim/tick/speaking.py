"""Run the statements behind dialogue: read encounters, and commit what is said in them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kgsim.core.rows import Row
from kgsim.definition.dialogue import claims_of
from kgsim.reads.definition import definition_of
from kgsim.rules.dialogue import disclosure, lies
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.rules.dialogue.utterance import Utterance
from kgsim.tick.learning import Learning, in_worlds
from kgsim.tick.state import TickState

_PAUSES = ("disclosure_per_npc", "disclosure_per_claim", "disclosure_per_player")
# The first usually speaks up, and a crowd must not cost more than a handful.
_SPEAKERS_ASKED = (1, 12)


class Pair(NamedTuple):
    course: TickState
    speaker: str
    listener: str
    claims: Iterable[str]


def encounters(learning: Learning, pairs: list[Pair]) -> list[Encounter]:
    courses = list({pair.course.world.scope: pair.course for pair in pairs}.values())
    position = {course.world.scope: number for number, course in enumerate(courses)}
    given = [
        {
            "world": position[course.world.scope],
            "speaker": one,
            "listener": other,
            "claims": sorted(set(claims)),
        }
        for course, one, other, claims in pairs
    ]
    rows = learning.run("tick/encounter", courses, pairs=given) if pairs else []
    return [
        Encounter(c.world, definition_of(c.world, learning.transaction), c.now, one, other, row)
        for (c, one, other, _), row in zip(pairs, rows, strict=True)
    ]


def utter(learning: Learning, spoken: list[tuple[TickState, list[Utterance]]]) -> None:
    courses = [course for course, _ in spoken]
    speeches = []
    for course, said in spoken:
        rows = [utterance.speech() for utterance in said if utterance.text is not None]
        speeches.append([row | {"id": f"{course.stamp}/{n + 1}"} for n, row in enumerate(rows)])
        course.tally.warnings += [warning for utterance in said for warning in utterance.warnings]
        course.tally.entries += [_entry(course, row) for row in rows if learning.report]
    if any(speeches):
        learning.run("tick/speak", courses, speeches=in_worlds(speeches))
    _invent(learning, [(course, [u.lie for u in said if u.lie]) for course, said in spoken])
    if tellings := in_worlds([t for u in said for t in u.tellings()] for _, said in spoken):
        learning.tell("tick/pass_on", courses, tellings=tellings)


def cover(learning: Learning, due: list[tuple[TickState, list[Row]]]) -> None:
    pairs, beliefs = [], []
    for course, rows in due:
        covers = definition_of(course.world, learning.transaction).script.covers
        for row in rows:
            told = covers[row["holder"]][row["claim"]].fact or row["claim"]
            pairs.append(Pair(course, row["holder"], row["holder"], [told]))
            beliefs.append(row)
    made = defaultdict(list)
    for encounter, belief in zip(encounters(learning, pairs), beliefs, strict=True):
        made[encounter.world.scope].append(lies.cover(encounter, belief))
    ordered = {
        scope: sorted(own, key=lambda lie: lie.links[0]["event"]) for scope, own in made.items()
    }
    _invent(learning, [(course, ordered[course.world.scope]) for course, _ in due])


def disclose(learning: Learning, courses: list[TickState], busy: Mapping[int, list[str]]) -> None:
    spoken: dict[int, list[Utterance]] = {}
    unsettled = courses
    for most in _SPEAKERS_ASKED:
        said, unsettled = _volunteered(learning, unsettled, busy, most)
        spoken |= said
        if not unsettled:
            break
    utter(learning, [(c, spoken[c.world.scope]) for c in courses if spoken[c.world.scope]])


def _volunteered(
    learning: Learning, courses: list[TickState], busy: Mapping[int, list[str]], most: int
) -> tuple[dict[int, list[Utterance]], list[TickState]]:
    """What is said in each world, and the worlds in which asking more people could change that."""
    worlds = [
        course.parameters("tick/approach")
        | {"busy": busy[course.world.scope]}
        | {"longest_pause": max(course.world.rules[pause] for pause in _PAUSES)}
        for course in courses
    ]
    rows = learning.transaction.run("tick/approach", worlds=worlds, most_speakers=most)
    pairs, offers = [], []
    for row in rows:
        course = courses[row["world"]]
        for offer in row["speakers"]:
            script = definition_of(course.world, learning.transaction).script
            lines = disclosure.unprompted(script, offer["speaker"]).values()
            claims = [claim for line in lines for claim in claims_of(line)]
            pairs.append(Pair(course, offer["speaker"], row["listener"], claims))
            offers.append((course, offer["news"], row["resting"]))
    spoken: dict[int, list[Utterance]] = {course.world.scope: [] for course in courses}
    for encounter, (course, news, resting) in zip(encounters(learning, pairs), offers, strict=True):
        said = spoken[course.world.scope]
        engaged = {person for u in said for person in (u.encounter.speaker, u.encounter.listener)}
        if engaged.isdisjoint([encounter.speaker, encounter.listener]):
            said += filter(None, [disclosure.volunteer(encounter, news, resting, course.stamp)])
    unsettled = set()
    for row in rows:
        told = [u.encounter.listener for u in spoken[courses[row["world"]].world.scope]]
        if len(row["speakers"]) == most and row["listener"] not in told:
            unsettled.add(row["world"])
    return spoken, [courses[world] for world in sorted(unsettled)]


def _invent(learning: Learning, due: list[tuple[TickState, list[lies.Lie]]]) -> None:
    if links := in_worlds([link for lie in made for link in lie.links] for _, made in due):
        learning.happen([(course, [lie.occurrence for lie in made]) for course, made in due])
        by_scope = {course.world.scope: course for course, _ in due}
        for row in learning.run("tick/invent", list(by_scope.values()), lies=links):
            by_scope[row["scope"]].expect_news(row["news_until"])


def _entry(course: TickState, speech: Row) -> Row:
    return speech | {"at": course.now, "npc": speech["listener"], "told_by": speech["speaker"]}
