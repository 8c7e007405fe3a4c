"""Commit what NPCs say aloud: the words, any lie in them, and the claims that they pass on."""

from collections.abc import Mapping

from kgsim.rules.dialogue.utterance import Utterance
from kgsim.tick.effects import due
from kgsim.tick.learning import pass_on
from kgsim.tick.lies import invent
from kgsim.tick.state import Batch


def utter(batch: Batch, spoken: Mapping[int, list[Utterance]]) -> None:
    """The utterances are given by scope."""
    batch, speeches = batch.where(lambda world: spoken.get(world.scope)), []
    for world in batch:
        said = spoken[world.scope]
        world.tally.warnings += [warning for utterance in said for warning in utterance.warnings]
        for id, found in (
            (utterance.line, utterance.encounter) for utterance in said if utterance.line
        ):
            then, names = found.definition.script.lines[id].then, found.answers[id].names
            world.pending.effects += due(then, f"the line '{id}'", names, found.row["place"])
        for speech in (utterance.speech() for utterance in said if utterance.text is not None):
            world.speeches[world.stamp] += 1
            id = f"{world.stamp}/{world.speeches[world.stamp]}"
            speeches.append(speech | {"scope": world.scope, "id": id})
            people = {"npc": speech["listener"], "told_by": speech["speaker"]}
            batch.log(world.scope, speech | people | {"at": world.now})
    batch.run("tick/speak", speeches=speeches)
    invent(batch, {world.scope: [u.lie for u in spoken[world.scope] if u.lie] for world in batch})
    pass_on(batch, batch.rows(lambda world: (t for u in spoken[world.scope] for t in u.tellings())))
