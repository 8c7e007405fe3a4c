import pytest
from pytest import approx

from kgsim import InputError
from tests.telling import belief, steal, tell, told

DAILY = "tick: 1d\n"


def stage(world, npc, claim="theft"):
    return world.why(npc, claim).stage


def test_confidence_halves_in_fourteen_days_with_no_write(village):
    world = village(DAILY)
    steal(world, "ada")
    world.step(14)
    assert belief(world, "ada").confidence == approx(0.475)
    stored = world.query("MATCH (b:Belief {world: $world}) RETURN b.confidence AS confidence")
    assert stored == [{"confidence": 9500}]


def test_telling_a_story_or_hearing_it_from_someone_new_rehearses_it(village):
    world = village(DAILY)
    steal(world, "ada", "ben", "cole", "dora")
    tell(world, "ada", "dora")
    world.step(5)
    tell(world, "ada", "ben")
    tell(world, "ada", "dora")
    confidence = {npc: belief(world, npc).confidence for npc in ("ada", "ben", "cole", "dora")}
    faded = approx(0.95 * 0.5 ** (5 / 14), abs=1e-4)
    assert confidence == {"ada": 0.95, "ben": 0.95, "cole": faded, "dora": faded}


def test_a_retelling_passes_on_part_of_the_words_and_most_of_the_gist(village):
    world = village(DAILY)
    steal(world, "ada")
    world.step(3)
    tell(world, "ada", "ben")
    (row,) = world.query("MATCH (e:Evidence {world: $world, holder: 'ben'}) RETURN e")
    assert row["e"]["verbatim"] == 3500
    assert row["e"]["gist"] == approx(9500 * 0.5 ** (3 / 30), abs=1)


def test_the_five_stages(village):
    world = village(DAILY)
    steal(world, "ada")
    assert (stage(world, "ada"), stage(world, "ben")) == ("heard", "unheard")
    tell(world, "ada", "ben")
    for days, expected in ((6, "repeated"), (1, "dormant"), (92, "dormant"), (1, "forgotten")):
        world.step(days)
        assert stage(world, "ada") == expected
    with pytest.raises(InputError, match="Ada has forgotten"):
        tell(world, "ada", "cole")
    assert len(world.why("ada", "theft").chain) == 1


def test_a_dormant_story_is_not_volunteered_until_it_is_heard_again(village):
    world = village(DAILY + "rules: {news_lasts: never}")
    steal(world, "ada")
    tell(world, "ada", "ben")
    world.step(7)
    assert told(world.do.converse("ben", "cole")) == set()
    assert tell(world, "ada", "ben") == "revived"
    assert told(world.do.converse("ben", "cole")) == {"theft"}


def test_a_forgotten_story_is_revived_and_a_lasting_one_is_never_forgotten(village):
    world = village("""
        tick: 200d
        events:
          - {id: theft, at: day 1, kind: theft, place: inn}
          - {id: scandal, at: day 1, kind: theft, place: inn, lasting: true}
    """)
    world.step()
    assert (stage(world, "ada"), stage(world, "ada", "scandal")) == ("forgotten", "dormant")
    world.do.witness("wren", "theft")
    world.do.move("wren", "inn")
    tell(world, "wren", "ada")
    assert stage(world, "ada") == "heard"
