import json
from collections import Counter

import pytest

from benchmarks.town import town
from kgsim import InputError
from tests.conftest import unique_name
from tests.telling import steal, tell

EVIDENCE = """
MATCH (e:Evidence {world: $world})-[:SUPPORTS]->(v)-[:VERSION_OF]->(c)
RETURN e.id AS id, c.id AS claim, e.holder AS holder, e.at AS at, e.number AS number,
       e.outcome AS outcome, e.source AS source, e.weight AS weight, v.values AS held,
       coalesce([(e)-[:HEARD]->(h) | h.values][0], v.values) AS said,
       [(e)-[:TOLD_BY]->(t) | t.id][0] AS teller,
       [(e)-[:DERIVED_FROM]->(p:Evidence) | p.id][0] AS parent
"""
ADOPTED = ("learned", "upgraded", "switched", "filled")


class Walk:
    """The stored evidence, walked in plain Python."""

    def __init__(self, world, at):
        self.all = {row["id"]: row for row in world.query(EVIDENCE) if row["at"] <= at}

    def of(self, claim):
        return [row for row in self.all.values() if row["claim"] == claim]

    def back(self, row):
        return [row, *(self.back(self.all[row["parent"]]) if row["parent"] else ())]

    def basis(self, claim, holder, before=10**9):
        own = (r for r in self.of(claim) if r["holder"] == holder and r["outcome"] in ADOPTED)
        return max((r for r in own if r["number"] < before), key=lambda row: row["number"])

    def introducer(self, row, slot):
        if row["said"][slot] != row["held"][slot] or (
            row["outcome"] == "filled" and self._had(row, slot)
        ):
            return self.introducer(self.basis(row["claim"], row["holder"], row["number"]), slot)
        parent = self.all.get(row["parent"])
        if parent and parent["held"][slot] == row["held"][slot]:
            return self.introducer(parent, slot)
        return row["teller"] or row["holder"], row["at"]

    def _had(self, row, slot):
        earlier = self.basis(row["claim"], row["holder"], row["number"])
        return row["said"] != row["held"] and earlier["held"][slot] == row["held"][slot]


@pytest.fixture(scope="module", params=range(2))
def gossiped(request, db, tmp_path_factory):

    content = town(30, 40, seed=request.param) | {
        "rules": {"talk_chance": 0.9, "mutation_chance": 0.4}
    }
    for event in content["events"][::2]:
        event["unseen"] = ["thief"]
    source = tmp_path_factory.mktemp("town") / "town.yaml"
    source.write_text(json.dumps(content))
    world = db.init(source, name=unique_name(), seed=request.param)
    world.step(48, log=False)
    return world


@pytest.mark.parametrize("hour", [14, 24])
def test_answers_agree_with_a_plain_walk(gossiped, hour):
    world, at = gossiped, hour * 3600
    walk, checked = Walk(world, at), 0
    for claim in (summary.claim for summary in world.rumors(at=at) if summary.holders):
        rumor, blame = world.rumor(claim, at=at), world.blame(claim, at=at)
        expected = {
            (holder.npc, slot, value, *walk.introducer(walk.basis(claim, holder.npc), position))
            for holder in rumor.holders
            for position, (slot, value) in enumerate(holder.slots.items())
            if value not in (rumor.truth[slot], "unknown")
        }
        assert {
            (npc, f.slot, f.value, f.by, f.at) for f in blame.falsehoods for npc in f.holders
        } == expected
        checked += len(expected)
        for camp in blame.consensus:
            backing = (
                row
                for row in walk.of(claim)
                if row["holder"] in camp.holders
                and row["held"] == list(camp.slots.values())
                and (row["weight"] or row["teller"] is None)
            )
            assert set(camp.sources) >= {walk.back(row)[-1]["holder"] for row in backing} != set()
        firsts = [row for row in walk.of(claim) if row["number"] == 1]
        reach = Counter(t for row in firsts for t in {hop["teller"] for hop in walk.back(row)} if t)
        assert {s.npc: s.reach for s in rumor.spreaders if s.reach} == reach
        assert [p.heard for p in rumor.curve] == [
            sum(r["at"] <= p.at for r in firsts) for p in rumor.curve
        ]
    assert checked > 3
    for end in ("npc-1", "npc-2"):
        for start in ("npc-3", "npc-4", "npc-5"):
            trails = [
                [hop["holder"] for hop in walk.back(row)]
                for row in walk.all.values()
                if row["holder"] == end
            ]
            expected = [trail[: trail.index(start)][::-1] for trail in trails if start in trail]
            routes = world.path(start, end, at=at)
            assert sorted([hop.holder for hop in route.hops] for route in routes) == sorted(
                expected
            )
            assert [r.hops[-1].at for r in routes] == sorted(r.hops[-1].at for r in routes)


