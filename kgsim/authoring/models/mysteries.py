"""What a writer gives, for each seed to make a murder of."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from kgsim.authoring.models.schemes import Schemes
from kgsim.authoring.models.values import Many, Name, People, Person, Section, one_of

_Puzzle = Literal[
    "false_alibi", "wrong_hour", "mistaken_identity", "accomplice", "moved_body", "frame_up"
]
PUZZLES: tuple[str, ...] = get_args(_Puzzle)
"""They take turns. Any three in a row have a false alibi, a false setting and a false name."""
NOUNS = ("methods", "motives", "secrets")


def _a_few_words(typed: str) -> str:
    if not typed or {*typed} & {*"{}"}:
        raise ValueError("Give a few plain words with no gap, such as 'an old debt'.")
    return typed


_Nouns = Many[Annotated[Name, AfterValidator(_a_few_words)]]


class Mystery(Section):
    """A murder that [each seed makes anew](mysteries.md#a-new-mystery-from-each-seed)."""

    suspects: Many[People] = []
    """Those from whom four are drawn. Default: all but the players and the judge."""
    victims: Many[People] = []
    """Those from whom the victim is drawn. Default: the suspects."""
    judge: Person | None = None
    """If awake, they charge whomever a player accuses without proof, which ends the game."""
    puzzles: Many[Annotated[_Puzzle, one_of(_Puzzle)]] = []
    """The kinds to draw from. In `false_alibi` the killer forges a record, and in `accomplice` pays
    a witness. In `wrong_hour` the hour is put back, and in `moved_body` the body lies where an
    innocent was. In `mistaken_identity` the killer wears a well-known cloak, and in `frame_up`
    plants the weapon. Default: all."""
    methods: _Nouns = []
    """What the murderer fetches to do it with, such as "a boathook". Default: the built-in ones."""
    motives: _Nouns = []
    """What people quarrel over, such as "an old debt". Default: the built-in ones."""
    secrets: _Nouns = []
    """What they lie to hide, such as "a lover". Default: the built-in ones."""
    schemes: Schemes = dict.fromkeys(("bribe", "threaten", "destroy", "frame"))
    """The killer's [schemes](minds.md#schemes). Default: bribe, threaten, destroy and frame."""
