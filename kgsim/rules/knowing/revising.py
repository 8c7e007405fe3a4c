"""How an account becomes evidence, and what that does to its holder's and its teller's beliefs."""

from typing import NamedTuple

from kgsim.core.ids import NAMING, stands_for
from kgsim.core.rows import Row, Telling, culprit_slots
from kgsim.core.shares import WHOLE
from kgsim.core.wording import UNKNOWN
from kgsim.rules.knowing.accounts import Account
from kgsim.rules.knowing.beliefs import Belief, tellers_naming
from kgsim.rules.knowing.formulas import Rules, adopts, either, fresh_until
from kgsim.rules.knowing.weighing import Verdict, as_heard, cleared


class Taken(NamedTuple):
    evidence: Row
    """Its properties, among which is the belief as it stood afterwards."""
    was_news: bool
    gap: int | None = None
    """The slot that they took, if they took only that."""


def believe(account: Account, rules: Rules) -> tuple[Belief, Taken]:
    """Someone comes to hold a claim that is news to them."""
    story, guessed = account.story, account.guessed or None
    fading = account.fading if story["fading"] is None else story["fading"]
    if story["fading"] is not None and account.fading is not None:
        fading = story["fading"] * account.fading // WHOLE
    is_own_name = story["kind"] == NAMING and account.holder["id"] in account.version["values"]
    belief = Belief(
        id=f"{account.holder['id']}/{story['id']}",
        confidence=account.weight,
        rehearsed_at=account.at,
        discussed=[_talked_to(account.seemed or account.teller)] if account.teller else [],
        suspected=guessed if rules["tellers_to_convince"] > 1 else None,
        fading=fading,
        news_until=None if is_own_name else fresh_until(story, account.at, rules),
        values=account.version["values"],
    )
    belief.basis = _recorded(belief, account, "learned", account.weight) | {
        "grade": account.grade,
        "verbatim": account.verbatim,
        "gist": account.gist,
        "confessor": account.teller if account.confessed else None,
    }
    return belief, Taken(belief.basis, was_news=True)


def revise(belief: Belief, account: Account, verdict: Verdict, rules: Rules) -> Taken:
    """Change a belief as the verdict says. The account is kept whatever comes of it."""
    outcome, story, new = verdict.outcome, account.story, account.version["values"]
    values, confidence = _version(belief, account, verdict), _sure(belief, account, verdict, rules)
    guesses = [i for i in range(len(new)) if _is_guess(i, values, belief, account, verdict)]
    was_news = adopts(outcome) or verdict.was_quiet

    # Growing surer keeps a story in the news, but cannot bring it back.
    if was_news or (confidence > belief.confidence and belief.news_until is not None):
        until = fresh_until(story, account.at, rules)
        belief.news_until = belief.news_until if until is None else until
    belief.confidence = confidence
    # A guess is only suspected, until enough tellers have given it.
    belief.suspected = [
        story["slots"][i]
        for i in guesses
        if tellers_naming(i, values[i], verdict.accounts) < rules["tellers_to_convince"]
    ] or None
    belief.rehearsed_at = belief.rehearsed_at if outcome == "repeated" else account.at
    belief.stale_tellings = None if was_news else belief.stale_tellings
    # A new version has been discussed with nobody. Whoever holds to another has yet to say so.
    belief.discussed = [] if outcome in ("switched", "filled") else belief.discussed
    if account.teller and values == new:
        belief.discussed = _with(belief.discussed, account.seemed or account.teller)

    evidence = _recorded(belief, account, outcome, account.weight * verdict.counts)
    evidence["given_grade"] = None if story["culprit"] is None else account.grade
    if adopts(outcome):
        evidence |= _grounds(belief.basis, account, verdict, values)
        evidence["cleared"] = cleared(belief, account, values) or None
        evidence["guessed"] = [story["slots"][i] for i in guesses] or None
        belief.basis, belief.values, belief.has_new_basis = evidence, values, True
    return Taken(evidence, was_news, verdict.gap if outcome == "filled" and values != new else None)


def rehearse(
    told: Belief, account: Account, telling: Telling, was_news: bool, rules: Rules
) -> None:
    """What a telling does to the teller's belief. They see whether it was news."""
    if telling["is_frank"] or (telling.get("heard") and not account.confessed):
        told.rehearsed_at = account.at
    is_a_new_place = False
    if account.place and account.place not in (told.told_in or ()):
        told.told_in, is_a_new_place = [*(told.told_in or ()), account.place], True
    if told.has_new_basis:  # a teller whose own mind has just been changed starts afresh
        return
    told.discussed = _with(told.discussed, account.seen_as or account.holder["id"])
    if not was_news:
        told.stale_tellings = (told.stale_tellings or 0) + 1
    elif is_a_new_place and (told.stale_tellings or 0) >= rules["stale_after"]:
        told.stale_tellings = None  # they have found a new audience


