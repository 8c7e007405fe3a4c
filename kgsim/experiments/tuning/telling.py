"""The fewest people to tell, so that news arrives in time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from kgsim.authoring.models.expectations import Expectation
from kgsim.authoring.models.story import Story
from kgsim.experiments.interventions import Intervention
from kgsim.experiments.sweeps import Run
from kgsim.experiments.tuning.trials import Result, Trials
from kgsim.questions.itineraries import itineraries
from kgsim.rules.conditions.evaluation import Answer

ABOUT_ARRIVAL = ("knows", "believes", "accurate")
_Worth = dict[tuple[str, str], float]
"""Of telling a person a claim."""


def worth(expected: Expectation, run: Run, answer: Answer, story: Story) -> _Worth:
    """Going back through who met whom and when: how many of those who lack it each could reach."""
    if expected.verb not in ABOUT_ARRIVAL:
        return {}
    world, at = run.world, story.judged_at(expected)
    events = world.store.ask("queries/happened", scopes=[world.scope], event=expected.what)
    since = max([world.start, *(row["at"] for row in events)])
    ways, lacking = itineraries(world, min(since, at), at), set(answer.people) - set(answer.met)
    reach = {id: float(id in lacking) for id in ways}
    for tick in range((at - world.start) // world.tick_length, world.tick_holding(since), -1):
        rooms = defaultdict(list)
        for id, way in ways.items():
            rooms[way.awake_at(world.time_of(tick))].append(id)
        for people in (group for place, group in rooms.items() if place and len(group) > 1):
            total = sum(reach[id] for id in people)
            for id in people:
                gain = (1 - world.silence) * (total - reach[id]) / (len(people) - 1)
                reach[id] += gain * (1 - reach[id] / (len(lacking) + 1))
    spared = {*world.players, *run.people([*_must_hear(story, expected.what)])}
    has_it = {row["holder"] for row in world.ask("queries/tellings", claim=expected.what, at=since)}
    return {
        (id, expected.what): met for id, met in reach.items() if met and id not in spared | has_it
    }


def _must_hear(story: Story, claim: str) -> Iterator[str]:
    """To tell these very people would be no answer, unless a share of many will do."""
    for expected in story.expect:
        if expected.that:
            tests = (test for _, part in expected.that.parts() for test in part.beliefs())
            yield from (who for _, who, test in tests if test.claim == claim and not test.quorum)
        elif expected.what == claim and expected.share is None:
            yield from expected.who or ()


def tell(most: int, trials: Trials, base: Intervention) -> Result:
    best = trials.grow(trials.play(base, worth), most, _most_worth, worth)
    for told in best.change.tell[:-1] if not best.shortfall and trials.may_go_on else ():
        fewer = replace(best.change, tell=[pair for pair in best.change.tell if pair != told])
        if not (result := trials.play(fewer, worth)).shortfall:
            best = result
    return best


def _most_worth(result: Result) -> Iterator[Intervention]:
    total = Counter[tuple[str, str]]()
    for miss in result.misses:
        total.update(miss.gathered)
    for told in sorted(total.keys() - {*result.change.tell}, key=lambda pair: (-total[pair], pair)):
        yield replace(result.change, tell=[*result.change.tell, told])
