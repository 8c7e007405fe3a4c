"""What someone thinks that others believe."""

from collections.abc import Sequence

from kgsim.core.clock import format_moment
from kgsim.core.errors import Call, InputError
from kgsim.core.wording import subject
from kgsim.fetching import lookup
from kgsim.fetching.attributions import attributions
from kgsim.fetching.scripts import wording_of
from kgsim.graph.stored import StoredWorld
from kgsim.questions import to_records
from kgsim.records import Thought
from kgsim.rules.knowing.attributing import Attribution, Occasion
from kgsim.speech.claims import statement

_LONGEST = 100


def thinks(world: StoredWorld, people: Sequence[str], claim: str, at: lookup.When) -> Thought:
    if not isinstance(people, list | tuple) or not 2 <= len(people) <= _LONGEST:
        raise InputError(
            f"Give a chain of 2 to {_LONGEST} people: who thinks, and then about whom.",
            *("For someone's own belief, see ", Call("why", ("NPC", "CLAIM")), "."),
        )
    time, thinker = lookup.moment(world, at), lookup.person(world, people[0])
    others = [lookup.identity(world, id) for id in people[1:]]
    return _thought(world, _attribution(world, thinker, claim, time), others)


def thoughts(world: StoredWorld, npc: str, claim: str, at: lookup.When) -> list[Thought]:
    time, thinker = lookup.moment(world, at), lookup.person(world, npc)
    known = _attribution(world, thinker, claim, time)
    others = {id for occasion in known.occasions for id in occasion.seen | occasion.unseen}
    return [_thought(world, known, [id]) for id in sorted(others - {thinker})]


def _attribution(world: StoredWorld, thinker: str, claim: str, time: int) -> Attribution:
    ask = thinker, lookup.claim(world, claim)["claim"]["id"]
    return world.store.read(lambda tx: attributions(world, tx, time, [ask])[ask])


def _thought(world: StoredWorld, known: Attribution, others: list[str]) -> Thought:
    thinker, about = known.thinker, known.claim
    chain, name = [thinker, *others], world.names[thinker]
    if not (found := known.of(others)):
        has_forgotten = known.state and known.state["stage"] == "forgotten"
        lack = "forgotten it" if has_forgotten else "no grounds to think so"
        return Thought(chain, about["id"], False, {}, None, f"{subject(name, 'has')} {lack}.")
    text = statement(wording_of(world), about, found.values)
    grounds = (_because(world, thinker, others, occasion) for occasion in found.grounds)
    because = " ".join(grounds) or f"It is what {subject(name, 'holds')}."
    return Thought(chain, about["id"], True, to_records.slots(about, found.values), text, because)


def _because(world: StoredWorld, thinker: str, others: list[str], occasion: Occasion) -> str:
    names, when = world.names, format_moment(occasion.moment[0])
    name, by = names[thinker], names.get(occasion.by or "", "someone")
    rest = [id for id in dict.fromkeys(others) if id not in (thinker, occasion.by)]
    them = " and ".join(names[id] for id in rest)
    if occasion.how == "saw":
        return f"{name} saw {them} see it on {when}."
    if occasion.how == "did":
        return f"{subject(name, 'believes')} that {them} did it."
    if occasion.how == "raised":
        return f"{name} learned on {when} that {by} had brought it up."
    if occasion.by == thinker:
        return f"{name} told {them} on {when}."
    return (
        f"{name} heard {by} tell {them} on {when}."
        if rest
        else f"{by} told it on {when}, and {name} heard."
    )
