"""The random player: every verb works, and neither a refusal nor a retry changes anything."""

import io
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from kgsim import InputError
from kgsim.authoring.models.commands import COMMANDS
from tests.conftest import draws, unique_name
from tests.playing import PEOPLE, PLACES, VILLAGE, act_at_random, actions

GAMES, LEAST_MOVES = draws(1, 8), draws(0, 250)
MOST_MOVES = LEAST_MOVES + 400


class Watched:
    """Stands for a world, and checks each action that is done through its `do`."""

    def __init__(self, world, random):
        self.world, self.random, self.state = world, random, state_of(world)
        self.calls, self.effective, self.refusals = [], set(), 0

    def __getattr__(self, name):
        return getattr(self.world, name)

    @property
    def do(self):
        return type("Verbs", (), {verb: partial(self.act, verb) for verb in COMMANDS})

    def act(self, verb, *values, **named):
        named["key"] = f"call-{len(self.calls)}"  # which a refusal leaves free
        before = self.state
        try:
            report = getattr(self.world.do, verb)(*values, **named)
        except InputError:
            self.refusals += 1
            assert state_of(self.world) == before, f"a refused `{verb}` changed the world"
            raise
        self.state = state_of(self.world)
        self.effective |= {verb} if self.state != before else set()
        self.calls.append((verb, values, named, report))
        self.retry([self.calls[-1], self.random.choice(self.calls)])
        return report

    def retry(self, calls):
        for verb, values, named, first in calls:
            again = getattr(self.world.do, verb)(*values, **named)
            assert again == replace(first, world=self.world.name), f"`{verb}` answered otherwise"
        assert state_of(self.world) == self.state, f"a retry changed the world: {calls}"

    def go_on_in(self, copy):
        self.world = copy
        self.retry(self.calls)

    def quickload(self):
        """It plays a little, and thinks better of it."""
        cursor = self.world.status().cursor
        act_at_random(self.world, self.random, 2), self.world.step(log=False)
        self.world = self.world.rewind(cursor)
        self.retry(self.calls[-1:])

    def pass_time(self):
        places = {self.random.choice([*PEOPLE, "you"]): self.random.choice(PLACES)}
        time = self.world.status().time + self.random.uniform(0, 3000)
        assert time - 1800 < self.world.sync(time, places=places).time <= time
        self.state = state_of(self.world)


def state_of(world):
    return world.digest(), world.status().actions, dict(world.names)


def loaded(db, world):
    slot = io.BytesIO()
    world.export(slot), slot.seek(0)
    return db.import_(slot, name=unique_name())


@pytest.mark.parametrize("game", range(GAMES))
def test_every_verb_takes_effect_and_no_refusal_or_retry_does(db, pytestconfig, game):
    random = Random(seed := pytestconfig.getoption("--play-seed") + game)
    player = Watched(db.init(VILLAGE, name=unique_name(), seed=seed), random)
    player.do.set("gold", 0), player.do.arrive({"you": "inn"})  # which find nothing to do
    for move in range(1, MOST_MOVES):
        if not (untried := sorted(COMMANDS.keys() - player.effective)) and move > LEAST_MOVES:
            break
        with suppress(InputError):
            verb = random.choice(untried if untried and move % 3 else [*COMMANDS])
            actions(player, random)[verb]()
        if move % 6 == 0:
            player.pass_time()
        if move % 25 == 0:
            player.quickload()
        if move % 60 == 0:
            player.go_on_in(player.world.fork(unique_name()))
    assert untried == [], "these were always refused, or never changed anything"
    assert player.refusals > 5
    player.go_on_in(loaded(db, player.world))
    world = player.world
    assert [check for check in world.verify().checks if not check.passed] == []
    replay = world.replay(VILLAGE, unique_name())
    assert replay.skipped == []
    player.go_on_in(db.open(replay.world))
