"""`solve`, on small mysteries whose answers are known by their construction."""

import time
from random import Random

import pytest

import kgsim
from kgsim import InputError

LINKS = ("paper", "hidden", "favor", "shown", "night", "gossip")
# Each of these shows only in play, but for the last.
CUTS = ("dies", "leaves", "carried", "late", "locked")


def mystery(links, cut=None):
    """Each link gives the player one clue, for the clue before. The last brings a confession."""
    places = {"inn": {}, "yard": {}, "vault": {"access": "key"}}
    npcs = {id: {"schedule": "inn"} for id in ("thief", "reeve")}
    npcs["you"] = {"player": True, "schedule": "inn"}
    facts, lines, events = {"clue-0": {"text": "Clue 0", "sensitivity": "gated"}}, {}, []
    hidden = {"theft": {"slots": {"perpetrator": "unknown"}}, "clue-0": "knows_of"}
    papers = {"chest": {"place": "yard", "grants": hidden}, "herring": {"place": "yard"}}
    for n, link in enumerate(links, start=1):
        clue, who, room = f"clue-{n}", f"witness-{n}", f"room-{n}"
        needs = {"listener_knows": {f"clue-{n - 1}": "suspects"}}
        facts[clue] = {"text": f"Clue {n}", "sensitivity": "gated"}
        places[room], npcs[who] = {}, {"schedule": room, "knows": {clue: "direct"}}
        line = lines[f"line-{n}"] = {
            "speaker": who,
            "text": "So.",
            "requires": needs,
            "grants": clue,
        }
        lines[f"chatter-{n}"] = {"speaker": who, "text": "Fine weather.", "priority": 5}
        if link == "paper":
            line["grants"], papers[f"paper-{n}"] = [], {"place": room, "grants": clue}
            papers[f"paper-{n}"]["when"] = {"said": f"line-{n}"}
        elif link == "hidden":
            places[f"den-{n}"], line["grants"] = (
                {"hidden": True, "sensitivity": "gated"},
                f"poi.den-{n}",
            )
            npcs[who]["knows"] = {f"poi.den-{n}": "direct"}
            papers[f"paper-{n}"] = {"place": f"den-{n}", "grants": clue}
        elif link == "favor":
            needs["trust"] = 20
        elif link == "shown":
            line |= {"cue": "shown", "about": "chest"}
        elif link == "night":
            needs |= {"since": "13:30", "before": "14:30"}
        elif link == "gossip":
            line["grants"], line["then"] = [], {"brief": {"who": "reeve", "claim": clue}}
            facts[clue] |= {"sensitivity": "private", "about": "reeve"}
            npcs[who] |= {"knows": {}}
    last = {"listener_knows": {f"clue-{len(links)}": "suspects"}}
    lines["confession"] = {"speaker": "thief", "cue": "confronted", "text": "I did it."}
    lines["confession"] |= {"requires": last, "grants": "theft"}
    theft = {"id": "theft", "at": "day 1 03:00", "kind": "crime", "place": "inn"}
    events.append(
        theft | {"witnesses": "thief", "slots": {"perpetrator": "thief", "victim": "reeve"}}
    )
    if cut == "dies":
        death = {"id": "end", "at": "day 1 08:30", "kind": "death", "place": "room-1"}
        events.append(death | {"slots": {"victim": "witness-1"}})
    elif cut == "leaves":
        npcs["witness-1"]["schedule"] = {"00:00": "vault"}
    elif cut == "carried":
        papers["chest"] = {"carried_by": "reeve", "grants": hidden}
    elif cut == "late":
        papers["chest"]["when"] = {"since": "day 3 00:00"}
    elif cut == "locked":
        papers["chest"]["place"] = "vault"
    return {
        "start": "day 1 08:00",
        "rules": {"talk_chance": 0, "act_chance": 0, "mutation_chance": 0},
        "access_tiers": ["key"],
        "places": places,
        "npcs": npcs,
        "facts": facts,
        "lines": lines,
        "documents": papers,
        "events": events,
        "cases": {"silver": "theft"},
    }


def planted(number):
    random = Random(number)
    links = [LINKS[number % len(LINKS)], random.choice([own for own in LINKS if own != "night"])]
    return links[:: random.choice((1, -1))]


def solved(db, content, **options):
    return db.solve(content, **{"seeds": 1, "until": "day 1 17:00"} | options)


@pytest.mark.parametrize("number", range(6))
def test_a_planted_route_is_found_and_its_walkthrough_passes_as_a_story(
    db, write, tmp_path, number
):
    links = planted(number)
    found = solved(db, write(mystery(links), "town/world.yaml"), out=tmp_path / "routes")
    assert (found.share, found.stopped, found.warnings) == (1, None, []), found.seeds[0].reason
    papers = [f"paper-{n}" for n, link in enumerate(links, start=1) if link in ("paper", "hidden")]
    assert found.fragile == ["chest", "confession", "line-1", "line-2", *papers]
    played = db.test(found.files[0])
    assert (played.passed, played.skipped) == (True, [])
    times = [entry["at"] for entry in found.seeds[0].actions]
    for position, entry in enumerate(found.seeds[0].actions):
        assert "move" not in entry or entry["at"] not in ("day 1 08:00", *times[:position])
        assert "herring" not in str(entry)


