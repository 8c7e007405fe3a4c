"""Every text of a world that a player can read, with what a translator needs to know of it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from kgsim.authoring.document import Path
from kgsim.authoring.models.conditions import SIGN
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.mentions import mentions
from kgsim.authoring.models.mysteries import NOUNS
from kgsim.authoring.models.speech import Noun, Worded
from kgsim.authoring.models.translations import Sort
from kgsim.authoring.phrasing import voices, worded_texts
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.core.ids import TIME_GAPS, attribute_kind, looks_of
from kgsim.core.wording import UNKNOWN
from kgsim.speech.catalogues import ENGLISH, catalogue, gaps_of

GENDER, STOCK = "gender", "built-in"
_FORM_HINTS = {
    GENDER: "Its gender: female, male, neuter, plural or other.",
    "at": "How to say that someone is there, with the preposition.",
}
_CLAIM_HINTS = {
    "first_person": " It is said by the first person whom it names.",
    "second_person": " It is said to the first person whom it names.",
    "past": " The first person whom it names is dead.",
    "charge": " It is what its culprit is accused of.",
}


class Original(NamedTuple):
    id: str
    source: str
    context: str
    owner: str | None = None
    """As `Wording` asks for it. A document's name and a value have none, and go by their text."""
    sort: Sort = "plain"
    gaps: Collection[str] = ()
    """Those that it may hold, beside those of its source."""
    noun: str | None = None
    """If it has forms: `npcs`, `places`, `documents` or `values`."""
    form: str | None = None

    @property
    def is_optional(self) -> bool:
        return bool(self.form) or not self.source

    @property
    def stem(self) -> str:
        """How the ids of its forms begin."""
        return self.id if self.noun == "values" else self.id.removesuffix("/name")

    def in_form(self, form: str) -> "Original":
        id = f"{self.stem}/{form}" if form == GENDER else f"{self.stem}/forms/{form}"
        hint = _FORM_HINTS.get(form, f"The name in its form '{form}'.")
        return self._replace(id=id, context=hint, form=form, noun=None)


def further_phrase(key: str) -> Original:
    """One that the world leaves to kgsim, and that a table can give all the same."""
    context = f"In place of the stock phrase '{key}'."
    return Original(f"phrases/{key}", "", context, key, "message", gaps_of(key) or ())


def originals(index: IdIndex, language: str, built_in: Content) -> list[Original]:
    content, needs = index.content, catalogue(language).grammar.get("needs", {})
    found = [
        Original("name", content.name or "", "The title.", ""),
        Original("about", content.about or "", "What a player reads first.", ""),
        *_nouns(content, needs),
        *_values(index),
        *_claims(content, built_in),
        *_spoken(content),
        *(() if catalogue(language).entries else _stock()),
    ]
    found = [one._replace(id=" ".join(one.id.split())) for one in found if one.source.strip()]
    if "stranger.name" in content.phrases:
        keys = (f"stranger.{form}" for form in needs.get("npcs", ()))
        found += [further_phrase(key) for key in keys if key not in content.phrases]
    return found


def _id(*path: object) -> str:
    return "/".join(str(step + 1 if isinstance(step, int) else step) for step in path)


def _nouns(content: Content, needs: dict[str, list[str]]) -> Iterator[Original]:
    def with_forms(name: Original, noun: Noun, *more: str) -> Iterator[Original]:
        yield name
        forms = dict.fromkeys([GENDER, *needs.get(name.noun or "", ()), *more])
        if not catalogue(content.language).is_you(name.source):
            yield from map(name.in_form, forms | dict.fromkeys(noun.forms))

    for id, place in content.places.items():
        name = Original(f"places/{id}/name", content.names[id], "A place.", id, noun="places")
        yield from with_forms(name, place, "at")
        yield Original(f"places/{id}/about", place.about or "", f"It describes {name.source}.", id)
    for id, person in content.everyone.items():
        path = f"{'npcs' if id in content.npcs else 'characters'}/{id}"
        context = f"A person{f' ({person.gender})' if person.gender else ''}. {person.about or ''}"
        name = Original(f"{path}/name", content.names[id], context, id, noun="npcs")
        yield from with_forms(name, person)
        context = f"It tells a language model how {name.source} speaks."
        yield Original(f"{path}/voice", person.voice or "", context, id)
    paths = {id: f"personas/{id}/name" for id in content.personas}
    paths |= {looks_of(id): f"npcs/{id}/looks" for id in content.strangers}
    for id, persona in content.all_personas.items():
        context = "What someone is called by those who do not know who it is."
        yield from with_forms(
            Original(paths[id], content.names[id], context, id, noun="npcs"), persona
        )
    for path_of_effect, effect in content.all_effects():
        if (alter := getattr(effect, "alter", None)) and (new_name := alter.changes.name):
            id = _id(*_by_event(content, path_of_effect), "alter", "name")
            yield Original(id, new_name, f"A new name for {alter.who}.", alter.who)
    for id, paper in content.documents.items():
        path, context = f"documents/{id}", "A thing that a player can examine."
        name = Original(f"{path}/name", paper.name or id, context, None, "prose", noun="documents")
        yield from with_forms(name, paper)
        context = f"What is noticed on examining {name.source}."
        yield Original(f"{path}/text", paper.text or "", context, id, "message")
    for id, case in content.cases.items():
        yield Original(f"cases/{id}/name", case.name or "", "A mystery's title.", id, "prose")
    for id, ending in content.endings.items():
        yield Original(f"endings/{id}/text", ending.text, "The story ends so.", id, "message")


