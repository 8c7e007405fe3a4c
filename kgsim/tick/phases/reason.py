"""People hold what they have just learned against what they know, and answer charges."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from kgsim.core.columns import TickAlibis, TickDeny, TickVouch
from kgsim.core.ids import SIGHTING, is_looks
from kgsim.core.rows import Key, Row
from kgsim.definition.events import described, sighting
from kgsim.fetching.encounters import Pair, encounters
from kgsim.rules.dialogue import utterance
from kgsim.tick.events import record_events
from kgsim.tick.follow_ups import take_up
from kgsim.tick.learning import pass_on, witness
from kgsim.tick.speech import utter
from kgsim.tick.state import Batch, TickState


def reason(batch: Batch) -> None:
    _recollect(batch.where(lambda world: world.world.rules["alibis"]))
    denied = batch.run("tick/deny", evidence=batch.rows(_charges))
    usual = batch.where(lambda world: not world.has("hours"))
    timed = batch.where(lambda world: world.has("hours"))
    alibis: list[TickAlibis] = [
        *usual.run("tick/alibis", news=usual.rows(partial(_bearing_on_alibis, batch))),
        *timed.run("tick/alibis_by_the_hour", news=timed.rows(partial(_bearing_on_alibis, batch))),
    ]
    acquitted = batch.run("tick/acquit", alibis=[row for row in alibis if row["clash"]])
    vouches = batch.run("tick/vouch", alibis=[row for row in alibis if row["accuser"] is not None])
    refuted = batch.run("tick/refute", evidence=batch.rows(lambda world: world.pending.exclusions))
    for world in batch:
        pending = world.pending
        pending.accusations, pending.whereabouts, pending.exclusions = [], [], []
        pending.retimed = []
    for row in (*denied, *acquitted, *refuted):
        take_up(batch, row)
    batch.note(denied)
    for alibi in alibis:
        batch[alibi["scope"]].pending.clashes += filter(None, [alibi["clash"]])
    _answer(batch, denied, vouches)


def _recollect(batch: Batch) -> None:
    """Having been with someone becomes a sighting of them, once it matters."""

    def accusations(world: TickState) -> Iterator[Row]:
        holders = defaultdict(set)
        for heard in world.pending.accusations:
            if not heard.is_true and heard.accused != heard.holder:
                accused = _as_known(batch, world, heard.accused, heard.holder)
                holders[heard.claim, accused].add(heard.holder)
        for (claim, accused), hearers in holders.items():
            person = batch.abilities(world).whose(accused)
            yield {"claim": claim, "accused": accused, "person": person, "holders": sorted(hearers)}

    events, sightings = [], []
    for row in batch.run("tick/recollect", accusations=batch.rows(accusations)):
        world, scope = batch[row["scope"]], {"scope": row["scope"]}
        everyone = batch.abilities(world)
        observers = [npc for npc in row["observers"] if everyone.would_know(row["subject"], npc)]
        if not observers:
            continue
        if not row["exists"]:
            keys: Row = {"slots": {"person": row["subject"]}}
            keys["sensitivity"] = "secret" if row["is_secret"] else None
            event, span = described(SIGHTING, row["place"], **keys), (False, row["at"])
            factory = batch.definition(world).events
            events.append(factory.event_row(event, row["claim"], world.now, span) | scope)
        world.watch(world.now)
        sightings.append(sighting(row["claim"], world.now, row["place"], observers) | scope)
    record_events(batch, events)
    witness(batch, sightings)


def _charges(world: TickState) -> Iterator[Row]:
    for heard in world.pending.accusations:
        will_deny = heard.is_told and not world.pending.answering.get(heard.holder)
        if heard.accused == heard.holder and (will_deny or not heard.is_true):
            yield heard.keys()


def _as_known(batch: Batch, world: TickState, face: str, holder: str) -> str:
    """A stranger's name for their looks, if the holder has it."""
    return batch.abilities(world).behind(face, holder) if is_looks(face) else face


def _bearing_on_alibis(batch: Batch, world: TickState) -> Iterator[Row]:
    pending, everyone = world.pending, batch.abilities(world)
    heard: dict[tuple[Key, str | None, str | None], list[object]] = defaultdict(list)
    for one in pending.accusations if world.has_whereabouts else ():
        accused = _as_known(batch, world, one.accused, one.holder)
        heard[one.claim, accused, one.face].append([one.holder, one.belief, one.evidence])
    for claim, face, holder, belief in pending.retimed if world.has_whereabouts else ():
        heard[claim, _as_known(batch, world, face, holder), face].append([holder, belief])
    for claim, person, holder, belief in pending.whereabouts:
        looks = everyone[person].looks if everyone.known_as(person, holder) == person else None
        heard[claim, None, looks].append([holder, belief])
    for (claim, named, look), holders in heard.items():
        yield {"claim": claim, "accused": named, "face": look, "heard": holders}


def _answer(batch: Batch, denied: Sequence[TickDeny], vouches: Sequence[TickVouch]) -> None:
    """One answer to each accuser. An alibi says more than a bare denial."""
    answers: dict[Pair, Row] = {}
    for scope, reply in (
        *((vouch["scope"], {**vouch}) for vouch in vouches),
        *((row["scope"], denial) for row in denied for denial in row["denials"]),
    ):
        if reply["speaker"] not in batch[scope].pending.answering:
            answers.setdefault(Pair(scope, reply["speaker"], reply["listener"], ()), reply)
    pairs, spoken = sorted(answers), defaultdict(list)
    for pair, found in zip(pairs, encounters(batch, pairs), strict=True):
        answer = answers[pair]
        if found.barrier or found.is_rattled:
            continue
        if "item" in answer:
            words = utterance.of_item(found, "play.sentence", answer["item"])
            key = (
                "denial"
                if answer["accused"] == (found.everyone[pair.speaker].likeness or pair.speaker)
                else "vouch"
            )
            opening = utterance.phrase(found, key, accused=answer["accused"])
            spoken[pair.scope].append(
                replace(words, parts=[opening, words.parts[0] | {"mentioned": [answer["accused"]]}])
            )
        elif not found.everyone[pair.speaker].likeness:  # a denial would give a disguise away
            spoken[pair.scope].append(utterance.of_phrase(found, "denial"))
    utter(batch, spoken)
    pass_on(batch, batch.rows(lambda world: _to_the_audience(world, spoken[world.scope])))


def _to_the_audience(world: TickState, said: list[utterance.Utterance]) -> Iterator[Row]:
    for telling in (telling for words in said for telling in words.tellings()):
        for hearer in world.pending.audience:
            if hearer not in (telling["teller"], telling["holder"]):
                yield telling | {"holder": hearer}
