"""Hold a made case to the detective's own deduction, before any world is made of it."""

from collections.abc import Iterator

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.schedule import start_of
from kgsim.core.ids import UNMASKING
from kgsim.core.wording import UNKNOWN
from kgsim.detective import evidence
from kgsim.detective.deduction import deduce
from kgsim.detective.evidence import Brief, Fact, Source, Statement
from kgsim.detective.notebook import hour_in
from kgsim.records.seeding import Murder
from kgsim.seeding.mystery.casebook import CASE, MURDER


def is_fair(content: Content, plot: Murder) -> bool:
    """It must stand whole, and without any one source."""
    brief, found = Brief((*plot.suspects,), takes_all_three=True), [*statements(content)]
    whole = deduce(brief, found)
    if (whole.culprit, whole.is_firm) != (plot.killer, True):
        return False
    # To lose a source takes at most one from anyone's doubt.
    least, next_least, *_ = sorted(theory.doubt for theory in whole.theories.values())
    return next_least - least > 1 or all(
        deduce(brief, [one for one in found if one.source != lost]).culprit == plot.killer
        for lost in sorted({one.source for one in found})
    )


def statements(content: Content) -> Iterator[Statement]:
    """All that the lines and the documents say of the case."""
    for line in content.lines.values():
        for speaker in content.people(line.speaker or ()) if line.grants else ():
            for claim, grant in line.grants.items():
                facts = _facts(content, claim, grant.slots, speaker)
                yield from (Statement(Source("person", speaker), fact) for fact in facts)
    for id, paper in content.documents.items():
        for claim, grant in paper.grants.items():
            source, is_weak = Source("thing", paper.name or id), grant.grade == "suspects"
            facts = _facts(content, claim, grant.slots, None)
            yield from (Statement(source, fact, is_weak) for fact in facts)


def _facts(
    content: Content, claim: str, stated: dict[str, str], speaker: str | None
) -> Iterator[Fact]:
    event = next((event for event in content.events if event.id == claim), None)
    slots = dict(event.slots) if event else {}
    if event and speaker:
        slots |= dict.fromkeys(event.unseen, UNKNOWN) | event.saw.get(speaker, {})
    slots = {name: value for name, value in (slots | stated).items() if value != UNKNOWN}
    if claim == MURDER:
        yield from [evidence.Naming(slots["perpetrator"])] if "perpetrator" in slots else ()
        yield from [evidence.Scene(slots["place"])] if "place" in slots else ()
        hour = hour_in(slots.get("hour", ""), content.start)
        yield from [] if hour is None else [evidence.Hour(hour)]
    elif event and event.kind == UNMASKING:
        yield evidence.Unmasking(slots["person"], slots["persona"])
    elif span := content.whereabouts.get(claim):
        yield evidence.Placing(span.person, span.place, start_of(span.starts)[1], span.lasts or 0)
    elif shown := content.cases[CASE].shows.get(claim):
        who = slots["person"] if event else content.facts[claim].about[0]
        yield evidence.Having(who, shown.removeprefix("no_"), not shown.startswith("no_"))
