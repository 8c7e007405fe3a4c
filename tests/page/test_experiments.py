"""The Tests view runs stories, `tune` and `solve`, against a real `kgsim dashboard`."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from kgsim.core.clock import format_moment
from tests.experiments.test_solving import mystery
from tests.page.conftest import STORY, TITLE
from tests.telling import belief


def test_a_failing_seed_opens_at_its_failure(designer, cli, folder):
    page = designer.open(view="tests", story="plot.yaml")
    designer.click("Run the tests", role="button")
    expect(page.locator(".result h2")).to_have_text("1 of 2 expectations failed, over 3 seeds")
    assert designer.barriers() == []
    designer.click("Open seed 0", role="button")
    expect(page.locator("aside")).to_contain_text("Why they have not heard")
    opened = dict(parse_qsl(urlsplit(page.url).fragment))
    assert (designer.text("aside h2"), designer.text("#now")) == ("Wren", "day 1 09:00")
    link = re.search(r"http\S+", cli("test", folder / "plot.yaml", "--keep", status=1))[0]
    view = dict(parse_qsl(urlsplit(link).fragment))
    assert view.pop("world").startswith("plot-seed-0")
    assert view == {key: opened[key] for key in ("claim", "at", "person")}


def test_the_results_of_tuning_and_of_solving_are_shown(designer, folder):
    page = designer.open(view="tests", story="plot.yaml", source="town.yaml")
    page.get_by_label("Vary").fill("talk_chanse=0..1")
    designer.click("Tune", role="button")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'talk_chance'")
    (folder / "leak.yaml").write_text(
        STORY.partition("expect")[0] + "expect: {who: wren, never_hears: theft}"
    )
    page.get_by_label("Vary").clear()
    designer.open(view="tests", story="leak.yaml", source="town.yaml").get_by_label("Silence").fill(
        "1"
    )
    designer.click("Tune", role="button")
    expect(page.locator(".view")).to_contain_text("The story passes as it is")
    (folder / "town.yaml").write_text(json.dumps(mystery(["favor"]) | {"name": TITLE}))
    page.get_by_label("Seeds").last.fill("1")
    designer.click("Solve", role="button")
    expect(page.locator(".view")).to_contain_text(
        re.compile(
            "Solved 1 of 1 seed.*Fair in 0 of 1.*A guess.*Nothing rules out"
            ".*Help witness-1.*Fragile clues.*In seed 0: The line 'line-1', from witness-1: "
        )
    )
    designer.click("Open seed 0", ".view section:last-child", role="button")
    expect(page.locator(".entries")).to_contain_text("proved that it was thief")


def test_a_search_can_be_stopped(designer):
    page = designer.open(view="tests", story="plot.yaml")
    page.get_by_label("Seeds").first.fill("2000")
    page.get_by_role("button", name="Run the tests").click()
    expect(page.locator("progress[value]")).to_be_visible()
    page.get_by_role("button", name="Stop the search").click()
    expect(page.get_by_role("alert")).to_contain_text("The search was stopped.")


def test_a_new_story_is_listed_at_once_and_a_misspelt_one_says_what_is_wrong(designer, folder):
    page = designer.open(view="tests")
    (folder / "typo.yaml").write_text(STORY.replace("expect:", "expcet:"))
    page.get_by_label("Story").select_option("typo.yaml", timeout=15_000)
    designer.settled()
    designer.click("Run the tests", role="button")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'expect'")
    page.get_by_label("Story").select_option("plot.yaml")
    expect(page.get_by_role("alert")).to_have_count(0, timeout=5000)


def leaky(folder, name, expectation):
    """Ada alone sees the theft, and people talk."""
    (folder / "chatty.yaml").write_text("extends: base.yaml\nrules: {talk_chance: 0.5}\n")
    story = STORY.partition("expect")[0].replace("base.yaml", "chatty.yaml")
    story = story.replace("10:00", "20:00").replace("place: inn", "place: inn, witnesses: [ada]")
    (folder / name).write_text(f"{story}expect: {expectation}")


def test_each_failing_seed_opens_at_its_own_leak(designer, folder, db):
    leaky(folder, f"{TITLE}.yaml", "{that: {knows: {ben: theft}}, holds: 0}")
    page, times = designer.open(view="tests", story=f"{TITLE}.yaml"), set()
    designer.click("Run the tests", role="button")
    expect(page.locator(".result").first).to_contain_text("Ben had heard of it on day 1")
    for seed in page.locator(".result").first.locator(".seed").all_inner_texts():
        designer.click(f"Open seed {seed}", role="button")
        expect(page.locator("aside h2")).to_have_text("Ben")
        times.add(leak := format_moment(belief(db.open(f"{TITLE}-seed-{seed}"), "ben").since))
        expect(page.locator("#now")).to_have_text(leak, timeout=5000)
        page.go_back()
    assert len(times) > 1


def test_tune_shows_its_answer_after_a_reload_and_says_what_it_replaces(designer, folder):
    leaky(folder, "quiet.yaml", "{who: ben, never_hears: theft}")
    page = designer.open(view="tests", story="quiet.yaml")
    page.get_by_label("Vary").fill("talk_chance=0..0.5")
    page.get_by_role("button", name="Tune").click()
    expect(page.get_by_role("button", name="Stop the search")).to_be_visible()
    page.reload()
    expect(page.locator(".view")).to_contain_text(
        re.compile(
            r"Change the rule talk_chance from 0.5 to 0[.\d]* "
            r"It replaces 'talk_chance: 0.5' under 'rules', at \S*chatty.yaml:2"
        )
    )


def test_a_failure_shows_the_path_of_its_leak_and_tune_explains_its_form(designer, folder, village):
    leaky(folder, "path.yaml", "{who: ben, never_hears: theft}")
    page = designer.open(world=village().name, view="tests", story="path.yaml")
    assert page.locator(".timeline").count() == 0
    assert "knows at first hand" in designer.text(".view")
    designer.click("Run the tests", role="button")
    expect(page.locator(".result").first).to_contain_text("Open a failing seed")
    assert re.search("Ada saw it.*(told Ben|Ben overheard)", designer.text(".result .steps"))
    page.set_viewport_size({"width": 1366, "height": 500})
    page.get_by_label("Silence").fill("1")
    designer.click("Tune", role="button")
    expect(tuned := page.locator(".columns > section:first-child > .result").nth(1)).to_be_visible()
    expect(tuned.locator("p").first).to_be_in_viewport(timeout=5000)


def test_any_seeds_reasoning_can_be_shown(designer):
    seeds = [
        {"seed": n, "solved": True, "fair": "deduced", "reasoning": [name], "words": [f"Go {n}."]}
        for n, name in enumerate(["Crane", "Lacey"])
    ]
    found = {"seeds": seeds, "shortest": 0, "fragile_texts": [], "warnings": []}
    offered = {"stories": [], "sources": ["town.yaml"], "tested": {}, "tuned": {}}
    offered["solved"] = {"town.yaml": {"found": found, "is_stale": False}}
    designer.page.route(re.compile(r"/experiments\??$"), lambda route: route.fulfill(json=offered))
    page = designer.open(view="tests")
    assert page.locator(".steps").all_text_contents() == ["Crane", "Go 0."]
    page.get_by_label("Show seed").select_option("1", timeout=5000)
    assert designer.settled().locator(".steps").all_text_contents() == ["Lacey", "Go 1."]