def test_the_recomputed_conversations_are_those_that_took_place(db, write):
    """All but one know a secret that nobody may tell, and all have news to tell each other."""
    content = town(24, 400) | {
        "rules": {
            "talk_chance": 0.7,
            "public_trust": -100,
            "secret_trust": 100,
            "stale_after": "never",
        }
    }
    others = [npc for npc in content["npcs"] if npc != "npc-0"]
    content["facts"] = {
        "secret": {
            "text": "Hush",
            "sensitivity": "secret",
            "known_by": dict.fromkeys(others, "direct"),
        }
    }
    content["facts"] |= {
        f"tale-{n}": {"text": "A tale", "known_by": {"npc-0": "direct"}} for n in range(99)
    }
    world = db.init(write(content), name=unique_name())
    world.step(10, log=False)
    world.do.move("npc-3", "place-0")
    world.do.alarm("place-1", lasts="2h", lockdown=True)
    world.step(30, log=False)
    talks = {
        (entry.at, entry.npc)
        for entry in world.log(npc="npc-0", kinds="told")
        if entry.told_by == "npc-0"
    }
    found = world.why_not("npc-0", "secret")
    assert found.misses["low_trust"] == len(talks) > 5
    assert (found.nearest.at, found.nearest.npc) == max(talks)


def test_blame_tells_a_lie_from_a_mistake_and_follows_what_it_caused(village):
    world = village("""
        rules: {act_chance: 1, alibis: false}
        households: {kin: [ben, wren]}
    """)
    slots = {"perpetrator": "rook", "victim": "wren"}
    world.do.event(
        "crime",
        id="wrong",
        place="mill",
        slots=slots,
        witnesses=["ada", "eli"],
        saw={"eli": {"place": "hut"}},
    )
    tell(world, "ada", "ben", "wrong", perpetrator="cole")
    world.step()
    lie, slip = world.blame("wrong").falsehoods
    assert (lie.how, lie.by, lie.value, lie.holders) == (
        "lie",
        "ada",
        "cole",
        ["ben", "dora", "fay"],
    )
    assert [(effect.kind, effect.npc) for effect in lie.effects] == [
        ("grudge", "ben"),
        ("grudge", "cole"),
        ("action", "ben"),
    ]
    assert (slip.how, slip.by, slip.slot, slip.effects) == ("misperception", "eli", "place", [])
    camp = world.blame("wrong").consensus[0]
    assert (len(camp.holders), camp.true, camp.sources, camp.witnesses) == (3, False, ["ada"], [])
    assert world.blame("wrong", at="day 1 08:00").falsehoods[0].holders == ["ben"]


THEFT = "id: theft, at: day 1 08:00, kind: theft, place: mill"
PAIR = """
rules: {talk_chance: 1, disclosure_chance: 0}
npcs: {wren: {schedule: hut}}
"""


@pytest.mark.parametrize(
    ("reason", "text", "words"),
    [
        ("knows", "", "has not forgotten"),
        ("forgotten", "rules: {gist_half_life: 10m}", "has forgotten"),
        ("gated", "claim_kinds: {theft: {sensitivity: gated}}", "gated"),
        (
            "never_met",
            'npcs: {wren: {schedule: {"08:00": hut, "09:00": mill}}, '
            'rook: {schedule: {"08:00": inn, "11:00": hut}}}',
            "2h apart",
        ),
        ("never_met", "npcs: {rook: {schedule: {'00:00': {sleep: hut}}}}", "never awake together"),
        ("did_not_talk", "rules: {talk_chance: 0}", "did not talk"),
        (
            "stressed",
            "npcs: {rook: {temperament: {fear: 1, patience: -1}}}",
            "Rook was too stressed",
        ),
        (
            "low_trust",
            "claim_kinds: {theft: {sensitivity: private}}",
            "trust 0 in them, and a private claim takes 30",
        ),
        (
            "low_trust",
            f"events: {{{THEFT}, witnesses: wren, slots: {{thief: rook}}}}",
            "names them takes 70",
        ),
        (
            "withheld",
            f"events: {{{THEFT}, witnesses: wren, slots: {{thief: wren}}}}",
            "was the culprit",
        ),
        ("withheld", "npcs: {wren: {never: {reveal: theft}}}", "never reveals"),
        (
            "avoided",
            "events: {id: c, at: day 1 07:00, kind: crime, place: mill, witnesses: wren, "
            "slots: {perpetrator: rook, victim: wren}}",
            "a grudge",
        ),
        ("faded", "rules: {gist_half_life: 10m}\nnpcs: {rook: {schedule: hut}}", "had forgotten"),
        ("stale", "rules: {news_lasts: 10m}", "no longer thought it news"),
        (
            "crowded_out",
            "rules: {max_items: 1}\nfacts: {"
            + ", ".join(
                f"f{n}: {{text: F, salience: 1d, known_by: {{wren: direct}}}}" for n in range(4)
            )
            + "}",
            "only got to f3",
        ),
        (
            "nobody_knows",
            f"events: {{{THEFT}}}",
            "Nobody",
        ),
    ],
)
def test_each_reason_for_not_knowing(village, reason, text, words):
    witness = "rook" if reason in ("knows", "forgotten") else "wren"
    event = f"events: {{{THEFT}, witnesses: {witness}}}"
    world = village(text, over=PAIR + event)
    world.step(4)
    found = world.why_not("rook", "theft")
    assert found.reason == reason
    assert words in found.text + (found.nearest.text if found.nearest else "")


