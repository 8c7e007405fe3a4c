from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.town import town
from kgsim.graph import store
from tests.conftest import draws, rewritten, unique_name

TICKS = 24
TOWN = town(40, 60) | {"start": "day 1 05:00", "rules": {"talk_chance": 0.9}}


@pytest.fixture
def make(db, write):
    return lambda content=TOWN, seed=1: db.init(write(content), name=unique_name(), seed=seed)


@pytest.fixture(scope="module")
def digests():
    return {}


@pytest.fixture
def expected(make, digests):
    if not digests:
        world = make()
        assert world.step(TICKS).tellings > 100
        digests["straight"] = world.digest()
    return digests["straight"]


def shuffled(value, random):
    if isinstance(value, dict):
        return {key: shuffled(value[key], random) for key in random.sample(list(value), len(value))}
    if isinstance(value, list):
        return [shuffled(item, random) for item in random.sample(value, len(value))]
    return value


def test_the_name_and_the_size_of_the_steps_make_no_difference(make, expected):
    world = make(TOWN | {"name": "Another title"})
    for ticks in (1, 1, 0, 7, 3):
        world.step(ticks)
    world.step(until="day 1 17:00")
    assert world.digest() == expected


def test_a_batch_makes_no_difference_and_the_seed_does(db, make, expected):
    unlike = make(TOWN | {"tick": "20m", "rules": {"max_items": 6}})
    worlds = [make(seed=2), make(), unlike]
    db.step(worlds, TICKS)
    assert [world.digest() == expected for world in worlds] == [False, True, False]


@pytest.mark.parametrize("order", range(2))
def test_the_order_of_the_content_makes_no_difference(make, expected, order):
    world = make(shuffled(TOWN, Random(order)))
    world.step(TICKS)
    assert world.digest() == expected


def test_replanning_makes_no_difference(make, expected, monkeypatch):
    world = make()
    for ticks in draws([11], [11, 10]):
        world.step(ticks)
        with monkeypatch.context() as patch:
            patch.setattr(
                store, "statement", rewritten(lambda _, text: text.replace("=skip", "=force", 1))
            )
            world.step()
    world.step(TICKS - world.status().tick)
    assert world.digest() == expected


def test_two_steppers_neither_lose_nor_double_a_tick(make, expected):
    world = make()
    with ThreadPoolExecutor() as pool:
        list(pool.map(world.step, [TICKS // 2] * 2))
    assert world.digest() == expected


def test_a_change_in_one_place_leaves_the_luck_elsewhere_alone(make):
    apart = TOWN | {"npcs": TOWN["npcs"] | {"hermit": {}}}
    one, other = make(), make(apart)
    other.do.event("theft", place="place-0", witnesses=["hermit"])
    assert one.step(TICKS).log == other.step(TICKS).log


def test_the_past_reads_as_it_did_at_the_time(make):
    world = make()
    world.step(12)
    then, npc = world.status().time, world.rumor("theft-4").holders[-1].npc

    def answers(at):
        return (
            world.status(at=at),
            world.beliefs(npc, at=at),
            world.why(npc, "theft-4", at=at),
            world.rumor("theft-4", at=at),
            world.rumors(at=at),
            world.log(at=at),
        )

    before = answers(None)
    world.step(36)
    assert answers(then) == before
    assert all(now != past for now, past in zip(answers(None), before, strict=True))


PEOPLE = st.sampled_from(["ada", "ben", "cole", "dora"])
SLOTS = st.fixed_dictionaries(
    {}, optional={"thief": st.sampled_from(["unknown", "wren", "ben"]), "item": st.just("wine")}
)
MOVES = st.one_of(
    st.tuples(st.just("tell"), PEOPLE, PEOPLE, SLOTS),
    st.tuples(st.just("witness"), PEOPLE, SLOTS),
    st.tuples(st.just("converse"), PEOPLE, PEOPLE),
    st.tuples(st.just("step"), st.integers(1, 3)),
)


def can_tell(world, npc):
    held = world.why(npc, "theft").belief
    return held and held.confidence and held.stage != "forgotten"


@settings(max_examples=10)
@given(moves=st.lists(MOVES, min_size=10, max_size=14), seed=st.integers(0, 2**64 - 1))
def test_every_belief_keeps_a_path_to_its_event_whatever_is_done(village, moves, seed):
    world = village(
        """
        rules: {talk_chance: 1, mutation_chance: 0.4, dormant_after: 3h}
        groups: {all: {members: [ada, ben, cole, dora, eli, wren], trust: 70}}
        """,
        seed,
    )
    world.do.event(
        "theft", id="theft", place="inn", witnesses=["ada", "eli"], slots={"item": "flour"}
    )
    for verb, *arguments in moves:
        # Only what cannot be done is left out, so that any other refusal fails the test.
        is_alone = verb in ("tell", "converse") and arguments[0] == arguments[1]
        if is_alone or (verb == "tell" and not can_tell(world, arguments[0])):
            continue
        if verb in ("tell", "witness"):
            getattr(world.do, verb)(*arguments[:-1], "theft", slots=arguments[-1])
        else:
            getattr(world if verb == "step" else world.do, verb)(*arguments)
    assert [check for check in world.verify().checks if not check.passed] == []
    for holder in world.rumor("theft").holders:
        whole = world.why(holder.npc, "theft").chain
        chain = [link for link in whole if link.source != "reasoned"]
        assert chain[0].source in ("witnessed", "lie")
        assert [link.told_by for link in chain[1:]] == [link.holder for link in chain[:-1]]
        assert (whole[-1].slots, len(chain) - 1) == (holder.slots, holder.hops)
