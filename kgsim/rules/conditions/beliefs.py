"""Tests of what someone knows, believes or suspects."""

from collections.abc import Mapping
from functools import partial

from more_itertools import unique_justseen

from kgsim.authoring.models.conditions import SIGN, BeliefTest
from kgsim.authoring.models.values import GRADES
from kgsim.core.ids import acquaintance_claim, stands_for
from kgsim.core.rows import Row
from kgsim.core.wording import GRADE_WORDS, UNKNOWN, is_false, subject
from kgsim.rules.conditions.circumstances import Circumstances, Names


def matched(wanted: Mapping[str, str], held: Mapping[str, str], names: Names) -> Names | None:
    """The names with any that the slots bind, or None if the version is another."""
    for slot, value in wanted.items():
        believed = held.get(slot, UNKNOWN)
        if value.startswith(SIGN) and value not in names and believed != UNKNOWN:
            names = names | {value: believed}
        elif not stands_for(believed, names.get(value, value)):
            return None
    return names


def find_belief(
    who: str, key: str, test: BeliefTest, world: Circumstances, names: Names
) -> list[Names] | str:
    """`key` is one of `BELIEFS`, or `ever` for what they have known at any time."""
    claim = names.get(test.claim, test.claim)
    is_person = claim in world.definition.events.names
    asked = [("beliefs", who, id) for id in (claim, *[acquaintance_claim(claim)] * is_person)]
    held = [belief for beliefs in world.get_all(asked) for belief in beliefs]
    # What someone holds of a persona, they hold of whoever they believe is behind it.
    behind = partial(world.abilities().behind, by=who)
    held = [
        belief | {"values": values}
        for belief in held
        for values in unique_justseen([[*map(behind, belief["values"])], belief["values"]])
    ]
    found = [_tried(key, test, belief, names, world.name(who), world) for belief in held]
    ways = [way for way in found if not isinstance(way, str)]
    return ways or next(map(str, found), f"{subject(world.name(who), 'does')} not know '{claim}'.")


def _tried(
    key: str, test: BeliefTest, belief: Row, names: Names, name: str, world: Circumstances
) -> Names | str:
    claim, grade = belief["claim"], belief["grade"]
    if key != "ever" and (belief["refuted"] or belief["forgotten"]):
        return (
            f"{subject(name, 'has')} {'rejected' if belief['refuted'] else 'forgotten'} '{claim}'."
        )
    if key == "accurate" and is_false(belief["values"], *world.get("truths", claim)):
        return f"{subject(name, 'holds')} a false version of '{claim}'."
    if test.grade and GRADES.index(grade) < GRADES.index(test.grade):
        has, needs = GRADE_WORDS[grade], GRADE_WORDS[test.grade]
        return f"For {name}, '{claim}' is {has}, and it must be {needs}."
    accounts = [
        account
        for account in belief["accounts"]
        if not test.source
        or {*test.source} & {account["source"], account["confessed"] and "confessed"}
        if not (key == "believes" and _is_a_hint(account, claim, world))
    ]
    if test.any_account or key == "ever":
        versions = (
            dict(zip(belief["slots"], account["values"], strict=True)) for account in accounts
        )
        ways = (
            way for version in versions if (way := matched(test.slots, version, names)) is not None
        )
        how = f" as {' or '.join(test.source)}" * bool(test.source)
        return next(ways, f"{subject(name, 'has')} not had that of '{claim}'{how}.")
    held = dict(zip(belief["slots"], belief["values"], strict=True))
    if (way := matched(test.slots, held, names)) is None:
        return f"{subject(name, 'holds')} another version of '{claim}'."
    is_unsure = grade == "suspects" or not set(belief["suspected"]).isdisjoint(test.slots or held)
    if key == "believes" and is_unsure:
        return f"{subject(name, 'is')} not sure of that version of '{claim}'."
    if key == "suspects" and not is_unsure:
        return f"{subject(name, 'is')} sure of '{claim}', and it must be only a suspicion."
    tested = [belief["slots"].index(slot) for slot in test.slots if slot in held]
    if test.source and not any(
        all(account["values"][i] == belief["values"][i] for i in tested) for account in accounts
    ):
        return f"{subject(name, 'has')} not had that of '{claim}' as {' or '.join(test.source)}."
    return way


def _is_a_hint(account: Row, claim: str, world: Circumstances) -> bool:
    """A clue that gives only a suspicion stays one, however sure hearsay has made its reader."""
    paper = world.definition.script.documents.get(account["document"])
    grant = paper.grants.get(claim) if paper else None
    return bool(account["hinted"] or (grant and grant.grade == "suspects"))
