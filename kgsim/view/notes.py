"""One person's beliefs, as they know them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf
from typing import NamedTuple

from kgsim.core.columns import QueriesBeliefs
from kgsim.core.ids import IDENTITY_KINDS, is_standing_description
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.definition.dialogue import Script
from kgsim.fetching import lookup
from kgsim.fetching.definition import definition_of
from kgsim.fetching.recognitions import History
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.questions.contradictions import contradictions
from kgsim.questions.entries import words_of
from kgsim.records import Belief, Doubt, Span, Testimony
from kgsim.rules.abilities import Everyone
from kgsim.rules.dialogue.quotes import Quote, quotes
from kgsim.speech.overhearing import caught, overheard
from kgsim.speech.wording import Angle, Named, Wording, capital
from kgsim.view.jottings import Jotter


class Noted(NamedTuple):
    ref: str
    belief: Belief
    is_held: bool
    slot_types: dict[str, str]
    has_culprit: bool
    mentions: set[str | None]
    accounts: list[Row]
    """Each has whom its teller appeared to be as `told_by`, and who it was as `teller`."""
    claim: Row
    about: list[str]

    @property
    def is_news(self) -> bool:
        return self.ref.startswith("note#")

    @property
    def is_withdrawn(self) -> bool:
        return not self.is_held and any(account["is_withdrawn"] for account in self.accounts)


def as_known(world: StoredWorld, npc: str, at: lookup.When) -> list[Belief]:
    time, npc = lookup.moment(world, at), lookup.person(world, npc)
    held = (noted.belief for noted in notes(world, npc, time).values() if noted.is_held)
    return sorted(held, key=lambda belief: (belief.since, belief.claim))


def notes(world: StoredWorld, who: str, time: int) -> dict[str, Noted]:
    """By claim, in the order learned, so that each keeps its number."""
    rows = world.ask("queries/beliefs", npc=who, at=time, rules=world.rules, with_accounts=True)
    found, counts, history = {}, Counter[str](), History(world, who)
    latest = history.everyone((time, inf))
    deaths = (row for row in rows if row["claim"]["slain"] is not None and not _seen_alive(row))
    dead = frozenset(row["state"]["values"][row["claim"]["slain"]] for row in deaths)
    wording, angle = wording_of(world), Angle(who, now=time, is_dated=True, dead=dead)
    for row in sorted(rows, key=_when_learned):
        claim, series = row["claim"], "note" if _is_news(row, who) else "aside"
        counts[series] += 1
        jotter = Jotter(wording, angle, counts[series] - 1)
        accounts = [_account(history, who, jotter, claim, account) for account in row["accounts"]]
        _word_conclusions(jotter, claim, accounts)
        belief, is_whole = _belief(world, jotter, row, accounts, latest)
        # Words that were only half caught name no more than the slots do.
        whole = [account for account in accounts if account["source"] != "overheard"]
        mentions = {*belief.slots.values(), *(account["told_by"] for account in accounts)}
        mentions.update(*(account["values"] for account in whole))
        about = [
            id
            for id in claim["topics"] or ()
            if is_whole and id in world.names and world.names[id] in claim["template"]
        ]
        mentions.update(about)
        slots = definition_of(world).kind(claim["kind"]).slots if belief.slots else {}
        types: dict[str, str] = {name: slot.type for name, slot in slots.items() if not slot.fixed}
        if claim["culprit"] is not None and (culprit := claim["slots"][claim["culprit"]]) in types:
            types[culprit] = "culprit"
        is_held, has_culprit = to_records.is_remembered(row["state"]), claim["culprit"] is not None
        ref = f"{series}#{counts[series]}"
        found[claim["id"]] = Noted(
            ref, belief, is_held, types, has_culprit, mentions, accounts, claim, about
        )
    return found


def _seen_alive(row: QueriesBeliefs) -> str | None:
    return next((account["alive"] for account in row["accounts"] if account["alive"]), None)


def _when_learned(row: QueriesBeliefs) -> tuple[int, int, str, list[str]]:
    first = row["accounts"][0]
    return first["at"], first["action"] or 0, row["claim"]["template"], first["values"]


def _is_news(row: QueriesBeliefs, who: str) -> bool:
    claim, first = row["claim"], row["accounts"][0]
    if is_standing_description(claim["id"]):  # but a sighting that is told may be an alibi
        return bool(first["told_by"]) and "/" in claim["id"]
    actor = to_records.slots(claim, first["values"]).get("actor")
    return not (first["source"] == "witnessed" and actor == who)


def _account(history: History, who: str, jotter: Jotter, claim: Row, account: Row) -> Row:
    teller = told_by = account["told_by"]
    if teller:
        # A stranger's words go under their name once that is known.
        then = history.everyone(
            (account["at"], account["action"] or 0), (jotter.angle.now or 0, inf)
        )
        told_by = then.taken_for(teller, who)
    # Someone in disguise who says "me" is taken to mean whom they look like.
    if claim["kind"] not in IDENTITY_KINDS:
        account = account | {
            "values": [told_by if id == teller else id for id in account["values"]]
        }
    angle = jotter.angle_of(account["source"], told_by, account["at"])
    found = {"teller": teller, "told_by": told_by, "conclusion": None}
    speeches = [one for one in account["speech"] if one["action"] == account["action"]]
    found["line"] = next((one["line"] for one in speeches), None)
    found["words"] = next(
        (words_of(jotter.wording, {"kind": "said"} | one) for one in speeches), None
    )
    return account | found | {"text": capital(jotter.claim(claim, account["values"], angle))}


def _word_conclusions(jotter: Jotter, claim: Row, accounts: list[Row]) -> None:
    suspect = UNKNOWN
    for account in accounts:
        if account["alive"]:
            account["conclusion"] = jotter.seen_alive(account["alive"])
        elif account["is_withdrawn"]:
            account["conclusion"] = jotter.say("withdrawn")
        elif account["source"] == "reasoned":
            key = "refuted" if account["outcome"] == "refuted" else "ruled_out"
            account["conclusion"] = jotter.say(key, accused=Named(suspect))
        elif account["is_adopted"] and claim["culprit"] is not None:
            named = account["values"][claim["culprit"]]
            suspect = suspect if named == UNKNOWN else named


def _belief(
    world: StoredWorld, jotter: Jotter, row: QueriesBeliefs, accounts: list[Row], everyone: Everyone
) -> tuple[Belief, bool]:
    """And whether they caught all of it."""
    script, wording, claim = definition_of(world).script, jotter.wording, row["claim"]
    seeming = {account["teller"]: account["told_by"] for account in accounts}
    state = row["state"] | {"first_told_by": accounts[0]["told_by"]}
    state |= {key: seeming.get(state[key], state[key]) for key in ("told_by", "confessor")}
    named = {id for account in accounts for id in account["values"]}
    state["values"] = [id if id in named else seeming.get(id, id) for id in state["values"]]
    belief, heard = to_records.belief(state, claim, wording, everyone.behind), None
    cited = quotes(claim, state["values"], accounts, script.documents)
    if belief.source == "overheard" and belief.grade == "suspects":
        values, at = state["values"], state["source_at"]
        angle = jotter.angle_of("overheard", belief.told_by, at)
        heard = overheard(wording, claim, values, angle, world.seed, at)
        slots = to_records.slots(claim, caught(wording, claim, values, world.seed, at))
        belief, state = replace(belief, slots=slots, culprits=[]), state | {"suspected": []}
        cited = [Quote("overheard", belief.told_by, None, values, at)]
    if to_records.is_remembered(state):
        text = jotter.belief(claim, state, cited, heard)
    elif belief.stage == "forgotten":
        text, belief = jotter.say("forgotten"), replace(belief, slots={}, culprits=[])
    else:
        text = jotter.say("struck_out", claim=heard or jotter.claim(claim, state["values"]))
    if (alive := _seen_alive(row)) and belief.stage != "forgotten":
        text += " " + jotter.say("play.sentence", claim=jotter.seen_alive(alive))
    return replace(belief, text=text), heard is None


def testimonies(noted: Noted, script: Script, wording: Wording) -> list[Testimony]:
    """Overheard words were only half caught, so they cannot be quoted."""
    span = json.loads(noted.claim["detail"] or "{}").get("span")
    return [
        Testimony(
            *(one["at"], one["source"], one["told_by"], one["text"], one["conclusion"]),
            words=one["words"],
            in_own_words=script.is_own_words(one["line"]),
            document=wording.name(paper.name or one["document"], "text") if paper else None,
            slots=to_records.slots(noted.claim, one["values"]),
            guessed=one["guessed"],
            span=span and Span(*span),
        )
        for one in noted.accounts
        if one["source"] != "overheard" and noted.belief.stage != "forgotten"
        for paper in [script.documents.get(one["document"])]
    ]


def doubts(world: StoredWorld, who: str, known: Mapping[str, Noted]) -> Iterator[Doubt]:
    for found in contradictions(world, who, None):
        sides = []
        for side in found.sides:
            if side.source == "overheard" or known[side.claim].is_withdrawn:
                continue
            given = (side.at, side.source, side.told_by)
            sides += [
                Testimony(side.at, side.source, account["told_by"], account["text"])
                for account in sorted(
                    known[side.claim].accounts,
                    key=lambda one: one["values"] != [*side.slots.values()],
                )
                if (account["at"], account["source"], account["teller"]) == given
            ][:1]
        if len(sides) == len(found.sides):
            yield Doubt(*sides)
