"""The murder that a `mystery` block makes. No world is needed."""

import re
from collections import Counter
from functools import cache
from itertools import count
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import kgsim
from kgsim.authoring.lexicon import lexicon_of
from kgsim.authoring.loading import read
from kgsim.authoring.models.mysteries import PUZZLES
from kgsim.authoring.models.schedule import stay_at
from kgsim.core.sources import SHIPPED
from kgsim.detective.deduction import deduce
from kgsim.detective.evidence import Brief, Hour, Naming, Placing, Scene, Unmasking
from kgsim.seeding.mystery import clues, writing
from kgsim.seeding.mystery.proving import statements
from kgsim.seeding.seeder import Seeder
from kgsim.speech.wording import ANYONE, Wording
from tests.conftest import draws

STARTER = SHIPPED / "starter" / "mystery.yaml"


@cache
def seeder(source="coaching-inn"):
    return Seeder(read(source))


def island(without=(), **keys):
    """The starter, with some of its people or places gone and some keys changed."""
    content = yaml.load(STARTER.read_text("utf-8"), yaml.BaseLoader) | keys
    for place in content["places"].values():
        if isinstance(place, dict):
            place.pop("adjacent", None)
    for section in (content["npcs"], content["places"]):
        for id in section.keys() & without:
            del section[id]
    content["groups"]["guests"] = [id for id in content["groups"]["guests"] if id not in without]
    return content


def deduced(town, without=None):
    brief = Brief((*town.configuration.mystery.suspects,), takes_all_three=True)
    return deduce(brief, [one for one in statements(town.content) if one.source != without])


@settings(max_examples=draws(40, 1000), deadline=None)
@given(st.sampled_from(["coaching-inn", STARTER]), st.integers(0, 2**64 - 1))
def test_every_case_is_fair_and_stays_so_without_any_one_witness_or_clue(source, seed):
    town = seeder(source).town(seed)
    plot, said = town.configuration.mystery, [*statements(town.content)]
    assert (deduced(town).culprit, deduced(town).is_firm) == (plot.killer, True)
    assert not any(one.is_confession for one in said)
    for lost in {one.source for one in said}:
        assert deduced(town, lost).culprit == plot.killer, lost
    for who, suspect in plot.suspects.items():
        assert len(suspect.lacks) in ((0,) if who == plot.killer else (1, 2))
        assert stay_at(town.content.stays(who), plot.at).place == suspect.place
        assert town.content.lines[f"{who}-story-told"].lie


@pytest.mark.parametrize(
    ("puzzle", "misleading"),
    [
        ("false_alibi", ("thing", Placing)),
        ("accomplice", ("person", Placing)),
        ("wrong_hour", ("thing", Hour)),
        ("mistaken_identity", ("person", Unmasking)),
        ("frame_up", ("thing", Naming)),
    ],
)
def test_each_kind_of_puzzle_misleads_in_its_own_way(puzzle, misleading):
    towns = map(
        Seeder(read(island(mystery={"suspects": "guests", "puzzles": puzzle}))).town, count()
    )
    town = next(one for one in towns if "cover_up-bluff" not in one.content.claim_kinds)
    plot = town.configuration.mystery

    def is_false(fact):
        match fact:
            case Naming(who) | Unmasking(who):
                return who in plot.suspects and who != plot.killer
            case Placing(who, place):
                return fact.covers(plot.at) and place != plot.suspects[who].place
        return isinstance(fact, Hour | Scene) and fact not in (Hour(plot.at), Scene(plot.place))

    told = (one for one in statements(town.content) if not one.is_own_alibi)
    assert {(one.source.kind, type(one.fact)) for one in told if is_false(one.fact)} == {misleading}


def test_seeds_differ_in_more_than_their_names():
    plots = [seeder().town(seed).configuration.mystery for seed in range(48)]
    assert Counter(plot.puzzle for plot in plots) == dict.fromkeys(PUZZLES, 8)
    for key, least in {"killer": 6, "victim": 6, "method": 5, "place": 5, "at": 5}.items():
        assert len({getattr(plot, key) for plot in plots}) >= least, key
    assert Seeder(read("coaching-inn")).town(7) == seeder().town(7)


def test_a_moved_body_lies_where_an_innocent_can_be_proved_to_have_been():
    town = seeder().town(PUZZLES.index("moved_body"))
    plot, found_in = town.configuration.mystery, town.content.documents["body"].place
    (there,) = (one for one in plot.suspects.values() if one.place == found_in)
    assert there.lacks == ["opportunity"] and found_in != plot.place
    assert {one.fact for one in statements(town.content) if type(one.fact) is Scene} == {
        Scene(plot.place)
    }


@pytest.mark.parametrize("first", [0, 4, 211, 2**40])
def test_three_seeds_in_a_row_share_no_puzzle_and_no_sort_of_key_clue(first):
    def sorts(town):
        plot, content = town.configuration.mystery, town.content
        stake = re.sub(r"\{[^}]*}", "", content.facts[f"{plot.killer}-motive"].text)[:20]
        seen = next(event.at for event in content.events if event.id == f"{plot.killer}-near")
        excuse = content.lines[f"{plot.killer}-near-owned"].text[:10]
        things = (content.documents[id].name for id in ("need", "timepiece"))
        return PUZZLES.index(plot.puzzle) % 3, stake, plot.at - seen, excuse, *things

    every = [sorts(seeder().town(seed)) for seed in range(first, first + 3)]
    assert [len({*same}) for same in zip(*every, strict=True)] == [3] * 6


