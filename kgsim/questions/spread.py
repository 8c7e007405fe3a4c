"""One claim's whole history, from which any earlier time can be read without asking again."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator

from more_itertools import unique_justseen

from kgsim.core.clock import format_moment
from kgsim.core.columns import QueriesClaim
from kgsim.core.errors import InputError
from kgsim.core.wording import is_false
from kgsim.fetching import lookup
from kgsim.fetching.absences import absent
from kgsim.fetching.directions import comings_and_goings
from kgsim.fetching.lookup import When
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.questions.counts import Held, counts
from kgsim.records import Account, Branch, Reach, Spread, Version
from kgsim.records.phrases import authorship
from kgsim.speech.claims import statement

_Values = tuple[str, ...]
_Deaths = dict[str, list[int]]
"""The times at which each person died and was revived, in turn."""


def spread(world: StoredWorld, claim: str, at: When) -> Spread:
    return next(spreads(world, [claim], lookup.moment(world, at)))


def spreads(world: StoredWorld, claims: Iterable[str], time: int) -> Iterator[Spread]:
    rows = world.ask("queries/deaths", scopes=[world.scope], at=time)
    deaths = {
        row["id"]: [*row["was_dead"], *([] if row["died_at"] is None else [row["died_at"]])]
        for row in rows
        if row["was_dead"] or row["died_at"] is not None
    }
    return (_spread(world, lookup.claim(world, claim), time, deaths) for claim in claims)


def _spread(world: StoredWorld, found: QueriesClaim, time: int, deaths: _Deaths) -> Spread:
    about, truth, untrue, names = found["claim"], found["truth"], found["untrue"], world.names
    if time < found["at"]:
        raise InputError(f"'{about['id']}' did not happen until {format_moment(found['at'])}.")
    # In this order, so that a change which lands in between leaves no account without its variant.
    rows = world.ask("queries/evidence", claim=about["id"], at=time)
    variants = [
        to_records.variant(row, about, wording_of(world))
        for row in world.ask("queries/variants", claim=about["id"], at=time)
    ]
    wordings = [tuple(variant.slots.values()) for variant in variants]
    versions = {values: number for number, values in enumerate(dict.fromkeys(wordings))}
    branches = {variant.id: number for number, variant in enumerate(variants)}
    positions = {row["id"]: number for number, row in enumerate(rows)}
    accounts = [
        Account(
            **{key: link[key] for key in to_records.OF_AN_ACCOUNT},
            said=versions[tuple(link["heard"] or link["values"])],
            branch=branches[row["variant"]],
            parent=positions.get(row["parent"] or ""),
            adopted=row["is_adopted"],
            rest_from=link["standing"],
            confessed=bool(link["confessed"]),
            stood=row["stood"],
            did_it=to_records.did_it(link["holder"], link, about),
        )
        for row in rows
        for link in [row["link"]]
    ]
    return Spread(
        about["id"],
        found["text"],
        found["at"],
        untrue,
        [
            Version(
                statement(wording_of(world), about, [*values]),
                to_records.slots(about, [*values]),
                is_false(values, truth, untrue),
            )
            for values in versions
        ],
        [
            Branch(
                versions[values],
                branches.get(variant.parent or ""),
                variant.changed,
                variant.at,
                variant.by,
                authorship(variant, names) if variant.parent else None,
            )
            for variant, values in zip(variants, wordings, strict=True)
        ],
        accounts,
        [*unique_justseen(_reach(world, time, deaths, accounts, wordings, untrue), key=_figures)],
    )


def _figures(reach: Reach) -> tuple[int, ...]:
    return reach.heard, reach.people, reach.versions, reach.mistaken


def _reach(
    world: StoredWorld,
    time: int,
    deaths: _Deaths,
    accounts: list[Account],
    wordings: list[_Values],
    untrue: bool,
) -> Iterator[Reach]:
    taken: dict[int, dict[str, _Values]] = defaultdict(dict)
    for account in (account for account in accounts if account.adopted):
        taken[max(account.at, world.start)][account.holder] = wordings[account.branch]
    comings = (at for changes in comings_and_goings(world).values() for at, _ in changes)
    moments = {*taken, *comings, *(at for turns in deaths.values() for at in turns)}
    held: dict[str, _Values] = {}
    for at in sorted({world.start, *(at for at in moments if world.start <= at <= time)}):
        held |= taken[at]
        gone = absent(world, at) | {id for id, turns in deaths.items() if bisect(turns, at) % 2}
        people = len(world.roster["people"].keys() - (gone - held.keys()))
        heard, versions, mistaken = counts(Held(held.values()), wordings[0], untrue)
        yield Reach(at, heard, people, versions, mistaken)