@pytest.mark.parametrize(
    ("number", "cut", "reason"),
    [
        (0, "dies", "Witness-1, who alone could say the line 'line-1', died on day 1 08:30."),
        (1, "leaves", "The line 'line-1' was never said. The player had no way to reach"),
        (2, "carried", "The document 'chest' stayed with reeve"),
        (3, "late", "The document 'chest' was not there to find. It waits for {since: day 3"),
        (4, "locked", "never prove the case 'silver': it needs"),
        (5, "dies", "Witness-1, who alone could say the line 'line-1', died"),
    ],
)
def test_with_one_link_cut_none_is_found_and_the_reason_names_the_link(db, number, cut, reason):
    found = solved(db, mystery(planted(number), cut))
    assert (found.share, found.seeds[0].actions, found.fragile) == (0, [], [])
    assert reason in found.seeds[0].reason


def test_a_clue_with_a_spare_is_not_fragile_and_one_paper_is_too_easy(db):
    content = mystery(["favor"])
    content["documents"]["letter"] = {"place": "yard", "grants": "theft"}
    found = solved(db, content)
    assert found.seeds[0].words == ["Go to yard.", "Examine letter.", "Accuse thief."]
    assert (found.seeds[0].clues, found.fragile) == (["letter"], [])
    assert "too easy" in found.warnings[0]


def test_the_shortest_walkthrough_has_no_step_to_spare(db):
    content = mystery([])
    content["lines"] = {"hint": {"speaker": "reeve", "text": "So.", "lie": True, "grants": "theft"}}
    content["lines"]["hint"] |= {"cue": "talk", "requires": {"since": "09:00"}}
    content["documents"]["chest"]["place"] = "inn"
    content["cases"]["silver"] = {"claim": "theft", "proof": {"said": "hint"}}
    assert [own.split()[0] for own in solved(db, content).seeds[0].words] == [
        "Wait",
        "Talk",
        "Accuse",
    ]


def test_it_is_there_to_see_the_deed(db):
    content = mystery([], "locked")
    content["events"][0] |= {"at": "day 1 11:15", "place": "yard", "witnesses": None}
    times = [entry["at"] for entry in solved(db, content).seeds[0].actions]
    assert times == ["day 1 11:00", "day 1 11:30"]


def test_it_holds_back_what_would_spoil_another_clue(db):
    content = mystery(["favor"])
    content["lines"]["line-1"]["requires"]["not"] = {"examined": "herring"}
    content["lines"]["confession"]["requires"]["examined"] = "herring"
    assert solved(db, content).seeds[0].clues == ["chest", "confession", "herring", "line-1"]


def test_a_search_that_is_stopped_says_so_and_gives_its_best(db):
    def interrupt(task, done, total):
        if task.endswith("confirming"):
            raise KeyboardInterrupt

    content = mystery(["favor"])
    content["documents"]["letter"] = {"place": "yard", "grants": "theft"}
    found = solved(db, content, progress=interrupt)
    assert (found.share, found.stopped, found.fragile) == (1, "interrupted", [])
    found = solved(db, mystery(["favor"]), budget=1, progress=lambda *_: time.sleep(0.6))
    assert (found.stopped, found.seeds[0].reason) == ("time", "The search ran out of time.")


def test_the_manor_is_solved_from_the_command_line(cli, tmp_path):
    found = cli(
        "solve", "manor", "--seeds", 1, "--until", "day 1 15:00", "--out", tmp_path, "--json"
    )
    assert (found["case"], found["share"]) == ("who-did-it", 1)
    assert "confession" in found["fragile"]
    said = cli("solve", "manor", "--seeds", 1, "--until", "day 1 07:10", status=1)
    assert "No route was found by day 1 07:10" in said


def test_what_cannot_be_solved_at_all_is_refused(db, write, tmp_path):
    two, nobody = mystery([]), mystery([])
    two["events"].append(two["events"][0] | {"id": "another"})
    two["cases"]["gold"] = "another"
    nobody["npcs"]["you"]["player"] = False
    undrawn = mystery([]) | {"pools": {"plot": {"kind": "story", "candidates": ["calm"]}}}
    undrawn["modules"] = {"calm": {}, "crime": {"cases": undrawn.pop("cases")}}
    for source, options, message in (
        ("whiterun", {}, "has no case"),
        (two, {}, "which case to solve"),
        (two, {"case": "silvr"}, "Did you mean 'silver'"),
        (nobody, {}, "just one player"),
        (undrawn, {}, "Seed 0 does not have the case 'silver'"),
        (mystery([]), {"until": "day 1 07:00"}, "before the world's start"),
        (mystery([]), {"out": tmp_path}, "must be a file or a folder"),
        (write(mystery([])), {"out": write("a file")}, "Cannot make the folder"),
        (mystery([]), {"budget": "0s"}, "more than no time"),
    ):
        with pytest.raises(InputError, match=message):
            solved(db, source, **options)


def test_check_calls_only_the_cut_that_needs_no_playing_dead():
    for cut in (None, *CUTS):
        dead = [
            w for w in kgsim.check(mystery(LINKS[:5], cut)).warnings if "can never" in w.message
        ]
        assert bool(dead) == (cut == "locked"), (cut, dead)


def test_a_jury_that_comes_too_soon_is_the_reason(db):
    crime = {"perpetrator": "ada", "victim": "ben", "offence": "a theft"}
    theft = {"id": "theft", "at": "day 1 03:00", "kind": "crime", "place": "mill", "slots": crime}
    content = {
        "start": "day 1 08:00",
        "places": {"inn": {}, "mill": {}},
        "npcs": {id: {"schedule": "inn", "player": id == "you"} for id in ("you", "ada", "ben")},
        "events": [theft | {"witnesses": ["ada"]}],
        "documents": {"spoon": {"place": "mill", "grants": {"theft": "suspects"}}},
        "cases": {"who": {"claim": "theft", "vote": {"by": "ben", "at": "day 1 12:00"}}},
    }
    (seed,) = db.solve(content, seeds=1).seeds
    assert seed.reason.startswith("The jury closed the case on day 1 12:00")
