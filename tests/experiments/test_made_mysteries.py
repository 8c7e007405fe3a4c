"""The murders that seeds make, in the real engine."""

import io
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest
from more_itertools import map_reduce

import kgsim
from kgsim import ContentError, InputError
from kgsim.authoring.loading import read
from kgsim.authoring.models.mysteries import PUZZLES
from kgsim.seeding.seeder import Seeder
from tests.conftest import draws, unique_name

INN = "coaching-inn"


def played(cli, monkeypatch, seed, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    return cli("play", INN, "--seed", seed, "--world", unique_name())


def test_each_kind_of_puzzle_is_deduced_and_won_through_play(cli, monkeypatch, tmp_path):
    found = cli("solve", INN, "--seeds", len(PUZZLES), "--out", tmp_path, "--json")
    assert [(one["fair"], one["firm"]) for one in found["seeds"]] == [("deduced", True)] * 6
    assert (found["share"], found["fragile"], found["warnings"]) == (1, [], [])
    for seed, story in enumerate(found["files"]):
        typed = Path(story).with_suffix(".txt").read_text("utf-8")
        said = played(cli, monkeypatch, seed, f"{typed}\ntruth\n")
        assert "You have proved" in said and "resolved to kill" in said, seed


@pytest.mark.parametrize("is_right", [True, False])
def test_a_guess_ends_the_game_unproved_so_nobody_can_try_each_in_turn(cli, monkeypatch, is_right):
    plot = kgsim.seed(INN, seed=3)["mystery"]
    accused = next(who for who in plot["suspects"] if (who == plot["killer"]) == is_right)
    rooms = f"go parlour\ngo {plot['place'].replace('-', ' ')}"
    said = played(cli, monkeypatch, 3, f"{rooms}\nexamine body\naccuse {accused}\nlook\n")
    assert "has been found dead in the" in said
    assert "Justice Orme has charged" in said and "The game is over" in said
    assert "proved" not in said and "stays open" not in said
    assert ("walks free" if is_right else "It is the wrong name") in said


def has_much_to_cover(seed):
    """The ostler, who works alone, has seen the killer, in whose room there is a clue."""
    town = Seeder(read(INN)).town(seed)
    content, killer = town.content, town.configuration.mystery.killer
    trace = content.documents.get(f"{killer}-visit-trace")
    is_at_home = trace and trace.place == content.homes[killer]
    return is_at_home and content.lines[f"{killer}-near-told"].speaker == ["jem"]


@pytest.mark.parametrize("scheme", ["bribe", "kill"])
def test_the_case_is_still_proved_once_the_killer_has_silenced_a_witness(db, write, scheme):
    rules = "rules: {scheme_danger: {kill: 1, destroy: 1}, scheme_seen: 0}"
    source = write(f"extends: {INN}\nmystery: {{schemes: [{scheme}, destroy]}}\n{rules}\n")
    world = db.init(source, name=unique_name(), seed=next(filter(has_much_to_cover, count())))
    killer, scene = (world.configuration()["mystery"][key] for key in ("killer", "place"))
    (witness,) = {one.npc for one in world.rumor(f"{killer}-near").holders} - {killer}
    world.step(duration="1d", log=False)
    done = " ".join(entry.text for entry in world.log(kinds="scheme"))
    assert f"managed to {scheme} {world.names[witness]}" in done and "managed to destroy" in done
    world.do.move("you", world.npc(witness).place or scene)
    with pytest.raises(
        InputError, match={"bribe": "keeping quiet", "kill": "dead|not here"}[scheme]
    ):
        world.do.talk(witness, line=f"{killer}-near-told")

    for place in world.roster().places:
        world.do.move("you", place)
        with suppress(InputError):  # there may be nothing there
            world.do.examine()
    for npc in world.people():
        if npc.id not in ("you", witness) and npc.place and npc.alive:
            world.do.move("you", npc.place)
            for _ in range(8):
                with suppress(InputError):  # they may be asleep, or have said all
                    world.do.talk(npc.id)
    world.do.move("you", scene)
    assert world.do.accuse(killer, "murder").verdict == "proved"


def test_a_patch_keeps_the_murder_and_a_new_name_shows_in_its_clues(db, write):
    world = db.init(INN, name=unique_name(), seed=3)
    plot = world.configuration()["mystery"]
    world.do.patch(write(f"extends: {INN}\nnpcs:\n  {plot['victim']}: {{name: Old Tom}}\n"))
    world.do.move("you", plot["place"])
    world.do.examine("body")
    assert "Old Tom has been found dead" in world.about()
    assert ["Old Tom" in thing.text for thing in world.view().things if thing.text] == [True]
    assert world.rumor("murder").truth["perpetrator"] == plot["killer"]
    with pytest.raises(ContentError, match="cannot add or remove a mystery"):
        db.init("village", name=unique_name()).do.patch(write("extends: village\nmystery: {}\n"))


def test_an_alibi_that_clashes_with_a_sighting_is_not_taken_for_a_place_to_look(db):
    world = db.init(INN, name=unique_name(), seed=PUZZLES.index("false_alibi"))
    killer = world.configuration()["mystery"]["killer"]
    (witness,) = {one.npc for one in world.rumor(f"{killer}-near").holders} - {killer}
    world.do.move("you", world.npc(witness).place)
    world.do.talk(witness, line=f"{killer}-near-told")
    for place in world.roster().places:
        world.do.move("you", place)
        with suppress(InputError):
            world.do.examine()
    (thought,) = (one.monologue for one in world.contradictions("you") if one.subject == killer)
    assert "told me" in thought and "would find" not in thought


@pytest.mark.parametrize("seed", [2, 9])
def test_a_player_who_makes_any_move_on_offer_breaks_nothing(db, seed):
    world, random = db.init(INN, name=unique_name(), seed=seed), Random(seed)
    for number in range(40):
        offered = map_reduce(world.view().moves, lambda move: next(iter(move)))
        verb = random.choice(sorted(offered.keys() - {"accuse"}))
        with suppress(InputError):
            getattr(world.do, verb)(**random.choice(offered[verb])[verb])
        if number % 5 == 0:
            world.step(duration="1h", log=False)
    assert [check for check in world.verify().checks if not check.passed] == []
    assert db.open(world.replay(INN, unique_name()).world).digest() == world.digest()


@pytest.mark.parametrize("seed", range(330, 330 + draws(len(PUZZLES), 60)))
def test_a_player_who_leaves_no_stone_unturned_gets_every_line_and_the_proof(db, seed):
    source = {"extends": INN, "mystery": {"schemes": ["lie"]}}  # so that nobody is silenced
    world, random = db.init(source, name=unique_name(), seed=seed), Random(seed)
    killer, places = world.configuration()["mystery"]["killer"], sorted(world.roster().places)
    for place in random.sample(places, len(places)):
        world.do.move("you", place)
        with suppress(InputError):  # there may be nothing there
            world.do.examine()
    content = Seeder(read(INN)).town(seed).content
    lines = [id for id, line in content.lines.items() if "talk" in line.cue]
    for id in sorted(lines, key=lambda id: (id == "cloak-lost-told", random.random())):
        (speaker,) = content.lines[id].speaker
        world.do.move("you", world.npc(speaker).place)
        world.do.talk(speaker, line=id)
        if random.random() < 0.1:
            world.step(log=False)
    assert world.do.accuse(killer, "murder").verdict == "proved"


def test_the_truth_names_a_false_clue_and_quotes_no_more_than_it_gave(cli, monkeypatch):
    seed = PUZZLES.index("wrong_hour")
    scene = kgsim.seed(INN, seed=seed)["mystery"]["place"].replace("-", " ")
    said = played(cli, monkeypatch, seed, f"go {scene}\nexamine all\ngive up\n")
    assert 'a false clue (an unfinished letter): "Someone killed' in " ".join(said.split())


def test_nobody_is_said_to_be_taken_in_by_their_own_false_alibi(db, cli, monkeypatch):
    world = db.init(INN, name=unique_name(), seed=PUZZLES.index("false_alibi"))
    plot = world.configuration()["mystery"]
    for place in world.roster().places:
        world.do.move("you", place)
        with suppress(InputError):
            world.do.examine()
    for who in (plot["killer"], "orme"):
        world.do.move("you", world.npc(who).place)
        world.do.tell("you", who, "untrue-alibi")
    monkeypatch.setattr("sys.stdin", io.StringIO("give up\n"))
    assert "Still taken in: Justice Orme." in cli("play", "--world", world.name)
