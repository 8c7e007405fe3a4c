"""Where the suspects were, where they say that they were, and the two clues to each."""

from kgsim.authoring.models.schedule import ROUTINE
from kgsim.core.clock import HOUR, MINUTE
from kgsim.core.ids import WHEREABOUTS
from kgsim.seeding.mystery.casebook import FIRST, Casebook
from kgsim.seeding.mystery.clues import CONFRONTED
from kgsim.seeding.mystery.plotting import MARGIN, shuffled
from kgsim.seeding.mystery.words import Noun, Passage

_GLIMPSES = [-minutes * MINUTE for minutes in (25, 10, 20, 5, 15)]
_STORY_LASTS = 3 * HOUR


def movements(book: Casebook) -> None:
    """Nobody can then recall having been with them where their routine would have had them."""
    plot = book.plot
    places = {who: one.place for who, one in plot.suspects.items()} | {plot.victim: plot.place}
    for who, place in places.items():
        # A stop for one day ends at midnight, so each half hour has its own.
        stops = dict.fromkeys(range(book.seeming_hour - MARGIN, plot.at + MARGIN, MARGIN), place)
        book.stops[who] = stops | book.stops[who] | {plot.at + MARGIN: ROUTINE}


def opportunities(book: Casebook) -> None:
    plot = book.plot
    for who in shuffled(plot.suspects, "sightings", book.seed):
        one = plot.suspects[who]
        if "opportunity" in one.lacks:
            alibi(book, f"{who}-alibi", who, one.place, plot.at)
        else:
            book.shows |= dict.fromkeys(visit(book, who, plot.at), "opportunity")
        secret = Noun("secret", one.secret)
        book.deed(f"{who}-secret", "errand", plot.at - MARGIN, one.place, who=who, secret=secret)
        _story(book, who)


def _story(book: Casebook, who: str) -> None:
    place, at = book.story(who), book.seeming_hour
    story = book.whereabouts(f"{who}-story", who, place, at, lasts=_STORY_LASTS, untrue=True)
    keeps_to_it = {"not": {"any": [{"said": line} for line in book.admissions[who]]}}
    told = book.next("story", book.gaps(who, at, place=place))
    keys = {"grants": story, "lie": True, "requires": keeps_to_it, "priority": FIRST}
    book.line(f"{story}-told", who, told, **keys)


def alibi(book: Casebook, id: str, who: str, place: str, at: int) -> None:
    gaps, first = book.gaps(who, at, place=place), book.teller(book.awake)
    second = _second_witness(book, id, first)
    knowers = dict.fromkeys(filter(None, (who, first, second)), "direct")
    book.whereabouts(id, who, place, at, known_by=knowers)
    book.line(f"{id}-told", first, book.next("alibi", gaps), grants=id)
    if second:
        book.line(f"{id}-borne-out", second, book.next("alibi", gaps), grants=id)
    things = [] if second else [chit(book, id, who, place, at)]
    owning_up(book, "errand.owned", who, id, *things)


def chit(book: Casebook, claim: str, who: str, place: str, at: int) -> str:
    text = book.next("chit", book.gaps(who, at, place=place))
    return book.thing(f"{claim}-chit", place, text, grants=claim, fixed=False)


def visit(book: Casebook, who: str, at: int) -> tuple[str, str]:
    """To the scene, just before the hour. Gives the sighting, and the fact that bears it out."""
    plot, id, gaps, first = book.plot, f"{who}-near", book.gaps(who), book.teller(book.awake)
    seen_at = at + _GLIMPSES[book.theirs("glimpse", who).variant % len(_GLIMPSES)]
    seen = {"slots": {"person": who}, "witnesses": [who, first], "lasts": MINUTE}
    book.event(id, WHEREABOUTS, seen_at, plot.place, **seen)
    if who == plot.killer:  # who then knows of this witness, and may try to silence them
        book.stops[first] |= {seen_at: plot.place, seen_at + MINUTE: ROUTINE}
        book.deed("lurking", "lurking", seen_at + MINUTE, plot.place, who=who, victim=plot.victim)
    book.line(f"{id}-told", first, book.theirs("sighting", who, seen_at), grants=id)

    second, things = _second_witness(book, id, first), []
    went = book.fact(f"{who}-visit", Passage("visit", gaps), [who, second])
    if second:
        book.line(f"{went}-told", second, book.next("visit.told", gaps), grants=went)
    else:
        trace, room = book.theirs("trace", who), book.room_of(who)
        places = (plot.place, room, book.room_of(plot.victim), plot.place, room)
        place = places[trace.variant % len(places)]
        things = [book.thing(f"{went}-trace", place, trace, grants=went, fixed=False)]
    owning_up(book, "visit.owned", who, id, went, *things)
    return id, went


def _second_witness(book: Casebook, id: str, first: str) -> str:
    """Or else it is empty, and a thing bears the first one out."""
    return book.teller(book.awake, but=[first]) if book.by_chance(3, "spoken", id) else ""


def owning_up(book: Casebook, key: str, who: str, claim: str, *clues: str) -> None:
    keys = {"cue": CONFRONTED, "about": [claim, *clues], "grants": f"{who}-secret"}
    line = book.line(f"{claim}-owned", who, book.theirs(key, who), **keys)
    book.admissions[who].append(line)
