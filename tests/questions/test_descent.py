"""Each answer about a rumor names the right people, and all of them count alike."""

import re

import pytest

from tests.conftest import unique_name
from tests.telling import steal, tell

CRIME = {"perpetrator": "rook", "victim": "wren"}


@pytest.fixture
def shown(cli):
    """What a command prints for a world, with each run of spaces and tree lines as one space."""
    return lambda world, *command: re.sub(r"[\s│├└─]+", " ", cli(*command, "-w", world.name))


def test_two_people_who_make_the_same_change_each_get_their_own_branch(village, shown):
    world = village()
    steal(world, "ada", "ben")
    tell(world, "ada", "cole", item="silver")
    tell(world, "ben", "dora", item="silver")
    tell(world, "dora", "eli", thief="wren")
    assert (
        "item: silver (Ada lied, day 1 08:00) held by Cole "
        "item: silver (Ben lied, day 1 08:00) held by Dora "
        "thief: Wren (Dora lied, day 1 08:00) held by Eli 3 versions are held."
    ) in shown(world, "rumor", "theft")


def test_a_lie_that_changes_two_details_is_the_liars_in_both(village):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben", item="silver", thief="wren")
    assert [(v.by, v.how) for v in world.rumor("theft").variants[1:]] == [("ada", "lie")] * 2


def test_witnesses_who_see_it_wrongly_alike_are_all_named(village, shown):
    world = village()
    steal(world, "ada", "ben", "cole", saw={"ben": {"thief": "wren"}, "cole": {"thief": "wren"}})
    (slip,) = world.blame("theft").falsehoods
    assert (slip.by, slip.also_by) == ("ben", ["cole"])
    for command in ("blame", "rumor"):
        assert "Ben and Cole saw it wrongly" in shown(world, command, "theft")


def test_someone_who_takes_one_detail_from_an_account_did_not_make_it_up(village):
    world = village()
    steal(world, "ada", "ben", saw={"ben": {"thief": "unknown"}})
    tell(world, "ada", "ben", thief="wren", item="silver")
    rumor = world.rumor("theft")
    variants = {variant.id: variant for variant in rumor.variants}
    blend = variants[rumor.holders[1].variant]
    assert (blend.by, blend.how, variants[blend.taken_from].by) == ("ben", "adopted", "ada")
    caption = "MATCH (v:Variant {world: $world, id: $id}) RETURN v.name AS name"
    assert world.query(caption, {"id": blend.id}) == [{"name": "thief: Wren"}]
    assert [(f.by, f.slot) for f in world.blame("theft").falsehoods if f.holders] == [
        ("ada", "thief")
    ]


def test_a_first_hearing_goes_with_its_own_teller(village, shown):
    world = village("rules: {talk_chance: 0}")
    steal(world, "ada")
    tell(world, "ada", "ben")
    world.step()
    world.do.witness("ben", "theft")
    ben = world.rumor("theft").holders[1]
    assert (ben.since, ben.first_source, ben.first_told_by) == (8 * 3600, "told", "ada")
    assert (ben.source_at, ben.source, ben.told_by) == (9 * 3600, "witnessed", None)
    assert re.search(
        r"Ben day 1 08:00 Ada .* \(saw it, day 1 09:00\)", shown(world, "rumor", "theft")
    )
    assert "first told by Ada on day 1 08:00, later saw it on day 1 09:00" in shown(
        world, "beliefs", "ben"
    )


def test_the_dead_count_only_if_they_had_heard(village):
    world = village("rules: {talk_chance: 0}")
    steal(world, "ada")
    everyone = world.status().people
    world.step()
    for victim in ("ada", "ben"):
        world.do.event("death", place="inn", slots={"victim": victim})
    rumor = world.rumor("theft")
    assert (rumor.people, rumor.died_unheard) == (everyone - 1, {"ben": 9 * 3600})
    assert rumor.people_at(8 * 3600) == world.rumor("theft", at=8 * 3600).people == everyone


TALE = """
start: day 1 08:00
tick: 1h
rules: {talk_chance: 0}
places: {inn: }
npcs: {you: {player: true, schedule: inn}, ada: {schedule: inn}, ben: {schedule: inn}}
groups: {folk: [ada, ben]}
facts: {tale: {text: The mill is haunted, untrue: true, known_by: {you: direct, ada: direct}}}
events: {id: end, at: day 1 09:00, kind: death, place: inn, slots: {victim: ben}}
"""


