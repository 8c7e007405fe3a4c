"""A view turns only on a person's own evidence and surroundings, and its moves can be played."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from kgsim import InputError
from tests.conftest import unique_name
from tests.playing import PEOPLE, VILLAGE, act_at_random
from tests.telling import said, steal

PLAYER = "npcs: {you: {name: You, player: true, schedule: inn}}"
CAST = ["ada", "ben", "cole", "dora", "eli", "fay", "gus", "hal", "ivy", "jon"]
AWAY = ["kim", "lee"]


def one_of_a_pair(db, number, side):
    """Both sides look the same to the player. Each draws the truth behind that for itself."""
    shared, truth = Random(number), Random(f"{number} {side}")
    npcs = {id: {"name": id.title(), "schedule": truth.choice(["mill", "hut"])} for id in CAST}
    spare = truth.sample(CAST[3:], len(CAST[3:]))
    looks = shared.sample(["ada", "ben", "cole", "unknown", "unknown"], 4)
    stays = ["inn", "inn", {"08:00": {"sleep": "inn"}}, {"08:00": "hut", "09:00": "inn"}]
    for look, stay in zip(looks, stays, strict=True):
        is_honest = look != "unknown" and truth.random() < 0.4
        npcs[look if is_honest else spare.pop()] |= {"schedule": stay} | (
            {} if is_honest else {"appears_as": look}
        )
    npcs[spare.pop()] |= {"visible": False, "schedule": truth.choice(stays[2:])}
    npcs["you"] = {"name": "You", "player": True, "schedule": "inn"}
    tale, plot, letter = (f"{truth.choice('az')}-{side}-{n}" for n in range(3))
    content = {
        "tick": "1h",
        "start": "day 1 08:00",
        "rules": {"talk_chance": 0, "disclosure_chance": 0, "act_chance": 0},
        "places": {"inn": {"adjacent": ["mill", f"den-{side}"]}, "mill": {}, "hut": {}}
        | {f"den-{side}": {"hidden": True}, "hall": {"access": f"tier-{side}"}},
        "access_tiers": [f"tier-{side}"],
        "npcs": npcs
        | {id: {"schedule": truth.choice(["hut", {"08:00": {"sleep": "mill"}}])} for id in AWAY},
        "facts": {
            tale: {"text": "The well is dry", "known_by": {"you": "direct"}},
            "news": {"text": "The mill is sold", "known_by": {"you": "knows_of"}},
            plot: {"text": f"SECRET {side}", "known_by": {spare[0]: "direct"}},
        },
        "documents": {
            letter: {"name": "a letter", "place": "inn", "text": "Come soon"},
            f"safe-{side}": {"name": "a safe", "place": "inn", "fixed": True},
            f"will-{side}": {"name": "a will", "place": truth.choice(["mill", "hut"])},
        },
    }
    world = db.init(content, name=unique_name(), seed=truth.randrange(99))
    world.do.event("death", place="mill", slots={"victim": AWAY[side == "a"]}, witnesses=[])
    return world


def wrong_moves(view, random):
    """By refs, by names, and by guesses at the secret ids of either side."""
    people = [*CAST, *AWAY, "nobody", "ada#7", *(figure.ref for figure in view.people)]
    papers = ["will-a", "will-b", "a will", "wil", *(thing.ref for thing in view.things)]
    claims = ["a-a-1", "z-a-1", "a-b-1", "z-b-1", "note#9", "a-a"]
    seen = {figure.id for figure in view.people}
    absent = [
        id for id in people if "#" in id or (id in ("nobody", *AWAY, *CAST[:3]) and id not in seen)
    ]
    for place in ("den-a", "den-b", "den", "hall"):
        yield {"move": {"who": "you", "place": place}}
    for npc in absent:
        yield {random.choice(["talk", "bribe"]): {"npc": npc}}
        yield {"ask": {"npc": npc, "topic": random.choice(["a-a", "den-a", "zzz"])}}
    for npc in people:
        yield {"confront": {"npc": npc, "claim": random.choice(claims)}}
        yield {"show": {"npc": npc, "document": random.choice(papers[:4])}}
    for paper in papers:
        yield {random.choice(["take", "examine", "destroy"]): {"document": paper}}
    for claim in [*claims, "note#1"]:
        yield {"accuse": {"who": "ada", "claim": claim}}


def refusal(world, move):
    with pytest.raises(InputError) as caught:
        world.do_all([move])
    return caught.value.code, str(caught.value)


@pytest.mark.parametrize("number", range(3))
def test_the_same_evidence_and_surroundings_give_the_same_view_and_refusals(db, number):
    worlds, random = [one_of_a_pair(db, number, side) for side in "ab"], Random(number)
    cursors, kinds, codes = [world.view().cursor for world in worlds], set(), set()
    for turn in range(6):
        views = [w.view(after=cursor) for w, cursor in zip(worlds, cursors, strict=True)]
        cursors, view = [found.cursor for found in views], views[0]
        assert view == replace(views[1], cursor=view.cursor)
        assert "SECRET" not in str(view) and "den-" not in str(view)
        kinds |= {one.kind for one in view.happened}
        offered = [{verb: dict(given)} for move in view.moves for verb, given in move.items()]
        for move in wrong_moves(view, random) if turn in (0, 5) else ():
            ((verb, given),) = move.items()
            if not any(given.items() <= other.get(verb, {}).items() for other in offered):
                one, other = (refusal(world, move) for world in worlds)
                assert one == other, move
                codes.add(one[0])
        verb = ["examine", "talk", None, "take", "tell", "help"][turn]
        move = verb and random.choice([move for move in view.moves if verb in move])
        for world in worlds:
            world.do_all([move]) if move else world.step()
    assert kinds >= {"said", "came"}
    assert codes >= {"not_together", "not_known", "no_document", "hidden_place", "asleep"}


def test_in_random_play_every_move_that_is_offered_is_accepted(db, pytestconfig):
    random, done = Random(seed := pytestconfig.getoption("--play-seed")), Counter()
    world = db.init(VILLAGE, name=unique_name(), seed=seed)
    for turn in range(70):
        moves = world.view("you" if turn % 4 else random.choice(PEOPLE)).moves
        if verbs := sorted({verb for move in moves for verb in move}):
            verb = min(verbs, key=lambda verb: (done[verb], verb == "destroy", random.random()))
            world.do_all([random.choice([move for move in moves if verb in move])])
            done[verb] += 1
        if turn % 7 == 6:
            world.step()
            act_at_random(world, random, 2)
    assert len(done) >= 15, done


def test_no_move_is_offered_that_someones_state_or_a_lock_would_refuse(village):
    world = village(
        """
        access_tiers: [guild]
        places: {hall: {access: guild}, den: {hidden: true}}
        npcs: {ada: {hears: false}, ben: {speaks: false}, cole: {sees: false},
               dora: {visible: false},
               sam: {schedule: {"00:00": {sleep: inn}}}, two: {player: true, schedule: inn}}
        documents: {key: {carried_by: you}, safe: {place: inn, fixed: true},
                    deed: {place: inn, access: guild}}
        """,
        over=PLAYER,
    )
    steal(world, "you")
    world.do.event("death", place="inn", slots={"victim": "eli"})
    world.do.examine("safe", player="you")
    one_of_each = {
        (verb, *(ref for name, ref in given.items() if name not in ("topic", "claim"))): move
        for move in world.view("you").moves
        for verb, given in move.items()
    }
    assert len(one_of_each) > 50
    for move in one_of_each.values():
        with pytest.raises(InputError, match="Action 2"):  # which undoes the first
            world.do_all([move, {"move": {"who": "you", "place": "den"}}])


def test_someone_is_seen_and_remembered_as_they_looked_at_the_time(village):
    world = village(over=PLAYER)
    steal(world, "rook", thief="wren")
    cursor = world.view().cursor
    world.do.alter("rook", {"appears_as": "wren"})
    world.do.move("rook", "inn")
    world.do.ask("wren", "wren#1")
    world.do.move("rook", "hut")
    world.do.alter("rook", {"appears_as": "rook"})
    view = world.view(after=cursor)
    assert [(one.kind, one.by) for one in view.happened] == [
        ("came", "wren"),
        ("said", "wren"),
        ("left", "wren"),
    ]
    assert "rook" not in str(view).lower()
    assert [note.text for note in view.notes] == ['Wren told me, "I stole flour."']


@pytest.mark.parametrize("how", ["sees: false", 'schedule: {"00:00": {sleep: inn}}'])
def test_the_blind_and_the_sleeping_see_nobody_and_nothing(village, how):
    world = village(f"npcs: {{eve: {{{how}}}}}\ndocuments: {{note: {{place: inn}}}}")
    if "sees" in how:
        world.do.move("eve", "inn")
    cursor = world.view("eve").cursor
    world.do.move("rook", "inn")
    view, other = (world.view(who, after=cursor) for who in ("eve", "ada"))
    assert (view.place, view.people, view.things, view.happened) == ("inn", [], [], [])
    assert (len(other.things), [one.text for one in other.happened]) == (1, ["Rook comes in"])


def test_a_note_has_every_account_in_order_even_one_that_only_added_a_detail(village):
    world = village(over=PLAYER)
    steal(world, "ada", "ben", "cole", "you", saw={"you": {"item": "unknown"}})
    world.do.tell("cole", "you", "theft", slots={"thief": "wren"})
    world.do.tell("ben", "you", "theft")
    world.do.tell("ada", "you", "theft", slots={"item": "wine"})
    assert [(one.told_by, one.text) for one in world.view().notes[0].accounts] == [
        (None, "Rook stole something"),
        ("cole", "Wren stole flour"),
        ("ben", "Rook stole flour"),
        ("ada", "Rook stole wine"),
    ]


def test_a_line_that_answers_for_someone_decides_whether_they_would_tell(village):
    world = village(
        """
        facts:
          debt: {text: The mill is in debt, known_by: {ada: direct, ben: direct}}
          gold: {text: There is gold, sensitivity: gated, known_by: {ada: direct, ben: direct}}
        lines:
          dodge: {speaker: ada, cue: ask, about: debt, text: Fine weather.}
          slip: {speaker: ada, cue: ask, grants: gold, text: There is gold.}
        """,
        over=PLAYER,
    )
    for npc, told in (("ada", "gold"), ("ben", "debt")):
        assert [id for id, held in world.snapshot(npc).claims.items() if held.would_tell] == [told]
    assert [len(world.view(npc, to="you").says) for npc in ("ada", "ben")] == [0, 1]


def test_the_command_shows_the_view(village, cli):
    world = village(over=PLAYER)
    steal(world, "you")
    assert "1.  I saw it myself: Rook stole flour." in cli("view", "-w", world.name)
    assert cli("view", "you", "--json", "-w", world.name)["moves"] == world.view().moves


def test_a_refusal_does_not_tell_a_real_stranger_from_an_invented_one(village):
    def refusal(world, name):
        with pytest.raises(InputError) as refused:
            world.do.talk(name)
        return refused.value.code, str(refused.value)

    one, other = village(PLAYER[:-1] + ", zed: {name: Zed Quill, schedule: mill}}"), village(PLAYER)
    for name in ("zed", "Zed Quill", "zedd"):
        assert refusal(one, name) == refusal(other, name)


def offered(world, verb):
    return [move for move in world.view().moves if verb in move]


def test_a_player_is_offered_to_follow_only_whom_they_have_just_seen_go_where_they_may(village):
    world = village(
        """
        places: {den: {hidden: true}}
        npcs: {ada: {schedule: {"08:00": inn, "09:00": mill}}, ben: {appears_as: wren},
               cole: {visible: false}}
        """,
        over=PLAYER,
    )
    assert offered(world, "follow") == []
    world.step()
    world.do.arrive({"ben": "hut", "cole": "hut", "dora": "den", "rook": "mill"})
    assert [move["follow"]["who"] for move in offered(world, "follow")] == ["ada", "wren"]
    assert world.view().names.keys() >= {"ada", "wren"}
    world.do_all(offered(world, "follow")[1:])
    assert world.view().place == "hut"


def test_a_player_is_offered_to_ask_where_someone_is_and_to_start_a_rumor(village):
    world = village(over=PLAYER)
    world.do.adjust("ada", "you", trust=50)
    asks = [move for move in offered(world, "ask") if "where" in move["ask"]]
    (move,) = (one for one in asks if (one["ask"]["npc"], one["ask"]["topic"]) == ("ada#1", "ben"))
    assert "Ben was at" in said(world.do_all([move])[0])[0]
    world.do_all([move for move in offered(world, "rumor") if move["rumor"]["about"] == "ben"])
    assert "Ben has something to hide" in [belief.text for belief in world.beliefs("cole")]
