"""People believe the last that they saw or heard of a thing, and its owner misses it."""

from tests.telling import belief, knowers, tell

PURSE = """
npcs:
  you: {name: Kit, player: true, schedule: inn}
  wren: {schedule: {"08:00": mill, "10:00": hut, "12:00": mill}}
documents:
  purse: {name: the purse, place: mill, spot: the drawer, owner: wren}
  cup: {name: the cup, place: inn, spot: the chest}
"""


def where(world, npc, thing="purse", **keys):
    return (held := belief(world, npc, f"where.{thing}", **keys)) and held.text


def thefts(world, npc):
    return [one.text for one in world.beliefs(npc) if one.kind == "handling.steal"]


def rob_the_mill(village, more="", **keys):
    world = village(more, over=PURSE)
    world.step(2)
    world.do.move("you", "mill")
    world.do.take("purse", id="grab", **keys)
    world.do.move("you", "inn")
    return world


def test_an_owner_knows_where_it_is_kept_and_others_do_not(village):
    world = village(PURSE)
    assert where(world, "wren") == "The purse is in the drawer at The Mill"
    world.do.move("ada", "mill")
    assert where(world, "ada") is None


def test_whoever_left_the_room_believes_that_it_is_where_it_was(village, cli):
    world = village(PURSE)
    world.do.plant("cup", by="ada", place="inn", spot="the basket")
    world.do.move("ben", "hut")
    world.do.plant("cup", by="ada", place="inn", spot="the box")
    world.do.move("ben", "inn")
    world.step(1)
    assert where(world, "ben", "cup") == "The cup is in the basket at The Plough"
    assert world.rumor("where.cup").truth["spot"] == "the box"
    spots = [world.thinks(c, "where.cup").slots["spot"] for c in (["ada", "ben"], ["ada", "cole"])]
    assert spots == ["the basket", "the box"]
    assert "mistook" not in cli("why", "ben", "where.cup", "--world", world.name)


def test_the_latest_word_wins_and_stale_word_does_not(village):
    world = village(PURSE)
    world.do.plant("cup", by="ada", place="inn", spot="the basket")
    world.do.move("ben", "hut")
    world.do.plant("cup", by="ada", place="inn", spot="the box")
    world.do.move("ben", "inn")
    assert tell(world, "ben", "cole", "where.cup") == "kept"
    assert tell(world, "cole", "ben", "where.cup") == "switched"
    assert "the box" in where(world, "ben", "cup")


def test_an_unseen_theft_is_missed_when_the_owner_comes_back_and_is_reported(village):
    world = rob_the_mill(village, "reports_to: rook", spot="a pocket")
    world.step(1)
    assert "in the drawer" in where(world, "wren") and thefts(world, "wren") == []
    world.step(3)
    assert where(world, "wren") == "The purse is gone"
    assert "in the drawer" in where(world, "wren", at="day 1 11:00")
    assert thefts(world, "wren") == ["Someone stole the purse from Wren at The Mill"]
    assert thefts(world, "rook") == thefts(world, "wren")
    assert world.wanted("you") == []


def test_someone_who_knows_of_the_theft_suspects_whoever_carries_it_openly(village):
    for spot, suspected in ((None, ["thief"]), ("a pocket", [])):
        world = rob_the_mill(village, spot=spot)
        world.step(2)
        world.do.move("you", "mill")
        held = belief(world, "wren", "grab")
        assert held.slots["actor"] == ("unknown" if spot else "you")
        assert bool(held.suspected) == bool(suspected)
        assert "ada" not in knowers(world, "grab")


def test_an_owner_takes_a_thing_that_was_only_moved_for_stolen(village):
    world = village(PURSE)
    world.step(2)
    world.do.move("you", "mill")
    world.do.plant("purse", place="mill", spot="the flour bin")
    world.do.move("you", "inn")
    world.step(3)
    (loss,) = (one for one in world.beliefs("wren") if one.kind == "handling.steal")
    assert world.rumor(loss.claim).untrue


def test_an_owner_who_moves_it_or_is_handed_it_back_has_lost_nothing(village):
    world = village(PURSE)
    world.do.take("purse", by="wren")
    world.step(2)
    world.do.give("purse", "rook", by="wren")
    world.step(3)
    assert thefts(world, "wren") == [] and where(world, "wren") == "The purse is with Rook"


def test_an_action_that_finds_nothing_to_do_has_nobody_look_round(db, village, monkeypatch):
    """What they saw would go into the journal under the next action's number."""
    world = village("""
npcs: {you: {player: true, schedule: inn}}
documents: {ledger: {place: inn, owner: ada}}
""")
    monkeypatch.setattr(db._store, "observer", lambda name, _: ran.append(name))
    for place, is_a_move in (("inn", False), ("mill", True)):
        ran = []
        world.do.arrive({"you": place})
        assert ("tick/things" in ran) == is_a_move
