"""Times that can be wrong, and witnesses who take back what they said."""

from collections import Counter

import pytest

import kgsim
from kgsim import ContentError
from tests.telling import belief, is_near, knowers, parlours, said, steal, tell, told

NIGHT = """
npcs: {you: {player: true, name: Hero, schedule: inn}}
claim_kinds:
  theft: {text: "{thief} stole {item} at {hour}", slots: {hour: time}}
whereabouts:
  alibi: {person: rook, place: mill, starts: day 0 23:00, lasts: 1h}
events:
  - {id: theft, at: day 1 00:30, kind: theft, place: hut, witnesses: [ada],
     slots: {thief: rook, item: flour}}
"""


def believers(world):
    return {npc for npc in knowers(world) if belief(world, npc).confidence}


def test_a_time_is_the_events_own_and_is_spoken_in_words(village):
    world = village(NIGHT)
    assert belief(world, "ada").slots["hour"] == "00:30"
    assert said(world.do.ask("ada", "theft")) == ["Rook stole flour at half past midnight."]
    tell(world, "ada", "ben", hour="1am"), tell(world, "ada", "cole", hour="unknown")
    assert belief(world, "ben").slots["hour"] == "01:00"
    assert said(world.do.ask("cole", "theft")) == ["Rook stole flour."]
    with pytest.raises(kgsim.InputError, match="not a time of day"):
        tell(world, "ada", "dora", hour="late")


def test_a_file_spells_a_time_in_one_way():
    with pytest.raises(ContentError, match='Write it like "01:00"'):
        kgsim.seed(parlours(1, {"hour": "time"}, {"hour": "1am"}))


def test_a_retold_time_slips_by_half_an_hour_more_often_than_by_a_whole_one(over_seeds):
    town = parlours(200, {"hour": "time"}, {"hour": "00:15"}, mutation_chance=1)
    _, log = over_seeds(town, 1, 1)
    told = Counter(e.slots["hour"] for e in log if e.kind == "told" and e.changed)
    assert told.keys() == {"23:15", "23:45", "00:45", "01:15"}
    assert is_near(told["23:45"] + told["00:45"], told.total(), 2 / 3)
    _, log = over_seeds(parlours(5, {"hour": "time"}, {"hour": "unknown"}, mutation_chance=1), 1, 1)
    assert {(e.slots["hour"], e.changed) for e in log if e.kind == "told"} == {("unknown", None)}


@pytest.mark.parametrize("alibi_first", [True, False])
def test_an_alibi_counts_for_the_hour_that_is_believed(village, alibi_first):
    world, hours = village(NIGHT), {"ben": "23:30", "cole": "00:30", "dora": "unknown"}
    for npc, hour in hours.items():
        alibi_first and world.do.witness(npc, "alibi")
        tell(world, "ada", npc, hour=hour)
        alibi_first or world.do.witness(npc, "alibi")
    assert [belief(world, npc).slots["thief"] for npc in hours] == ["unknown", "rook", "rook"]


def test_a_corrected_hour_breaks_an_alibi_or_makes_one(village):
    world = village(NIGHT)
    world.do.witness("you", "alibi")
    tell(world, "ada", "you", hour="23:30")
    assert belief(world, "you").ruled_out == ["rook"]
    world.do.retract("ada", "you", "theft", slots={"hour": "00:30"})
    assert (belief(world, "you").slots["hour"], belief(world, "you").ruled_out) == ("00:30", [])
    tell(world, "ada", "ben"), tell(world, "ben", "you")
    assert belief(world, "you").slots["thief"] == "rook"

    world.do.witness("cole", "alibi")
    tell(world, "ada", "cole")
    clock = {"place": "inn", "grants": {"theft": {"slots": {"hour": "23:30", "thief": "unknown"}}}}
    world.do.add({"documents": {"clock": clock}})
    world.do.examine("clock"), world.do.show("cole", "clock")
    assert belief(world, "cole").ruled_out == ["rook"]


def test_a_witness_corrects_herself_and_the_note_follows(village):
    slow_clock = """
        documents: {clock: {place: inn, text: It is an hour slow.}}
        lines:
          oh:
            speaker: ada
            cue: shown
            text: Slow?
            then:
              retract: {speaker: ada, listener: $listener, claim: theft, slots: {hour: "01:30"}}
    """
    world = village(slow_clock, over=NIGHT)
    world.do.ask("ada", "theft"), tell(world, "ada", "ben")
    world.do.examine(), world.do.show("ada", "clock")
    (note,) = world.view().notes
    assert "half past one" in note.text and "midnight" not in note.text
    assert [belief(world, npc).slots["hour"] for npc in ("ada", "ben")] == ["01:30", "00:30"]


def test_what_is_taken_back_is_dropped_unless_it_came_from_elsewhere_too(village):
    world = village()
    steal(world, "ada", "ben")
    tell(world, "ada", "cole"), tell(world, "ada", "dora"), tell(world, "ben", "dora")
    tell(world, "ada", "eli"), tell(world, "ben", "eli")
    world.do.retract("ada", "eli", "theft", slots={"thief": "wren"})
    assert belief(world, "eli").slots["thief"] == "rook"
    world.do.retract("ada", "cole", "theft"), world.do.retract("ada", "dora", "theft")
    assert believers(world) == {"ben", "dora", "eli"}


def test_a_liar_who_takes_it_back_keeps_the_truth_and_drops_the_cover_story(village):
    world = village("npcs: {ada: {cover_story: {theft: {slots: {thief: wren}}}}}", over=NIGHT)
    tell(world, "ada", "ben")
    assert belief(world, "ben").slots["thief"] == "wren"
    world.do.retract("ada", "ben", "theft")
    tell(world, "ada", "cole")
    assert (believers(world), belief(world, "cole").slots["thief"]) == ({"ada", "cole"}, "rook")


