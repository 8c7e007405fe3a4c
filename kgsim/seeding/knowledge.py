"""What each person knows at the start, from all the ways in which content can say so."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.values import GRADES
from kgsim.core.ids import acquaintance_claim, name_claim, place_claim
from kgsim.records.seeding import Acquaintance, Grant, StartingKnowledge
from kgsim.seeding.ties import ties

Known = dict[str, Grant]
"""By the id of the claim."""
BACKGROUND, INSTITUTIONAL = "background", "institutional"


class Standing:
    """The claims that hold from the start in plain content, and who knows them."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.plain = {*content.facts, *content.whereabouts, *map(place_claim, content.places)}
        self.plain |= {*map(name_claim, content.strangers)}
        self.people = {acquaintance_claim(id): id for id in content.npcs}
        self.attributes = {
            f"{id}.{key}": (id, key) for id, npc in content.npcs.items() for key in npc.attributes
        }

    def claims(self, id: str, grade: str | None) -> Iterator[str]:
        """What it means to know a fact, an attribute or people. With no grade, all of it."""
        content = self.content
        who, _, key = id.rpartition(".")
        if id in self.plain:
            yield id
        elif id in content.npcs or id in content.all_groups:
            for person in content.people([id]):
                yield acquaintance_claim(person)
                yield from [name_claim(person)] * content.npcs[person].stranger
                keys = content.npcs[person].attributes
                yield from (f"{person}.{key}" for key in keys if self._comes_with(key, grade))
        else:
            claims = (f"{person}.{key}" for person in content.people([who]))
            yield from (claim for claim in claims if claim in self.attributes)

    def grants(self, knows: Mapping[str, str]) -> Known:
        return self.merge((id, Grant(grade, BACKGROUND)) for id, grade in knows.items())

    def merge(self, entries: Iterable[tuple[str, Grant]]) -> Known:
        """An attribute named outright beats a person, who beats a group. Then the higher grade."""
        content = self.content

        def rank(entry: tuple[str, Grant]) -> tuple[int, int, str]:
            id, grant = entry
            breadth = 2 if id in content.all_groups else 1 if id in content.npcs else 0
            return -breadth, GRADES.index(grant.grade), grant.source

        ordered = sorted(entries, key=rank)
        return {claim: grant for id, grant in ordered for claim in self.claims(id, grant.grade)}

    def implied(self) -> dict[str, Known]:
        """What people know as members of groups, or because a fact names them."""
        content = self.content
        entries: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for id, group in content.all_groups.items():
            for person in content.people([id]) if group.knows else []:
                entries[person] += group.knows.items()
        for id, claim in (content.facts | content.whereabouts).items():
            for who, grade in claim.known_by.items():
                for person in content.people([who]):
                    entries[person].append((id, grade))
        known = self._familiar()
        for person, found in entries.items():
            known[person] |= self.merge((id, Grant(grade, BACKGROUND)) for id, grade in found)
        return dict(known)

    def _familiar(self) -> dict[str, Known]:
        """People know their own haunts and friends. It is recorded only where it can matter."""
        content, known = self.content, defaultdict[str, Known](dict)
        spoken_of = {
            id
            for line in content.lines.values()
            for id in (*line.grants, *line.requires.speaker_knows)
        }
        places = {
            id
            for id, place in content.places.items()
            if place.hidden or place.sensitivity or place_claim(id) in spoken_of
        }
        for id in content.npcs if places else ():
            for place in places.intersection(stay.place for stay in content.stays(id)):
                known[id][place_claim(place)] = Grant("direct", BACKGROUND)
        if people := spoken_of & content.npcs.keys():
            for one, other in (*ties(content), *((person, person) for person in people)):
                if other in people and not content.npcs[one].player:
                    known[one][acquaintance_claim(other)] = Grant("knows_details", BACKGROUND)
        for one, stranger in self._introduced():
            known[one][name_claim(stranger)] = Grant("direct", BACKGROUND)
        return known

    def _introduced(self) -> Iterator[tuple[str, str]]:
        """Who knows which stranger's name: they do, and those with a tie or a faction in common."""
        content, strangers = self.content, self.content.strangers.keys()
        yield from ((id, id) for id in strangers)
        yield from (pair for pair in (ties(content) if strangers else ()) if pair[1] in strangers)
        for members in (content.people([id]) for id in content.factions if strangers):
            yield from product(members, sorted(strangers & members))

    def explicit(self, person: str) -> Known:
        npc = self.content.npcs[person]
        entries = [(id, Grant(grade, BACKGROUND)) for id, grade in npc.knows.items()]
        entries += [(id, Grant(grade, INSTITUTIONAL)) for id, grade in npc.briefed.items()]
        return self.merge(entries)

    def with_self(self, person: str, known: Known) -> Known:
        of_self = {
            f"{person}.{key}": Grant("direct", BACKGROUND)
            for key in self.content.npcs[person].attributes
        }
        return known | of_self

    def everyone(self) -> dict[str, Known]:
        implied = self.implied()
        return {
            id: self.with_self(id, implied.get(id, {}) | self.explicit(id))
            for id, npc in self.content.npcs.items()
            if id in implied or npc.knows or npc.briefed or npc.attributes
        }

    def forbidden(self, ids: Collection[str]) -> set[str]:
        return {claim for id in ids for claim in self.claims(id, None)}

    def as_record(self, known: Known) -> StartingKnowledge:
        record = StartingKnowledge({}, {}, {})
        for claim, grant in sorted(known.items()):
            if claim in self.people:
                record.people[self.people[claim]] = Acquaintance(grant.grade, grant.source, {})
            elif claim not in self.attributes:
                record.facts[claim] = grant
        for claim in sorted(known.keys() & self.attributes.keys()):
            person, key = self.attributes[claim]
            if known.get(acquaintance_claim(person)) == known[claim]:
                record.people[person].attributes[key] = self.content.npcs[person].attributes[key]
            else:
                record.attributes[claim] = known[claim]
        return record

    def _comes_with(self, key: str, grade: str | None) -> bool:
        kind = self.content.attributes[key]
        is_open = kind.sensitivity not in ("secret", "gated")
        return grade is None or (is_open and GRADES.index(grade) >= GRADES.index(kind.known_from))


def from_record(record: StartingKnowledge) -> Known:
    known = record.facts | record.attributes
    for person, found in record.people.items():
        claims = [acquaintance_claim(person), *(f"{person}.{key}" for key in found.attributes)]
        known |= dict.fromkeys(claims, Grant(found.grade, found.source))
    return known
