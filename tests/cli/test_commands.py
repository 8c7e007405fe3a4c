import shlex
import socket

import pytest

from tests.conftest import WORLDS, unique_name

PERSON = {
    "id",
    "place",
    "state",
    "band",
    "breakpoint",
    "dominant_axis",
    "modifiers",
    "goals",
    "chain",
}
KEYS = {
    ("status",): {"world", "tick", "time"},
    ("digest",): {"digest"},
    ("beliefs", "ben"): {
        "claim",
        "slots",
        "grade",
        "confidence",
        "stage",
        "source",
        "told_by",
        "since",
        "suspected",
        "contradicted",
    },
    ("why", "ben", "flour-theft"): {"npc", "claim", "event", "chain"},
    ("rumor", "flour-theft"): {"claim", "truth", "variants", "holders"},
    **dict.fromkeys([("npc", "ada"), ("people",)], PERSON),
    ("recap",): {"since", "until", "people"},
    ("obligations",): {"id", "debtor", "creditor"},
    ("cause", "flour-theft"): {"event", "reasons", "chain"},
    ("rumors",): {"claim", "holders"},
    ("log",): {"at", "kind", "text"},
    ("verify",): {"passed", "checks"},
    ("worlds",): {"world", "current"},
    ("step", "0"): {"world", "tick", "time", "events", "tellings"},
    ("db", "status"): {"running", "in_use"},
}


@pytest.fixture
def mill(cli):
    """Mill Lane, in which Ada has just lied to Ben."""
    name = cli("init", WORLDS / "mill-lane.yaml", "--world", unique_name(), "--json")["world"]
    cli("step", "--until", "day 1 10:00")
    cli("do", "move", "Ada", "the plough")
    cli("do", "tell", "ada", "BEN", "Flour-Theft", "--slot", "item=silver")
    return name


def test_every_answer_comes_as_json_with_its_fixed_keys_and_as_narrow_text(cli, mill):
    for command, keys in KEYS.items():
        answer = cli(*command, "--json")
        assert keys <= (answer[0] if isinstance(answer, list) else answer).keys(), command
        lines = cli(*command).splitlines()
        assert lines and (command[0] == "db" or max(map(len, lines)) <= 80), command
    link = cli("why", "ben", "flour-theft", "--json")["chain"][0]
    assert {"holder", "source", "told_by", "at", "place", "slots", "changed"} <= link.keys()
    rumor = cli("rumor", "flour-theft", "--json")
    assert {"id", "parent", "changed", "slots"} <= rumor["variants"][0].keys()
    assert {"npc", "slots", "grade", "confidence", "stage", "hops", "since"} <= rumor["holders"][
        0
    ].keys()


def test_why_reads_as_a_story(cli, mill):
    story = cli("why", "ben", "flour-theft")
    for line in (
        "Ben believes: Cole stole silver at The Mill",
        "day 1 10:00  Ada made it up at The Plough.",
        "day 1 10:00  Ada told Ben at The Plough.",
        "Wrong: the item was flour, not silver.",
    ):
        assert line in story
    assert "has not heard" in cli("why", "ben", "flour-theft", "--at", "day 1 09:30")


def test_every_action_and_kind_of_step(cli, mill):
    death = ["death", "--place", "inn", "--slot", "victim=cole", "--witness", "ben"]
    assert cli("do", "event", *death, "--json")["events"] == ["death/3"]
    assert "Ben told You at The Plough: Cole died" in cli("do", "converse", "ben", "you")
    assert "Ben saw: Cole stole flour" in cli("do", "witness", "ben", "flour-theft")
    ticks = [cli("step", *how, "--json")["tick"] for how in ([], ["3"], ["--for", "45m"])]
    assert ticks == [5, 8, 10]


def test_worlds_are_chosen_and_dropped(cli, mill):
    other = cli("init", WORLDS / "village.yaml", "-w", unique_name(), "--json")["world"]
    assert cli("status", "--json")["world"] == other
    assert cli("status", "--world", mill, "--json")["world"] == mill
    cli("use", mill)
    assert "--yes" in cli("drop", mill, status=2)
    assert cli("status", "--json")["world"] == mill
    cli("drop", mill, "--yes")
    assert "kgsim use NAME" in cli("status", status=2)


def test_query_reads_and_never_writes(cli, mill):
    found = cli("query", "MATCH (n:NPC {world: $world, id: 'ada'}) RETURN n.name AS name", "--json")
    assert found == [{"name": "Ada"}]
    before = cli("digest")
    for statement in (
        "MATCH (n {world: $world}) DETACH DELETE n",
        "MATCH (n:NPC {world: $world}) CALL (n) { SET n.name = 'x' } RETURN 1",
        "CREATE INDEX mine FOR (n:NPC) ON (n.name)",
        "CALL db.createLabel('Mine')",
        "CREATE USER mine SET PASSWORD 'long enough'",
    ):
        assert "only reads" in cli("query", statement, status=2), statement
    assert cli("digest") == before


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["beliefs", "adda"], "no person 'adda'. Did you mean 'ada'?"),
        (["why", "ben", "flour"], "Did you mean 'flour-theft'?"),
        (["do", "move", "ada", "plow"], "no place 'plow'"),
        (["do", "event", "deth", "--place", "inn"], "Did you mean 'death'?"),
        (["do", "event", "death", "--place", "inn"], "--slot victim=NAME"),
        (["do", "event", "theft", "--place", "inn", "--slot", "item"], "NAME=VALUE"),
        (["step", "--for", "3"], "has no unit"),
        (["step", "--until", "day 1 09:00"], "has passed"),
        (["step", "2", "--for", "1h"], "just one"),
        (["rumors", "--at", "day 9"], "in the future"),
        (["status", "--world", "nowhere"], "no world 'nowhere'"),
        (["init", "whitrun"], "Did you mean 'whiterun'?"),
        (["init", "whiterun", "--seed", "-1"], "from 0 to"),
        (["query", "RETRN 1"], "Invalid input"),
        (["demo", "nope"], "or demo 'nope'"),
    ],
)
def test_bad_input_says_what_to_do_and_changes_nothing(cli, mill, command, message):
    before = cli("digest")
    assert message in cli(*command, status=2)
    assert cli("digest") == before


