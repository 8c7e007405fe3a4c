"""The saved queries, as the real Neo4j Browser draws them with its default settings."""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import neo4j
import pytest
from kgsim.cli.main import main
from playwright.sync_api import expect, sync_playwright

from kgsim.api.cypher import query_names, saved_queries, why_empty
from scripts.chromium import find
from tests.conftest import unique_name

MOST_NODES, MOST_ARROWS = 20, 34
PATIENCE = 60_000
NODES = """nodes => nodes.map(node => ({
  id: node.__data__.id,
  key: node.__data__.elementId,
  name: node.__data__.propertyMap.name ?? null,
  caption: [...node.querySelectorAll('text')].map(line => line.textContent.trim()).join(' ').trim(),
  colour: node.querySelector('circle.b-outline').getAttribute('fill'),
}))"""
ENDS = "arrows => arrows.map(arrow => [arrow.__data__.source.id, arrow.__data__.target.id])"


@dataclass
class Picture:
    nodes: dict[str, dict]
    arrows: list[list[str]]

    def around(self, node):
        ends = (set(arrow) - {node["id"]} for arrow in self.arrows if node["id"] in arrow)
        return [self.nodes[id] for id in set().union(*ends)]


@pytest.fixture(scope="module")
def whiterun(db):
    world = db.init("whiterun", name=unique_name(), seed=9)
    world.step(duration="2d", log=False)
    return world


@pytest.fixture(scope="module")
def ask(address):
    """Ask the server about itself, and get one value."""
    with neo4j.GraphDatabase.driver(address.uri, auth=(address.username, address.password)) as own:
        yield lambda text, **given: own.execute_query(text, given).records[0][0]


@pytest.fixture(scope="module")
def link(address, ask, whiterun):
    """What `kgsim browser` prints for someone whose own server is the one under test."""
    setting = "SHOW SETTINGS $name YIELD value"
    port = ask(setting, name="server.bolt.listen_address").rpartition(":")[2]
    if int(port) != urlsplit(address.uri).port:
        pytest.skip("kgsim offers no Browser for a server in a container.")
    home = Path(ask(setting, name="server.directories.neo4j_home")).parent
    command = [sys.executable, "-m", "kgsim", "browser", "--world", whiterun.name, "--json"]
    return json.loads(subprocess.check_output(command, env=os.environ | {"KGSIM_HOME": str(home)}))


