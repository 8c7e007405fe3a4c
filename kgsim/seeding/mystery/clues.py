"""The clues to the deed itself, and to means and motive. Each conclusion gets two.

The killer is given just the sorts of clue that the innocent are, so only their sum tells.
What the murderer needed, and what was at stake, take turns from one seed to the next.
"""

from typing import Any

from kgsim.core.clock import HOUR
from kgsim.seeding.mystery.casebook import FIRST, MURDER, Casebook
from kgsim.seeding.mystery.plotting import shuffled
from kgsim.seeding.mystery.words import Noun, Passage

KILLING = "killing"
CONFRONTED = ["shown", "confronted"]
_MOST_HUNCHES = 5
_SUMMONS_AT_HOME, _SUMMONS_ON_THE_BODY = 0, 1
"""The variants of `need` that are no hiding place of the weapon."""


def the_deed(book: Casebook) -> None:
    plot, found_in, witness, gaps = book.plot, book.seeming_place, book.heard_by, book.gaps()
    seen = {"unseen": ["perpetrator", "cause"], "saw": {witness: book.seen} if book.seen else {}}
    book.event(
        *(MURDER, KILLING, plot.at, plot.place),
        slots=book.truth | {"cause": book.words.noun(book.weapon)},
        witnesses=[plot.killer, witness],
        body=False,
        **seen,
    )
    killer, room = plot.killer, book.room_of(plot.killer)
    book.deed("resolve", "motive.resolve", plot.at - HOUR, room, who=killer, victim=plot.victim)
    book.thing("body", found_in, book.next("body", gaps), grants=book.murder(cause=plot.method))
    stopped = book.seeming_hour
    keys = ["timepiece", *["timepiece.altered"] * (stopped != plot.at)]
    passages = (Passage(key, book.gaps(at=stopped), book.seed) for key in keys)
    book.thing("timepiece", plot.place, *passages, grants=book.murder(stopped, plot.place))
    if not book.seen:
        book.line("cry-heard", witness, book.next("cry", gaps), grants=MURDER, priority=FIRST)
    everyone = (*plot.suspects, *plot.witnesses)
    found = Passage("found", book.gaps(place=found_in))
    book.fact("found-dead", found, everyone)
    shrug = Passage("shrug", gaps)
    book.line("shrug", killer, shrug, speaker=sorted(everyone), cue="confronted", rests="1m")
    for clue in ("body", "timepiece", "need"):
        cued = {"speaker": sorted(everyone), "cue": "shown", "about": clue, "priority": -1}
        book.line(f"{clue}-shown", killer, book.next("shown", gaps), rests="1m", **cued)


def means(book: Casebook) -> None:
    """Nobody thinks it worth a word, until the player knows what the murderer needed."""
    sort = book.seed % len(book.words.built_in("need"))
    places = {
        _SUMMONS_AT_HOME: book.room_of(book.plot.victim),
        _SUMMONS_ON_THE_BODY: book.seeming_place,
    }
    place, found = places.get(sort) or book.anywhere("need"), Passage("need", book.gaps(), sort)
    need = book.thing("need", place, found)
    lead = Passage("need.told", book.gaps(place=place, clue=_need(book)))
    told = book.line("need-told", book.teller(book.plot.witnesses), lead, found)
    cued = {
        "cue": ["talk", "ask", "shown"],
        "requires": {"any": [{"examined": need}, {"said": told}]},
    }
    _who_had(book, "means", sort, book.anywhere("record"), [need], **cued)


def _need(book: Casebook) -> Noun:
    names = book.words.built_in("need.name")
    return Noun("need.name", names[book.seed % len(names)])


def motives(book: Casebook) -> None:
    """Each has quarrelled with the victim, and another suspect is glad to say so."""
    ring = shuffled(book.plot.suspects, "ring", book.seed)
    for who, teller in zip(ring, [*ring[1:], ring[0]], strict=True):
        gaps = book.gaps(who)
        quarrel = book.fact(f"{who}-quarrel", Passage("quarrel", gaps), [who, teller])
        book.line(f"{quarrel}-told", teller, book.next("quarrel.heard", gaps), grants=quarrel)
        owned, about = book.next("quarrel.owned", gaps), [quarrel, f"{who}-motive"]
        book.line(f"{quarrel}-owned", who, owned, cue=CONFRONTED, about=about)
    sort = book.seed % len(book.words.built_in("motive.had"))
    _who_had(book, "motive", sort, book.room_of(book.plot.victim), [])


def _who_had(
    book: Casebook, what: str, sort: int, place: str, topics: list[str], **keys: Any
) -> None:
    """One source speaks of all four, and someone else bears it out for each.

    What clears the visitor is never on paper, so searching the rooms is not enough.
    """
    plot = book.plot
    is_on_paper = plot.suspects[book.visitor].lacks != [what] and not book.by_chance(4, "paper")
    narrator = "" if is_on_paper else book.narrator(len(topics))
    lacking = [who for who, one in plot.suspects.items() if what in one.lacks]
    claims = [f"{who}-{what}" for who in plot.suspects]
    for who, claim in zip(plot.suspects, claims, strict=True):
        # No suspect would trouble to clear another.
        among = [*plot.witnesses, *(() if who in lacking else plot.suspects)]
        teller, gaps = book.teller(among, but=[who, narrator]), book.gaps(who, clue=_need(book))
        key = f"{what}.{'lacked' if who in lacking else 'had'}"
        book.fact(claim, Passage(key, gaps, sort), [teller, narrator])
        book.shows[claim] = f"no_{what}" if who in lacking else what
        remark, about = book.next(f"{what}.remark", gaps), [MURDER, who, *topics]
        book.line(f"{claim}-told", teller, remark, grants=claim, about=about, **keys)
    key = f"{what}.{'record' if is_on_paper else 'recalled'}"
    having = [who for who in plot.suspects if who not in lacking]
    passages = [
        Passage(key, book.gaps(people=having), sort),
        *(Passage(f"{key}.but", book.gaps(who), sort) for who in lacking[:1]),
        *(Passage("likewise", book.gaps(who)) for who in lacking[1:]),
    ]
    if is_on_paper:
        book.thing(f"{what}-record", place, *passages, grants=claims, fixed=False)
    else:
        about = [MURDER, *topics]
        book.line(f"{what}-recalled", narrator, *passages, grants=claims, about=about, **keys)


def gossip(book: Casebook) -> None:
    """Idle talk of one suspect, since a puzzle would often make the killer the most talked of."""
    plot, (deal, turn) = book.plot, divmod(book.seed, len(book.plot.suspects))
    # Dealt like cards, so that it is the killer once in each four seeds.
    killer_first = sorted(plot.suspects, key=lambda who: who != plot.killer)
    favourite = killer_first[shuffled(range(len(killer_first)), "favourite", deal)[turn]]
    rivals = plot.suspects.keys() - {favourite} if favourite == plot.killer else [plot.killer]
    behind = max(book.mentions[who] for who in rivals) - book.mentions[favourite]
    for number in range(min(max(behind, 0) + 1, _MOST_HUNCHES)):
        teller, hunch = book.teller(plot.witnesses), book.next("hunch", book.gaps(favourite))
        book.line(f"hunch-{number + 1}", teller, hunch, priority=-1, about=[favourite])
