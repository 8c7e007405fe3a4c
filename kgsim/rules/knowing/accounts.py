"""What reaches a person when they see a thing, or are told it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from kgsim.authoring.models.values import GRADES
from kgsim.core.ids import stands_for
from kgsim.core.rows import Key, Listener, Row, Story, Telling, Version, culprit_slots
from kgsim.core.shares import WHOLE
from kgsim.core.wording import UNKNOWN
from kgsim.rules.knowing.formulas import Rules, faded, memory_time

_FIRST_HAND = {
    "witnessed": ("saw it", "witness_confidence"),
    "document": ("read it", "document_confidence"),
    "discovered": ("found the body", "background_confidence"),
    # Hearsay can take an inference's place, and keeps its confidence.
    "implied": ("inferred it", "hearsay_cap"),
}
_KNOWN = ("knew it", "background_confidence")


@dataclass(slots=True)
class Account:
    """One version of one claim, as it reaches one person."""

    scope: int
    holder: Listener
    story: Story
    version: Version
    parent: Key
    """The event or the evidence that it comes from."""
    source: str
    prior: Row | None
    """What its holder believed of the claim before, as the fragment `prior` gives it."""
    name: str
    at: int
    place: str | None
    grade: str
    weight: int
    guessed: list[str] = field(default_factory=list)
    changed: str | None = None
    verbatim: int = WHOLE
    gist: int = WHOLE
    fading: int | None = None
    """How fast its holder forgets, if not as usual."""
    document: str | None = None
    hinted: bool | None = None
    """Whether it is a document that gives only grounds for suspicion."""
    telling: Telling | None = None
    teller: str | None = None
    seemed: str | None = None
    seen_as: str | None = None
    """Whom the teller and the holder each take the other for, if not themselves."""
    said_to: str | None = None
    echo: bool | None = None
    """Whether another NPC was told in the same breath."""
    line: str | None = None
    liar: str | None = None
    confessed: bool | None = None
    stood: str | None = None
    as_of: list[int] | None = None
    """These two are as evidence has them."""
    corrects: Collection[str] = ()
    """The slots in which it takes back an earlier account from the same person."""


def seen(sighting: Row, story: Story, event: Key, witness: Row, rules: Rules) -> Account:
    """An account at first hand: of an event, from a document, or known from the start."""
    holder, version, culprit = witness["holder"], witness["version"], story["culprit"]
    verb, confidence = _FIRST_HAND.get(sighting["source"], _KNOWN)
    account = Account(
        *(sighting["scope"], holder, story, version, event, sighting["source"], witness["prior"]),
        name=f"{holder['name']} {verb}",
        at=sighting["at"],
        place=sighting.get("place"),
        grade=sighting["grade"],
        weight=rules[confidence],
        changed=sighting.get("changed"),
        document=sighting.get("document"),
    )
    if account.source == "witnessed" and witness["place"] != account.place:
        account.stood = witness["place"] or ""
    # A document that only gives grounds for suspicion does not settle who did it.
    if (
        sighting.get("is_suggestive")
        and culprit is not None
        and version["values"][culprit] != UNKNOWN
    ):
        account.hinted, account.guessed = True, [story["slots"][culprit]]
    return account


def retold(telling: Telling, said: Version, now: int, rules: Rules) -> Iterator[Account]:
    """What the listener gets, and then each who overhears. `said` may have been garbled."""
    story, teller, origin = telling["story"], telling["teller"], telling["origin"]
    sure, grade, verbatim, gist = _recalled(telling, now, rules)
    held, addressed = telling["held"]["values"], telling["listeners"][0]
    changed = telling["garbled"] and story["slots"][telling["garbled"]["position"]]
    guessed = origin["guessed"] or []
    if changed and held[story["slots"].index(changed)] == UNKNOWN:
        guessed = [*guessed, changed]
    for listener, prior in zip(telling["listeners"], telling["priors"], strict=True):
        # Secrets are whispered, and only a player who is listening catches them.
        if story["sensitivity"] == "secret" and not (
            listener is addressed or listener["listening"]
        ):
            continue
        account = Account(
            *(telling["scope"], listener, story, said, origin["node"], "told", prior),
            name=f"{teller['name']} told {listener['name']}",
            at=now,
            place=telling["place"],
            grade=GRADES[min(grade, telling["best_grade"])],
            weight=_weight(telling, listener, sure, rules),
            guessed=guessed,
            changed=changed or None,
            verbatim=verbatim,
            gist=gist,
            telling=telling,
            teller=teller["id"],
            line=telling.get("line"),
            liar=origin["liar"],
        )
        if listener is addressed:
            _owned_up_or_passed_on(account, telling, rules)
        else:
            account.source, account.said_to = "overheard", addressed["id"]
            account.name = f"{listener['name']} overheard {teller['name']}"
            account.weight = account.weight * rules["overheard_factor"] // WHOLE
            account.grade = account.grade if listener["listening"] else GRADES[0]
        yield account


def _recalled(telling: Telling, now: int, rules: Rules) -> tuple[int, int, int, int]:
    """The teller's confidence and grade, and how much of the words and the gist they pass on."""
    belief, basis = telling["belief"], telling["basis"] or telling["origin"]
    if not belief:  # a liar may have no belief at all
        return rules["background_confidence"], len(GRADES) - 1, *_kept(WHOLE, WHOLE, rules)
    elapsed = memory_time(belief["fading"], now - belief["rehearsed_at"])
    verbatim = faded(basis["verbatim"], elapsed, rules["verbatim_half_life"])
    gist = faded(basis["gist"], elapsed, rules["gist_half_life"])
    sure = faded(belief["confidence"], elapsed, rules["confidence_half_life"])
    return sure, GRADES.index(basis["grade"]), *_kept(verbatim, gist, rules)


def _kept(verbatim: int, gist: int, rules: Rules) -> tuple[int, int]:
    return verbatim * rules["verbatim_kept"] // WHOLE, gist * rules["gist_kept"] // WHOLE


def _weight(telling: Telling, listener: Listener, sure: int, rules: Rules) -> int:
    origin, heat = telling["origin"], telling["story"]["heat"]
    if origin["liar"] == listener["id"]:  # nobody is taken in by their own lie
        return 0
    credit = 200 * WHOLE - rules["distrust_discount"] * (100 - listener["trust"])
    weight = sure * rules["hearsay_factor"] * credit // (200 * WHOLE * WHOLE)
    if origin["source"] == "witnessed" and heat is not None:
        weight = weight * heat // WHOLE
    return min(weight, rules["hearsay_cap"])


def _owned_up_or_passed_on(account: Account, telling: Telling, rules: Rules) -> None:
    """A confession has a weight of its own, and what was only heard has no more than it had."""
    story, belief = telling["story"], telling["belief"]
    said = account.version["values"]
    theirs = (i for i in culprit_slots(story) if stands_for(said[i], account.teller or ""))
    if confessed := [story["slots"][i] for i in theirs]:
        account.confessed = True
        account.weight = min(rules["confession_confidence"], rules["hearsay_cap"])
        account.guessed = [slot for slot in account.guessed if slot not in confessed]
    elif belief and telling.get("heard"):
        sure, account.guessed = belief["confidence"], telling["guessed"]
        account.weight = account.weight * min(telling["origin"]["weight"], sure) // max(sure, 1)