@pytest.fixture(scope="module")
def page(address, link):
    """Signed in, having run the link's query."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find()).new_page()
        page.set_default_timeout(PATIENCE)
        # Browser asks other hosts for scripts and news.
        own = re.escape(urlsplit(link["url"]).netloc)
        page.context.route(re.compile(f"^https?://(?!{own}/)"), lambda route: route.abort())
        page.goto(link["url"])
        page.get_by_test_id("username").fill(address.username)
        page.get_by_test_id("password").fill(address.password)
        page.get_by_test_id("connect").click()
        page.get_by_text("You are connected").first.wait_for()
        page.get_by_test_id("editor-Run").click()
        page.locator("g.node").first.wait_for()
        yield page


@pytest.fixture(scope="module")
def run(page, whiterun):
    texts = saved_queries(whiterun, None, None)

    def enter(text):
        page.locator("#monaco-main-editor").click()
        page.keyboard.insert_text(text)
        page.get_by_test_id("editor-Run").click()

    def run(name):
        enter(":clear")
        expect(page.get_by_test_id("frame")).to_have_count(0, timeout=PATIENCE)
        enter(texts[name])

    return run


@pytest.fixture(scope="module")
def draw(page, run, ask):
    pictures = {}

    def draw(name):
        if name not in pictures:
            run(name)
            page.locator("g.node").first.wait_for()
            nodes = page.locator("g.node").evaluate_all(NODES)
            # "Connect result nodes" adds its arrows a moment later.
            edges = ask(
                "MATCH (a)-->(b) WHERE elementId(a) IN $keys AND elementId(b) IN $keys "
                "RETURN count(*)",
                keys=[node["key"] for node in nodes],
            )
            arrows = page.locator("g.relationship")
            expect(arrows).to_have_count(edges, timeout=PATIENCE)
            pictures[name] = Picture({own["id"]: own for own in nodes}, arrows.evaluate_all(ENDS))
        return pictures[name]

    return draw


@pytest.mark.parametrize("name", sorted(query_names().keys() - {"tellers", "trust", "variants"}))
def test_a_picture_is_small_and_each_node_reads_as_its_name(draw, name):
    picture = draw(name)
    assert 3 <= len(picture.nodes) <= MOST_NODES
    assert 2 <= len(picture.arrows) <= MOST_ARROWS
    for node in picture.nodes.values():
        assert node["name"], f"Browser made up the caption {node['caption']}"
        assert node["caption"][:3] == node["name"][:3]


def test_each_version_that_is_held_is_drawn_with_a_holder(draw, whiterun):
    picture, rumor = draw("variants"), whiterun.rumor("jarl-death")
    (truth,) = (node for node in picture.nodes.values() if node["name"] == rumor.text)
    versions = [node for node in picture.nodes.values() if node["colour"] == truth["colour"]]
    ringed = [
        version
        for version in versions
        if any(node["colour"] != version["colour"] for node in picture.around(version))
    ]
    assert len(ringed) == len({holder.variant for holder in rumor.holders}) > 4


def test_the_ties_are_those_of_one_person(draw, whiterun):
    picture, name = draw("friends"), whiterun.names[whiterun.rumor("jarl-death").most_misled().npc]
    (person,) = (node for node in picture.nodes.values() if node["name"] == name)
    assert len(picture.around(person)) == len(picture.nodes) - 1


def test_distrust_is_plain_in_a_table_of_all_of_one_persons_ties(page, run, whiterun):
    run("trust")
    ties, names = whiterun.ties(whiterun.rumor("jarl-death").most_misled().npc), whiterun.names
    rows = page.get_by_test_id("frame").locator("tbody tr")
    expect(rows).to_have_count(len(ties), timeout=PATIENCE)
    shown = [re.findall('"(.*?)"', row) for row in rows.all_inner_texts()]
    assert sorted((who, whom, feels == "DISTRUSTS") for who, feels, whom in shown) == sorted(
        (names[tie.npc], names[tie.other], tie.trust < 0) for tie in ties
    )


def test_the_tellers_are_a_table(page, run):
    run("tellers")
    expect(page.get_by_test_id("frame").locator("table")).to_contain_text(
        "Hrongar", timeout=PATIENCE
    )


def test_someone_who_has_not_heard_gets_a_warning(cli, whiterun, capsys):
    claim = whiterun.rumors()[-1].claim
    npc, world = whiterun.rumor(claim).unheard[0], ("--world", whiterun.name, "--claim", claim)
    found = cli("browser", "--npc", npc, *world, "--json")
    assert found["warning"].startswith(f"{whiterun.names[npc]} has not heard of {claim}")
    with pytest.raises(SystemExit, match="0"):
        main(["browser", "--npc", npc, *world])
    assert found["warning"] in capsys.readouterr().err
    assert cli("browser", "trust", "--npc", npc, *world, "--json")["warning"] is None


def test_each_query_says_why_it_is_empty(db):
    content = {"places": {"inn": "The Plough"}, "npcs": {"ada": {"schedule": "inn"}}}
    world = db.init(content, name=unique_name())
    reasons = {name: why_empty(world, name, None, None) for name in query_names()}
    assert [name for name, reason in reasons.items() if not reason] == ["town"]
    assert reasons["chain"].startswith("Nobody has seen or heard anything")
    assert reasons["trust"] == "ada has no ties, so 'trust' has nothing to show."
