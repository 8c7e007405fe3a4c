"""A player talks to an NPC, asks them something, or listens in."""

from collections.abc import Mapping

from kgsim.actions import senses
from kgsim.actions.act import Act, handle
from kgsim.actions.questioning import notice
from kgsim.actions.tracking import recall_seeing
from kgsim.authoring.models.commands import Ask, Listen, Reply, Talk, WithNpc
from kgsim.authoring.models.dialogue import Line
from kgsim.authoring.models.mentions import changed
from kgsim.core.errors import Call, InputError
from kgsim.core.ids import SIGHTING, WHEREABOUTS, place_claim
from kgsim.core.matching import match
from kgsim.core.rows import Row
from kgsim.core.wording import subject
from kgsim.definition.dialogue import is_wording
from kgsim.fetching import lookup
from kgsim.fetching.directions import hushes
from kgsim.questions.wanted import wanted
from kgsim.rules.dialogue import utterance
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.view import telling
from kgsim.view.replies import replies

_OF_PLACE = (SIGHTING, WHEREABOUTS)


@handle.register
def talk(command: Talk, act: Act) -> None:
    npc, player = face_to_face(command, act)
    script, line, name = act.definition.script, command.line, act.names[npc]
    lines = script.lines_of(npc)
    if line is not None:
        line = match(line, {id: id for id in sorted(script.lines)}, "line")
        if line not in lines or is_wording(lines[line]):
            message = f"{name} cannot be made to say '{line}'."
            raise InputError(message, "See ", Call("lines", (npc,)), ".", code="line_blocked")
    encounter = act.encounter(npc, player, lines=lines)
    if line and (blockers := [text for _, text in encounter.blockers(line, lines[line])]):
        raise InputError(
            f"{name} cannot say '{line}' now. {' '.join(blockers)}", code="line_blocked"
        )
    act.record(changed(command, line=line), f"Had {act.names[player]} talk to {name}")
    cued = {
        id: known for id, known in lines.items() if (id == line if line else "talk" in known.cue)
    }
    act.utter(_best(act, encounter, cued) or refusal(encounter, "nothing_to_say"))


@handle.register
def say_back(command: Reply, act: Act) -> None:
    npc, player = face_to_face(command, act)
    if command.number > len(offered := replies(act.view(player), npc)):
        raise InputError(f"There is no reply {command.number} to give just now.", code="no_reply")
    chosen = offered[command.number - 1].reply
    act.record(command, f'Had {act.names[player]} say to {act.names[npc]}, "{chosen.text}"')
    line = act.definition.script.lines[chosen.line]
    encounter = act.encounter(npc, player, lines=[chosen.line])
    act.utter(_best(act, encounter, {chosen.line: line}) or refusal(encounter, "nothing_to_say"))


@handle.register
def ask(command: Ask, act: Act) -> None:
    world, names = act.world, act.names
    npc, player = face_to_face(command, act)
    if not act.abilities[npc].hears:
        senses.must_reach(act, player, npc)
    topic = lookup.topic(world, command.topic)
    for place in world.roster["places"]:
        if topic in (place, place_claim(place)):
            act.must_know_the_way(act.view(player), place)
    encounter = telling.facing(act.view(npc), player)
    lines = telling.lines_on(encounter, topic)
    about = "themselves" if topic == npc else names.get(topic, topic)
    text = f"Had {names[player]} ask {names[npc]} about {about}"
    if command.where and topic not in world.roster["people"] | world.roster["personas"]:
        raise InputError("Only a person can be asked after.")
    act.record(changed(command, topic=topic), text, exclude=None if command.where else {"where"})
    if command.where:
        lines = {id: line for id, line in lines.items() if _says_where(encounter, line, topic)}
        recall_seeing(act, npc, topic)
    line = reply(act, encounter, lines)
    items = [] if line else professed(act, encounter, topic, command.where)
    said = [line] if line else own_version(encounter, items)
    # Not knowing and not telling sound the same.
    claims = (item["believed_claim"] for item in items)
    has_spoken = any(map(encounter.has_said, lines)) or encounter.has_said_on(topic, *claims)
    key = "told_already" if has_spoken else "about_myself" if topic == npc else "no_answer"
    if not said and _blames_them_openly(act, encounter, items):
        key = "reproach"
    act.utter(*said or [refusal(encounter, key)])
    notice(act, npc, player, topic)