def _with(people: list[str], last: str) -> list[str]:
    last = _talked_to(last)
    return [*(person for person in people if person != last), last]


def _talked_to(id: str) -> str:
    """A statement has no id for a mere stranger, and must not take one for a slot's `unknown`."""
    return "" if id == UNKNOWN else id


def _recorded(belief: Belief, account: Account, outcome: str, weight: int) -> Row:
    """Add an account to a belief's history, and give the properties that all evidence has."""
    belief.history.append(as_heard(account, weight))
    return {
        "id": f"{belief.id}/{len(belief.history)}",
        "number": len(belief.history),
        "name": account.name,
        "holder": account.holder["id"],
        "source": account.source,
        "at": account.at,
        "place": account.place,
        "changed": account.changed,
        "line": account.line,
        "said_to": account.said_to,
        "seemed": account.seemed,
        "echo": account.echo,
        "stood": account.stood,
        "as_of": account.as_of,
        "liar": account.liar,
        "document": account.document,
        "confessed": account.confessed,
        "hinted": account.hinted,
        "guessed": account.guessed or None,
        "outcome": outcome,
        "weight": weight,
        "confidence": belief.confidence,
        "suspected": belief.suspected,
    }


def _version(belief: Belief, account: Account, verdict: Verdict) -> list[str]:
    old, new, gap = belief.values, account.version["values"], verdict.gap
    if verdict.outcome != "filled" or gap is None:
        return new if verdict.outcome == "switched" else old
    guesses = belief.basis.get("guessed") or ()
    # A clue or a confession that fits all that they were sure of fills every gap at once.
    fits = all(
        was in (now, UNKNOWN) or (slot in guesses and now != UNKNOWN)
        for slot, was, now in zip(account.story["slots"], old, new, strict=True)
    )
    return new if verdict.is_firm and fits else [*old[:gap], new[gap], *old[gap + 1 :]]


def _sure(belief: Belief, account: Account, verdict: Verdict, rules: Rules) -> int:
    """Only a change of version can make someone less so."""
    if verdict.outcome == "switched":
        return verdict.support
    if verdict.outcome == "upgraded" and verdict.outranks:
        return max(belief.confidence, verdict.support)
    if verdict.counts and verdict.outcome in ("confirmed", "upgraded"):
        corroborated = min(either(belief.confidence, account.weight), rules["hearsay_cap"])
        return max(belief.confidence, corroborated)
    return belief.confidence


def _is_guess(
    i: int, values: list[str], belief: Belief, account: Account, verdict: Verdict
) -> bool:
    slot, outcome, old = account.story["slots"][i], verdict.outcome, belief.values[i]
    was_guess = slot in (belief.basis.get("guessed") or ())
    # More than hearsay settles a slot.
    if adopts(outcome) and verdict.is_firm and values[i] == account.version["values"][i]:
        return False
    # One that the account has not touched stays as it was.
    if not adopts(outcome) or (outcome == "filled" and i != verdict.gap):
        return was_guess
    if verdict.is_firm or values[i] == UNKNOWN:
        return False
    # Someone who only knew that there had been a death is not guessing on taking the whole story.
    was_outline = outcome == "switched" and belief.basis["source"] in ("discovered", "implied")
    # What enters an unknown slot by hearsay is a guess, and stays so down the chain.
    is_filled = outcome == "filled" or (old == UNKNOWN and not was_outline)
    return is_filled or slot in account.guessed or (was_guess and values[i] == old)


def _grounds(basis: Row, account: Account, verdict: Verdict, values: list[str]) -> Row:
    """The further properties of evidence that a belief comes to rest on, in place of `basis`."""
    outcome, culprit = verdict.outcome, account.story["culprit"]
    is_whole = outcome != "filled" or (verdict.is_firm and values == account.version["values"])
    # Only a change of version can lower the grade, and a line or a document never does.
    takes_grade = (outcome == "switched" and not verdict.is_grant) or (
        verdict.is_finer and is_whole
    )
    # Taking in a detail or a grade leaves the story as well remembered as it was.
    is_a_detail = outcome == "filled" or (outcome == "upgraded" and not verdict.outranks)
    # The belief keeps the standing of its main source: an eyewitness who takes a name is one still.
    keeps_standing = (verdict.old_rank > verdict.rank and outcome != "switched") or (
        verdict.old_rank < verdict.rank and outcome == "filled"
    )
    # A confession holds for as long as the story names whoever made it.
    confessors = (account.confessed and account.teller, basis.get("confessor"))
    named = (values[slot] for slot in culprit_slots(account.story))
    return {
        "grade": account.grade if takes_grade else basis["grade"],
        "verbatim": basis["verbatim"] if is_a_detail else account.verbatim,
        "gist": basis["gist"] if is_a_detail else account.gist,
        "given_guesses": None if culprit is None else account.guessed,
        "standing": basis.get("standing") or basis["source"] if keeps_standing else None,
        "confessor": next((c for id in named for c in confessors if c and stands_for(id, c)), None),
    }
