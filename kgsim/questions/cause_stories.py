"""What lies behind a deed, told in order and in whole sentences."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from more_itertools import chunked

from kgsim.core.clock import format_moment
from kgsim.core.ids import WHERE
from kgsim.core.rows import Row, culprit_slots
from kgsim.core.wording import UNKNOWN, is_wrong, subject, word
from kgsim.records import Cause, Link
from kgsim.records.phrases import listed

_SOURCES = {
    "witnessed": "saw it",
    "discovered": "found the body",
    "document": "read of it",
    "background": "knew of it from the start",
    "institutional": "had been briefed",
    "implied": "inferred it",
    "reasoned": "thought it over",
    "lie": "made up a story",
}


class Matter(NamedTuple):
    """The claim that a deed came of, as it truly is."""

    claim: Row
    text: str
    at: int
    is_untrue: bool
    blamed: list[str]
    """Whom the doer blames for it, which may be someone whom they take a persona for."""
    doers: list[str]


def story(
    found: Cause, matter: Matter | None, names: Mapping[str, str], people: Mapping[str, str]
) -> list[str]:
    if not found.reasons and not found.chain:
        return ["No NPC decided on this. It was written in the world, or done by a player."]
    reasons = [reason.text for reason in reversed(found.reasons)]
    if not (matter and found.chain):
        return [*map(_stopped, reasons)]
    return [
        *_beginning(matter),
        _belief(found.chain, matter, names),
        *_errors(found, matter, names),
        *_consequences(reasons, names[found.chain[-1].holder]),
        *_verdict(found, matter, people),
    ]


def _stopped(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _beginning(matter: Matter) -> Iterator[str]:
    if matter.is_untrue:
        yield _stopped(f"It began with a story that was never true: {matter.text}")
    elif matter.claim["kind"] == "fact":
        yield _stopped(f"It began with a fact: {matter.text}")
    elif matter.claim["kind"] != WHERE:
        yield _stopped(f"It began on {format_moment(matter.at)}: {matter.text}")


def _belief(chain: Sequence[Link], matter: Matter, names: Mapping[str, str]) -> str:
    last = chain[-1]
    if last.told_by and (last.outcome in ("kept", "repeated") or last.holder in matter.doers):
        # A schemer acts on hearing what is being said, and knows better.
        return f'{names[last.holder]} heard {names[last.told_by]} say: "{last.text.rstrip(".")}."'
    if last.told_by:
        *others, teller = (names[link.told_by] for link in chain if link.told_by)
        how = f"{'overheard' if last.source == 'overheard' else 'heard of it from'} {teller}"
        if others:
            how += f", who had it {'from' if len(others) == 1 else 'by way of'} {listed(others)}"
    else:
        how = "did it" if last.did_it else _SOURCES[last.source]
    if last.text == matter.text and matter.claim["kind"] != WHERE:
        return f"{names[last.holder]} {how}{', and believed it' * bool(last.told_by)}."
    return f'{names[last.holder]} {how}, and believed: "{last.text.rstrip(".")}."'


def _errors(found: Cause, matter: Matter, names: Mapping[str, str]) -> Iterator[str]:
    """Where each wrong detail of the belief came in."""
    claim, held = matter.claim, found.chain[-1].slots
    # Whoever saw a thing before it was moved made no mistake.
    if matter.is_untrue or claim["kind"] == WHERE:
        return
    for slot, sort in zip(claim["slots"], claim["slot_types"], strict=True):
        if not is_wrong(held[slot], found.truth[slot]) or found.truth[slot] == UNKNOWN:
            continue
        first = next(link for link in found.chain if link.slots[slot] == held[slot])
        true, false = (word(slots[slot], sort, names) for slots in (found.truth, held))
        holder = names[first.holder]
        if first.source == "lie":
            yield f"{holder} had lied, and said {false} in place of {true}."
        elif first.told_by and first.changed == slot:
            teller = names[first.told_by]
            yield f"{teller} had garbled it in telling {holder}, so that {true} became {false}."
        elif first.source == "witnessed":
            yield f"{holder} had taken {true} for {false}."
        else:
            yield f"{holder} had {false} in place of {true}."


def _consequences(reasons: list[str], holder: str) -> Iterator[str]:
    """Two in a row that are about the believer make one sentence."""
    for is_theirs, run in groupby(reasons, lambda text: text.startswith(f"{holder} ")):
        for first, *rest in chunked(run, 2 if is_theirs else 1):
            yield _stopped(first + "".join(f", and{text.removeprefix(holder)}" for text in rest))


def _verdict(found: Cause, matter: Matter, people: Mapping[str, str]) -> Iterator[str]:
    """Only of real people, since a persona may hide the true culprit."""
    slots = [matter.claim["slots"][position] for position in culprit_slots(matter.claim)]
    doers = matter.doers
    named = dict.fromkeys([*(found.chain[-1].slots[slot] for slot in slots), *matter.blamed])
    wronged = [people[id] for id in named if id in people and id not in doers]
    if wronged and all(id in people for id in doers):
        who = subject(wronged[0], "is") if len(wronged) == 1 else f"{listed(wronged)} are"
        verdict = f"{who} innocent." if matter.blamed else f"{listed(wronged)} did not do it."
        yield f"But {verdict}" + f" It was {listed([people[id] for id in doers])}." * bool(doers)
