"""What a player types to deal with things."""

from kgsim import InputError
from kgsim.speech.wording import capital

from ..terminal import say
from .naming import RefusedError, words_of
from .narration import things
from .session import ALL, Session


def inventory(game: Session, _: str) -> None:
    carried = game.language.listed(things(game.view, "carried").values(), ALL)
    say(game.text("carried" if carried else "empty_handed", things=carried))
    if kept := [game.view.names[id] for id in game.view.personas]:
        say(game.text("disguises", people=game.language.listed(kept)))


def _some(game: Session, typed: str, among: dict[str, str], if_none: str) -> list[str]:
    if words_of(typed) and not game.reader.is_word(typed, "everything"):
        return [game.reader.one_of(typed, among, if_none)]
    if not (lying := things(game.view, "here")):
        raise RefusedError(game.text("nothing_here"))
    return [*lying]


def examine(game: Session, typed: str) -> None:
    at_hand = things(game.view, "here", "carried")
    for ref in _some(game, typed, at_hand, game.text("no_such_thing")):
        say((capital(at_hand[ref]), "bold"))
        game.do("examine", ref, player=game.me)


def show(game: Session, typed: str) -> None:
    (thing, who), examined = game.reader.split(typed, "to"), game.around.examined
    if who or game.reader.candidates(thing, examined):
        npc = game.around.person(who)[0]
    else:  # as in "show ada the knife"
        npc, thing = game.around.person(typed)
    clue = game.around.clue(thing) or game.reader.one_of(thing, examined, game.text("not_examined"))
    game.do("show", npc, clue, player=game.me)


def handle(game: Session, verb: str, typed: str) -> None:
    at_hand = things(game.view, "here", *["carried"] * (verb == "destroy"))
    asked = typed, at_hand, game.text("not_at_hand")
    for ref in _some(game, *asked) if verb == "take" else [game.reader.one_of(*asked)]:
        try:
            game.do(verb, ref, by=game.me)
        except InputError as error:
            is_fixed = error.code == "fixed"
            say(
                game.text(f"cannot_{verb}", thing=at_hand[ref]) if is_fixed else game.refusal(error)
            )


def give(game: Session, typed: str) -> None:
    thing, who = game.reader.split(typed, "to")
    if who or game.reader.candidates(thing, things(game.view, "carried")):
        id, npc = _carried(game, thing), game.around.person(who)[0]
    else:  # as in "give ada the knife"
        npc, thing = game.around.person(typed)
        id = _carried(game, thing)
    if id in game.around.examined:
        game.do("show", npc, id, player=game.me)
    game.do("give", id, npc, by=game.me)


def plant(game: Session, typed: str) -> None:
    thing, who = game.reader.split(typed, "on")
    id, on = _carried(game, thing), game.around.person(who, "asleep")[0] if who else None
    game.do("plant", id, by=game.me, on=on)


def _carried(game: Session, typed: str) -> str:
    return game.reader.one_of(typed, things(game.view, "carried"), game.text("not_carried"))
