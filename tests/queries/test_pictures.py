"""The report in a real Chromium, and the saved queries for Neo4j Browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.town import town
from kgsim.core.clock import format_moment
from kgsim.queries.saved_queries import query_names, saved_query
from scripts.chromium import find
from tests.conftest import unique_name
from tests.telling import steal, tell

HOSTILE = "</script><b>[red]\\u0027 \\\" ' &#{{data}} $claim"


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find())


@pytest.fixture
def visit(chromium, tmp_path):
    """Open a world's report. It must ask for nothing, and complain of nothing."""
    page, troubles = chromium.new_page(), []
    page.on("console", lambda message: troubles.append(message.text))
    page.on("pageerror", troubles.append)
    page.on(
        "request", lambda request: request.url.startswith("file:") or troubles.append(request.url)
    )

    def visit(world, **options):
        world.report(tmp_path / "report.html", **options)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield visit
    page.close()
    assert troubles == []


@pytest.fixture(scope="module")
def whiterun(db):
    world = db.init("whiterun", name=unique_name(), seed=9)
    world.step(duration="2d", log=False)
    return world


def test_the_page_shows_the_chain_that_why_gives_at_any_time(whiterun, visit):
    page, names = visit(whiterun, claims=["jarl-death"]), whiterun.names
    for tick in (96, 30):
        page.get_by_label("Time", exact=True).fill(str(tick))
        at = 6 * 3600 + tick * 1800
        rumor = whiterun.rumor("jarl-death", at=at)
        assert page.inner_text("#reach") == f"{len(rumor.holders)} of 29 have heard"
        for holder in sorted(rumor.holders, key=lambda holder: -holder.hops)[:4]:
            chip = page.locator("#town button", has_text=names[holder.npc])
            chip.click()
            why = whiterun.why(holder.npc, "jarl-death", at=at)
            hops = page.locator("#chain li").all_inner_texts()
            assert why.belief.text in page.inner_text("#chain > p")
            for hop, link in zip(hops, why.chain, strict=True):
                assert all(names[id] in hop for id in (link.holder, link.told_by, link.place) if id)
                assert (f"The {link.changed} changed" in hop) == bool(link.changed)
            place = names[whiterun.npc(holder.npc, at=at).place]
            assert chip.locator("xpath=../h3").inner_text() == place


def test_the_page_shows_true_descent_and_counts_versions_as_the_commands_do(whiterun, visit):
    page, rumor = visit(whiterun, claims=["jarl-death"]), whiterun.rumor("jarl-death")
    variants, far = {variant.id: variant for variant in rumor.variants}, 0
    for holder in (holder for holder in rumor.holders if holder.variant != rumor.claim):
        own = page.locator(
            "#versions .version", has_text=re.compile(f"held by .*{whiterun.names[holder.npc]}")
        )
        line = [variants[holder.variant]]
        while line[0].parent != rumor.claim:
            line.insert(0, variants[line[0].parent])
        above = own.locator("xpath=ancestor::li/div").all_inner_texts()[1:]
        for shown, variant in zip(above, line, strict=True):
            ways = {"reasoned": "ruled the name out", "adopted": "took it from another account"}
            how = ways.get(variant.how, "garbled it")
            assert f"{whiterun.names[variant.by]} {how}, {format_moment(variant.at)}" in shown
        far += len(line) > 1
    assert far
    assert f"{rumor.versions} versions are held" in page.inner_text("#versions")


def test_the_page_works_by_keyboard(whiterun, visit):
    page = visit(whiterun)
    page.focus("#time")
    page.keyboard.press("Home")
    assert (page.inner_text("#now"), page.inner_text("#reach")) == (
        "day 1 06:00",
        "0 of 30 have heard",
    )
    page.keyboard.press("End")
    for selector in ("#town button", "#tellings .node"):
        page.locator(selector).nth(3).focus()
        page.keyboard.press("Enter")
        assert page.inner_text("#who") in page.locator(":focus").text_content()


def test_a_hostile_name_stays_text_and_an_empty_world_has_a_page(db, write, visit):
    npcs = {"ada": {"name": HOSTILE, "schedule": "inn"}, "ben": {"schedule": "inn"}}
    kinds = {"theft": {"text": "{thief} stole {item}", "slots": {"thief": "npc", "item": "text"}}}
    content = {"name": HOSTILE, "places": {"inn": HOSTILE}, "npcs": npcs, "claim_kinds": kinds}
    world = db.init(write(content), name=HOSTILE + unique_name())
    assert "Nothing has happened" in visit(world).inner_text("#versions")
    steal(world, "ada", thief="ben", item=HOSTILE)
    tell(world, "ada", "ben")
    page = visit(world)
    assert (page.inner_text("h1"), page.locator("b").count()) == (HOSTILE, 0)
    assert f"{HOSTILE} told ben at {HOSTILE}" in page.inner_text("#chain")
    text = saved_query("chain", {"world": world.name, "npc": "ben", "claim": "theft"})
    assert len(world.query(text)) == 1
    assert not {"&", "#"} & set(text)


def test_a_large_world_is_summarised(db, write, visit):
    content = town(260, 1) | {"rules": {"talk_chance": 1, "stale_after": "never"}}
    world = db.init(write(content), name=unique_name())
    world.step(duration="20h", log=False)
    page = visit(world)
    assert world.rumors()[0].holders > 48
    assert [page.locator(s).count() for s in (".place", "#town button", "#tellings .node")] == [
        24,
        0,
        48,
    ]
    page.select_option("#person", label=world.rumor(world.rumors()[0].claim).holders[-1].npc)
    assert page.inner_text("#who").startswith("npc-")


@pytest.mark.parametrize("name", query_names())
def test_each_saved_query_finds_something(whiterun, name):
    assert whiterun.query(
        saved_query(name, {"world": whiterun.name, "claim": "jarl-death", "npc": "olfrid"})
    )


def test_the_commands(cli, whiterun, tmp_path):
    world = ("--world", whiterun.name)
    assert cli("report", "--out", tmp_path / "a.html", *world, "--json")["bytes"] > 10_000
    assert "Cannot write" in cli("report", "--out", tmp_path / "no" / "a.html", *world, status=2)
    assert "Did you mean 'feud'" in cli(
        "report", "--out", tmp_path / "a.html", "--claim", "fued", *world, status=2
    )
    assert (tmp_path / "a.html").stat().st_size > 10_000
    found = cli("browser", "variants", *world, "--json")
    assert '"jarl-death"' in found["query"]
    assert "caption" in (Path(found["folder"]) / "kgsim.grass").read_text()
    assert "docker-compose.yml" in cli("browser", *world)
    assert "Ysolda garbled it in telling Hulda" in cli("blame", "jarl-death", *world)
    assert "did not talk" in cli("why-not", "adrianne", "jarl-death", "--at", "day 2", *world)
    assert "Hulda told Idolaf" in cli("path", "hrongar", "olfrid", *world)
    assert "Who spread it most" in cli("rumor", "jarl-death", *world)
