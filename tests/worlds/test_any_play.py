"""Whatever a game does, the world stays sound, and can be cut off, saved and replayed."""

import io
from contextlib import suppress
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from kgsim import InputError, KgsimError
from kgsim.authoring.models.commands import COMMANDS
from tests.conftest import WORLDS, unique_name
from tests.playing import PEOPLE, PLACES, actions

SOURCE = WORLDS / "busy-village.yaml"


def test_any_mix_of_verbs_steps_and_saves_verifies_and_replays(db):
    class Play(RuleBasedStateMachine):
        @initialize(seed=st.integers(0, 9))
        def begin(self, seed):
            self.world = db.init(SOURCE, name=unique_name(), seed=seed)

        @rule(
            verbs=st.lists(st.sampled_from(list(COMMANDS)), min_size=3, max_size=6),
            luck=st.integers(),
        )
        def act(self, verbs, luck):
            for verb in verbs:
                with suppress(InputError):
                    actions(self.world, Random(luck))[verb]()

        @rule(
            seconds=st.floats(0, 7200),
            places=st.dictionaries(st.sampled_from(PEOPLE), st.sampled_from(PLACES), max_size=3),
        )
        def sync(self, seconds, places):
            time = self.world.status().time + seconds
            assert time - 1800 < self.world.sync(time, places=places).time <= time

        @rule()
        def save_and_load(self):
            slot, digest = io.BytesIO(), self.world.digest()
            self.world.export(slot), slot.seek(0)
            self.world = db.import_(slot, name=unique_name())
            assert self.world.digest() == digest

        def teardown(self):
            if world := vars(self).get("world"):
                assert [check for check in world.verify().checks if not check.passed] == []
                replay = world.replay(SOURCE, unique_name())
                assert (replay.skipped, db.open(replay.world).digest()) == ([], world.digest())

    run_state_machine_as_test(Play, settings=settings(max_examples=4, stateful_step_count=14))


@pytest.mark.parametrize(
    "verb",
    [
        "add",
        "alter",
        "announce",
        "arrive",
        "brief",
        "hush",
        "patch",
        "promote",
        "remove",
        "restore",
        "set",
    ],
)
def test_a_failure_after_any_statement_of_a_verb_leaves_the_world_and_its_handle_as_they_were(
    db, verb, monkeypatch
):
    world, undisturbed = (db.init(SOURCE, name=unique_name()) for _ in range(2))
    for own in (world, undisturbed):
        own.step()
        own.do.brief(PEOPLE, "theft")
        for who in ("fay", "rook", "eli") if verb == "restore" else ():
            own.do.remove(who)
    actions(undisturbed, Random(3))[verb]()
    failed = set()

    def fail(name, summary):
        if name not in failed and "actions/record" in {name, *ran}:
            failed.add(name)
            ran.clear()
            raise KgsimError("cut short")
        ran.append(name)

    with monkeypatch.context() as patch:
        patch.setattr(db._store, "observer", fail)
        while True:
            ran = []
            with suppress(KgsimError):
                actions(world, Random(3))[verb]()
                break
            assert not ran, "it was refused"
    assert len(failed) >= 2
    assert world.step(2).log == undisturbed.step(2).log
    assert world.digest() == undisturbed.digest()
