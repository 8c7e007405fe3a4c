"""Leave what has just been learned for the phases that follow, and for the log."""

from collections.abc import Mapping
from typing import Any

from kgsim.core.columns import TickRefute
from kgsim.core.ids import CHARGES, IDENTITY_KINDS, QUESTIONS, is_looks, stands_for
from kgsim.core.rows import Accusation, Row, culprit_slots
from kgsim.core.wording import UNKNOWN
from kgsim.fetching.directions import pardons
from kgsim.rules.knowing.accounts import Account
from kgsim.tick.intake import Learned
from kgsim.tick.lies import make_up_cover_stories
from kgsim.tick.state import Batch, TickState


def follow_up(batch: Batch, learned: list[Learned]) -> None:
    to_cover = []
    for one in learned:
        account, world = one.account, batch[one.account.scope]
        holder, claim = account.holder["id"], account.story["id"]
        _count(world, account)
        world.expect_news(one.news_until)
        if one.evidence["weight"]:
            _leave_to_check(world, one)
            _leave_to_judge(world, one)
            if sways := account.story["sways"]:
                leave_for_context(batch, world, holder, account.story, sways)
        if world.has("schemes") and one.evidence["outcome"] != "repeated":
            _leave_to_rethink(world, account)
        if one.evidence["number"] == 1 and claim in (account.holder["covers"] or ()):
            where = {"scope": world.scope, "at": account.at, "place": account.place}
            to_cover.append(where | {"holder": holder, "claim": claim})
    for one in sorted(learned, key=_log_order) if batch.report else ():
        batch.log(one.account.scope, _entry(one.account, one.evidence))
    make_up_cover_stories(batch, to_cover)


def take_up(batch: Batch, row: TickRefute) -> None:
    """The same, for what people have concluded by themselves."""
    world = batch[row["scope"]]
    for found in row["concluded"]:
        batch.log(row["scope"], entry := found["entry"])
        belief = f"{entry['npc']}/{entry['claim']['id']}"
        world.turn.note_evidence(belief, entry["at"], entry["kind"])
        if found["sways"]:
            world.judge_again(found["belief"], found["claim"], found["sways"])
            leave_for_context(batch, world, entry["npc"], entry["claim"], found["sways"])


def leave_for_context(
    batch: Batch, world: TickState, holder: str, claim: Mapping[str, Any], sways: list[str]
) -> None:
    """If what else the holder believes could bear on whom they blame. It seldom can."""
    if is_identity := claim["kind"] in IDENTITY_KINDS:
        world.pending.guessing.add(holder)
    is_pardoned = world.has("pardons") and (
        claim["kind"] in CHARGES
        or any(claim["id"] == one["claim"] for one in pardons(world.world, batch.transaction))
    )
    sees_through = world.has("personas") and holder in batch.recognitions(world).latest
    if is_identity or is_pardoned or sees_through or "context" in sways:
        world.pending.to_put_in_context.setdefault(holder, set()).add(claim["id"])


def _count(world: TickState, account: Account) -> None:
    tally, turn = world.tally, world.turn
    turn.note_evidence(f"{account.holder['id']}/{account.story['id']}", account.at, account.source)
    turn.learned_at = account.at
    tally.tellings += account.source == "told"
    tally.overhearings += account.source == "overheard"
    tally.witnessings += account.teller is None


def _leave_to_rethink(world: TickState, account: Account) -> None:
    story, holder = account.story, account.holder["id"]
    named = (*account.version["values"], *(story["topics"] or ()))
    doers = (story["doer"], *(story["accomplices"] or ()))
    is_theirs = holder in doers or any(stands_for(id, holder) for id in named)
    if is_theirs or story["violent"] or story["kind"] in QUESTIONS or "item" in story["slots"]:
        world.pending.rethinking.add(holder)
    if account.confessed:
        world.pending.rethinking.add(account.teller or "")


def _leave_to_check(world: TickState, learned: Learned) -> None:
    """The evidence that could bear on a contradiction, or that names a culprit."""
    account, pending = learned.account, world.pending
    story, holder = account.story, account.holder["id"]
    nodes = story["node"], learned.belief_node, learned.evidence_node
    is_whereabouts, is_fact = story["ends"] is not None, story["clash"] == "fact"
    if story["clash"] and (learned.evidence["number"] > 1 or is_whereabouts or is_fact):
        pending.evidence.append(
            keys := dict(zip(("claim", "belief", "evidence"), nodes, strict=True))
        )
        if is_whereabouts and world.world.rules["alibis"]:
            pending.whereabouts.append(
                (story["node"], story["subject"] or "", holder, learned.belief_node)
            )
        elif is_fact and not is_whereabouts:
            pending.exclusions.append(keys)
    if story["doer"] is None:
        return
    doers, is_told = (story["doer"], *(story["accomplices"] or ())), account.teller is not None
    for face in (account.version["values"][slot] for slot in culprit_slots(story)):
        named = holder if stands_for(face, holder) else face
        is_true = any(stands_for(named, doer) for doer in doers)
        is_nobody = named == UNKNOWN or (
            named in world.world.roster["personas"] and not is_looks(named)
        )
        if not is_nobody and (
            not is_true or world.has_whereabouts or (named == holder and is_told)
        ):
            pending.accusations.append(Accusation(*nodes, holder, named, face, is_true, is_told))


def _leave_to_judge(world: TickState, learned: Learned) -> None:
    """Few of the beliefs that have consequences could make or end a concern."""
    story, holder = learned.account.story, learned.account.holder
    if not story["sways"]:
        return
    world.pending.beliefs[learned.belief_node] = story["node"]
    if holder["id"] in world.world.players:  # who form opinions, but decide the rest themselves
        world.pending.judgements.update({"judge"}.intersection(story["sways"]))
        return
    world.pending.judgements.update(story["sways"])
    if "heed" in story["sways"] and (
        learned.evidence["number"] > 1
        or story["violent"]
        or story["sensitivity"] in ("secret", "gated")
        or {holder["id"], *world.world.players}.intersection(learned.account.version["values"])
        or any(
            part is not None
            for part in (holder["keen"], holder["heir"], holder["factions"], holder["covers"])
        )
    ):
        world.pending.concerning[learned.belief_node] = story["node"]


def _log_order(learned: Learned) -> tuple[bool, str, str]:
    account = learned.account
    return account.source == "overheard", account.holder["id"], account.story["id"]


def _entry(account: Account, evidence: Row) -> Row:
    """As the fragment `entry` reads it back later."""
    copied = ("at", "place", "changed", "outcome", "said_to", "line", "document", "echo")
    return {name: evidence[name] for name in copied} | {
        "kind": account.source,
        "npc": account.holder["id"],
        "told_by": account.teller,
        "claim": account.story,
        "values": account.version["values"],
        "grade": evidence.get("grade") if account.source == "overheard" else None,
        "conclusion": None,
    }
