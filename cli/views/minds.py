"""What one person believes, and why."""

from collections.abc import Collection

import kgsim
from kgsim import Belief, Why
from kgsim.core.clock import format_moment
from kgsim.core.wording import GRADE_WORDS, subject

from ..terminal import Piece, below, count, heading, plain, say, show_table
from . import chains, doubts
from .words import Names, arrival, later_source, moment, percent, value

_MOST_DOUBTS = 3
_MOST_SIGHTINGS = 5
_STAGES = {
    "heard": [],
    "repeated": ["passed on"],
    "dormant": ["out of mind"],
    "forgotten": ["forgotten"],
}
_OUTCOMES = {
    "learned": "first heard of it",
    "confirmed": "this backed it up",
    "upgraded": "this made it surer",
    "switched": "believed for a time",
    "filled": "took one detail from it",
    "kept": "not believed",
    "repeated": "a repeat or an echo, so of no weight",
    "revived": "brought it back to mind",
    "cleared": "ruled someone out",
    "refuted": "dropped the story for a time",
    "outlived": "no longer took them for dead",
}


def beliefs(npc: str, found: list[Belief], start: int, names: Names) -> None:
    if not found:
        return say(f"Nothing has reached {names[npc]} yet.")
    rows: list[list[Piece]] = []
    sightings = [belief.claim for belief in found if belief.claim.startswith("sighting/")]
    older = set(sightings[:-_MOST_SIGHTINGS])
    for belief in (belief for belief in found if belief.claim not in older or belief.contradicted):
        first = belief.first_source or belief.source, belief.first_told_by, belief.since
        later, did_it = later_source(belief), npc in belief.culprits
        details = [
            f"{percent(belief.confidence)} sure",
            "first " * bool(later) + arrival(*first, start, names, did_it),
            *([f"later {arrival(*later, start, names, did_it)}"] if later else []),
            GRADE_WORDS[belief.grade],
            *_STAGES[belief.stage],
            *["stale"] * belief.stale,
            *(f"only suspects the {slot}" for slot in belief.suspected),
        ]
        rows.append(
            [
                (belief.claim, "cyan"),
                plain(
                    belief.text,
                    (" (contradicted)" * belief.contradicted, "red"),
                    below((", ".join(details), "dim")),
                ),
            ]
        )
    show_table(["", ""], rows, wrap=(0, 1))
    if hidden := len(found) - len(rows):
        say((f"Not shown: {count(hidden, 'older sighting')}. --json lists all.", "dim"))
    return None


def own_view(found: list[Belief]) -> None:
    for belief in found:
        say(belief.text)


def why(found: Why, names: Names, others: bool = True, personas: Collection[str] = ()) -> None:
    name, belief = names[found.npc], found.belief
    if not belief:
        return say(f"{subject(name, 'has')} not heard of {found.claim}.")
    verb = "once believed" if belief.stage == "forgotten" else "believes"
    say(f"{subject(name, verb)}: ", (belief.text, "bold"))
    standing = " and ".join([GRADE_WORDS[belief.grade], *_STAGES[belief.stage]])
    sure = f"{subject(name, 'is')} {percent(belief.confidence)} sure"
    say(
        (
            f"{sure}, and first learned of it on {format_moment(belief.since)}. It is {standing}.",
            "dim",
        )
    )
    for judgement in found.judgements:
        if judgement.unmasking or judgement.excuse or judgement.pardoned:
            say(f"{judgement.text}.")
    for slot in belief.suspected:
        say((f"The {slot} is only a suspicion.", "dim"))
    say()
    chains.chain(found.chain, chains.as_it_was(found.claim, found.chain, found.truth), names)
    wrong = [
        slot for slot in found.truth if belief.slots[slot] not in (found.truth[slot], "unknown")
    ]
    if found.chain[0].source == "lie" or found.untrue:
        say()
    if found.chain[0].source == "lie":
        say(("A lie: ", "red"), f"{names[found.chain[0].holder]} made this up.")
    elif wrong and not found.untrue:
        say()
    if found.untrue:
        say(("Wrong: ", "red"), "this is untrue.")
    for slot in wrong:
        truth = value(found.truth, slot, names)
        held = value(belief.slots, slot, names)
        if belief.slots[slot] in personas and all(link.changed != slot for link in found.chain):
            say(("In truth: ", "yellow"), f"{held} was {truth}.")
        else:
            say(("Wrong: ", "red"), f"the {slot} was {truth}, not {held}.")
    for doubt in found.contradictions[-_MOST_DOUBTS:]:
        doubts.other_side(doubt, found.claim, names)
    if others and found.other_evidence:
        heading(f"What else reached {name}")
        rows: list[list[Piece]] = [
            [
                moment(link.at),
                plain(
                    chains.act(link, names),
                    (f" ({_OUTCOMES[link.outcome]})", "dim"),
                    below(link.text),
                ),
            ]
            for link in found.other_evidence
        ]
        show_table(["", ""], rows)
    return None


def perspective(found: "kgsim.Perspective") -> None:
    scene, stance = found.scene, found.stance
    say(
        (found.persona.name, "bold"),
        f", at {scene.place}" * bool(scene.place),
        f", on {scene.time}",
    )
    if found.persona.voice:
        say((found.persona.voice, "dim"))
    say(f"Toward {stance.toward}: trust {stance.trust}, fear {stance.fear}")
    if not found.says:
        return say("They have nothing to tell.")
    rows: list[list[Piece]] = [
        [saying.ref, saying.source, "sure" * saying.sure, saying.text] for saying in found.says
    ]
    return show_table(["Ref", "Source", "", "Would say"], rows)
