"""A player talks to an NPC, asks them something, or listens in."""

from collections.abc import Mapping

from kgsim.actions import reach
from kgsim.actions.act import Act
from kgsim.authoring.models.dialogue import Line
from kgsim.core.errors import InputError
from kgsim.core.ids import place_claim
from kgsim.core.matching import match
from kgsim.core.shell import command
from kgsim.definition.dialogue import claims_of, is_wording
from kgsim.reads import lookup
from kgsim.reads.definition import definition_of
from kgsim.rules.dialogue import utterance
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.tick.speaking import Pair, encounters, utter


def talk(act: Act, npc: str, line: str | None, player: str | None) -> None:
    world, names = act.world, act.world.names
    npc, player = _face_to_face(act, npc, player)
    script = definition_of(world, act.transaction).script
    lines = script.lines_of(npc)
    if line is not None:
        line = match(line, {id: id for id in sorted(script.lines)}, "line")
        if line not in lines or is_wording(lines[line]):
            raise InputError(
                f"{names[npc]} cannot be made to say '{line}'. See `{command('lines', npc)}`."
            )
    encounter = _encounter(act, npc, player, lines)
    if line and (blockers := [text for _, text in encounter.blockers(line, lines[line])]):
        raise InputError(f"{names[npc]} cannot say '{line}' now. {' '.join(blockers)}")
    act.record(
        "talk", f"Had {names[player]} talk to {names[npc]}", npc=npc, line=line, player=player
    )
    if id := line or encounter.best({id: own for id, own in lines.items() if "talk" in own.cue}):
        said = utterance.of_line(encounter, id, lines[id], act.course.stamp)
    else:
        said = _refusal(encounter, script.phrases.nothing_to_say)
    utter(act.phases, [(act.course, [said])])


def ask(act: Act, npc: str, topic: str, player: str | None) -> None:
    world, names = act.world, act.world.names
    npc, player = _face_to_face(act, npc, player)
    sort, topic = lookup.topic(world, topic)
    for place in world.roster["places"]:
        if topic in (place, place_claim(place)):
            reach.must_know_of(act, player, place)
    script = definition_of(world, act.transaction).script
    lines = {id: line for id, line in script.lines_of(npc).items() if "ask" in line.cue}
    encounter = _encounter(act, npc, player, lines)
    lines = {id: line for id, line in lines.items() if topic in encounter.topics(line)}
    text = f"Had {names[player]} ask {names[npc]} about {names.get(topic, topic)}"
    act.record("ask", text, npc=npc, topic=topic, player=player)
    if id := encounter.best({id: own for id, own in lines.items() if not encounter.is_empty(own)}):
        said = [utterance.of_line(encounter, id, lines[id], act.course.stamp)]
    elif encounter.row["rattled"]:
        said = []
    else:
        given = {"world": act.course.parameters("actions/answers"), "teller": npc, "holder": player}
        rows = act.run(
            "actions/answers", **given, type=sort, topic=topic, most=world.rules["max_items"]
        )
        said = [utterance.of_item(encounter, script.phrases.answer, row["item"]) for row in rows]
    # Not knowing and not telling sound the same.
    utter(
        act.phases,
        [(act.course, said or [_refusal(encounter, script.phrases.no_answer)])],
    )


def listen(act: Act, stop: bool, player: str | None) -> None:
    player = lookup.player(act.world, player)
    act.living(player, awake=True)
    text = f"Had {act.world.names[player]} {'stop listening' if stop else 'listen in'}"
    act.record("listen", text, stop=stop, player=player)
    act.run("actions/listen", who=player, listening=not stop)


def _refusal(encounter: Encounter, phrase: str) -> utterance.Utterance:
    stressed = encounter.definition.script.phrases.too_stressed
    return utterance.of_phrase(encounter, stressed if encounter.row["rattled"] else phrase)


def _face_to_face(act: Act, npc: str, player: str | None) -> tuple[str, str]:
    npc, player = lookup.person(act.world, npc), lookup.player(act.world, player)
    act.together(player, npc)
    if npc in act.world.players:
        raise InputError(f"{act.world.names[npc]} is a player, and speaks only by `kgsim do tell`.")
    return npc, player


def _encounter(act: Act, npc: str, player: str, lines: Mapping[str, Line]) -> Encounter:
    claims = [claim for line in lines.values() for claim in claims_of(line)]
    return encounters(act.phases, [Pair(act.course, npc, player, claims)])[0]