def test_someone_who_has_tired_of_a_story_and_a_staged_talk(village):
    world = village("rules: {stale_after: 1}")
    steal(world, "ada", "ben")
    world.do.converse("ada", "ben")
    world.do.converse("ada", "cole")
    assert "had stopped telling it" in world.why_not("cole", "theft").text
    world.step()
    steal(world, "ada", id="later")
    assert world.why_not("cole", "later", at="day 1 08:30").reason == "not_yet"
    with pytest.raises(InputError, match="in the future"):
        world.why_not("cole", "later", at="day 2")


@pytest.mark.parametrize("seed", range(4))
def test_every_silence_has_a_reason_that_the_rules_give(db, write, seed):
    rules = {"stale_after": 2, "news_lasts": "5h", "dormant_after": "2h", "talk_chance": 0.6}
    world = db.init(write(town(16, 40) | {"rules": rules}), name=unique_name(), seed=seed)
    world.step(30, log=False)
    reasons = Counter()
    for rumor in world.rumors()[:4]:
        for npc in {f"npc-{n}" for n in range(16)} - {
            h.npc for h in world.rumor(rumor.claim).holders
        }:
            reasons.update(world.why_not(npc, rumor.claim).misses)
    assert (reasons["unknown"], reasons["stale"] > 0) == (0, True)


def test_a_story_that_is_told_out_is_not_said_to_be_crowded_out(village):
    world = village("rules: {stale_after: 1, min_items: 1, max_items: 1}")
    steal(world, "ada", "ben")
    world.do.converse("ada", "ben")
    steal(world, "ada", id="later")
    world.do.converse("ada", "cole")
    assert world.why("cole", "later").belief
    assert world.why_not("cole", "theft").reason == "stale"


def test_the_log_is_filtered_before_it_is_cut(village):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben")
    world.step()
    world.do.move("ben", "mill")
    tell(world, "ben", "wren")
    steal(world, "cole", id="other", thief="eli")

    def kinds(**only):
        return [entry.kind for entry in world.log(**only)]

    assert kinds(npc="wren") == ["action", "told"]
    assert kinds(npc="eli") == ["action", "event"]
    assert kinds(place="mill") == ["action", "told"]
    assert kinds(claim="theft", since="day 1 09:00") == ["action", "told"]
    assert [e.npc for e in world.log(kinds=["told"], limit=1, at="day 1 08:30")] == ["ben"]
    assert [e.npc for e in world.log(npc="ada", kinds="witnessed", limit=1)] == ["ada"]
    with pytest.raises(InputError, match="Did you mean 'told'"):
        world.log(kinds=["tolt"])


def test_why_not_says_what_a_secret_would_have_taken_had_they_talked(village):
    world = village("claim_kinds: {theft: {sensitivity: secret}}\nrules: {talk_chance: 0}")
    steal(world, "ada"), world.step(2)
    assert world.why_not("ben", "theft").text.endswith(
        "did not talk. Even then, a secret claim takes trust 70."
    )


def test_a_lie_names_no_id_that_nobody_chose(village):
    world = village()
    claim = steal(world, "ada", id=None).log[1].claim
    world.do.tell("ada", "ben", claim, slots={"thief": "wren"})
    world.do.announce("ada", claim, slots={"thief": "cole"})
    lies = [e.text for e in world.log(kinds=["event"]) if "lied" in e.text]
    assert "/" in claim and lies == ["Ada lied to Ben", "Ada lied"]
