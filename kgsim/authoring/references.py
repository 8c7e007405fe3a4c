"""Checks that reach across a world: every id exists, and the parts agree."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from kgsim.authoring.claims import ClaimKind, Happening, Slot
from kgsim.authoring.content import Content
from kgsim.authoring.document import Fault, Path
from kgsim.authoring.schedule import HOME, ROUTINE, stay_at
from kgsim.clock import format_moment
from kgsim.errors import suggest
from kgsim.wording import GAP, UNKNOWN

MAX_NPCS = 100_000
MAX_MUTUAL = 100
_MAX_SUGGESTED = 30


class Known:
    """The ids of one sort of thing."""

    def __init__(self, noun: str, ids: Collection[str]) -> None:
        self._noun, self._ids = noun, ids
        self._fixes: dict[str, str] = {}

    def check(self, id: str, path: Path, in_key: bool = False) -> Iterator[Fault]:
        if id not in self._ids:
            # A suggestion reads every id, which a large broken world cannot afford each time.
            if id not in self._fixes and len(self._fixes) < _MAX_SUGGESTED:
                self._fixes[id] = suggest(id, self._ids)
            yield Fault(path, f"There is no {self._noun} '{id}'.", self._fixes.get(id, ""), in_key)

    def check_list(self, ids: Iterable[str], path: Path) -> Iterator[Fault]:
        for position, id in enumerate(ids):
            yield from self.check(id, (*path, position))

    def check_keys(self, ids: Iterable[str], path: Path) -> Iterator[Fault]:
        for id in ids:
            yield from self.check(id, (*path, id), in_key=True)


@dataclass(frozen=True)
class Vocabulary:
    """What an event may refer to."""

    kinds: Mapping[str, ClaimKind]
    people: Known
    people_and_groups: Known
    places: Known

    @classmethod
    def of(cls, content: Content) -> "Vocabulary":
        return cls(
            content.claim_kinds,
            Known("person", content.npcs),
            Known("person or group", {*content.npcs, *content.all_groups}),
            Known("place", content.places),
        )

    def check_value(
        self, slot: Slot, value: str, path: Path, in_key: bool = False
    ) -> Iterator[Fault]:
        allowed = Known("value", slot.values or [value])
        known = {"npc": self.people, "place": self.places}.get(slot.type, allowed)
        if value != UNKNOWN:
            yield from known.check(value, path, in_key)

    def check_slots(self, kind: ClaimKind, slots: Mapping[str, str], path: Path) -> Iterator[Fault]:
        yield from Known("slot", kind.slots).check_keys(slots, path)
        for name in slots.keys() & kind.slots.keys():
            yield from self.check_value(kind.slots[name], slots[name], (*path, name))

    def check_event(self, event: Happening, path: Path = ()) -> Iterator[Fault]:
        yield from Known("claim kind", self.kinds).check(event.kind, (*path, "kind"))
        yield from self.places.check(event.place, (*path, "place"))
        yield from self.people_and_groups.check_list(event.witnesses or [], (*path, "witnesses"))
        yield from self.people.check_keys(event.saw, (*path, "saw"))
        if kind := self.kinds.get(event.kind):
            yield from self.check_slots(kind, event.slots, (*path, "slots"))
            yield from Known("slot", kind.slots).check_list(event.unseen, (*path, "unseen"))
            for witness, slots in event.saw.items():
                yield from self.check_slots(kind, slots, (*path, "saw", witness))
            if kind.kills and event.slots.get(kind.kills, UNKNOWN) == UNKNOWN:
                fix = f"Fill the slot '{kind.kills}'."
                yield Fault((*path, "slots"), "The event does not say who dies.", fix)


def faults(content: Content) -> Iterator[Fault]:
    if len(content.npcs) > MAX_NPCS:
        return iter([Fault(["npcs"], f"There are over {MAX_NPCS:,} people, which is the limit.")])
    words = Vocabulary.of(content)
    checks = (_ids, _places, _npcs, _groups, _kinds, _events, _obligations, _rules)
    return chain.from_iterable(check(content, words) for check in checks)


def _ids(content: Content, words: Vocabulary) -> Iterator[Fault]:
    owners = {UNKNOWN: "a slot that nobody saw", ROUTINE: "schedules"}
    for section in ("npcs", "places", "groups", "households"):
        for id in getattr(content, section):
            # A guild and its hall may share an id, since no list holds both.
            shared = owners.get(id) == "places" and section != "npcs"
            if id in owners and not shared:
                message = f"The id '{id}' is already used by {owners[id]}."
                yield Fault((section, id), message, "Rename this one.", in_key=True)
            owners[id] = section


def _places(content: Content, words: Vocabulary) -> Iterator[Fault]:
    for id, place in content.places.items():
        yield from words.places.check_list(place.adjacent, ("places", id, "adjacent"))


def _npcs(content: Content, words: Vocabulary) -> Iterator[Fault]:
    facts = Known("fact", content.facts)
    for id, npc in content.npcs.items():
        path = ("npcs", id)
        for time, stop in npc.schedule.items():
            is_home = stop.where == HOME and id in content.homes
            resumes = stop.place == ROUTINE and time.strip().lower().startswith("day")
            if not (is_home or resumes):
                key = "sleep" if stop.sleep else "place"
                yield from words.places.check(stop.where, (*path, "schedule", time, key))
        if npc.schedule and all(stay.dated for stay in content.stays(id)):
            message = "This schedule has single days, but no daily routine."
            yield Fault((*path, "schedule"), message, "Add a time such as 00:00.")
        yield from words.people_and_groups.check_keys(npc.trusts, (*path, "trusts"))
        if id in npc.trusts:
            yield Fault((*path, "trusts", id), "Nobody has a tie to themselves.", in_key=True)
        yield from facts.check_keys(npc.knows, (*path, "knows"))


def _groups(content: Content, words: Vocabulary) -> Iterator[Fault]:
    mutual: list[tuple[Path, list[str], bool]] = [
        (("ties", position, "between"), tie.between, True)
        for position, tie in enumerate(content.ties)
    ]
    for section in ("groups", "households"):
        for id, group in getattr(content, section).items():
            mutual.append(((section, id, "members"), group.members, group.trust is not None))
    for path, members, has_ties in mutual:
        yield from words.people_and_groups.check_list(members, path)
        if has_ties and len(content.people(members)) > MAX_MUTUAL:
            message = f"Mutual ties join at most {MAX_MUTUAL} people."
            yield Fault(path, message, "Split them into smaller circles.")
    for id, household in content.households.items():
        if household.home:
            yield from words.places.check(household.home, ("households", id, "home"))
            for member in content.people(household.members):
                if content.homes[member] != household.home:
                    message = f"'{member}' also lives at '{content.homes[member]}'."
                    yield Fault(("households", id, "members"), message, "Give them one home.")


def _kinds(content: Content, words: Vocabulary) -> Iterator[Fault]:
    for id, kind in content.claim_kinds.items():
        path = ("claim_kinds", id)
        for gap in GAP.findall(kind.text):
            yield from Known("slot", kind.slots).check(gap, (*path, "text"))
        person_slots = [name for name, slot in kind.slots.items() if slot.type == "npc"]
        for key in ("culprit", "kills"):
            if name := getattr(kind, key):
                yield from Known("slot of type npc", person_slots).check(name, (*path, key))
        for name, slot in kind.slots.items():
            slot_path = (*path, "slots", name)
            if slot.values and slot.type != "text":
                yield Fault((*slot_path, "values"), "Only a text slot lists its values.")
            for value in slot.distortions or {}:
                yield from words.check_value(slot, value, (*slot_path, "distortions", value), True)


def _events(content: Content, words: Vocabulary) -> Iterator[Fault]:
    claims = set(content.facts)
    for position, event in enumerate(content.events):
        path = ("events", position)
        if event.id in claims:
            message = f"Another event or fact has the id '{event.id}'."
            yield Fault((*path, "id"), message, "Rename one.")
        claims.add(event.id)
        yield from words.check_event(event, path)
        for index, witness in enumerate(event.witnesses or []):
            stay = stay_at(content.stays(witness), event.at) if witness in content.npcs else None
            if stay and stay.asleep:
                message = f"'{witness}' is asleep at {format_moment(event.at)}."
                yield Fault((*path, "witnesses", index), message, "Wake them in their schedule.")
        if event.witnesses is not None:
            named = Known("witness", content.people(event.witnesses))
            yield from named.check_keys(event.saw.keys() & content.npcs.keys(), (*path, "saw"))


def _obligations(content: Content, words: Vocabulary) -> Iterator[Fault]:
    for position, obligation in enumerate(content.obligations):
        for side in ("debtor", "creditor"):
            yield from words.people.check(
                getattr(obligation, side), ("obligations", position, side)
            )


def _rules(content: Content, words: Vocabulary) -> Iterator[Fault]:
    if content.rules.min_items > content.rules.max_items:
        yield Fault(("rules", "min_items"), "min_items is above max_items.", "Raise max_items.")