def test_a_broken_world_file_is_located_and_makes_no_world(cli, db, write):
    source = write("places: {inn: }\nnpcs:\n  ada: {schedule: imn}\n")
    error = cli("init", source, status=2)
    assert f"{source}:3:19: error: There is no place 'imn'." in error
    assert source.stem not in db.worlds()


def test_beliefs_says_from_the_start_only_of_what_was_known_then(cli, write):
    content = {
        "start": "day 1 08:00",
        "facts": {"debt": "The mill is in debt", "well": "The well is dry"},
        "npcs": {"ada": {"knows": {"debt": "knows_details"}}},
    }
    cli("init", write(content), "--world", unique_name())
    cli("step", "--for", "2h")
    cli("do", "brief", "ada", "well")
    shown = cli("beliefs", "ada")
    assert "knew it from the start" in shown and "was briefed on day 1 10:00" in shown


def test_users_text_stays_text(cli, write):
    name = "[red]:smile: {place} '}) DELETE n // $world \x1b[2J"
    content = {
        "name": name,
        "places": {"inn": name},
        "npcs": {"ada": {"name": name, "schedule": "inn"}, "b'en": {"schedule": "inn"}},
    }
    cli("init", write(content), "--world", unique_name())
    cli("do", "event", "crime", "--place", "inn", "--slot", "perpetrator=ada", "--id", "it")
    assert cli("beliefs", "b'en", "--json")[0]["text"].startswith(f"{name} committed")
    for command in (["status"], ["log"], ["why", "b'en", "it"], ["rumor", "it"], ["rumors"]):
        shown = cli(*command)
        assert "[red]:smile:" in shown and "\x1b" not in shown, command


def test_a_wrong_password_and_an_absent_server(cli, monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "not-the-password")
    error = cli("worlds", status=1)
    assert "Check NEO4J_USERNAME and NEO4J_PASSWORD" in error and "not-the-password" not in error
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NEO4J_URI", f"bolt://127.0.0.1:{closed.getsockname()[1]}")
        assert "Cannot reach Neo4j" in cli("worlds", status=1)
        monkeypatch.setenv("NEO4J_URI", f"bolt+s://127.0.0.1:{closed.getsockname()[1]}")
        assert "trusts its certificate" in cli("worlds", status=1)
    monkeypatch.setenv("NEO4J_URI", "localhost:7687")
    assert "such as bolt://" in cli("worlds", status=2)


def test_the_demo_shows_the_story_and_each_suggestion_works(cli):
    shown = cli("demo")
    for part in ("killed Balgruuf", "How jarl-death spread", "The truth:", "changed here"):
        assert part in shown
    suggestions = [line for line in shown.splitlines() if line.startswith("  kgsim ")]
    assert len(suggestions) >= 4
    first = cli("status", "--json")["world"]
    for line in suggestions:
        assert cli(*shlex.split(line)[1:])
    assert cli("demo", "--json")["world"] != first


def test_leverage_the_ledger_and_alarms(cli, mill):
    assert "It costs 7." in cli("do", "bribe", "ada")
    assert "Ben is wavering: trust 15" in cli("do", "help", "ben")
    assert cli("do", "threaten", "cole", "--json")["axes"]["fear"] == 25
    assert "Ada is set on vendetta" in cli("do", "betray", "ada")
    assert "Ben is now allied" in cli("do", "adjust", "ben", "you", "--trust", "70")
    assert "Booked debt/8: Rent" in cli("do", "owe", "you", "cole", "--description", "Rent")
    assert "You broke your word" in cli("do", "settle", "debt/8", "--broken")
    assert "vendetta toward You: accuse (day 1 12:00)" in cli("recap")
    (accusation, *_) = cli("step", "--for", "2h", "--json")["events"][-1:]
    assert "wanted to accuse" in cli("cause", accusation)
    assert "The alarm went off" in cli("do", "alarm", "inn", "--lasts", "1h", "--lockdown")
    cli("step")
    assert "flee, because an alarm is sounding" in cli("npc", "ben")
    assert "Made Cole dormant" in cli("do", "tier", "cole", "dormant")
    assert "no factions" in cli("factions")
    assert "is too high" in cli("do", "adjust", "ben", "you", "--fear", "101", status=2)
    assert cli("verify", "--json")["passed"]


def test_the_mall_demo_shows_an_incident(cli):
    shown = cli("demo", "mall", "--world", unique_name())
    for line in (
        "Dana gives chase",
        "others flee",
        "Noor's stress is critical",
        'Noor: "Please, leave me be!"',
        "Vince smashed a case",
        "Priya gives way",
        "How breach/priya/",
    ):
        assert line in shown
    for line in shown.partition("Try next")[2].splitlines()[1:]:
        assert cli(*shlex.split(line)[1:])


def test_a_step_says_which_effects_it_skipped(village, cli, monkeypatch):
    monkeypatch.setattr("kgsim.cli.advance.warn", (warned := []).extend)
    world = village("""
        reactions: {raise: {to: raid, who: ada, then: {revive: ben}}}
        events: [{id: raid, at: day 1 09:00, kind: theft, place: inn, slots: {thief: rook}}]""")
    cli("step", "2", "-w", world.name)
    assert [warning.partition(" in ")[0] for warning in warned] == ["Skipped `revive`"]
