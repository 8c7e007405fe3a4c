"""What a player types to deal with people."""

from kgsim import Leverage
from kgsim.speech.wording import Named, Verbatim

from ..terminal import say
from .lying import changed_slot, people_in
from .naming import RefusedError, UnclearError
from .session import Session

_NOTICEABLE = 4


def talk(game: Session, typed: str) -> None:
    who, topic = game.reader.split(typed := game.reader.without(typed, "with"), "about")
    if topic:
        return ask(game, typed)
    game.do("talk", game.around.person(who)[0], player=game.me)
    return None


def _addressed(game: Session, typed: str, *joints: str) -> tuple[str, str]:
    who, subject = game.reader.split(typed, *joints)
    npc, rest = game.around.person(who)
    return npc, subject or rest


def reply(game: Session, typed: str) -> None:
    waiting = (figure for figure in game.view.people if figure.replies)
    if not (to := min(waiting, key=lambda one: one.ref != game.replying, default=None)):
        raise RefusedError(game.text("refused.no_reply"))
    offered = {str(number): text for number, text in enumerate(to.replies, start=1)}
    if len(found := game.reader.candidates(typed, offered)) != 1:
        return game.around.offer(to)
    words = game.text("says", words=Verbatim(offered[found[0]]))
    say(game.text("speaker", who=Named(game.me)), words)
    game.do("reply", to.ref, int(found[0]), player=game.me)
    return None


def ask(game: Session, typed: str) -> None:
    who, sought = game.reader.split(typed, "where")
    known = game.around.known(sought := game.reader.other_than(sought, "is"))
    if game.reader.candidates(sought, known) and not game.reader.is_word(sought, "they"):
        npc = game.around.person(game.reader.split(who, "about")[0])[0]
        game.do("ask", npc, game.reader.one_of(sought, known, ""), where=True, player=game.me)
        return
    npc, topic = _addressed(game, typed, "about")
    if sought and not game.reader.has_word(sought, "they"):
        topic = sought
    if clue := game.around.clue(topic):
        game.do("show", npc, clue, player=game.me)
    else:
        about = _unnoted_case(game, topic) or game.around.topic(topic, npc)
        game.do("ask", npc, about, player=game.me)


def _unnoted_case(game: Session, typed: str) -> str | None:
    """The claim of the one open case, for a player who asks about it to learn what it is."""
    if not game.reader.is_word(typed, "the_case") or any(n.of_open_case for n in game.view.notes):
        return None
    claims = [case.claim for case in game.world.cases() if not case.closed]
    return claims[0] if len(claims) == 1 else None


def tell(game: Session, typed: str, lie: str = "") -> None:
    who, words = game.reader.split(typed, "about")
    if game.reader.is_word(who, "everyone"):
        npc = _everyone(game)
    else:
        npc, words = _addressed(game, typed, "about", "that")
    note = game.around.note(words)
    slots = changed_slot(game.around, note, lie) if lie else {}
    verb, people = ("tell", (game.me, npc)) if npc else ("announce", (game.me,))
    game.do(verb, *people, note.ref, slots=slots, opening=_telling(game, npc))


def _everyone(game: Session) -> str:
    """It stands where a listener's ref would."""
    if game.view.sees and not game.around.figures("awake"):
        raise RefusedError(game.text("nobody_to_tell"))
    return ""


def _telling(game: Session, npc: str) -> str:
    return game.text("tell", who=game.around.named(npc)) if npc else game.text("tell_all")


def lie(game: Session, typed: str) -> None:
    told, lie = game.reader.split(game.reader.without(typed, "to"), "that")
    if not lie:
        raise UnclearError(game.text("which_lie"))
    tell(game, told, lie)


def rumor(game: Session, typed: str) -> None:
    who, words = game.reader.split(typed, "that")
    is_to_one = who != (name := game.reader.without(who, "to"))
    words = words if is_to_one or not who else typed
    is_to_all = not is_to_one or game.reader.is_word(name, "everyone")
    npc = _everyone(game) if is_to_all else game.around.person(name)[0]
    given = {"to": npc or None, "about": people_in(game.around, words), "player": game.me}
    game.do("rumor", words, **given, opening=_telling(game, npc))


def blackmail(game: Session, typed: str) -> None:
    npc, words = _addressed(game, typed, "with", "about")
    _press(game, "blackmail", npc, game.around.note(words, game.around.look_of(npc)).ref)


def confront(game: Session, typed: str) -> None:
    npc, note = _addressed(game, typed, "with", "about")
    if clue := game.around.clue(note):
        game.do("show", npc, clue, player=game.me)
    else:
        game.do("confront", npc, game.around.note(note).ref, player=game.me)


def accuse(game: Session, typed: str) -> None:
    who, note = game.reader.split(typed, "of")
    accused = game.reader.one_of(who, game.around.known(who), game.text("accuse_whom"))
    report = game.do("accuse", accused, game.around.note(note, accused).ref, player=game.me)
    # To tell `unproved` from `wrong` would give the answer away.
    if (verdict := getattr(report, "verdict", None)) and game.ending() is None:
        proved = game.text("proved", accused=Named(accused)), "bold"
        say(proved if verdict == "proved" else game.text("unproved"))


def lean_on(game: Session, verb: str, typed: str) -> None:
    _press(game, verb, game.around.person(typed)[0])


def _press(game: Session, verb: str, npc: str, *claim: str) -> None:
    is_kind = verb in ("help", "bribe")
    axis, look = ("trust", "grateful") if is_kind else ("fear", "frightened")
    who, report = game.around.named(npc), game.do(verb, npc, *claim, player=game.me)
    is_moved = isinstance(report, Leverage) and report.gains[axis] >= _NOTICEABLE
    say(game.text(look if is_moved else "unmoved", who=who))


def answer(game: Session, refuses: bool, typed: str) -> None:
    deals = {deal.creditor: deal.id for deal in game.deals()}
    here = [ref for ref in game.around.figures("awake") if game.around.look_of(ref) in deals]
    npc = here[0] if len(here) == 1 and not typed else game.around.person(typed)[0]
    if npc not in here:
        raise RefusedError(game.text("no_deal", who=game.around.named(npc)))
    game.do("settle", deals[game.around.look_of(npc)], broken=refuses)
