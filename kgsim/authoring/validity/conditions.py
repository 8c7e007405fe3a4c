"""What is wrong with conditions, effects and cases, beyond unknown ids."""

from collections.abc import Iterator

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models import commands
from kgsim.authoring.models.cases import ACCUSED, ACCUSER, Case
from kgsim.authoring.models.conditions import (
    DEEDS,
    LISTENER,
    ONLY_IN_LINES,
    PLAYER,
    SIGN,
    SPEAKER,
    Condition,
)
from kgsim.authoring.models.effects import Effects
from kgsim.authoring.models.mentions import changed, mentions
from kgsim.authoring.models.reactions import WHO, Reaction
from kgsim.authoring.models.values import MOODS, Section
from kgsim.authoring.models.variables import added
from kgsim.authoring.validity.id_index import IdIndex, Known
from kgsim.authoring.validity.references import is_bound_name
from kgsim.core.errors import suggest

IN_A_LINE = {SPEAKER, LISTENER, PLAYER}
_CHECKED_APART = ("when", "then")


def faults(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    for id, line in content.lines.items():
        yield from condition(index, line.requires, ("lines", id, "requires"), IN_A_LINE)
        names = IN_A_LINE | line.requires.binds()
        yield from _names(index, line, ("lines", id), set(), but_for=("requires", "then"))
        yield from _effects(index, line.then, ("lines", id, "then"), names)
    for id, paper in content.documents.items():
        yield from condition(index, paper.when, ("documents", id, "when"), {PLAYER})
        yield from _names(index, paper, ("documents", id), set())
    for path, event in content.all_events():
        yield from condition(index, event.when, (*path, "when"), {PLAYER})
        names = {PLAYER} | event.when.binds()
        yield from _names(index, event, path, names if event.waits else set())
        yield from _effects(index, event.then, (*path, "then"), names)
    for path, reaction in content.all_reactions():
        names = bound_in(reaction)
        yield from condition(index, reaction.when, (*path, "when"), names)
        yield from _names(index, reaction, path, names)
        yield from _effects(index, reaction.then, (*path, "then"), names)
    for id, case in content.cases.items():
        yield from _case(index, case, ("cases", id))
    for id, ending in content.endings.items():
        yield from condition(index, ending.when, ("endings", id, "when"), {PLAYER})
        if not (ending.when.stated() or index.is_cast):
            yield Fault(("endings", id, "when"), "This tests nothing.", "Give it a test.")


def bound_in(reaction: Reaction) -> set[str]:
    in_slots = {value for value in reaction.slots.values() if value.startswith(SIGN)}
    return {WHO, PLAYER, *in_slots, *reaction.when.binds()}


def condition(index: IdIndex, whole: Condition, path: Path, given: set[str]) -> Iterator[Fault]:
    """`given` are the names that its place in the content binds."""
    yield from _names(index, whole, path, given | whole.inner_names(), but_for=())
    holders = (index.content.everyone | index.content.places).values() if whole.stated() else ()
    for steps, part in whole.parts():
        here = (*path, *steps)
        if steps and not part.stated():
            yield Fault(here, "This tests nothing.", "Give it a test, or remove it.")
        if part.delay and not part.after:
            yield Fault((*here, "delay"), "A delay counts from an event.", "Add 'after'.", True)
        if part.toward and not any(getattr(part, key) for key in DEEDS):
            fix = "Add 'turns', 'begins' or 'does'."
            yield Fault((*here, "toward"), "Nothing here has a target.", fix, True)
        for key in (key for key in part.stated() if key in ONLY_IN_LINES and SPEAKER not in given):
            fix = "Say whose it is, with 'knows' or 'regards'."
            yield Fault(
                (*here, key), f"'{key}' is only for lines, which have a speaker.", fix, True
            )
        for name in sorted(part.binds() - given):
            if (fix := suggest(name, given - {PLAYER})).startswith("Did"):
                yield Fault(here, f"'{name}' would be a new name, which fits anyone.", fix)
        if part.tags:
            tags = {*MOODS, *index.content.traits, *(t for holder in holders for t in holder.tags)}
            yield from Known("tag, trait or mood", tags).check_list(part.tags, (*here, "tags"))
        for key, who, test in part.beliefs():
            where = (*here, key, who, getattr(part, key)[who].index(test), "slots")
            if kind := index.kind_of_news(test.claim, path):
                yield from Known("slot", kind.slots).check_keys(test.slots, where)


def _names(
    index: IdIndex,
    section: Section,
    path: Path,
    bound: set[str],
    but_for: tuple[str, ...] = _CHECKED_APART,
) -> Iterator[Fault]:
    for found in mentions(section):
        is_a_name = found.sort not in ("prose", "message") and is_bound_name(index, found.id)
        if not is_a_name or found.id in bound or found.path[0] in but_for:
            continue
        slot = index.slot_of(found) if found.sort == "value" else None
        if found.sort == "word" or (found.sort == "value" and (not slot or slot.type == "text")):
            continue  # such as a sum of money
        if found.id == SPEAKER and isinstance(found.within, Condition):
            fix = "Only a line has a speaker. Say whose it is, as in {ada: ...}."
        elif not (fix := suggest(found.id, bound)).startswith("Did"):
            fix = "Bind it first, in the slots of a belief."
            fix += f" The names here are {', '.join(sorted(bound))}." * bool(bound)
        message = f"Nothing gives '{found.id}' a value here."
        yield Fault((*path, *found.path), message, fix, found.in_key)


def _effects(index: IdIndex, effects: Effects, path: Path, names: set[str]) -> Iterator[Fault]:
    for number, effect in effects.items():
        here, actions = (*path, number), list(effect.commands())
        yield from condition(index, effect.when, (*here, "when"), names)
        yield from _names(index, effect, here, names | effect.when.binds())
        if len(actions) != 1 and not index.is_cast:
            yield Fault(here, "An effect does one action.", "List each by itself, after a dash.")
        for command in actions:
            kind, paper = None, index.content.documents.get(getattr(command, "document", ""))
            moves = isinstance(command, commands.Handling) and command.verb != "destroy"
            if moves and paper and paper.fixed:
                where = (*here, command.verb, "document")
                yield Fault(where, "This document cannot be moved.", "Remove its 'fixed'.")
            if problem := _cannot_be_done(index, command):
                yield Fault((*here, command.verb), *problem)
            if isinstance(command, commands.Event):
                kind = index.content.claim_kinds.get(command.kind)
            elif isinstance(command, commands.WithSlots):
                kind = index.kind_told(command, path)
            if kind:
                slots = getattr(command, "slots", {})
                yield from Known("slot", kind.slots).check_keys(
                    slots, (*here, command.verb, "slots")
                )


def _cannot_be_done(index: IdIndex, command: commands.Command) -> tuple[str, str] | None:
    content = index.content
    match command:
        case commands.Vote(id=id) if id in content.cases and not content.cases[id].vote:
            return f"The case '{id}' has no jury.", "Give it a 'vote'."
        case commands.AddTo(name=id) if added(content.variables.get(id, "0"), "0") is None:
            return f"The variable '{id}' is not a number.", "Start it at one, such as 0."
    return None


def _case(index: IdIndex, case: Case, path: Path) -> Iterator[Fault]:
    names = {ACCUSED, ACCUSER, PLAYER}
    yield from condition(index, case.proof, (*path, "proof"), names)
    yield from condition(index, case.decides, (*path, "decides"), names)
    yield from _effects(index, case.then, (*path, "then"), names)
    yield from _effects(index, case.otherwise, (*path, "otherwise"), names)
    yield from _names(index, changed(case, otherwise={}), path, set(), ("proof", "decides", "then"))
    if case.decides.stated() and not case.judge and not index.is_cast:
        yield Fault((*path, "decides"), "Nobody is there to decide it.", "Add a 'judge'.", True)
    for id, fact in index.content.facts.items():
        if id in case.shows and not (fact.about or index.is_cast):
            message = f"The fact '{id}' is about nobody, so it shows nothing."
            yield Fault((*path, "shows", id), message, "Give it an 'about'.", True)
    if kind := index.kind_of(case.claim, path):
        if case.slot:
            yield from Known("slot of type npc", kind.people).check(case.slot, (*path, "slot"))
        elif not kind.culprit:
            message = f"The kind of '{case.claim}' names no culprit."
            yield Fault(
                (*path, "claim"), message, "Give the kind a 'culprit', or the case a 'slot'."
            )
    if (
        first := min(i for i, other in index.content.cases.items() if other.claim == case.claim)
    ) != path[1]:
        message = f"The case '{first}' is about that claim too."
        yield Fault((*path, "claim"), message, "Keep one case for each claim.")
