"""From content, a seed and a character to one town."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from kgsim.authoring.document import Fault, Path, locate
from kgsim.authoring.loading import LoadedContent
from kgsim.authoring.models.content import Content
from kgsim.authoring.snapshot import fingerprint, snapshot
from kgsim.authoring.validity import consistency
from kgsim.authoring.validity.id_index import IdIndex
from kgsim.core.draws import LARGEST_SEED
from kgsim.core.errors import ContentError, InputError, Problem, first_few
from kgsim.core.ids import acquaintance_claim
from kgsim.core.matching import match
from kgsim.records.seeding import (
    Characters,
    Entangled,
    Lineup,
    Meta,
    Playable,
    SeedConfiguration,
)
from kgsim.seeding import lineup, weighted_draws
from kgsim.seeding.casting import Cast, cast, filled_parts
from kgsim.seeding.characters import Newcomer
from kgsim.seeding.checks import CHECKS, Subject, every_drawn_id_exists
from kgsim.seeding.entanglement import TIERS
from kgsim.seeding.knowledge import Known, Standing, from_record
from kgsim.seeding.lineup import Drawn
from kgsim.seeding.mystery.plotting import draw_murder
from kgsim.seeding.mystery.words import Words
from kgsim.seeding.mystery.writing import with_its_case


@dataclass(frozen=True)
class Town:
    """One concrete world: plain content, with no pools or roles left in it."""

    source: str
    """The content that it was drawn from, as canonical JSON."""
    configuration: SeedConfiguration
    content: Content
    knowledge: dict[str, Known]
    event_paths: dict[str, Path]


class Seeder:
    def __init__(self, loaded_content: LoadedContent) -> None:
        self._document = loaded_content.document
        self._content = loaded_content.content
        self._index = IdIndex(loaded_content.content)
        self._source = snapshot(loaded_content.content)
        # No draw depends on a translation.
        is_translated = bool(self._content.translations)
        drawn_from = snapshot(self._content, {"translations"}) if is_translated else self._source
        self._hash = fingerprint(drawn_from)

    def town(self, seed: int, character: str | None = None) -> Town:
        with self._located():
            subject, casts = self.configure(seed, character)
            if faults := [fault for check in CHECKS for fault in check(subject)]:
                raise weighted_draws.Impossible(*faults)
            town = self._realise(subject.record, casts)
        if self._content.is_seeded and (
            faults := first_few(consistency.faults(town.content, is_cast=True))
        ):
            raise ContentError([self.locate(town, fault) for fault in faults])
        return town

    def as_drawn(self, record: SeedConfiguration) -> Content:
        """The plain content that an earlier draw comes to, whatever the seed would draw now."""
        chosen, subject = record.character.chosen, Subject(self._index, record, self._hash, {})
        if faults := list(every_drawn_id_exists(subject)) or list(self._lost_roles(record)):
            fix = "A patch keeps the seed's draws. Put it back, or use `replay`."
            raise ContentError([locate(self._document, f._replace(fix=fix)) for f in faults])
        if not self._content.is_seeded:
            return self._content
        try:
            found = self._cast(record.lineup, chosen)
        except KeyError as error:
            message = f"The seed has drawn {error}, which the content lacks."
            raise ContentError(
                [locate(self._document, Fault([], message, "Put it back."))]
            ) from None
        if found.content.mystery or record.mystery:
            with self._located():
                found = replace(found, content=_with_the_same_case(found.content, record))
        if faults := first_few(consistency.faults(found.content, is_cast=True)):
            town = Town(self._source, record, found.content, {}, found.event_paths)
            raise ContentError([self.locate(town, fault) for fault in faults])
        return found.content

    def configure(self, seed: int, character: str | None) -> tuple[Subject, dict[str, Cast]]:
        """The record, as yet unchecked, and the town as each character would find it."""
        if type(seed) is not int or not 0 <= seed <= LARGEST_SEED:
            raise InputError(f"The seed must be a whole number from 0 to {LARGEST_SEED}.")
        content, chosen = self._content, self._chosen(character)
        drawn = lineup.draw(self._index, seed)
        newcomers = {
            id: Newcomer.of(id, content.characters[id], self._cast(drawn.lineup, id))
            for id in sorted(content.characters)
        }
        percents = drawn.aim.bounds.known.percents() if drawn.aim and newcomers else None
        percent = (
            percents[weighted_draws.number(len(percents), seed, "known")] if percents else None
        )
        entangled = [id for id, tier in drawn.tiers.items() if tier == "entangled"]
        known = {
            id: new.meet_enough(new.knowledge(drawn.lineup), entangled, percent or 0, seed)
            for id, new in newcomers.items()
        }
        playable = {
            id: Playable(new.character.template, sorted(new.character.access), new.character.friend)
            for id, new in newcomers.items()
        }
        record = SeedConfiguration(
            meta=Meta(seed, content.version, self._hash),
            character=Characters(chosen, playable),
            entanglement=_entangled(drawn, percent, known.get(chosen or "", {})),
            starting_knowledge={id: newcomers[id].standing.as_record(known[id]) for id in known},
            **drawn.lineup._asdict(),
        )
        forbidden = {id: new.forbidden() for id, new in newcomers.items()}
        casts = {id: new.cast for id, new in newcomers.items()}
        return Subject(self._index, record, self._hash, forbidden), casts

    def locate(self, town: Town, fault: Fault) -> Problem:
        """Place a fault of the town in the files that it was drawn from."""
        path = tuple(fault.path)
        if path[:1] == ("events",) and isinstance(position := path[1], int):
            event = town.content.events[position]
            path = (*town.event_paths.get(event.id, path[:2]), *path[2:])
        elif path[:1] == ("npcs",) and path[1] in self._content.characters:
            path = ("characters", *path[1:])
        elif path[:1] == ("groups",) and path[1] in self._content.templates:
            path = ("templates", path[1], "trust")
        elif (section := path[:1]) in (("facts",), ("reactions",)):
            plots = self._content.all_plots()
            owners = (
                plot_path for plot_path, plot in plots if path[1] in getattr(plot, str(section[0]))
            )
            path = (*next(owners, ()), *path)
        return locate(self._document, fault._replace(path=path))

    @contextmanager
    def _located(self) -> Iterator[None]:
        try:
            yield
        except weighted_draws.Impossible as error:
            raise ContentError([locate(self._document, fault) for fault in error.faults]) from None

    def _lost_roles(self, record: SeedConfiguration) -> Iterator[Fault]:
        for id, site in record.template_assignments.items():
            for role in (role for role in site.roles if f"{id}.{role}" not in self._index.roles):
                message = f"The seed has filled the role '{role}', which '{id}' now lacks."
                yield Fault(["templates", id], message, in_key=True)

    def _chosen(self, typed: str | None) -> str | None:
        content = self._content
        if typed is None:
            return content.default_character or min(content.characters, default=None)
        return match(
            typed, {id: content.names[id] for id in sorted(content.characters)}, "character"
        )

    def _cast(self, drawn: Lineup, character: str | None) -> Cast:
        npcs = self._content.npcs
        present = {id for id, npc in npcs.items() if not npc.from_district} | {character or ""}
        for _, people in filled_parts(drawn).values():
            present |= npcs.keys() & people
        return cast(self._index, drawn, present)

    def _realise(self, record: SeedConfiguration, casts: dict[str, Cast]) -> Town:
        content, paths, chosen = self._content, {}, record.character.chosen
        if content.is_seeded:
            found = casts[chosen] if chosen else self._cast(record.lineup, None)
            content, paths = found.content, found.event_paths
        if content.mystery:
            words, seed = Words(content), record.meta.seed
            plot = draw_murder(content, content.mystery, words, seed)
            record, content = (
                replace(record, mystery=plot),
                with_its_case(content, plot, words, seed),
            )
        knowledge = Standing(content).everyone()
        if chosen:
            knowledge[chosen] = from_record(record.starting_knowledge[chosen])
        return Town(self._source, record, content, knowledge, paths)


def _with_the_same_case(content: Content, record: SeedConfiguration) -> Content:
    if not (plot := record.mystery) or not content.mystery:
        message = "A patch cannot add or remove a mystery."
        raise weighted_draws.Impossible(Fault(["mystery"], message, "Use `replay`.", in_key=True))
    places = (*(one.place for one in plot.suspects.values()), *plot.witnesses.values())
    for id in (plot.victim, *plot.suspects, *plot.witnesses, *filter(None, places)):
        if id not in content.names:
            message = f"The seed's murder involves '{id}', which the content lacks."
            raise weighted_draws.Impossible(Fault(["mystery"], message, "Put it back.", True))
    return with_its_case(content, plot, Words(content), record.meta.seed)


def _entangled(drawn: Drawn, percent: int | None, known: Known) -> Entangled:
    counts = Counter(drawn.tiers.values())
    entangled = [id for id, tier in drawn.tiers.items() if tier == "entangled"]
    return Entangled(
        pattern=drawn.pattern,
        target=drawn.aim.target if drawn.aim else None,
        actual={tier: round(100 * counts[tier] / max(counts.total(), 1), 1) for tier in TIERS},
        npc_tiers=drawn.tiers,
        known_target=percent,
        known=[id for id in entangled if acquaintance_claim(id) in known],
        strangers=[id for id in entangled if acquaintance_claim(id) not in known],
    )
