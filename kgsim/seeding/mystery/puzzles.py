"""The kinds of puzzle. Each adds something that misleads, and two clues that give it the lie.

A false alibi puts the killer where they did not say that they were, just as a true one does.
"""

from collections.abc import Callable

from kgsim.core.clock import MINUTE
from kgsim.core.ids import UNMASKING
from kgsim.seeding.mystery.casebook import FIRST, MURDER, Casebook
from kgsim.seeding.mystery.clues import CONFRONTED
from kgsim.seeding.mystery.movements import alibi, chit, owning_up, visit
from kgsim.seeding.mystery.plotting import MARGIN, WATCH_PUT_BACK
from kgsim.seeding.mystery.words import Passage

CLOAK = "cloaked-figure"
_AFTERWARDS = 10 * MINUTE
_WHEN_IT_COMES_UP = ["talk", "ask", *CONFRONTED]


def false_alibi(book: Casebook) -> None:
    """The killer has forged a record that is just like an innocent's."""
    claim, place = _untrue_alibi(book)
    killer, witness = book.plot.killer, book.teller(book.awake, but=[book.heard_by])
    forged, gaps = chit(book, claim, killer, place, book.plot.at), book.gaps(killer, place=place)
    owning_up(book, "errand.owned", killer, claim, forged)
    absent = book.fact("never-came", Passage("absent", gaps), [witness])
    keys = {"cue": _WHEN_IT_COMES_UP, "about": [forged, claim, killer], "grants": absent}
    told = Passage("absent.told", gaps)
    book.line(f"{absent}-told", witness, told, requires={"examined": forged}, **keys)
    book.thing("practice", book.anywhere("practice"), Passage("practice", gaps))
    _cover_up(book, elsewhere=place)


def accomplice(book: Casebook) -> None:
    """A witness has been paid to vouch for the killer."""
    claim, place = _untrue_alibi(book)
    killer, bought = book.plot.killer, book.teller(book.awake, but=[book.heard_by])
    vouching = book.next("alibi", book.gaps(killer, place=place))
    book.line(f"{claim}-told", bought, vouching, grants=claim, lie=True)
    owning_up(book, "errand.owned", killer, claim)
    book.misled = [bought]
    witness, gaps = book.teller(book.plot.witnesses), book.gaps(bought)
    paid = book.fact("hush-money", Passage("paid", gaps), [bought, witness])
    book.line(f"{paid}-told", witness, Passage("paid.seen", gaps), grants=paid)
    purse = book.thing("purse", book.room_of(bought), Passage("purse", gaps), grants=paid)
    denial = Passage("paid.denied", gaps)
    book.line(f"{paid}-denied", bought, denial, cue=CONFRONTED, about=[purse, paid])
    _cover_up(book, other=bought, elsewhere=place)


def wrong_hour(book: Casebook) -> None:
    """The hour has been put back, to when the killer had an alibi and the rival had none."""
    plot, place = book.plot, book.plot.suspects[book.visitor].place
    earlier = book.seeming_hour = plot.at - WATCH_PUT_BACK
    book.stops[plot.killer] |= dict.fromkeys(
        range(earlier - MARGIN, plot.at - MARGIN, MARGIN), place
    )
    alibi(book, "earlier-alibi", plot.killer, place, earlier)
    visit(book, book.rival, earlier)
    diary, room = Passage("diary", book.gaps()), book.room_of(plot.victim)
    book.thing("last-words", room, diary, grants=book.murder(plot.at))
    _cover_up(book)


