"""Check the calls in Ink and Yarn scripts against the towns that a source's seeds give."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from kgsim.authoring.models.claims import ClaimKind
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.script_functions import INK_PREFIX, LEVERAGE_VERBS, SCRIPT_FUNCTIONS
from kgsim.authoring.reading.dialogue.script import DialogueScript, ScriptCall, Word
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.core.errors import Problem, suggest
from kgsim.core.ids import is_authored
from kgsim.core.wording import UNKNOWN
from kgsim.lint.dead_ends import Survey

_OF_THE_LISTENER = ("listener_knows", "hear")
_WRONG_QUOTES = tuple("'\u2018\u2019\u201c\u201d\u201e")
_DECLARE = "If the game makes it, declare it in a comment: // kgsim event {} KIND"


class ScriptReview:
    """Something is at fault only if it is so in every town, since a script serves them all."""

    def __init__(self, scripts: Sequence[DialogueScript], content: Content) -> None:
        self._scripts, self._content = scripts, content
        self._calls = [call for script in scripts for call in script.calls]
        self._claims: dict[str, ClaimKind | None] = {
            words[0].text or "": content.claim_kinds.get(words[1].text or "")
            for script in scripts
            for _, words in script.events
            if len(words) == 2
        }
        self._made_in_play = set(self._claims)
        self._people = set(content.everyone)
        self._personas = set(content.all_personas)
        self._groups: set[str] = set()
        self._never: dict[int, str] | None = None
        """By a call's position in the list: why it could never be true."""

    def see(self, survey: Survey) -> None:
        town, ids = survey.content, IdIndex(survey.content, is_cast=True)
        claims = survey.claims | ids.where_claims
        self._people |= set(town.npcs)
        self._personas |= set(town.all_personas)
        self._groups |= set(town.all_groups)
        for claim in {_claim(call) for call in self._calls} & claims - self._claims.keys():
            self._claims[claim] = ids.kind_of(claim, ())
        self._claims = dict.fromkeys(claims) | self._claims
        told = {
            _claim(call)
            for call in self._calls
            if call.name == "tell" and survey.could_hold(_claim(call), _speakers(call, town))
        }
        never = {
            number: why
            for number, call in enumerate(self._calls)
            if (why := self._why_never(call, survey, told))
        }
        self._never = (
            never
            if self._never is None
            else {number: why for number, why in self._never.items() if number in never}
        )

    def errors(self) -> Iterator[Problem]:
        for script in self._scripts:
            yield from script.faults
            for comparison in script.comparisons:
                yield from self._never_equal(*comparison)
            for speaker in script.speakers:
                yield from _known(speaker, "person", self._people)
            for mark, words in script.events:
                if len(words) != 2:
                    fix = "Write it as: // kgsim event purse crime"
                    yield mark.problem("An event is declared by its id and its kind.", fix)
                else:
                    kinds = list(filter(is_authored, self._content.claim_kinds))
                    yield from _known(words[1], "claim kind", kinds)
        for call in self._calls:
            yield from self._faults(call)

    def warnings(self) -> Iterator[Problem]:
        # An Ink file may use what another declares.
        declared = {name for script in self._scripts for name in script.names}
        errors = set(self.errors())
        for script in self._scripts:
            visible = set() if script.is_yarn else declared
            yield from script.slips
            for call in script.calls:
                yield from _unquoted(call, visible)
            guessed = set(self._guessed_faults(script)) - errors
            yield from (fault for fault in guessed if fault.fix.startswith("Did you mean"))
            for call in script.other_calls:
                yield from () if call.name in visible else self._near_miss(call, script.is_yarn)
        for number, why in (self._never or {}).items():
            call = self._calls[number]
            is_named = not call.speaker or call.speaker.text in self._people
            if is_named and not any(self._faults(call)):
                fix = "Let them know it or see it, or have a line or a `tell` pass it on."
                gated = "Test `knows`, and `tell` it when the story allows."
                yield call.arguments[0].mark.problem(why, gated if "if asked" in why else fix)

    def _guessed_faults(self, script: DialogueScript) -> Iterator[Problem]:
        """If a variable were to hold, at a call, each text that it is given anywhere."""
        for function, word in script.comparisons:
            for guess in word.guesses:
                yield from self._never_equal(function, guess)
        for call in script.calls:
            for place, word in enumerate(call.arguments):
                for guess in word.guesses:
                    given = [*call.arguments[:place], guess, *call.arguments[place + 1 :]]
                    yield from self._faults(call._replace(arguments=given))

    def _never_equal(self, function: str, word: Word) -> Iterator[Problem]:
        if function == "stance":
            yield from _known(word, "breakpoint", self._content.rules.breakpoints)
        if function in ("told_by", "taken_for") and word.text:
            yield from _known(word, "person", {*self._people, *self._personas, UNKNOWN})
        if function == "deed_kind" and word.text:
            yield from _known(word, "claim kind", self._content.claim_kinds)

    def _near_miss(self, call: ScriptCall, is_yarn: bool) -> Iterator[Problem]:
        """It may be the game's own, so it must be like one of kgsim's in its arguments too."""
        prefix = INK_PREFIX * call.name.startswith(INK_PREFIX)
        typed = call.name.removeprefix(prefix).lower()
        alike = [
            name
            for name, signature in SCRIPT_FUNCTIONS.items()
            if name[0] == typed[:1] and len(signature.parameters) == len(call.arguments)
        ]
        for name in get_close_matches(typed, alike, n=1, cutoff=0.75):
            meant = SCRIPT_FUNCTIONS[name]
            if name == call.name and is_yarn:
                wanted = [parameter.upper() for parameter in meant.parameters]
                function = f"{name}({', '.join(wanted)}), in a condition or in braces"
                form = function if meant.returns else f"<<{name} {' '.join(wanted)}>>"
                sort = "function" if meant.returns else "command"
                yield call.mark.problem(f"In Yarn, '{name}' is a {sort}.", f"Write it as {form}.")
            # Many words are a letter away from `tell` and `hear`.
            elif len(name) > 4 or name == typed or call.arguments[0].text in self._claims:
                fix = f"Did you mean '{INK_PREFIX if name == call.name else prefix}{name}'?"
                yield call.mark.problem(f"kgsim has no '{call.name}'.", fix)

    def _faults(self, call: ScriptCall) -> Iterator[Problem]:
        parameters = SCRIPT_FUNCTIONS[call.name].parameters
        if odd := [word for word in call.arguments if word.typed.startswith(_WRONG_QUOTES)]:
            yield odd[0].mark.problem("These quotes do not make a string.", 'Use straight ones: ".')
            return
        if len(call.arguments) != len(parameters):
            message = f"Expected {call.name}({', '.join(parameters)})."
            missing = " and the ".join(parameters[len(call.arguments) :])
            too_many = "The speaker and the listener are never arguments."
            yield call.mark.problem(message, f"Give the {missing}." if missing else too_many)
            return
        given = dict(zip(parameters, call.arguments, strict=True))
        identities = self._people | self._personas
        if (claim := _claim(call)) and claim not in self._claims and "/" not in claim:
            fix = suggest(claim, self._claims)
            fix = fix if fix.startswith("Did") else _DECLARE.format(claim)
            yield given["claim"].mark.problem(f"There is no claim '{claim}'.", fix)
        elif "slot" in given and (kind := self._claims.get(claim)):
            yield from _known(given["slot"], f"slot of '{claim}' named", kind.slots)
            if (slot := kind.slots.get(given["slot"].text or "")) and slot.type in ("npc", "place"):
                noun = "person" if slot.type == "npc" else "place"
                ids = identities if slot.type == "npc" else self._content.places
                yield from _known(given["value"], noun, {*ids, UNKNOWN})
        yield from _known(given.get("verb"), "kind of leverage", LEVERAGE_VERBS)
        yield from _known(given.get("id"), "person or place", {*identities, *self._content.places})
        if "by" in given and given["by"].text:
            yield from _known(given["by"], "person or group", self._people | self._groups)

    def _why_never(self, call: ScriptCall, survey: Survey, told: set[str]) -> str:
        town = survey.content
        claim, speakers = _claim(call), _speakers(call, town)
        if not claim or "/" in claim or claim in self._made_in_play:
            return ""
        who = f"'{call.speaker.text}' could never" if call.speaker else "Nobody could ever"
        if call.name in _OF_THE_LISTENER:
            players = {id for id, npc in town.npcs.items() if npc.player} or set(town.npcs)
            is_possible = claim in told or survey.could_hold(claim, players)
            return "" if is_possible else f"The player could never know '{claim}'."
        is_heard = claim in told and any(
            c.name == "hear" and _claim(c) == claim for c in self._calls
        )
        if not (is_heard or survey.could_hold(claim, speakers)):
            return f"{who} know '{claim}'."
        if call.name == "would_tell" and survey.is_gated(claim):
            return f"{who} tell '{claim}' if asked, because it is gated."
        return ""


def _claim(call: ScriptCall) -> str:
    has_one = SCRIPT_FUNCTIONS[call.name].parameters[:1] == ("claim",) and call.arguments
    return (call.arguments[0].text or "") if has_one else ""


def _unquoted(call: ScriptCall, variables: Collection[str]) -> Iterator[Problem]:
    for word in call.arguments:
        is_bare = word.text is None and re.fullmatch(r"[^\W\d][\w-]*", word.typed)
        if is_bare and word.typed not in variables:
            fix = f'Write "{word.typed}", in quotes.'
            yield word.mark.problem(f"There is no variable '{word.typed}'.", fix)


def _speakers(call: ScriptCall, town: Content) -> set[str]:
    return {call.speaker.text or ""} & town.npcs.keys() if call.speaker else set(town.npcs)


def _known(word: Word | None, noun: str, ids: Collection[str]) -> Iterator[Problem]:
    if word and word.text is not None and word.text not in ids:
        yield word.mark.problem(f"There is no {noun} '{word.text}'.", suggest(word.text, ids))