def test_what_if_and_expectations_count_as_rumors_does(db, write, cli):
    world = db.init(source := write(TALE), name=unique_name())
    world.step(2)
    (summary,) = (found for found in world.rumors() if found.claim == "tale")
    assert (summary.holders, summary.versions, summary.mistaken) == (2, 1, 2)
    assert "Untrue: The mill is haunted" in cli("rumors", "-w", world.name)
    expect = [{"knows": "tale", "who": who} for who in (None, "folk", ["ada", "ben"])]
    story = write({"world": source.name, "until": "day 1 10:00", "seeds": 1, "expect": expect})
    without = {m.measure: m.without for m in db.what_if(story, silence="ada").measures}
    assert (without["reach"], without["versions"], without["mistaken"]) == (2, 1, 2)
    assert [verdict.passed for verdict in db.test(story).expectations] == [True, True, False]
    assert "needs two seeds" in cli("what-if", story, "--silence", "ada")


OFFICE = """
rules: {talk_chance: 0, act_chance: 1, alibis: false, discovery: false}
offices: {mayor: {name: Mayor, holder: wren, succession: [ben]}}
"""


def effects(world, claim):
    found = world.blame(claim).falsehoods
    return {f.slot: [effect.event or effect.kind for effect in f.effects] for f in found}


def test_a_succession_is_not_blamed_on_a_wrong_culprit(village):
    world = village(OFFICE + "households: {kin: [ben, wren]}")
    world.do.event("death", id="end", place="mill", slots=CRIME, witnesses="ada")
    tell(world, "ada", "ben", "end", perpetrator="cole")
    world.step()
    assert world.npc("ben").offices == ["mayor"]
    # One grudge is Ben's, and the other is Cole's for being accused.
    assert effects(world, "end") == {"perpetrator": ["grudge", "grudge", "accuse/ben/t1"]}


def test_a_succession_is_blamed_on_a_wrong_victim(village):
    world = village(OFFICE)
    world.do.event("death", id="end", place="inn", slots={"victim": "fay"}, witnesses="ada")
    tell(world, "ada", "ben", "end", victim="wren", perpetrator="cole")
    assert effects(world, "end") == {"victim": ["succession/mayor/ben"], "perpetrator": []}


def test_an_eyewitness_who_takes_one_detail_from_hearsay_stays_a_source(village, shown):
    world = village()
    steal(world, "ada", "ben", saw={"ada": {"thief": "wren"}, "ben": {"item": "unknown"}})
    tell(world, "ada", "ben")
    tell(world, "ben", "cole")
    (truth,) = (camp for camp in world.blame("theft").consensus if camp.true)
    assert (truth.holders, truth.sources) == (["ben", "cole"], ["ada", "ben"])
    told = shown(world, "why", "cole", "theft")
    assert "Ben added just one detail from this to what they had seen themselves" in told


def test_a_false_alibi_is_not_called_the_truth(village):
    world = village("""
        npcs: {you: {player: true, schedule: inn}}
        whereabouts: {alibi: {person: rook, place: mill, starts: "09:00", untrue: true}}
        lines: {vouch: {speaker: ada, text: Rook is at the mill., lie: true, grants: alibi}}
    """)
    world.do.talk("ada")
    assert [(f.by, f.how, f.holders) for f in world.blame("alibi").falsehoods] == [
        ("ada", "lie", ["you"])
    ]
    assert [found.mistaken for found in world.rumors() if found.claim == "alibi"] == [1]


@pytest.mark.parametrize("looks", ["rook", "hood", "wren"])
def test_a_culprit_did_it_and_an_onlooker_saw_it(village, shown, looks):
    world = village("personas: {hood: the hooded man}")
    if looks != "rook":
        world.do.alter("rook", {"appears_as": looks})
    steal(world, "ada", "rook", "wren")
    accounts = world.spread("theft").accounts
    assert {a.holder: a.did_it for a in accounts} == {"ada": False, "rook": True, "wren": False}
    for npc, act in (("rook", "did it"), ("ada", "saw it"), ("wren", "saw it")):
        assert f"{npc.title()} {act} at" in shown(world, "why", npc, "theft")
        assert f"{npc.title()} day 1 08:00 {act}" in shown(world, "rumor", "theft")
        assert re.search(rf"theft .*? sure, {act} on day 1", shown(world, "beliefs", npc))