def test_searching_the_rooms_is_never_enough():
    for seed in range(24):
        town = seeder().town(seed)
        brief = Brief((*town.configuration.mystery.suspects,), takes_all_three=False)
        things = [one for one in statements(town.content) if one.source.kind == "thing"]
        assert deduce(brief, things).culprit != town.configuration.mystery.killer, seed


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_every_text_is_worded_in_each_language(language):
    for seed in range(len(PUZZLES)):
        content = seeder().town(seed).content
        wording = Wording(content.names, lexicon_of(content), language)
        texts = {id: one.text for id, one in (content.lines | content.documents).items()}
        texts |= {f"facts/{id}": fact.text for id, fact in content.facts.items()}
        for owner, text in texts.items():
            found = wording.text(text, owner)
            assert found.wording is wording, owner
            assert not re.search("[{}]", found.sentence({"claim": "it is so"}, ANYONE)), owner
        names = {wording.name(paper.name, "text") for paper in content.documents.values()}
        assert len(names) == len(content.documents)
        assert ("the body" in names) == (language == "en")


def test_a_world_in_german_gets_its_case_in_german():
    content = island(language="de", mystery={"suspects": "guests"}, phrases={})
    assert Seeder(read(content)).town(0).content.documents["body"].name == "die Leiche"
    assert kgsim.check(content, seeds=len(PUZZLES)).warnings == []


def test_the_writers_own_words_take_the_place_of_the_built_in_ones(write):
    mystery = {"victims": "alder", "methods": "an oar", "motives": "a bet", "secrets": "a wig"}
    content = island(mystery=mystery | {"suspects": "guests"})
    town = Seeder(read(content)).town(3)
    assert town.configuration.mystery.victim == "alder"
    assert "an oar" in town.content.documents["body"].text
    killer = town.configuration.mystery.killer
    assert "a bet" in town.content.facts[f"{killer}-quarrel"].text
    assert "a wig" in town.content.lines[f"{killer}-near-owned"].text
    table = kgsim.translate(source := write(content), to="de")
    rows = Path(table.file).read_text("utf-8")
    Path(table.file).write_text(rows.replace(",an oar,,", ",an oar,ein Ruder,"), "utf-8")
    translated = Seeder(read(source)).town(3).content
    wording = Wording(translated.names, lexicon_of(translated), "de")
    assert "ein Ruder" in wording.text(translated.documents["body"].text, "body").template


ASLEEP = {"home": "attic", "schedule": {"07:00": "hall", "21:00": {"sleep": "home"}}}


@pytest.mark.parametrize(
    ("content", "message", "fix"),
    [
        (island(["ewart"]), "4 suspects beside the victim, and has 3", "Add 1 more"),
        (island(["flo", "gil"]), "3 witnesses beside the suspects, and has 1", "Add 2 more"),
        (island(npcs=island()["npcs"] | {"flo": ASLEEP}), "no 2 witnesses are awake", "up late"),
        (island(["chapel", "cellar"]), "fewer than 4 places are empty", "Add places"),
        (island(start="day 1 02:00"), "no time for a murder", "Start later"),
        (island(["you"]), "no player", "player: true"),
        (island(npcs=island()["npcs"] | {"dunn": {}}), "'dunn' cannot be among", "find awake"),
        (island(mystery={"suspects": "gests"}), "no person or group 'gests'", "'guests'"),
        (island(mystery={"motives": "a {debt}"}), "no gap", ""),
        (island(documents={"body": {"place": "hall"}}), "needs the id 'body'", "another"),
    ],
)
def test_what_allows_no_fair_case_is_refused_with_what_to_add(content, message, fix):
    error = kgsim.check(content, seeds=2).errors[0]
    assert message in error.message and fix in error.fix and error.line > 1


def test_a_case_that_came_out_unfair_is_never_given(monkeypatch):
    monkeypatch.setattr(writing, "_ATTEMPTS", 3)
    monkeypatch.setattr(writing, "CLUES", [one for one in writing.CLUES if one is not clues.means])
    with pytest.raises(kgsim.ContentError, match="would not be fair"):
        Seeder(read("coaching-inn")).town(0)


def test_the_starter_is_short_and_clean_and_seed_shows_its_plot(offline, tmp_path):
    assert "kgsim play" in offline("new", tmp_path / "isle", "--mystery")
    assert len((tmp_path / "isle" / "world.yaml").read_text("utf-8").splitlines()) < 80
    for source in (tmp_path / "isle", "coaching-inn"):
        assert "no problems" in offline("check", source, "--seeds", 12)
    plot = offline("seed", "coaching-inn", "--seed", 4, "--json")["mystery"]
    shown, names = offline("seed", "coaching-inn", "--seed", 4), read("coaching-inn").content.names
    assert re.search(rf"killer +{names[plot['killer']]}", shown) and "moved body" in shown


def test_whoever_seems_to_be_framed_is_the_killer_as_often_as_anyone():
    framing = Seeder(read(island(mystery={"suspects": "guests", "puzzles": "frame_up"})))
    bluffs = sum("cover_up-bluff" in framing.town(seed).content.claim_kinds for seed in range(60))
    assert 7 <= bluffs <= 23


def test_idle_talk_is_of_the_killer_once_in_each_four_seeds():
    towns = [seeder().town(seed) for seed in range(24)]
    hits = [t.content.lines["hunch-1"].about == [t.configuration.mystery.killer] for t in towns]
    assert [sum(hits[first : first + 4]) for first in range(0, 24, 4)] == [1] * 6
