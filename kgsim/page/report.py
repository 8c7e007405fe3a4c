"""The report: the page, with the answers that it would otherwise ask the service for."""

import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any

from more_itertools import map_reduce

from kgsim.core.progress import Progress
from kgsim.core.rows import Row
from kgsim.fetching import lookup
from kgsim.fetching.lookup import When
from kgsim.graph.store import Transaction
from kgsim.graph.stored import StoredWorld
from kgsim.page.packing import packed_page
from kgsim.questions import beliefs, history
from kgsim.questions.causes import cause
from kgsim.questions.contradictions import contradictions
from kgsim.questions.log import Filter, log_with_mentions
from kgsim.questions.people import people
from kgsim.questions.spread import spreads
from kgsim.questions.thoughts import thoughts
from kgsim.questions.why_not import why_not
from kgsim.records import Overview

# As text it takes a third more, and the page must stay under 5 MB.
_MOST_BYTES = 3_300_000
_FIRST_CLAIMS = 50
_MOST_ENTRIES = 3000
_MOST_CAUSES = 500
_MOST_PEOPLE = 200
_MOST_WHY_NOTS = 60
_MOST_THOUGHTS = 60

_Answer = tuple[tuple[str, ...], Any]
"""A question with what it is about, and the answer."""


def report_page(world: StoredWorld, claims: Sequence[str], at: When, progress: Progress) -> str:
    def read(transaction: Transaction) -> str:
        # A transaction for each of thousands of questions would cost more than they do.
        with world.store.reading_in(transaction):
            return _page(world, claims, at, progress)

    return world.store.read(read)


def _page(world: StoredWorld, claims: Sequence[str], at: When, progress: Progress) -> str:
    town = history.overview(world, at)
    chosen = list(dict.fromkeys(lookup.claim(world, typed)["claim"]["id"] for typed in claims))
    if chosen:
        listed = {headline.claim: headline for headline in town.claims}
        town = replace(town, claims=[listed[id] for id in chosen if id in listed])
    chosen = chosen or [headline.claim for headline in town.claims]
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as lines:
        for key, answer in _answers(world, town, chosen, progress):
            text = json.dumps(answer, default=vars, separators=(",", ":"))
            lines.write(f"{json.dumps(key)}\t{text}\n".encode())
            if packed.tell() > _MOST_BYTES and key[0] not in ("overview", "movements", "timeline"):
                break
    return packed_page(world.title, packed.getvalue())


def _answers(
    world: StoredWorld, town: Overview, claims: list[str], progress: Progress
) -> Iterator[_Answer]:
    """The most wanted come first, since a large world has no room for all."""
    time = town.status.time

    def rumors(first: int, last: int) -> Iterator[_Answer]:
        for done, found in enumerate(spreads(world, claims[first:last], time), start=first):
            progress("Gathering rumors", done, len(claims))
            yield ("spread", found.claim), found

    yield ("overview",), town
    yield ("movements",), history.movements(world, None, time)
    yield ("timeline",), (marks := history.timeline(world, None, time))
    yield from rumors(0, _FIRST_CLAIMS)
    yield ("log",), list(_log(world, town))
    reasoned = [mark.id for mark in marks if mark.kind not in ("event", "contradiction")]
    for id in reasoned[-_MOST_CAUSES:]:
        yield ("cause", id), cause(world, id)
    yield from _people(world, town, claims, progress)
    yield from rumors(_FIRST_CLAIMS, len(claims))


def _log(world: StoredWorld, town: Overview) -> Iterator[Row]:
    """The page filters it by what each entry mentions."""
    for entry, mentions in log_with_mentions(world, _MOST_ENTRIES, town.status.time, Filter()):
        ids = {key: sorted(world.names.keys() & mentions[key]) for key in ("npc", "place")}
        yield vars(entry) | {"mentions": ids | {"claim": [*filter(None, mentions["claim"])]}}


def _people(
    world: StoredWorld, town: Overview, claims: list[str], progress: Progress
) -> Iterator[_Answer]:
    time, ids = town.status.time, [person.id for person in town.people]
    yield ("ties",), history.ties(world, None, time)
    noticed = map_reduce(contradictions(world, None, time), lambda found: found.holder)
    yield from ((("contradictions", id), noticed.get(id, [])) for id in ids)
    yield from ((("npc", person.id), person) for person in people(world, None, None, time))
    if len(ids) > _MOST_PEOPLE:
        return
    heard = {}
    for done, id in enumerate(ids):
        progress("Gathering beliefs", done, len(ids))
        held = beliefs.beliefs(world, id, time)
        heard[id] = {belief.claim for belief in held}
        yield ("beliefs", id), held
    unheard = [(id, claim) for claim in claims for id in ids if claim not in heard[id]]
    for id, claim in unheard[:_MOST_WHY_NOTS]:
        yield ("why_not", id, claim), why_not(world, id, claim, time)
    holders = [(id, claim) for claim in claims for id in ids if claim in heard[id]]
    for id, claim in holders[:_MOST_THOUGHTS]:
        yield ("thoughts", id, claim), thoughts(world, id, claim, time)
