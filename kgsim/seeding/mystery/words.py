"""The texts of a made case, from the catalogue, each with its translations."""

from typing import NamedTuple

from kgsim.authoring.lexicon import lexicon_of
from kgsim.authoring.models.content import Content
from kgsim.authoring.models.translations import Translation
from kgsim.speech.catalogues import BUILT_IN
from kgsim.speech.messages import with_gaps_renamed
from kgsim.speech.times import spoken_clock
from kgsim.speech.wording import Named, Wording


class Noun(NamedTuple):
    """One of the variants of a key in the world's own language, or else a writer's words."""

    key: str
    text: str


Gap = str | list[str] | int | Noun
"""The id of a person or a place, the ids of several people, a moment, or words."""


class Passage(NamedTuple):
    key: str
    gaps: dict[str, Gap]
    variant: int = 0


class Words:
    def __init__(self, content: Content) -> None:
        self._content, lexicon = content, lexicon_of(content)
        others = sorted({*BUILT_IN, *lexicon.languages} - {content.language})
        self.source = Wording(content.names, lexicon)
        self._others = [Wording(content.names, lexicon, language) for language in others]
        self.translations: dict[str, Translation] = {}

    def built_in(self, key: str) -> list[str]:
        return self.source.phrase(f"mystery.{key}").variants

    def message(self, owner: str, *passages: Passage) -> str:
        """People and places stay gaps, so that a new name or language shows on reading."""

        def text(wording: Wording) -> str:
            return " ".join(self._filled(wording, *passage) for passage in passages)

        return self._kept(owner, text(self.source), [*map(text, self._others)])

    def name(self, key: str, variant: int = 0, owner: str | None = None) -> str:
        """That of a thing goes by its own words, and so has no owner."""
        texts = [self._template(wording, key, variant) for wording in (self.source, *self._others)]
        return self._kept(owner, texts[0], texts[1:])

    def noun(self, noun: Noun) -> str:
        return self._kept(None, noun.text, [self._shown(one, noun) for one in self._others])

    def title(self, case: str, victim: str) -> str:
        source, *others = (
            wording.say("mystery.case", victim=Named(victim))
            for wording in (self.source, *self._others)
        )
        return self._kept(case, source, others)

    def opening(self, victim: str, place: str, suspects: list[str], judge: str | None) -> str:
        """It follows what the writer has a player read first."""

        def text(wording: Wording) -> str:
            people = wording.listed([wording.name(id) for id in suspects])
            given = {"victim": Named(victim), "place": Named(place, "place")}
            parts = [wording.say("mystery.opening", suspects=people, **given)]
            parts += [wording.say("mystery.one_chance", judge=Named(judge))] if judge else []
            written = wording.prose(self._content.about or "").strip()
            return f"{written}\n\n{' '.join(parts)}".strip()

        return self._kept("", text(self.source), [*map(text, self._others)])

    def forms(self, name: str) -> dict[str, str]:
        """Those that the world's own language needs of a thing's name."""
        found = self.source.catalogue
        return {f: found.with_article(name, f) for f in found.lacking_forms(name, "documents", ())}

    def _template(self, wording: Wording, key: str, variant: int) -> str:
        text = wording.pick(f"mystery.{key}", None, variant)
        return text.template if text else ""

    def _filled(self, wording: Wording, key: str, gaps: dict[str, Gap], variant: int) -> str:
        template = self._template(wording, key, variant)
        ids = {name: gap for name, gap in gaps.items() if isinstance(gap, str)}
        used = gaps.keys() - ids.keys()
        shown = {n: self._shown(wording, gaps[n]) for n in used if f"{{{n}}}" in template}
        return with_gaps_renamed(template, ids, shown)

    def _shown(self, wording: Wording, gap: Gap) -> str:
        if isinstance(gap, list):
            return wording.listed([f"{{{who}}}" for who in gap])
        if not isinstance(gap, Noun):
            return wording.remembered(spoken_clock, int(gap))
        if gap.text in (usual := self.built_in(gap.key)):
            return self._template(wording, gap.key, usual.index(gap.text))
        return wording.name(gap.text, "text")

    def _kept(self, owner: str | None, source: str, others: list[str]) -> str:
        for wording, text in zip(self._others, others, strict=True):
            id = f"{wording.language}/mystery/{source if owner is None else owner}"
            if text != source:
                self.translations[id] = Translation(source=source, text=text, owner=owner)
        return source