def _by_event(content: Content, path: Path) -> Path:
    """With an event's id in place of its position."""
    for start, event in content.all_events() if "events" in path else ():
        if (*path[: len(start)],) == start:
            return (*start[:-1], event.id, *path[len(start) :])
    return path


def _values(index: IdIndex) -> Iterator[Original]:
    """Each has one row, wherever it comes up."""
    content = index.content
    seen: set[object] = {paper.name or id for id, paper in content.documents.items()}
    for path, text, context in _all_values(index):
        # The roles of a triangle or a template go by short names there.
        key = (text, *path[:2]) if "{" in text and path[0] in ("triangles", "templates") else text
        is_stock = f"value.{text}" in catalogue(ENGLISH).entries
        if not (key in seen or is_stock or text == UNKNOWN or text in index.goods):
            seen.add(key)
            yield Original(
                _id(*_by_event(content, path)), text, context, None, "prose", (), "values"
            )


def _all_values(index: IdIndex) -> Iterator[tuple[Path, str, str]]:
    content = index.content
    for id, goods in content.contraband.items():
        yield ("contraband", id, "name"), goods.name or id, "Goods."
        yield (
            ("contraband", id, "codename"),
            goods.codename or "",
            "What the trade calls the goods.",
        )
    for key in NOUNS if content.mystery else ():
        for number, text in enumerate(getattr(content.mystery, key)):
            yield ("mystery", key, number), text, f"It is one of the mystery's {key}."
    for id, office in content.offices.items():
        yield ("offices", id, "name"), office.name or id, "What someone can become."
    for id, kind in content.claim_kinds.items():
        for name, slot in kind.slots.items():
            for number, text in enumerate(slot.values):
                path = "claim_kinds", id, "slots", name, "values", number
                yield path, text, f"It fills {{{name}}} in: {kind.text}"
    for id, attribute in content.attributes.items():
        for key in ("values", "exclusive"):
            for number, text in enumerate(getattr(attribute, key)):
                yield ("attributes", id, key, number), text, f"It is the value in: {attribute.text}"
    for found in mentions(content):
        if found.sort == "value" and not found.id.startswith(SIGN):
            if (filled := index.slot_of(found)) and filled.type == "text":
                name = str(found.path[-3 if found.in_key else -1])
                yield found.path, found.id, f"It fills {{{name}}} in a claim."
        elif found.sort == "prose" and (found.path[-2] == "attributes" or found.path[-1] == "spot"):
            yield found.path, found.id, f"It is someone's {found.path[-1]}."


def _claims(content: Content, built_in: Content) -> Iterator[Original]:
    def texts(path: Path, claim: Worded, owner: str, gaps: Iterable[str]) -> Iterator[Original]:
        for within, text in worded_texts(claim):
            context = f"Something that people tell.{_CLAIM_HINTS.get(str(within[0]), '')}"
            yield Original(_id(*path, *within), text, context, owner, "message", {*gaps})

    for id, kind in content.claim_kinds.items():
        usual = built_in.claim_kinds.get(id)
        if not usual or [*worded_texts(usual)] != [*worded_texts(kind)]:
            gaps = (*kind.slots, *TIME_GAPS.get(id, ()))
            yield from texts(("claim_kinds", id), kind, f"kinds/{id}", gaps)
    for id, attribute in content.attributes.items():
        owner = f"kinds/{attribute_kind(id)}"
        yield from texts(("attributes", id), attribute, owner, ("person", "value"))
    for path, id, fact in content.all_facts():
        yield from texts(path, fact, f"facts/{id}", content.everyone.keys() & fact.about)


def _spoken(content: Content) -> Iterator[Original]:
    for id, line in content.lines.items():
        speakers = " or ".join(content.names.get(who, who) for who in line.speaker or ["anyone"])
        context, gaps = f"Said by {speakers}.", ("speaker", "listener")
        yield Original(f"lines/{id}/text", line.text, context, id, "message", gaps)
        for number, reply in line.replies.items():
            context = f"The player's reply to: {line.text}"
            yield Original(_id("lines", id, "replies", number), reply.text, context, id, "prose")
    for id, profile in content.profiles.items():
        for state, text in profile.lines.items():
            yield Original(f"profiles/{id}/lines/{state}", text, "It is called out.", "")
    for owner, path, phrases in voices(content):
        trait = path[1] if path[0] == "traits" else None
        people = [content.names[id] for id, one in content.everyone.items() if trait in one.traits]
        whose = f" It is said by {', '.join(people[:3]) or path[1]}." if path[1:] else ""
        for key, variants in phrases.items():
            yield from _variants((*path, key), variants, f"{owner}/{key}", whose)


def _stock() -> Iterator[Original]:
    for key, entry in catalogue(ENGLISH).entries.items():
        yield from _variants((STOCK, key), entry.variants, key, "")


def _variants(path: Path, variants: list[str], owner: str, whose: str) -> Iterator[Original]:
    key, entries = str(path[-1]), catalogue(ENGLISH).entries
    entry = entries.get(key) or entries.get(key.rpartition(".")[0])
    context = (entry.purpose if entry else None) or f"The phrase '{key}'."
    for number, text in enumerate(variants):
        gaps = gaps_of(key) or ()
        yield Original(_id(*path, number), text, context + whose, owner, "message", gaps)
