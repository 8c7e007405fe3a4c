"""Many people at once: the roster, the recap, factions, the ledger, and why someone acted."""

from kgsim import Cause, Chain, Charge, Faction, Obligation, Person, Recap, RecapEntry
from kgsim.core.clock import format_moment
from kgsim.core.wording import subject

from ..terminal import Piece, below, count, heading, plain, say, show_table
from . import chains
from .words import Names, people, percent


def where(person: Person, names: Names) -> str:
    if not person.present:
        return "not in the world"
    if not person.alive:
        return "dead"
    place = f"at {names[person.place]}" if person.place else "nowhere"
    return f"asleep {place}" if person.asleep else place


def roster(found: list[Person], names: Names) -> None:
    toward = next((person.toward for person in found if person.toward), None)
    headers = ["Who", "Where", "State", f"To {names.get(toward or '', 'strangers')}", "Intent"]
    show_table(headers, (_line(person, names) for person in found), wrap=(1, 2, 4))


def _line(person: Person, names: Names) -> list[Piece]:
    place = names.get(person.place or "", "nowhere") if person.alive else "dead"
    if person.player or not person.alive:
        return [person.name, place, "", "", ""]
    state = [person.state, person.band, person.mood, *[person.tier] * (person.tier != "active")]
    intent = person.intent
    aim = f"{intent.verb} {names.get(intent.target or '', '')}".strip()
    is_routine = intent.source == "state" and intent.verb == person.state
    why = f": {intent.reason}" if intent.source in ("interrupt", "state") else f" ({intent.source})"
    return [
        person.name,
        place,
        ", ".join(state),
        person.breakpoint,
        "" if is_routine else aim + why,
    ]


def recap(found: Recap, names: Names) -> None:
    span = f"From {format_moment(found.since)} to {format_moment(found.until)}"
    toward = names.get(found.toward or "", "strangers")
    if not found.people:
        return say(f"{span}, nobody's stance toward {toward} shifted, and nothing is pending.")
    say(f"{span}, toward {toward}:")
    return show_table(["", ""], ([names[e.npc], _entry(e, names)] for e in found.people))


def _entry(entry: RecapEntry, names: Names) -> Piece:
    lines = [f"{entry.breakpoint}, and was {entry.was}" if entry.was else entry.breakpoint]
    lines += [_owed(owed, names) for owed in entry.obligations]
    lines += [chain(entry.chain, names)] if entry.chain else []
    return plain((lines[0], "bold" if entry.was else ""), *map(below, lines[1:]))


def chain(found: Chain, names: Names) -> str:
    steps = (f"{s.verb} ({'done' if s.done else format_moment(s.at)})" for s in found.steps)
    return f"{found.kind} toward {names[found.target]}: {', then '.join(steps)}"


def ledger(found: list[Obligation], names: Names) -> None:
    if not found:
        return say("Nobody owes anything.")
    rows: list[list[Piece]] = [
        [(owed.id, "cyan"), owed.outcome or "open", _owed(owed, names)] for owed in found
    ]
    return show_table(["", "", ""], rows)


def _owed(owed: Obligation, names: Names) -> str:
    debtor, creditor = names[owed.debtor], names[owed.creditor]
    owes = f"{subject(debtor, 'owes')} {creditor}"
    debt = f"{owes}: a {owed.kind} of weight {owed.magnitude}"
    is_described = owed.description not in (owes, f"{debtor} owes {creditor}")
    return f"{debt} ({owed.description})" if is_described else debt


def factions(found: list[Faction], names: Names) -> None:
    if not found:
        say("This world has no factions. Add some under 'factions'.")
    for number, faction in enumerate(found):
        if number:
            say()
        standing = (
            f"; standing of {names[faction.toward]} {faction.standing:+g}" if faction.toward else ""
        )
        size = count(len(faction.members), "member")
        say((faction.name, "bold"), f": {size}; alert {faction.alert}{standing}")
        for pressure in faction.pressures:
            by = f", put down to {names[pressure.by]}" if pressure.by else ""
            knowers = people(pressure.known_to, names, most=5)
            say(
                f"  pressure {pressure.amount} from ",
                (pressure.claim, "cyan"),
                f"{by}; known to {knowers}",
            )


def wanted(found: list[Charge], names: Names) -> None:
    if not found:
        say("They are not wanted for anything.")
    for charge in found:
        believers = people(charge.believers, names, most=5)
        text = (
            f" ({charge.kind}): harm {charge.harm}; blamed by {percent(charge.share)}: {believers}"
        )
        say((charge.claim, "cyan"), text)


def cause(found: Cause, names: Names) -> None:
    say((found.text, "bold"), f", on {format_moment(found.at)}.")
    say()
    for sentence in found.story:
        say(sentence)
    if found.chain:
        heading(f"How it reached them, from the event {found.origin}")
        chains.chain(found.chain, chains.as_it_was(found.claim, found.chain, found.truth), names)
