"""Turn the truth of a murder into ordinary content, and add it to a town's."""

from typing import Any

from kgsim.authoring.document import Fault
from kgsim.authoring.models.cases import ACCUSED, ACCUSER
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import changed
from kgsim.authoring.models.mysteries import Mystery
from kgsim.authoring.models.people import Npc
from kgsim.authoring.models.schedule import Stop, start_of
from kgsim.core.clock import format_moment
from kgsim.core.rows import Row
from kgsim.records.seeding import Murder
from kgsim.seeding.mystery import clues
from kgsim.seeding.mystery.casebook import CASE, MURDER, Casebook
from kgsim.seeding.mystery.movements import movements, opportunities
from kgsim.seeding.mystery.proving import is_fair
from kgsim.seeding.mystery.puzzles import TWISTS
from kgsim.seeding.mystery.words import Passage, Words
from kgsim.seeding.weighted_draws import Impossible

CLUES = (clues.the_deed, movements, clues.means, clues.motives, opportunities, clues.gossip)
_ATTEMPTS = 300
_AFTER_THE_WRITERS = 1000


def with_its_case(content: Content, plot: Murder, words: Words, seed: int) -> Content:
    """The clues are shared out again until no one witness or thing holds up too much."""
    for attempt in range(_ATTEMPTS):
        words.translations.clear()
        if is_fair(made := _written(Casebook(content, plot, words, seed, attempt)), plot):
            return made
    message = "The case that this seed makes would not be fair."
    raise Impossible(Fault(["mystery"], message, "Add a witness who is up late.", in_key=True))


def _written(book: Casebook) -> Content:
    content, plot, words = book.content, book.plot, book.words
    mystery = content.mystery or Mystery()
    for write in (TWISTS[plot.puzzle], *CLUES):
        write(book)
    if judge := mystery.judge:
        book.line("judge-warns", judge, Passage("judge", book.gaps()))
    for order, verdict in enumerate(("proved", "unproved", "wrong"), _AFTER_THE_WRITERS):
        id, when = f"{CASE}-{verdict}", [{"verdict": {CASE: one}} for one in ("closed", verdict)]
        text = words.message(id, book.next(f"ending.{verdict}", book.gaps(plot.killer)))
        book.sections["endings"][id] = {"text": text, "when": {"all": when}, "order": order}
    sections = book.sections
    sections["claim_kinds"][clues.KILLING] = _killing(words)
    sections["cases"][CASE] = _case(book, judge)
    _refuse_taken_ids(content, sections)
    made = Content.model_validate(sections | {"events": [*sections["events"].values()]})
    merged: dict[str, Any] = {
        name: getattr(content, name) | getattr(made, name) for name in sections.keys() - {"events"}
    }
    npcs = {who: _with_its_stops(book, who) for who in book.stops}
    killer = npcs[plot.killer]
    npcs[plot.killer] = changed(killer, schemes=mystery.schemes | killer.schemes)
    return changed(
        content,
        **merged,
        events=[*content.events, *made.events],
        npcs=content.npcs | npcs,
        about=words.opening(plot.victim, book.seeming_place, [*plot.suspects], judge),
        translations=content.translations | words.translations,
        mystery=None,
    )


def _killing(words: Words) -> Row:
    """No gossip garbles it, so that a witness's account stays a clue."""
    person, detail = {"type": "npc", "fixed": True}, {"fixed": True, "material": True}
    slots = {"perpetrator": person, "victim": person, "cause": {"fixed": True}}
    return {
        "text": words.message(f"kinds/{clues.KILLING}", Passage("killing", {})),
        "slots": slots | {"place": detail | {"type": "place"}, "hour": detail | {"type": "time"}},
        "culprit": "perpetrator",
        "kills": "victim",
        "harm": 40,
        "context": "violence",
        "urgent": False,
        "lasting": True,
    }


def _case(book: Casebook, judge: str | None) -> Row:
    """It is proved by all that tells against the killer, or by all that clears the rest."""
    plot = book.plot
    cleared = [id for id, shown in book.shows.items() if shown.startswith("no_")]
    cleared += [
        f"{who}-alibi" for who, one in plot.suspects.items() if one.lacks == ["opportunity"]
    ]
    against = [f"{plot.killer}-{what}" for what in ("means", "motive")]
    ways = (*([*against, f"{plot.killer}-{sign}"] for sign in ("near", "visit")), cleared)
    charge = {"accuse": {"who": ACCUSED, "claim": MURDER, "by": judge}}
    return {
        "name": book.words.title(CASE, plot.victim),
        "claim": MURDER,
        "suspects": [*plot.suspects],
        "shows": book.shows,
        "judge": judge,
        "proof": {"any": [{"knows": {ACCUSER: claims}} for claims in ways]},
        "otherwise": charge if judge else None,
    }


def _with_its_stops(book: Casebook, who: str) -> Npc:
    npc, stops = book.content.npcs[who], book.stops[who]
    kept = {
        time: stop
        for time, stop in (npc.schedule or {"00:00": Stop(place=book.room_of(who))}).items()
        if not (start_of(time)[0] and min(stops) <= start_of(time)[1] <= max(stops))
    }
    added = {format_moment(at): Stop(place=place) for at, place in stops.items()}
    return changed(npc, schedule=kept | added)


def _refuse_taken_ids(content: Content, sections: dict[str, Row]) -> None:
    for name, made in sections.items():
        written = [e.id for e in content.events] if name == "events" else getattr(content, name)
        for position, id in enumerate(written):
            if id in made:
                path = [name, position if name == "events" else id]
                message = f"The mystery needs the id '{id}' for itself."
                raise Impossible(Fault(path, message, "Give this another.", in_key=True))
