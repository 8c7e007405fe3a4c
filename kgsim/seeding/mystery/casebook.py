"""The content of one case as it is being written, and who has yet to tell what."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from kgsim.authoring.models.content import Content
from kgsim.authoring.models.schedule import stay_at
from kgsim.core.clock import format_moment, format_time_of_day
from kgsim.core.rows import Row
from kgsim.records.seeding import Murder
from kgsim.seeding.mystery.plotting import MARGIN, open_places, shuffled
from kgsim.seeding.mystery.words import Gap, Noun, Passage, Words
from kgsim.seeding.weighted_draws import number

MURDER, CASE = "murder", "who-did-it"
FIRST = 100
"""A priority above any that is drawn."""


class Casebook:
    """Each `attempt` shares the clues out among the tellers in another way."""

    def __init__(
        self, content: Content, plot: Murder, words: Words, seed: int, attempt: int
    ) -> None:
        self.content, self.plot, self.words, self.seed = content, plot, words, seed
        self.sections: dict[str, Row] = defaultdict(dict)
        self.shows: dict[str, str] = {}
        self.stops: dict[str, dict[int, str]] = defaultdict(dict)
        """Where people were from each moment on, in place of their routine."""
        self.mentions = Counter[str]()
        self.admissions: dict[str, list[str]] = defaultdict(list)
        """The lines in which each suspect gives up their story."""
        lacks = {who: one.lacks for who, one in plot.suspects.items()}
        self.rival = self.pick((who for who in lacks if lacks[who] == ["opportunity"]), "rival")
        """An innocent who has both means and motive."""
        self.visitor = self.pick((w for w in lacks if lacks[w] in (["means"], ["motive"])), "visit")
        """An innocent who was at the scene, and whom just one thing clears."""
        self.awake = {who: place for who, place in plot.witnesses.items() if place}
        self.weapon, self.open = Noun("weapon", plot.method), {*open_places(content)}
        self._turns, self._told, self._attempt = Counter[str](), Counter[str](), attempt

        # A puzzle may change these, before the clues that every case has are written.
        self.seeming_place, self.seeming_hour = plot.place, plot.at
        self.misled: list[str] = []
        """Witnesses who are wrong about the killer, and so are not relied on."""
        self.heard_by = self.teller(self.awake)
        self.seen: Row = {}
        """What else that witness made out of the murder."""

    def pick(self, among: Iterable[str], *key: object) -> str:
        return shuffled(among, *key, self.seed)[0]

    def by_chance(self, one_in: int, *key: object) -> bool:
        return number(one_in, "mystery", *key, self.seed, self._attempt) == 0

    def teller(self, among: Iterable[str], but: Iterable[str] = ()) -> str:
        """Whichever has the least to tell so far. It is empty if there is nobody."""
        key = "teller", self._told.total(), self.seed, self._attempt
        free = shuffled({*among} - {*but, *self.misled}, *key)
        who = min(free, key=lambda id: self._told[id], default="")
        self._told[who] += 1
        return who

    def next(self, key: str, gaps: dict[str, Gap]) -> Passage:
        """With the next variant, so that no two clues of a sort read alike."""
        self._turns[key] += 1
        return Passage(key, gaps, 2 * self.seed + self._turns[key])

    def theirs(self, key: str, who: str, at: int | None = None) -> Passage:
        """A variant for one suspect. The killer's takes turns too, so that it is never a tell."""
        order = sorted(
            self.plot.suspects, key=lambda id: (id != self.plot.killer, id == self.rival)
        )
        return Passage(key, self.gaps(who, at), 2 * self.seed + order.index(who))

    def narrator(self, turn: int) -> str:
        """A witness who has much to tell."""
        able = sorted(self.plot.witnesses.keys() - {*self.misled})
        self._told[who := able[(self.seed + self._attempt + turn) % len(able)]] += 1
        return who

    def room_of(self, who: str) -> str:
        home = self.content.homes.get(who, "")
        return home if home in self.open else self.pick(self.open, "room", who)

    def anywhere(self, key: str) -> str:
        """A place that points at nobody."""
        return self.pick(self.open - {*self.content.homes.values(), self.plot.place}, key)

    def story(self, who: str) -> str:
        """Where a suspect says that they were."""
        stay = stay_at(self.content.stays(who), self.plot.at)
        is_usual = number(2, "mystery", "story", who, self.seed)
        return stay.place if stay and is_usual else self.pick({*self.awake.values()}, "story", who)

    def gaps(self, who: str | None = None, at: int | None = None, **more: Gap) -> dict[str, Gap]:
        plot, at = self.plot, self.plot.at if at is None else at
        given: dict[str, Gap] = {"victim": plot.victim, "place": plot.place, "weapon": self.weapon}
        given |= {"hour": at, "from": at - MARGIN, "until": at + MARGIN}
        if suspect := plot.suspects.get(who or ""):
            given["motive"] = Noun("motive", suspect.motive)
            given["secret"] = Noun("secret", suspect.secret)
        return given | ({"who": who} if who else {}) | more

    def line(self, id: str, speaker: str, /, *passages: Passage, **keys: Any) -> str:
        """The order in which someone says their lines is drawn, so that it gives nothing away."""
        text, gaps = self.words.message(id, *passages), passages[0].gaps
        about = [MURDER, *([str(gaps["who"])] if "who" in gaps else [])]
        usual = {"about": about, "priority": number(FIRST, "mystery", id, self.seed)}
        self.sections["lines"][id] = usual | {"speaker": speaker, "text": text} | keys
        self._count(text)
        return id

    def thing(self, id: str, place: str, /, *passages: Passage, **keys: Any) -> str:
        """Its name is the same variant of `KEY.name`. No scheme can get rid of what is fixed."""
        key, _, variant = passages[0]
        name = keys.pop("name", None) or self.words.name(f"{key}.name", variant)
        text = self.words.message(id, *passages)
        paper = {"name": name, "forms": self.words.forms(name), "place": place, "text": text}
        self.sections["documents"][id] = paper | {"fixed": True} | keys
        # The player's note of it names them again.
        self._count(text, times=2 if "grants" in keys else 1)
        return id

    def fact(self, id: str, passage: Passage, knowers: Iterable[str], /, **keys: Any) -> str:
        self.sections["facts"][id] = {
            "text": self.words.message(f"facts/{id}", passage),
            "about": [passage.gaps["who"]] if "who" in passage.gaps else [],
            "known_by": dict.fromkeys(filter(None, knowers), "direct"),
            "sensitivity": "gated",
        } | keys
        return id

    def event(self, id: str, kind: str, at: int, place: str, /, **keys: Any) -> str:
        usual = {"id": id, "kind": kind, "at": format_moment(at), "place": place}
        self.sections["events"][id] = usual | {"sensitivity": "gated"} | keys
        return id

    def deed(self, id: str, key: str, at: int, place: str, /, **given: str | Noun) -> str:
        """Something that only `who` knows of having done, and that `truth` tells in the end."""
        kind, slots, types = key.replace(".", "-"), {}, {}
        for name, value in given.items():
            is_words = isinstance(value, Noun)
            slots[name] = self.words.noun(value) if isinstance(value, Noun) else value
            sort = "text" if is_words else "place" if value in self.content.places else "npc"
            types[name] = {"type": sort, "fixed": True}
        text = self.words.message(f"kinds/{kind}", Passage(key, {}, self.seed))
        self.sections["claim_kinds"][kind] = {"text": text, "slots": types, "lasting": True}
        return self.event(id, kind, at, place, slots=slots, witnesses=[given["who"]])

    def whereabouts(self, id: str, who: str, place: str, at: int, /, **keys: Any) -> str:
        span = {"starts": format_moment(at - MARGIN), "lasts": 2 * MARGIN}
        usual = {"person": who, "place": place, "sensitivity": "gated"}
        self.sections["whereabouts"][id] = usual | span | keys
        return id

    def murder(self, hour: int | None = None, place: str = "unknown", **slots: str) -> Row:
        """A grant of just some of its details."""
        time = "unknown" if hour is None else format_time_of_day(hour)
        hidden = {"perpetrator": "unknown", "cause": "unknown", "hour": time, "place": place}
        given, truth = hidden | slots, self.truth
        return {MURDER: {"slots": {name: v for name, v in given.items() if v != truth[name]}}}

    @property
    def truth(self) -> dict[str, str]:
        plot = self.plot
        people = {"perpetrator": plot.killer, "victim": plot.victim}
        hour = format_time_of_day(plot.at)
        return people | {"cause": plot.method, "place": plot.place, "hour": hour}

    def _count(self, text: str, times: int = 1) -> None:
        named = (who for who in self.plot.suspects if f"{{{who}}}" in text or f"{{{who}." in text)
        self.mentions.update(dict.fromkeys(named, times))
