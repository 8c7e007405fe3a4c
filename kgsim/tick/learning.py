"""How people come to know things: by seeing them, and by being told."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from more_itertools import map_reduce

from kgsim.authoring.models.effects import Effect
from kgsim.core.rows import Row, Telling, culprit_slots
from kgsim.definition.events import Occurrence
from kgsim.fetching.scenes import scenes
from kgsim.rules.abilities import barrier
from kgsim.rules.dialogue.utterance import HEARSAY
from kgsim.rules.knowing.accounts import Account, retold, seen
from kgsim.rules.perceiving import perceived
from kgsim.tick.effects import due
from kgsim.tick.events import record_events, record_variants
from kgsim.tick.follow_ups import follow_up
from kgsim.tick.intake import Intake
from kgsim.tick.state import Batch
from kgsim.tick.waking import wake_sleepers


def happen(
    batch: Batch, occurrences: Mapping[int, Sequence[Occurrence]], is_early: bool = False
) -> None:
    """Events take place, and their witnesses see them. They are given by scope."""
    occurrences = wake_sleepers(batch, occurrences, is_early)
    seen = {scope: _perceived(batch, scope, given) for scope, given in occurrences.items() if given}
    for scope, given in occurrences.items():
        for one in (one for one in given if "then" in one):
            event, names = one["event"], one.get("names", {})
            effects = dict(enumerate(map(Effect.model_validate_json, one["then"])))
            cause = f"the event '{event['id']}'"
            batch[scope].pending.effects += due(effects, cause, names, event["place"])
    happening = [(one, {"scope": w.scope}) for w in batch for one in seen.get(w.scope, ())]
    record_events(batch, [one["event"] | scope for one, scope in happening])
    record_variants(batch, [row | scope for one, scope in happening for row in one["variants"]])
    witness(batch, [row | scope for one, scope in happening for row in one["sightings"]])


def _perceived(batch: Batch, scope: int, occurrences: Sequence[Occurrence]) -> Sequence[Occurrence]:
    if not (everyone := batch.abilities(batch[scope])):
        return occurrences
    sightings = (occurrence["sightings"][0] for occurrence in occurrences)
    # The absent are at no place, so they alone are no reason to look at who is there.
    must_look = len(everyone) > len(everyone.absent)
    places = [(scope, s["place"] if must_look and s["people"] is None else None) for s in sightings]
    return [
        perceived(occurrence, everyone, scene["people"], batch[scope].world.names)
        for occurrence, scene in zip(occurrences, scenes(batch, places), strict=True)
    ]


def witness(batch: Batch, sightings: list[Row]) -> None:
    accounts = (
        seen(sighting, row["story"], row["event"], one, batch[sighting["scope"]].world.rules)
        for row in batch.run("tick/witness", sightings=sightings)
        for sighting in [sightings[row["turn"]]]
        for one in row["witnesses"]
    )
    _learn(Intake(batch), accounts)


def pass_on(batch: Batch, tellings: list[Row], with_unmaskings: bool = False) -> None:
    """Word for word, and with nobody overhearing.

    Whoever accuses or reports a persona also says who they believe is behind it.
    """
    for telling in tellings:
        everyone = batch.abilities(batch[telling["scope"]])
        telling["seems"] = everyone.mistaken_for(telling["teller"], telling["holder"])
    rows = batch.run("tick/pass_on", tellings=batch.touches("NPC", tellings, "teller"))
    accounts = hear(batch, rows, at_once=True)
    if with_unmaskings:
        pass_on(batch, [telling for one in accounts for telling in _unmaskings(batch, one)])


def _unmaskings(batch: Batch, account: Account) -> Iterator[Row]:
    everyone, teller = batch.abilities(batch[account.scope]), account.teller or ""
    told = {"scope": account.scope, "teller": teller, "holder": account.holder["id"]}
    told |= {"place": account.place, "best_grade": HEARSAY, "is_volunteered": True}
    for slot in culprit_slots(account.story):
        for step in everyone.unmasked(account.version["values"][slot], teller):
            yield told | {"claim": step.claim}


def hear(batch: Batch, rows: Iterable[Mapping[str, Any]], at_once: bool = False) -> list[Account]:
    """The rows are in the order of their tellers. Gives the accounts that have reached anyone."""
    intake = Intake(batch)
    tellings = (one for row in rows for one in sorted(row["tellings"], key=_teller))

    def accounts() -> Iterator[Account]:
        for (scope, _), told in groupby(tellings, _teller):
            now, rules = batch[scope].now, batch[scope].world.rules
            said = sorted(told, key=lambda one: (one["story"]["id"], one["origin"]["id"]))
            given = (a for one in said for a in retold(one, intake.as_said(one), now, rules))
            yield from sorted(given, key=lambda account: account.holder["id"])

    return _learn(intake, _in_one_breath(batch, [*accounts()]) if at_once else accounts())


def _in_one_breath(batch: Batch, accounts: list[Account]) -> list[Account]:
    """What someone tells several people is said once, if possible to one whom it does not name."""
    to_npcs = (one for one in accounts if one.holder["id"] not in batch[one.scope].world.players)
    heard = (one for one in to_npcs if _arrives(batch, one))
    for same in map_reduce(heard, lambda one: (one.scope, one.teller, one.story["id"])).values():
        for account in sorted(same, key=lambda one: one.holder["id"] in one.version["values"])[1:]:
            account.echo = True
    return accounts


def _teller(telling: Telling) -> tuple[int, str]:
    return telling["scope"], telling["teller"]["id"]


def _learn(intake: Intake, accounts: Iterable[Account]) -> list[Account]:
    """The one way into a mind: each account in turn becomes evidence for a belief."""
    batch = intake.batch
    learned = [intake.take(account) for account in accounts if _arrives(batch, account)]
    follow_up(batch, intake.written(learned))
    return [one.account for one in learned]


def _arrives(batch: Batch, account: Account) -> bool:
    """Whether it could be said and heard. It also notes what people's abilities make of it."""
    if not (everyone := batch.abilities(batch[account.scope])):
        return True
    able = everyone[account.holder["id"]]
    account.fading = able.fading
    if account.teller:
        account.seemed = everyone.mistaken_for(account.teller, account.holder["id"])
        account.seen_as = everyone.mistaken_for(account.holder["id"], account.teller)
    if account.teller and account.source == "told":
        return not barrier(everyone, account.teller, account.holder["id"])
    if account.source == "discovered":
        return able.present and able.sees
    return able.present and (able.hears or account.source != "overheard")
