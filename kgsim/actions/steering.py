"""A game steers the news: it hands a claim out, makes one up, hushes it up, or stirs it again."""

from kgsim.actions import senses
from kgsim.actions import slots as typed_slots
from kgsim.actions.act import Act, handle
from kgsim.actions.audiences import Audience
from kgsim.authoring.models.commands import Announce, Brief, Hush, Promote, Rumor
from kgsim.authoring.models.mentions import changed
from kgsim.core.clock import NEVER, format_duration
from kgsim.core.errors import Argument, Call, InputError
from kgsim.core.rows import Row
from kgsim.definition.events import plain_event, sighting
from kgsim.fetching import lookup
from kgsim.rules.abilities import barrier
from kgsim.rules.dialogue import lies
from kgsim.rules.dialogue.encounter import Encounter
from kgsim.rules.dialogue.utterance import HEARSAY
from kgsim.speech.claims import with_gaps_for
from kgsim.speech.wording import Text
from kgsim.tick.learning import pass_on, witness


@handle.register
def brief(command: Brief, act: Act) -> None:
    audience, claim = Audience.of_some(act, command.who), _claim(act, command.claim)
    act.living(*audience.named, even_dormant=True)
    act.record(changed(command, who=audience.ids, claim=claim), f"Briefed {audience} on {claim}")
    act.brief(claim, audience.everyone, command.grade)


@handle.register
def announce(command: Announce, act: Act) -> None:
    speaker, found = command.speaker, lookup.claim(act.world, command.claim)
    claim = found["claim"]["id"]
    said = typed_slots.resolve(act.world, typed_slots.kind_of(found["definition"]), command.slots)
    audience = None if command.to is None else Audience.of_some(act, command.to)
    (place,) = act.living(speaker, awake=True)
    act.composed(speaker)
    senses.must_speak(act, speaker)
    for listener in audience.named if audience else ():
        act.together(speaker, listener)
        senses.must_reach(act, speaker, listener)
    act.must_hold(encounter := act.encounter(speaker, speaker, [claim]), claim)
    present = set(act.awake_at(place)) - {speaker}
    hearers = sorted(present.intersection(audience.everyone) if audience else present)
    text = f"Had {act.names[speaker]} announce {claim}" + (f" to {audience}" if audience else "")
    done = changed(command, claim=claim, to=audience and audience.ids, slots=said)
    act.record(done, text, exclude=None if said else {"slots"})
    if all(barrier(act.abilities, speaker, hearer) for hearer in hearers):
        act.state.tally.warnings.append("Nobody was there to hear it.")
    _tell_all(act, encounter, claim, said, hearers, lies.is_a_lie(encounter, claim, said))


@handle.register
def rumor(command: Rumor, act: Act) -> None:
    world, player, words = act.world, command.actor, " ".join(command.words.split()).rstrip(".")
    if not words or {*words} & {*"{}"}:
        raise InputError("A rumor takes some plain words, with no brace.", code="no_rumor")
    about = sorted({lookup.identity(world, typed) for typed in command.about})
    (place,), listener = act.living(player, awake=True), command.to
    senses.must_speak(act, player)
    if listener:
        act.together(player, listener := lookup.person(world, listener))
        senses.must_reach(act, player, listener)
        act.composed(listener)
    present = act.awake_at(place)
    claim, text = f"rumor/{act.number}", f"Had {act.names[player]} start a rumor: {words}"
    act.record(changed(command, to=listener, about=about), text)
    template = with_gaps_for(Text(act.definition.events.wording, words), about).template
    fact = {"template": template, "sensitivity": "public", "topics": about or None, "untrue": True}
    act.record_event(plain_event(claim, "fact", act.now, words) | fact, is_news=False)
    if about:  # nobody repeats a slander of themselves
        keep_quiet(act, claim, f"Those whom {claim} is about keep it quiet", about)
    # They hold it, so that they can tell it again.
    witness(
        act.batch, act.rows(sighting(claim, act.now, place, [player]) | {"source": "background"})
    )
    hearers = [listener] if listener else sorted({*present} - {player})
    _tell_all(act, act.encounter(player, player, [claim]), claim, {}, hearers, is_lie=True)


def _tell_all(
    act: Act, encounter: Encounter, claim: str, slots: Row, hearers: list[str], is_lie: bool
) -> None:
    speaker, place = encounter.speaker, encounter.row["place"]
    told: Row = {"teller": speaker, "claim": claim, "place": place, "best_grade": HEARSAY}
    told["is_frank"] = bool(slots) or None
    if is_lie:
        text = f"{act.names[speaker]} lied{lies.about(claim)}"
        told["lie"] = act.invent(encounter, claim, slots, text)
    pass_on(act.batch, act.rows(*(told | {"holder": hearer} for hearer in hearers)))


@handle.register
def hush(command: Hush, act: Act) -> None:
    claim, lasts = _claim(act, command.claim), command.lasts
    audience = None if command.who is None else Audience.of_some(act, command.who)
    if command.off and lasts is not None:
        raise InputError("Give either ", Argument("off"), " or ", Argument("lasts"), ".")
    if lasts is not None and lasts <= 0:
        raise InputError("A hush must last for some time.")
    span = f" for {format_duration(lasts)}" if lasts else ""
    who = audience or "everyone"
    text = f"Let {who} speak of {claim}" if command.off else f"Had {who} keep {claim} quiet{span}"
    act.record(changed(command, claim=claim, who=audience and audience.ids), text)
    until = act.now if command.off else act.now + lasts if lasts else NEVER
    keep_quiet(act, claim, text, audience.everyone if audience else None, until, command.firm)


def keep_quiet(
    act: Act, claim: str, text: str, who: list[str] | None, until: int = NEVER, firm: bool = False
) -> None:
    row = {"id": act.state.stamp, "text": text, "claim": claim, "until": until}
    act.create("Hush", row | {"people": who, "firm": firm or None})
    act.revise("hushes")


@handle.register
def promote(command: Promote, act: Act) -> None:
    claim = _claim(act, command.claim)
    audience = None if command.who is None else Audience.of_some(act, command.who)
    text = f"Made {claim} news again" + (f" for {audience}" if audience else "")
    act.record(changed(command, claim=claim, who=audience and audience.ids), text)
    (row,) = act.run("actions/promote", claim=claim, people=audience and audience.everyone)
    if not row["holders"]:
        fix = Call("do brief", ("WHO", claim))
        message = f"{'None of them' if audience else 'Nobody'} holds '{claim}'."
        raise InputError(message, fix, " gives it to someone.", code="not_known")
    if row["news_until"] is None or row["news_until"] <= act.now:
        raise InputError(f"Gossip cannot carry '{claim}': it is gated, or long out of date.")
    act.state.expect_news(row["news_until"])


def _claim(act: Act, typed: str) -> str:
    return str(lookup.claim(act.world, typed)["claim"]["id"])