def mistaken_identity(book: Casebook) -> None:
    """The killer was seen at it, in a cloak that is known to be someone's."""
    plot, mistaken, owner = book.plot, book.heard_by, _scapegoat(book)
    book.misled, book.seen = [mistaken], {"perpetrator": CLOAK}
    book.sections["personas"][CLOAK] = {"name": book.words.name("figure", owner=CLOAK)}
    worn = book.event(
        *("cloak-worn", UNMASKING, plot.at, plot.place),
        slots={"person": plot.killer, "persona": CLOAK},
        witnesses=[mistaken],
        saw={mistaken: {"person": owner}} if owner != plot.killer else {},
    )
    witness, gaps = book.teller(plot.witnesses), book.gaps(owner)
    told = Passage("figure.seen", gaps)
    book.line("figure-seen", mistaken, told, grants=[MURDER, worn], priority=FIRST)
    lost = book.fact("cloak-lost", Passage("cloak.lost", gaps), [owner, witness])
    cloak = book.thing("cloak", book.anywhere("cloak"), Passage("cloak", gaps))
    # They would not think it worth telling, until they knew that the cloak mattered.
    heard = {"any": [{"said": "figure-seen"}, {"examined": cloak}]}
    keys = {"cue": _WHEN_IT_COMES_UP, "about": [cloak, worn, owner], "requires": heard}
    book.line(f"{lost}-told", witness, Passage("cloak.told", gaps), grants=lost, **keys)
    for who, key in ((owner, "owned"), (mistaken, "unsure")):
        reply, about = Passage(f"cloak.{key}", gaps), [cloak, lost, worn]
        book.line(f"cloak-{key}", who, reply, cue=CONFRONTED, about=about)
    _cover_up(book, -_AFTERWARDS, other=owner)


def frame_up(book: Casebook) -> None:
    """The weapon lies in someone's room, and their name beside the body."""
    plot, scapegoat = book.plot, _scapegoat(book)
    room, witness = book.room_of(scapegoat), book.teller(plot.witnesses)
    gaps, blame = book.gaps(scapegoat, place=room), book.murder(perpetrator=scapegoat)
    hint = {MURDER: blame[MURDER] | {"grade": "suspects"}}
    book.thing("scrawl", plot.place, Passage("scrawl", gaps), grants=hint)
    name = book.words.noun(book.weapon)
    book.thing("weapon", room, Passage("planted", gaps), name=name, grants=hint, fixed=False)
    intruder = book.fact("intruder", Passage("intruder", gaps), [witness])
    book.line(f"{intruder}-told", witness, Passage("intruder.heard", gaps), grants=intruder)
    book.thing("forced-latch", room, Passage("latch", gaps))
    about = ["scrawl", "weapon", "forced-latch"]
    book.line("framed", scapegoat, Passage("planted.denied", gaps), cue="shown", about=about)
    _cover_up(book, other=scapegoat)


def moved_body(book: Casebook) -> None:
    """It was carried to where the rival had been, whose alibi now looks like guilt."""
    plot = book.plot
    found = book.seeming_place = plot.suspects[book.rival].place
    stain = Passage("stain", book.gaps(found=found))
    book.thing("stain", plot.place, stain, grants=book.murder(place=plot.place))
    _cover_up(book, MARGIN + _AFTERWARDS, elsewhere=found)


def _untrue_alibi(book: Casebook) -> tuple[str, str]:
    plot, place = book.plot, book.plot.suspects[book.visitor].place
    return book.whereabouts("untrue-alibi", plot.killer, place, plot.at, untrue=True), place


def _scapegoat(book: Casebook) -> str:
    """It may be the killer, in a double bluff, or else being framed would clear someone."""
    return book.pick(book.plot.suspects, "scapegoat")


def _cover_up(book: Casebook, after: int = _AFTERWARDS, **given: str) -> None:
    plot = book.plot
    is_a_bluff = given.get("other") == plot.killer
    key = f"cover_up.{'bluff' if is_a_bluff else plot.puzzle}"
    given = {} if is_a_bluff else given
    book.deed("cover-up", key, plot.at + after, plot.place, who=plot.killer, **given)


TWISTS: dict[str, Callable[[Casebook], None]] = {
    twist.__name__: twist
    for twist in (false_alibi, wrong_hour, mistaken_identity, frame_up, accomplice, moved_body)
}
