"""What can ever come about in a town, as a fixed point, and the missing link of all that cannot."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from kgsim.authoring.document import Fault
from kgsim.authoring.models.conditions import PLAYER
from kgsim.lint.learning import belief_test
from kgsim.lint.needs import ANYONE, Thing, is_met, lacking, things_in
from kgsim.lint.requirements import Requirements

SECTIONS = {"line": "lines", "document": "documents", "event": "events", "reaction": "reactions"}
_NEVER = {
    "line": "The line '{id}' can never be said",
    "document": "The document '{id}' can never be examined",
    "event": "The event '{id}' can never happen",
    "reaction": "The reaction '{id}' can never come about",
    "verdict": "A player can never prove the case '{id}'",
}
_WORDS = {
    "line": "the line '{id}'",
    "saying": "the line '{id}'",
    "document": "the document '{id}'",
    "shown": "the document '{id}'",
    "carries": "{who} to carry '{id}'",
    "event": "the event '{id}'",
    "sight": "a player to see '{id}'",
    "reaction": "the reaction '{id}'",
    "verdict": "the case '{id}' to be proved",
    "place": "a way into '{id}'",
    "presence": "a player at '{id}'",
    "access": "the access tier '{id}'",
    "gossip": "talk of '{id}'",
    "caught": "'{id}' to be caught in a lie",
    "tie": "the {id} of {who} to be {test}",
    "variable": "'{id}' to be {test}",
    "belief": "{who} to know '{id}'",
}
_SOURCES = {"witnessed": "their own eyes", "document": "a document", "confessed": "a confession"}
_ENDS = {
    "access": "which no player holds",
    "belief": "which nothing gives them",
    "sight": "which none can",
}
_MOST_LINKS = 4


def authored(requirements: Requirements) -> list[Thing]:
    content = requirements.content
    ids: dict[str, Iterable[str]] = {
        "line": content.lines,
        "document": content.documents,
        "event": requirements.events,
        "reaction": content.reactions,
        "verdict": content.cases,
    }
    return [Thing(kind, id) for kind, of_kind in ids.items() for id in of_kind]


def behind(requirements: Requirements, roots: Iterable[Thing]) -> list[Thing]:
    """These, and all that they may need."""
    found = dict.fromkeys(roots)
    waiting = [*found]
    for thing in waiting:
        for part in things_in(requirements.of(thing)):
            if part not in found:
                found[part] = None
                waiting.append(part)
    return waiting


def reachable(
    requirements: Requirements, roots: Iterable[Thing], without: Collection[Thing] = ()
) -> set[Thing]:
    waiting, found, users = behind(requirements, roots), set[Thing](), defaultdict(list)
    for thing in waiting:
        for part in things_in(requirements.of(thing)):
            users[part].append(thing)
    while waiting:
        thing = waiting.pop()
        if (
            thing not in found
            and clue_of(thing) not in without
            and is_met(requirements.of(thing), found)
        ):
            found.add(thing)
            waiting += users[thing]
    return found


def clue_of(thing: Thing) -> Thing:
    """Whoever says it, it is one line."""
    return Thing("line", thing.id) if thing.kind == "saying" else thing


def dead_content(requirements: Requirements) -> dict[Thing, Fault | None]:
    """Each line, document, event, reaction and case, with a fault if it is out of reach."""
    things, faults = authored(requirements), dict[Thing, Fault | None]()
    found = reachable(requirements, things)
    positions = {id: n for n, id in enumerate(requirements.events)}
    for thing in things:
        key = positions[thing.id] if thing.kind == "event" else thing.id
        faults[thing] = None
        if thing not in found:
            message = never(requirements, thing, found)
            fix = "Mend that link, or take it out."
            faults[thing] = Fault((SECTIONS.get(thing.kind, "cases"), key), message, fix, True)
    return faults


def never(
    requirements: Requirements, dead: Thing, found: Collection[Thing], most: int = _MOST_LINKS
) -> str:
    return (
        f"{_NEVER[dead.kind].format(id=dead.id)}: {_missing_link(requirements, dead, found, most)}"
    )


def _missing_link(
    requirements: Requirements, dead: Thing, found: Collection[Thing], most: int
) -> str:
    said, seen, thing = [worded(dead)], {dead}, dead
    while parts := [*_out_of_reach(requirements, thing, found, seen)]:
        # What the writer wrote says more than that there is no talk of it.
        thing = min(
            parts, key=lambda part: (part in seen, part.kind in _ENDS, part.kind == "gossip")
        )
        if thing in seen or worded(thing) in said[:-1]:
            said.append(f"{worded(thing)} in turn")
            break
        seen.add(thing)
        said += [worded(thing)] * (worded(thing) != said[-1])
    else:
        said[-1] += f", {_ENDS.get(thing.kind, 'which nothing brings about')}"
    links = said[1:]
    if len(links) > most:
        links[most - 1 :] = [f"{links[most - 1]}, which is out of reach too"]
    return f"it needs {', which needs '.join(links)}." if links else "nothing brings it up."


def _out_of_reach(
    requirements: Requirements, thing: Thing, found: Collection[Thing], seen: set[Thing]
) -> Iterator[Thing]:
    for part in lacking(requirements.of(thing), found):
        # That nobody else knows it either is no news, and nor is that the player could tell them.
        is_told_back = part.kind == "belief" and part.id == thing.id and thing.who != PLAYER
        if thing.kind != "belief" or not (
            part.kind == "gossip"
            or (is_told_back and any(earlier._replace(test="") == part for earlier in seen))
        ):
            yield part


def worded(thing: Thing) -> str:
    who = {PLAYER: "a player", ANYONE: "someone"}.get(thing.who, f"'{thing.who}'")
    text = _WORDS[thing.kind].format(id=thing.id, who=who, test=thing.test)
    sources = belief_test(thing).source if thing.kind == "belief" else []
    ways = " or ".join(_SOURCES.get(source, f"the source '{source}'") for source in sources)
    return f"{text} from {ways}" if ways else text