def test_a_witness_whom_backstory_names_is_up_for_it_and_then_back_in_bed(village):
    world = village("""
        npcs:
          ada: {schedule: {"07:00": inn, "22:00": {sleep: mill}}}
          ben: {schedule: {"07:00": inn, "22:00": {sleep: mill}}}
        events:
          - {id: theft, at: day 1 01:00, kind: theft, place: hut, witnesses: ada}
          - {id: later, at: day 1 04:00, kind: theft, place: mill}
    """)
    assert (knowers(world), knowers(world, "later")) == ({"ada"}, {"wren"})


SEEN = """
whereabouts:
  alibi: {known_by: {ada: direct}, untrue: true, sensitivity: public}
  lurking: {person: rook, place: hut, starts: day 0 23:00, lasts: 1h}
"""


def test_a_withdrawn_alibi_contradicts_nothing(village):
    world = village(SEEN, over=NIGHT)
    tell(world, "ada", "you", "alibi"), world.do.witness("you", "lurking")
    assert len(world.view().doubts) == 1
    world.do.retract("ada", "you", "alibi")
    assert [(c.open, c.settled_by) for c in world.contradictions("you")] == [(False, "evidence")]
    view = world.view()
    assert view.doubts == [] and view.notes[0].accounts[-1].conclusion == "It was taken back"
    tell(world, "ada", "you", "theft", hour="23:30"), world.do.witness("you", "lurking")
    world.do.witness("ben", "lurking"), tell(world, "ben", "you", "lurking")
    assert len(world.contradictions("you")) == 1


def test_a_witness_corrects_the_time_of_an_alibi(village):
    slow_clock = """
        documents: {clock: {place: inn, text: It is an hour slow.}}
        lines:
          vouch: {speaker: ada, text: Rook was at the mill at eleven., grants: alibi}
          oh:
            speaker: ada
            cue: shown
            text: Slow?
            then: {retract: {speaker: ada, listener: you, claim: alibi, slots: {when: "00:00"}}}
    """
    world = village(SEEN + slow_clock.replace("\n        ", "\n"), over=NIGHT)
    tell(world, "ada", "you", "alibi"), tell(world, "ada", "ben", "alibi")
    world.do.examine(), world.do.show("ada", "clock")
    old, new = (note for note in world.view().notes)
    assert not old.held and "from midnight until one" in new.text
    assert (new.accounts[0].told_by, new.accounts[0].span.starts) == ("ada", 0)
    assert belief(world, "ben", "alibi").confidence
    assert "eleven" not in said(world.do.talk("ada"))[0]

    world.do.retract("ada", "ben", "alibi", slots={"when": "12am"})
    assert knowers(world, "alibi/at-0") == {"ada", "ben", "you"}
    assert not (belief(world, "ben", "alibi").confidence or world.rumor("alibi/at-0").untrue)
    tell(world, "ada", "ben")
    assert [found.kind for found in world.contradictions("ben")] == ["alibi"]
    with pytest.raises(kgsim.InputError, match="no slot 'when'"):
        world.do.retract("ada", "ben", "theft", slots={"when": "01:00"})


def test_a_witness_corrects_the_time_and_the_place_of_a_sighting(village):
    world = village(over=NIGHT)
    world.do.adjust("ada", "you", trust=50)
    (seen,) = told(world.do.ask("ada", "ben", where=True))
    world.do.retract("ada", "you", seen, slots={"when": "07:00", "place": "mill"})
    (note,) = (note for note in world.view().notes if note.held)
    assert (note.slots["place"], note.accounts[0].span.starts) == ("mill", 7 * 3600)


@pytest.mark.parametrize("text", ["", ', text: "{perpetrator} slew {victim} at {hour}"'])
def test_a_death_with_an_hour_says_it_with_or_without_a_culprit(village, text):
    slots = "hour: time, victim: npc, perpetrator: npc, place: place, cause: text"
    death = f"{{slots: {{{slots if text else 'hour: time'}}}{text}}}"
    world = village(f"claim_kinds: {{death: {death}}}", over=NIGHT)
    given = {"victim": "wren", "perpetrator": "rook"}
    world.do.event("death", id="end", place="mill", slots=given, witnesses=["ada"])
    assert "08:00" in world.rumor("end").text
    world.do.witness("you", "end", slots={"perpetrator": "unknown"})
    assert world.view().notes[0].text.endswith("Wren died at the Mill at eight.")
    assert said(world.do.ask("ada", "end"))[0].count("at eight") == 1
    world.do.witness("ben", "end", slots={"hour": "unknown"})
    assert "eight" not in (words := said(world.do.ask("ben", "end"))[0]) and "some" not in words


@pytest.mark.parametrize("slots", ["{hour: time}", "{hour: text}"])
def test_a_second_witness_to_an_alibi_does_not_open_a_lapsed_contradiction_again(village, slots):
    world = village(f"""
rules: {{contradiction_lasts: 1h, talk_chance: 0}}
npcs: {{you: {{player: true, name: Hero, schedule: inn}}}}
claim_kinds:
  theft: {{text: "{{thief}} stole {{item}} at {{hour}}", slots: {slots}}}
whereabouts:
  alibi: {{person: rook, place: mill, starts: day 1 00:00, lasts: 1h,
          known_by: {{ben: direct, cole: direct}}}}
events:
  - {{id: theft, at: day 1 00:30, kind: theft, place: hut, witnesses: [you],
     slots: {{thief: rook, item: flour}}}}
""")
    tell(world, "ben", "you", "alibi")
    (first,) = world.contradictions("you")
    world.step(duration="2h")
    tell(world, "cole", "you", "alibi")
    assert [one.id for one in world.contradictions("you")].count(first.id) == 1
