"""One person's beliefs, as they know them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from kgsim.core.columns import QueriesBeliefs
from kgsim.core.ids import is_standing_description
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.fetching import lookup
from kgsim.fetching.definition import definition_of
from kgsim.fetching.directions import abilities_then
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.questions.contradictions import contradictions
from kgsim.questions.entries import muffled
from kgsim.records import Belief, Doubt, Testimony
from kgsim.rules.dialogue.quotes import Quote, quotes
from kgsim.rules.dialogue.speech import Voice


class Noted(NamedTuple):
    ref: str
    belief: Belief
    is_held: bool
    has_culprit: bool
    mentions: set[str | None]
    accounts: list[Row]
    """Each has whom its teller appeared to be as `told_by`, and who it was as `teller`."""

    @property
    def is_news(self) -> bool:
        return self.ref.startswith("note#")


def as_known(world: StoredWorld, npc: str, at: lookup.When) -> list[Belief]:
    time, npc = lookup.moment(world, at), lookup.person(world, npc)
    held = (noted.belief for noted in notes(world, npc, time).values() if noted.is_held)
    return sorted(held, key=lambda belief: (belief.since, belief.claim))


def notes(world: StoredWorld, who: str, time: int) -> dict[str, Noted]:
    """By claim, in the order learned, so that each keeps its number."""
    rows = world.ask("queries/beliefs", npc=who, at=time, rules=world.rules, with_accounts=True)
    found, counts = {}, Counter[str]()
    for row in sorted(rows, key=_when_learned):
        claim, series = row["claim"], "note" if _is_news(row, who) else "aside"
        counts[series] += 1
        accounts = [_account(world, who, claim, account) for account in row["accounts"]]
        belief, is_whole = _belief(world, who, time, row, accounts)
        # Words that were only half caught name no more than the slots do.
        whole = [account for account in accounts if account["source"] != "overheard"]
        mentions = {*belief.slots.values(), *(account["told_by"] for account in accounts)}
        mentions.update(*(account["values"] for account in whole))
        mentions.update(
            id
            for id in claim["topics"] or ()
            if is_whole and id in world.names and world.names[id] in claim["template"]
        )
        is_held, has_culprit = to_records.is_remembered(row["state"]), claim["culprit"] is not None
        ref = f"{series}#{counts[series]}"
        found[claim["id"]] = Noted(ref, belief, is_held, has_culprit, mentions, accounts)
    return found


def _when_learned(row: QueriesBeliefs) -> tuple[int, int, str, list[str]]:
    first = row["accounts"][0]
    return first["at"], first["action"] or 0, row["claim"]["template"], first["values"]


def _is_news(row: QueriesBeliefs, who: str) -> bool:
    claim, first = row["claim"], row["accounts"][0]
    if is_standing_description(claim["id"]):  # but a sighting that is told may be an alibi
        return bool(first["told_by"]) and "/" in claim["id"]
    actor = to_records.slots(claim, first["values"]).get("actor")
    return not (first["source"] == "witnessed" and actor == who)


def _account(world: StoredWorld, who: str, claim: Row, account: Row) -> Row:
    teller = told_by = account["told_by"]
    if teller:
        then = abilities_then(world, (account["at"], account["action"] or 0))
        told_by = then.taken_for(teller, who)
    # Someone in disguise who says "me" is taken to mean whom they look like.
    account = account | {"values": [told_by if id == teller else id for id in account["values"]]}
    text = to_records.text(claim, account["values"], world.names)
    conclusion = account["name"] if account["source"] == "reasoned" else None
    return account | {"teller": teller, "told_by": told_by, "text": text, "conclusion": conclusion}


def _belief(
    world: StoredWorld, who: str, time: int, row: QueriesBeliefs, accounts: list[Row]
) -> tuple[Belief, bool]:
    """And whether they caught all of it."""
    script, names, claim = definition_of(world).script, world.names, row["claim"]
    seeming = {account["teller"]: account["told_by"] for account in accounts}
    state = row["state"] | {"first_told_by": accounts[0]["told_by"]}
    state |= {key: seeming.get(state[key], state[key]) for key in ("told_by", "confessor")}
    named = {id for account in accounts for id in account["values"]}
    state["values"] = [id if id in named else seeming.get(id, id) for id in state["values"]]
    belief, heard = to_records.belief(state, claim, names), None
    cited = quotes(claim, state["values"], accounts, script.documents)
    if belief.source == "overheard" and belief.grade == "suspects":
        heard = muffled(belief.text, world.seed, belief.source_at)
        belief = replace(belief, slots=_caught(belief.slots, heard, names))
        state |= {"suspected": []}
        cited = [Quote("overheard", belief.told_by, None, state["values"])]
    if to_records.is_remembered(state):
        text = Voice(who, names, script.phrases, time).belief(claim, state, cited, heard)
    elif belief.stage == "forgotten":
        text, belief = "You have forgotten this.", replace(belief, slots={})
    else:
        text = f"Struck out: {heard or belief.text}."
    return replace(belief, text=text), heard is None


def _caught(slots: dict[str, str], heard: str, names: Mapping[str, str]) -> dict[str, str]:
    heard = heard.casefold()
    return {
        slot: value if names.get(value, value).casefold() in heard else UNKNOWN
        for slot, value in slots.items()
    }


def testimonies(noted: Noted) -> list[Testimony]:
    """Overheard words were only half caught, so they cannot be quoted."""
    return [
        Testimony(one["at"], one["source"], one["told_by"], one["text"], one["conclusion"])
        for one in noted.accounts
        if one["source"] != "overheard" and noted.belief.stage != "forgotten"
    ]


def doubts(world: StoredWorld, who: str, known: Mapping[str, Noted]) -> Iterator[Doubt]:
    for found in contradictions(world, who, None):
        sides = []
        for side in (side for side in found.sides if side.source != "overheard"):
            seeming = {(a["at"], a["teller"]): a["told_by"] for a in known[side.claim].accounts}
            told_by = seeming.get((side.at, side.told_by))
            sides.append(Testimony(side.at, side.source, told_by, side.text))
        if len(sides) == len(found.sides):
            yield Doubt(*sides)