def _blames_them_openly(act: Act, encounter: Encounter, items: list[Row]) -> bool:
    """For one of these, which is no secret. Someone who is afraid of them lets nothing on."""
    npc, asker = encounter.speaker, encounter.regard
    theirs = {
        item["believed_claim"]
        for item in items
        if item["claim"]["culprit"] is not None and not (item["is_cover"] or item["is_mum"])
        if asker in encounter.believed(item["claim"], item["values"]).values()
    }
    if not theirs or asker not in act.names or encounter.stance(asker, with_fear=True) == ["fear"]:
        return False
    theirs &= {charge.claim for charge in wanted(act.world, asker, npc, None)}
    theirs -= {*(encounter.row["state"]["never_reveals"] or ())}
    quiet = hushes(act.world, act.now, act.batch.transaction)
    theirs -= {hush["claim"] for hush in quiet if npc in (hush["people"] or [npc])}
    claims = act.encounter(npc, encounter.listener, theirs).claims.values()
    return any(claim["sensitivity"] == "public" for claim in claims)


@handle.register
def listen(command: Listen, act: Act) -> None:
    player = command.actor
    act.living(player, awake=True)
    act.record(
        command, f"Had {act.names[player]} {'stop listening' if command.stop else 'listen in'}"
    )
    act.run("actions/listen", who=player, listening=not command.stop)


def reply(act: Act, encounter: Encounter, lines: Mapping[str, Line]) -> utterance.Utterance | None:
    return _best(
        act, encounter, {id: one for id, one in lines.items() if not encounter.is_empty(one)}
    )


def _best(act: Act, encounter: Encounter, lines: Mapping[str, Line]) -> utterance.Utterance | None:
    """A line that only words what it is about needs something that they would tell of that."""
    items = {
        id: item
        for id, line in lines.items()
        for topic in (line.about if is_wording(line) else ())
        for item in professed(act, encounter, topic)[:1]
        if item["would_tell"]
    }
    id = encounter.best(
        {id: one for id, one in lines.items() if id in items or not is_wording(one)}
    )
    if id in items:
        return utterance.of_item(encounter, "answer", items[id], id)
    return utterance.of_line(encounter, id, lines[id], act.state.stamp) if id else None


def professed(act: Act, encounter: Encounter, topic: str, where: bool = False) -> list[Row]:
    """As much as fits in one answer."""
    found = telling.professed(act.view(encounter.speaker), encounter, topic)
    fitting = [item for item in found if not where or item["claim"]["kind"] in _OF_PLACE]
    return fitting[: act.world.rules["max_items"]]


def _says_where(encounter: Encounter, line: Line, person: str) -> bool:
    claims = (encounter.claims[id] for id in line.grants.keys() & encounter.claims.keys())
    return any(claim["kind"] in _OF_PLACE and person in claim["truth"] for claim in claims)


def own_version(encounter: Encounter, items: list[Row]) -> list[utterance.Utterance]:
    """What someone would say of those, from their beliefs alone."""
    told = enumerate(item for item in items if item["would_tell"])
    return [utterance.of_item(encounter, "also" if n else "answer", item) for n, item in told]


def refusal(encounter: Encounter, key: str) -> utterance.Utterance:
    return utterance.of_phrase(encounter, "too_stressed" if encounter.is_rattled else key)


def face_to_face(command: WithNpc, act: Act) -> tuple[str, str]:
    act.together(command.actor, command.npc)
    if command.npc in act.world.players:
        message = f"{subject(act.names[command.npc], 'is')} a player."
        raise InputError(message, "A player speaks only by ", Call("do tell"), ".")
    senses.must_reach(act, command.npc, command.actor)
    return command.npc, command.actor
