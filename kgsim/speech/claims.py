"""A version of a claim as words: as a person would put it, or plainly for a designer."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kgsim.core.ids import TIME_GAPS, attribute_kind, deed_kind
from kgsim.core.rows import Row
from kgsim.core.wording import UNKNOWN
from kgsim.speech.catalogues import ENGLISH, catalogue
from kgsim.speech.messages import parsed
from kgsim.speech.times import as_spoken, time_gaps
from kgsim.speech.wording import PSEUDO_MARKS, Angle, Named, Text, Value, Wording

_PLAIN = Angle(is_plain=True)
_OPENS_WITH_A_GAP = re.compile(r"\{[^{},]+\}")
_FULL_STOP = re.compile(f"[.\N{IDEOGRAPHIC FULL STOP}]+(?={PSEUDO_MARKS[1]}*$)")


class Version(NamedTuple):
    """All that the words of one version depend on."""

    owner: str
    """Its key in the lexicon."""
    template: str
    slots: tuple[str, ...]
    types: tuple[str, ...]
    values: tuple[str, ...]
    detail: str | None
    """JSON, with a `span`, the `rule` that was broken, what a deed was `about`, or a `phrase`."""
    slain: int | None

    @classmethod
    def of(cls, claim: Row, values: Sequence[str]) -> "Version":
        """`claim` is as `fragments/wording` gives it."""
        owner = f"facts/{claim['id']}" if claim["kind"] == "fact" else f"kinds/{claim['kind']}"
        shape = (*claim["slots"],), (*claim["slot_types"],), (*values,)
        return cls(owner, claim["template"], *shape, claim.get("detail"), claim.get("slain"))

    @classmethod
    def stored(cls, parts: Sequence[object]) -> "Version":
        """Back from JSON."""
        return cls._make((*part,) if isinstance(part, list) else part for part in parts)

    @property
    def kind(self) -> str:
        return self.owner.removeprefix("kinds/")

    def named(self) -> dict[str, Named]:
        typed = zip(self.slots, self.values, self.types, strict=True)
        return {slot: Named(value, type) for slot, value, type in typed}


def statement(wording: Wording, claim: Row, values: Sequence[str]) -> str:
    """For a designer. It is in the third person, and has every slot."""
    return wording.remembered(_words, Version.of(claim, values), _PLAIN, 0)


def clause(wording: Wording, version: Version, angle: Angle, variant: int = 0) -> str:
    """As it stands inside a sentence. Nothing here sees the truth, or another mind."""
    written = wording.lexicon.claim(version.owner)
    # Only what stands true of someone has a tense that their death can change.
    if angle.dead and not (is_of_a_person(wording, version) or "past" in written):
        angle = angle._replace(dead=frozenset())
    if not (version.detail or written):
        # So that many speakers can share the words.
        speaker, listener = (
            id if not id or id in version.values or f"{{{id}" in version.template else UNKNOWN
            for id in angle[:2]
        )
        has_a_voice = len(wording.lexicon.owners(angle.speaker)) > 1
        speaker = angle.speaker if has_a_voice else speaker
        angle = angle._replace(speaker=speaker, listener=listener, now=None)
    return wording.remembered(_clause, version, angle, variant % variants(wording, version))


def variants(wording: Wording, version: Version) -> int:
    return len(wording.lexicon.claim(version.owner).get("texts", "."))


def is_of_a_person(wording: Wording, version: Version) -> bool:
    """Whether it is an attribute of someone, or a fact about them."""
    return version.kind.startswith(attribute_kind("")) or "about" in wording.lexicon.claim(
        version.owner
    )


def _clause(wording: Wording, version: Version, angle: Angle, variant: int) -> str:
    return _FULL_STOP.sub("", _words(wording, version, angle, variant))


def _words(wording: Wording, version: Version, angle: Angle, variant: int) -> str:
    detail, named = json.loads(version.detail or "{}"), version.named()
    text = wording.pick(detail["phrase"], angle.speaker) if "phrase" in detail else None
    text = text or _text(wording, version, angle, variant)
    given = {slot: as_spoken(text.wording, one, angle) for slot, one in named.items()}
    if span := detail.get("span"):
        given |= time_gaps(text.wording, span[0], span[1], span[2], angle)
    if rule := detail.get("rule"):
        place, actor = Named(rule["place"], "place"), named["actor"]
        how: dict[str, Value] = {"verb": rule["verb"], "place": place, "actor": actor}
        given["rule"] = (text.wording.pick(rule["key"]) or text).clause(how, angle)
    if not angle.is_plain and version.kind not in TIME_GAPS:
        for slot in (
            slot for slot, one in named.items() if one.id == UNKNOWN and one.sort != "npc"
        ):
            text = text._replace(template=text.wording.catalogue.without(text.template, slot))
    words = text.sentence(given, angle) if angle.is_plain else text.clause(given, angle)
    # What fills a gap has its right case already.
    if not (angle.is_plain or _OPENS_WITH_A_GAP.match(text.template)):
        words = text.wording.catalogue.lowered(words)
    if hour := _hour_left_out(version, text):
        with_hour = text.wording.pick("at_hour", angle.speaker) or Text(wording, "{claim}")
        parts = {"claim": _FULL_STOP.sub("", words), "clock": given[hour]}
        words = with_hour.clause(parts, angle)
    if about := detail.get("about"):
        return _with_its_matter(wording, version, words, Version.stored(about), angle)
    return words


def _hour_left_out(version: Version, text: Text) -> str | None:
    """The time slot that a world has added to a built-in kind, whose stock words lack it."""
    if "time" not in version.types or version.kind not in ("death", "crime"):
        return None
    slot = version.slots[at := version.types.index("time")]
    is_said = any(gap.name.partition(".")[0] == slot for gap in parsed(text.template).gaps)
    return None if is_said or version.values[at] == UNKNOWN else slot


def _text(wording: Wording, version: Version, angle: Angle, variant: int) -> Text:
    written = wording.lexicon.claim(version.owner)
    if angle.is_plain and wording.language == ENGLISH and not wording.is_translated:
        return _with_people(Text(wording, version.template), written)
    if (key := _of_a_death(version)) and (text := wording.pick(key, angle.speaker)):
        return text
    built_in = wording.pick(f"claim.{version.kind}", angle.speaker)
    if built_in and not written:
        return built_in
    texts = written.get("texts", [version.template])
    subject = first_named(Text(wording.source, texts[0]), written, version.named())
    is_speaker = subject is not None and subject == angle.speaker
    is_listener = subject is not None and (subject == angle.listener or wording.is_you(subject))
    fitting = (
        is_speaker and written.get("first_person"),
        is_listener and not is_speaker and written.get("second_person"),
        subject in angle.dead and written.get("past"),
        texts[variant],
        texts[0],
    )
    found = [wording.text(text, version.owner) for text in fitting if text]
    best = next((text for text in found if text.wording is wording), built_in or found[0])
    return _with_people(best, written)


def _of_a_death(version: Version) -> str | None:
    """With no culprit, it is not a killing."""
    if version.slain is not None and version.slots[version.slain] != "victim":
        return None
    is_death, slots = version.kind == "death", dict(zip(version.slots, version.values, strict=True))
    known = [slot for slot, value in slots.items() if value != UNKNOWN]
    if (is_death or version.slain is not None) and known == ["victim"] and len(slots) > 1:
        return "dead"
    is_usual = is_death and slots.keys() >= {"victim", "place", "cause"}
    return "died" if is_usual and slots.get("perpetrator") == UNKNOWN else None


def _with_people(text: Text, written: Row) -> Text:
    return with_gaps_for(text, written.get("about", ())).with_forms()


def with_gaps_for(text: Text, people: Sequence[str]) -> Text:
    """A fact names people in full, and so needs gaps before any of them can say "me"."""
    wording = text.wording
    ids = {
        wording.name(id).strip(PSEUDO_MARKS): id
        for id in people
        if id in wording.names and not wording.is_you(id) and not re.search(r"[{},]", id)
    }
    if not ids:
        return text
    longest_first = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    pattern = rf"(?<![\w{{-])({longest_first})(?![\w}}-])"
    return Text(wording, re.sub(pattern, lambda name: f"{{{ids[name[0]]}}}", text.template))


def first_named(text: Text, written: Row, slots: Mapping[str, Named]) -> str | None:
    """The person who fills its first gap."""
    about = written.get("about", ())
    for gap in parsed(with_gaps_for(text, about).template).gaps[:1]:
        stem = gap.name if gap.name in (*slots, *about) else gap.name.rpartition(".")[0]
        id, sort = slots.get(stem, Named(stem))
        return id if sort == "npc" and id != UNKNOWN else None
    return None


def _with_its_matter(
    wording: Wording, deed: Version, words: str, about: Version, angle: Angle
) -> str:
    """As in "Fralia accused Idolaf of striking her"."""
    parties, opens = deed.named(), angle.is_plain
    others = [one for one in parties.values() if one.id not in angle[:2]]
    genders = [wording.gender(one) for one in others]
    clear = (one.id for one in others if genders.count(wording.gender(one)) == 1)
    inner = angle._replace(mentioned=(*clear,), is_plain=False)
    names_the_target = json.loads(deed.detail or "")["culprit"] == parties["target"].id
    if (
        deed.kind == deed_kind("accuse")
        and names_the_target
        and (charge := _charge(wording, about))
    ):
        given = parties | {
            "charge": charge.with_forms().clause(
                about.named(), inner._replace(mentioned=(parties["actor"].id,))
            )
        }
        text = wording.pick("accused_of", angle.speaker) or charge
    else:
        given = {"deed": words, "claim": _clause(wording, about, inner, 0)}
        text = wording.pick("deed_about", angle.speaker) or Text(wording, "{deed}")
    return text.sentence(given, angle) if opens else text.clause(given, angle)


def _charge(wording: Wording, about: Version) -> Text | None:
    written, key = wording.lexicon.claim(about.owner), f"charge.{about.kind}"
    if (text := wording.text(written.get("charge", ""), about.owner)).template:
        return text if text.wording is wording else None
    entry = catalogue(ENGLISH).entries.get(key)
    gaps = {gap.name.partition(".")[0] for gap in parsed(entry.variants[0]).gaps} if entry else ()
    return wording.pick(key) if entry and {*about.slots}.issuperset(gaps) else None
