"""Words that would never be said, or would come out wrong."""

from collections.abc import Iterator

from kgsim.authoring.document import Fault, Path
from kgsim.authoring.lexicon import lexicon_of
from kgsim.authoring.loading import built_in
from kgsim.authoring.models.conditions import SIGN
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.speech import Worded
from kgsim.authoring.phrasing import voices, worded_texts
from kgsim.authoring.validity.conditions import IN_A_LINE
from kgsim.speech.catalogues import ENGLISH, catalogue
from kgsim.speech.claims import with_gaps_for
from kgsim.speech.messages import parsed
from kgsim.speech.wording import Text, Wording

_ALOUD = ("speech", "notebook")


def faults(content: Content) -> Iterator[Fault]:
    for id, line in content.lines.items():
        for name in sorted(name for name in IN_A_LINE | line.requires.binds() if name in line.text):
            fix = f"In text, write {{{name.removeprefix(SIGN)}}}."
            yield Fault(("lines", id, "text"), f"'{name}' would be printed as it stands.", fix)
        if id in line.requires.said:
            message = "This line waits for itself, and so is never said."
            yield Fault(("lines", id, "requires", "said"), message, "Put it under 'not'.")
    wording = Wording(content.names, lexicon_of(content))
    yield from _gaps(content)
    yield from _persons(content, wording)
    yield from _declensions(content, wording)
    if not wording.catalogue.entries:
        stock = (
            key for key, entry in catalogue(ENGLISH).entries.items() if entry.section in _ALOUD
        )
        if lacking := [key for key in stock if not wording.phrase(key.partition(".")[0]).owner]:
            message = (
                f"kgsim has no phrases in '{content.language}', so {len(lacking)} stay English."
            )
            yield Fault(
                ("language",), message, f"Give them under 'phrases', from '{lacking[0]}' on."
            )


def _gaps(content: Content) -> Iterator[Fault]:
    for _, path, phrases in voices(content):
        for key, variants in phrases.items():
            entry = catalogue(ENGLISH).entries.get(key.partition(".")[0])
            is_a_frame = entry and entry.section in _ALOUD and "{claim}" in entry.variants[0]
            for number, text in enumerate(variants if is_a_frame else ()):
                if "{claim}" not in text and key not in ("guessing", "hedging"):
                    yield Fault(
                        (*path, key, number), "This has no {claim}, and so leaves out what is told."
                    )
    for id, fact in content.facts.items():
        for path, text in worded_texts(fact):
            for name in sorted({gap.name for gap in parsed(text).gaps}):
                if content.names.keys().isdisjoint([name, name.rpartition(".")[0]]):
                    message = f"{{{name}}} would be printed as it stands."
                    yield Fault(
                        ("facts", id, *path),
                        message,
                        "A gap here takes the id of a person or a place.",
                    )


def _persons(content: Content, wording: Wording) -> Iterator[Fault]:
    """A sentence that would have someone speak of themselves, or be spoken to, by name."""
    for path, claim, people in _claims(content):
        text = with_gaps_for(Text(wording, claim.text), people if path[0] == "facts" else ())
        gaps = parsed(text.with_forms().template).gaps
        chosen = {gap.name.rpartition(".")[0] for gap in gaps if gap.name.endswith(".person")}
        plain = [gap.name for gap in gaps if gap.name in people and gap.name not in chosen]
        # `first_person` is for the first of them.
        if plain := [name for name in plain if not (claim.first_person and name == gaps[0].name)]:
            # In a fact, a role may stand for someone else in each seed.
            gap, is_first = "ID" if path[0] == "facts" else plain[0], plain[0] == gaps[0].name
            who = "The first person" if is_first else "Another person"
            message = f"{who} whom this names would say it with their own name."
            fix = f"Give them a form such as {{{gap}.subject}}, with a verb that agrees"
            yield Fault((*path, "text"), message, f"{fix}{', or add first_person' * is_first}.")


def _claims(content: Content) -> Iterator[tuple[Path, Worded, list[str]]]:
    """Those that the writer has worded, each with the gaps that people fill."""
    for id, kind in content.claim_kinds.items():
        if id not in built_in().claim_kinds or kind.text != built_in().claim_kinds[id].text:
            yield ("claim_kinds", id), kind, [name for name in kind.people if name != kind.kills]
    for id, attribute in content.attributes.items():
        yield ("attributes", id), attribute, ["person"]
    for id, fact in content.facts.items():
        yield ("facts", id), fact, [topic for topic in fact.about if topic in content.npcs]


def _declensions(content: Content, wording: Wording) -> Iterator[Fault]:
    for section in ("npcs", "places", "documents"):
        for id, noun in getattr(content, section).items():
            if lacking := wording.catalogue.lacking_forms(noun.name or id, section, noun.forms):
                message = f"'{noun.name or id}' would stay as it is where the grammar changes it."
                yield Fault(
                    (section, id), message, f"Give {' and '.join(lacking)} under 'forms'.", True
                )
