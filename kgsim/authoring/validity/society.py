"""What is wrong with reactions, offices and waiting events, beyond unknown ids."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.models.claims import Event
from kgsim.authoring.models.conditions import SIGN
from kgsim.authoring.models.schedule import Schedule, start_of
from kgsim.authoring.validity.conditions import bound_in
from kgsim.authoring.validity.id_index import IdIndex, Known
from kgsim.core.wording import GAP


def faults(index: IdIndex) -> Iterator[Fault]:
    content = index.content
    for path, reaction in content.all_reactions():
        yield from _daily(reaction.schedule, path)
        if kind := index.kind_of_news(reaction.to, path):
            yield from Known("slot", kind.slots).check_keys(reaction.slots, (*path, "slots"))
        bound = {name.removeprefix(SIGN) for name in bound_in(reaction)}
        for gap in GAP.findall(reaction.text or "") if not index.is_cast else ():
            yield from Known("gap", {*bound, *index.gaps, *content.variables}).check(
                gap, (*path, "text")
            )
    for id, office in content.offices.items():
        yield from _daily(office.schedule, ("offices", id))
        if office.holder in office.succession:
            message = f"'{office.holder}' holds this office already."
            yield Fault(("offices", id, "succession"), message, "Take them out of the line.")
    events = dict(content.all_events())
    for path, event in events.items():
        yield from _waiting(index, event, path)
    yield from _circular(events)
    if content.rules.modifiers.least > content.rules.modifiers.most:
        yield Fault(("rules", "modifiers", "least"), "least is above most.", "Raise most.")
    wavering = content.rules.breakpoints.get("wavering")
    if wavering and (wavering.when.stated() or wavering.or_when):
        message = "People waver when no other breakpoint matches."
        yield Fault(("rules", "breakpoints", "wavering", "when"), message, "Remove it.", True)


def _daily(schedule: Schedule, path: Path) -> Iterator[Fault]:
    for time in schedule:
        if start_of(time)[0]:
            message = "This schedule begins when the news comes, and so has no dates."
            yield Fault((*path, "schedule", time), message, "Give a time of day.", in_key=True)


def _waiting(index: IdIndex, event: Event, path: Path) -> Iterator[Fault]:
    kind = index.content.claim_kinds.get(event.kind)
    if event.at is None and not event.waits:
        yield Fault(path, "'at' is missing.", "Add it, or 'when' or 'every'.")
    if event.every and kind and kind.kills:
        yield Fault((*path, "every"), "Nobody dies twice.", "Remove it.", in_key=True)
    if event.times and not event.every:
        yield Fault((*path, "times"), "This event does not repeat.", "Add 'every'.", in_key=True)


def _circular(events: dict[Path, Event]) -> Iterator[Fault]:
    try:
        TopologicalSorter({e.id: e.when.after for e in events.values() if e.waits}).prepare()
    except CycleError as error:
        circle = error.args[1]
        path = next(path for path, event in events.items() if event.id == min(circle))
        message = f"These events wait for each other: {', '.join(sorted(set(circle)))}."
        yield Fault((*path, "when", "after"), message, "Let one of them come first.")
