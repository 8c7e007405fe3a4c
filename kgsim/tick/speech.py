"""Commit what NPCs say to players: the words, any lie in them, and the claims that they pass on."""

from collections.abc import Mapping

from kgsim.rules.dialogue.utterance import Utterance
from kgsim.tick.learning import pass_on
from kgsim.tick.lies import invent
from kgsim.tick.state import Batch


def utter(batch: Batch, spoken: Mapping[int, list[Utterance]]) -> None:
    """The utterances are given by scope."""
    batch, speeches = batch.where(lambda world: spoken.get(world.scope)), []
    for world in batch:
        said = spoken[world.scope]
        world.tally.warnings += [warning for utterance in said for warning in utterance.warnings]
        for number, speech in enumerate((u.speech() for u in said if u.text is not None), start=1):
            speeches.append(speech | {"scope": world.scope, "id": f"{world.stamp}/{number}"})
            people = {"npc": speech["listener"], "told_by": speech["speaker"]}
            batch.log(world.scope, speech | people | {"at": world.now})
    batch.write("tick/speak", speeches=speeches)
    invent(batch, {world.scope: [u.lie for u in spoken[world.scope] if u.lie] for world in batch})
    pass_on(batch, batch.rows(lambda world: (t for u in spoken[world.scope] for t in u.tellings())))
