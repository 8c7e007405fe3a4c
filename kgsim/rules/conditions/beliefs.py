"""Tests of what someone knows, believes or suspects."""

from collections.abc import Iterator, Mapping
from functools import partial

from kgsim.authoring.models.conditions import LISTENER, SIGN, SPEAKER, BeliefTest, Condition
from kgsim.authoring.models.values import GRADES
from kgsim.core.ids import acquaintance_claim
from kgsim.core.rows import Row
from kgsim.core.wording import GRADE_WORDS, UNKNOWN, subject
from kgsim.rules.conditions.circumstances import Circumstances, Names
from kgsim.rules.conditions.simple import Test


def belief_tests(condition: Condition, world: Circumstances) -> Iterator[Test]:
    for key, who, test in condition.beliefs():
        yield Test(key, (who,), partial(_find, key, who, test, world), rank=0)
    for key, who in (("speaker_knows", SPEAKER), ("listener_knows", LISTENER)):
        for claim, grade in getattr(condition, key).items():
            test = BeliefTest.model_construct(claim=claim, grade=grade)
            yield Test(key, (who,), partial(_find, "knows", who, test, world))


def matched(wanted: Mapping[str, str], held: Mapping[str, str], names: Names) -> Names | None:
    """The names with any that the slots bind, or None if the version is another."""
    for slot, value in wanted.items():
        own = held.get(slot, UNKNOWN)
        if value.startswith(SIGN) and value not in names and own != UNKNOWN:
            names = names | {value: own}
        elif names.get(value, value) != own:
            return None
    return names


def _find(
    key: str, who: str, test: BeliefTest, world: Circumstances, names: Names
) -> list[Names] | str:
    who, claim = names.get(who, who), names.get(test.claim, test.claim)
    is_person = claim in world.definition.events.names
    claims = [claim, *[acquaintance_claim(claim)] * is_person]
    people = world.people([who])
    asked = [("beliefs", person, id) for person in people for id in claims]
    held = [belief for own in world.get_all(asked) for belief in own]
    found = [_tried(key, test, belief, names, world.name(who), world) for belief in held]
    ways = [way for way in found if not isinstance(way, str)]
    return ways or next(map(str, found), f"{subject(world.name(who), 'does')} not know '{claim}'.")


def _tried(
    key: str, test: BeliefTest, belief: Row, names: Names, name: str, world: Circumstances
) -> Names | str:
    claim, grade = belief["claim"], belief["grade"]
    if belief["forgotten"]:
        return f"{subject(name, 'has')} forgotten '{claim}'."
    if test.grade and GRADES.index(grade) < GRADES.index(test.grade):
        has, needs = GRADE_WORDS[grade], GRADE_WORDS[test.grade]
        return f"For {name}, '{claim}' is {has}, and it must be {needs}."
    accounts = [
        account
        for account in belief["accounts"]
        if not test.source
        or {*test.source} & {account["source"], account["confessed"] and "confessed"}
        if not (key == "believes" and test.slots and _is_a_hint(account, claim, world))
    ]
    if test.any_account:
        versions = (dict(zip(belief["slots"], own["values"], strict=True)) for own in accounts)
        ways = (way for own in versions if (way := matched(test.slots, own, names)) is not None)
        how = f" as {' or '.join(test.source)}" * bool(test.source)
        return next(ways, f"{subject(name, 'has')} not had that of '{claim}'{how}.")
    held = dict(zip(belief["slots"], belief["values"], strict=True))
    if (way := matched(test.slots, held, names)) is None:
        return f"{subject(name, 'holds')} another version of '{claim}'."
    is_unsure = grade == "suspects" or not set(belief["suspected"]).isdisjoint(test.slots or held)
    if key == "believes" and test.slots and is_unsure:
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
