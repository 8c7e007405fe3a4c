"""`kgsim mcp`, through the SDK's own client over stdio."""

import asyncio
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from mcp import Client, StdioServerParameters

from kgsim.adapters.mcp.serving import MOST_CHARACTERS
from kgsim.api.methods import QUESTIONS
from tests.conftest import unique_name
from tests.telling import belief, steal


@pytest.fixture
def talk(address, tmp_path):
    """Gives the names of the tools, and for each call whether it failed and what it said."""
    environment = os.environ | {"NEO4J_URI": address.uri, "NEO4J_PASSWORD": address.password}

    async def session(flags, calls):
        words = ["-m", "kgsim", "mcp", *flags]
        server = StdioServerParameters(
            command=sys.executable, args=words, env=environment, cwd=tmp_path
        )
        async with Client(server) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            results = [await client.call_tool(*call) for call in calls]
        return names, [(own.is_error, own.content[0].text) for own in results]

    with ThreadPoolExecutor(1) as thread:  # this one may have an event loop of Playwright's
        yield lambda flags, *calls: thread.submit(asyncio.run, session(flags, calls)).result()


def test_a_designer_can_ask_check_and_test_but_not_act(talk, village, write):
    world = village()
    steal(world, "ada")
    write("npcs: {ada: {shedule: inn}}", "broken.yaml")
    write(
        "places: {inn: }\nnpcs: {ada: {schedule: inn, knows: {x: direct}}}\nfacts: {x: X}",
        "town.yaml",
    )
    write("{world: town.yaml, until: day 1 01:00, seeds: 1, expect: {knows: x}}", "story.yaml")
    names, (why, check, test, large, *refused) = talk(
        ["--world", world.name],
        ("why", {"npc": "Ada", "claim": "theft"}),
        ("check", {"source": "broken.yaml"}),
        ("test", {"story": "story.yaml"}),
        ("query", {"cypher": "UNWIND range(1, 9000) AS n RETURN n"}),
        ("why", {"npc": "ada"}),
        ("do_move", {"who": "ada", "place": "mill"}),
        ("check", {"source": "../town.yaml"}),
        ("test", {"story": "../story.yaml"}),
        ("query", {"cypher": "CREATE (:Mark)"}),
    )
    assert names == {*QUESTIONS, "worlds", "check", "test", "solve"}
    assert json.loads(why[1])["belief"]["text"] == "Rook stole flour"
    assert json.loads(check[1])["errors"][0]["fix"] == "Did you mean 'schedule'?"
    assert json.loads(test[1])["passed"]
    assert (len(large[1]) <= MOST_CHARACTERS, json.loads(large[1])["result"][0]) == (True, {"n": 1})
    assert [has_failed for has_failed, _ in refused] == [True] * 5
    assert "'claim' is missing" in refused[0][1]
    for _, message in refused[2:4]:
        assert "the folder in which the server runs" in message
        assert "service" not in message


def test_with_the_flag_a_designer_can_act(talk, village):
    world = village()
    move = "do_move", {"world": world.name, "who": "ada", "place": "mill"}
    talk(["--allow-actions"], ("step", {"world": world.name, "ticks": 2}), move)
    assert (world.status().tick, world.npc("ada").place) == (2, "mill")


def test_tools_go_on_with_the_world_that_was_just_made(talk, village, db):
    world, made, fork = village(), unique_name(), unique_name()
    town = "places: {a: , b: }\nnpcs: {you: {player: true, schedule: a}, ada: {schedule: b}}"
    _, results = talk(
        ["--allow-actions", "--world", world.name],
        ("init", {"source": town, "name": made}),
        ("step", {}),
        ("fork", {"name": fork}),
        ("step", {}),
        ("do_talk", {"npc": "ada"}),
    )
    assert [db.open(name).status().tick for name in (world.name, made, fork)] == [0, 1, 2]
    assert "`do_move`" in results[-1][1]


def test_a_character_narrows_by_words_and_never_by_a_secrets_id(talk, village):
    world = village(
        "facts: {plot: Poison, safe: The ferry is sound, fair: There is a fair}\n"
        "npcs: {ada: {knows: {plot: direct, fair: direct}, cover_story: {plot: safe}}}"
    )
    calls = [("perspective", {"about": about}) for about in ("Ferry", "plot")]
    _, results = talk(["--world", world.name, "--as", "ada", "--to", "ben"], *calls)
    said = [[own["text"] for own in json.loads(text)["says"]] for _, text in results]
    assert said == [["The ferry is sound."], []]


def test_a_character_has_only_their_perspective_and_no_refusal_gives_more(talk, village):
    world = village(
        "facts: {plot: {text: Poison, sensitivity: secret, known_by: {ada: direct}}}\n"
        "npcs: {ada: {trusts: {cole: 90}}}"
    )
    steal(world, "ada")
    ref = world.perspective("ada", to="ben").says[0].ref
    flags = ["--world", world.name, "--as", "ada", "--to"]
    names, results = talk(
        [*flags, "ben"],
        ("perspective", {}),
        ("say", {"ref": [ref], "text": "It was Rook."}),
        ("perspective", {"about": "plo"}),
        ("perspective", {"to": "cole"}),
        ("say", {"ref": [world.perspective("ada", to="cole", about="plot").says[0].ref]}),
        ("beliefs", {"npc": "ada"}),
    )
    assert names == {"perspective", "say"}
    assert [has_failed for has_failed, _ in results] == [False] * 3 + [True] * 3
    assert "Rook stole flour" in results[0][1]
    assert not any(word in str(results) for word in ("Poison", "plot", "theft"))
    assert (belief(world, "ben").told_by, belief(world, "ben", "plot")) == ("ada", None)
    _, ((has_failed, text),) = talk([*flags, "wren"], ("say", {"text": "Hello"}))
    assert (has_failed, "Mill" in text) == (True, False)
