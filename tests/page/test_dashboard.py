"""What only the live page does, against a real `kgsim dashboard`."""

import re
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from benchmarks.serving import dashboard
from kgsim import InputError
from kgsim.core.clock import format_moment
from tests.conftest import WORLDS, unique_name
from tests.page.conftest import SOURCE, STORY, TITLE, sign_in
from tests.telling import HOSTILE, hostile_town, knowers, steal, tell


def test_the_address_signs_in_on_the_sources_world_and_nothing_else_does(visitor, printed):
    base = printed.partition("#")[0]
    visitor.open(base)
    assert "not signed in" in visitor.text(".view")
    for path in ("dashboard/state", "dashboard/stories", "v1/worlds"):
        assert httpx.get(base + path, trust_env=False).status_code == 401
    page = sign_in(visitor, printed).page
    expect(page.locator("h1")).to_have_text(TITLE)
    assert "token" not in page.url


def test_changes_from_elsewhere_show_as_a_reload_would_show_them(designer, village):
    world = village("npcs: {ben: {schedule: {'08:00': inn, '10:00': mill}}}")
    page = designer.open(world=world.name)
    steal(world, "ada")
    expect(page.locator(".figures")).to_contain_text("1 of 8 have heard")
    tell(world, "ada", "ben")
    world.step(2)
    steal(world, "ada", id="second")
    expect(page.locator(".mark")).to_have_count(2)
    world.do.move("cole", "hut")
    expect(page.get_by_role("link", name="The Hut: 2 people")).to_be_visible()
    followed = designer.settled().inner_html(".page")
    page.reload()
    assert designer.settled().locator(".person").count() == 8
    assert [*re.findall(r'(?:aria-label|style)="[^"]*"', followed)] == re.findall(
        r'(?:aria-label|style)="[^"]*"', page.inner_html(".page")
    )


def test_step_and_run_advance_the_world(designer, village):
    world = village()
    page = designer.open(world=world.name)
    page.get_by_role("button", name="Step").click(click_count=3)
    expect(page.locator("#now")).to_have_text("day 1 11:00")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#now")).to_have_text(re.compile("day 1 1[3-9]|day 2"))
    page.get_by_role("button", name="Stop").click()
    page.wait_for_timeout(700)
    tick = world.status().tick
    page.wait_for_timeout(1300)
    assert world.status().tick == tick


def test_a_fork_from_the_time_shown_is_compared_from_where_it_parts(designer, village, db):
    world = village()
    steal(world, "ada")
    world.step(2)
    tell(world, "ada", "ben")
    page = designer.open(world=world.name, at=9 * 3600)
    designer.click("Fork…", role="button")
    page.get_by_role("dialog").get_by_role("button", name="Fork").click()
    expect(page.locator(".controls select")).to_have_value(f"{world.name}-2")
    fork = db.open(f"{world.name}-2")
    assert (fork.status().tick, knowers(fork)) == (1, {"ada"})
    fork.step()
    designer.click("Compare", "nav")
    expect(page.locator(".view h2")).to_have_text("They part on day 1 10:00.")
    expect(page.locator(".figures > :first-child strong")).to_have_text(["1 of 8", "2 of 8"])
    assert designer.barriers() == []


def test_a_saved_file_shows_its_errors_and_then_offers_to_patch_or_replay(designer, folder, db):
    page, base = designer.page, folder / "base.yaml"
    notices, clean = page.locator(".notices"), base.read_text()
    (folder / "town.yaml").write_text(f"{SOURCE}npcs: {{gil: {{schedule: mil}}}}\n")
    expect(notices).to_contain_text(re.compile("town.yaml:3:24.*Did you mean 'mill'"))
    (folder / "town.yaml").write_text(f"{SOURCE}npcs: {{gil: {{schedule: mill}}}}\n")
    expect(notices).to_contain_text("added npcs.gil")
    designer.click("Patch this world", role="button")
    expect(page.get_by_role("link", name="The Mill: 2 people")).to_be_visible()
    expect(notices).to_have_text(re.compile("^The source has 1 warning.*'rook' never meets"))
    base.write_text(clean.replace("The Hut", "The Hovel"))
    designer.click("Replay from the start", role="button")
    expect(page.locator(".controls select")).to_have_value(f"{TITLE}-2")
    assert [db.open(name).names["hut"] for name in (TITLE, f"{TITLE}-2")] == [
        "The Hut",
        "The Hovel",
    ]


def test_a_dropped_world_says_so_and_shows_again_once_it_is_back(designer, db):
    name = HOSTILE.lower() + unique_name()
    steal(db.init(hostile_town(), name=name), "ada", thief="ben")
    page = designer.open(world=name, claim="tehft")
    assert "Did you mean 'theft'" in designer.text(".view")
    designer.open(world=name)
    db.drop(name)
    expect(page.locator(".view h2")).to_have_text(f"There is no world '{name}'")
    db.init(hostile_town(), name=name)
    expect(page.locator(".view")).to_contain_text("Nothing has happened yet")


def test_a_rewound_world_shows_nothing_of_its_discarded_future(designer, db):
    world = db.init(hostile_town(), name=unique_name())
    cursor = world.status().cursor
    world.step(), steal(world, "ada", thief="ben"), world.step()
    page = designer.open(world=world.name)
    expect(page.locator(".view")).to_contain_text("have heard")
    world.rewind(cursor)
    expect(page.locator(".view")).to_contain_text("Nothing has happened yet")


def test_a_world_without_history_shows_its_present_and_refuses_its_past(designer, db, tmp_path):
    world = db.init(hostile_town(), name=unique_name())
    steal(world, "ada", thief="ben"), world.step(2)
    world.export(tmp_path / "save", history=False)
    db.import_(tmp_path / "save", replace=True)
    expect(designer.open(world=world.name).locator(".view")).to_contain_text("have heard")
    page = designer.open(world=world.name, view="feed", at=0)
    expect(page.locator("body")).to_contain_text("save without history", timeout=15_000)


def test_a_run_stops_when_its_world_is_replaced(designer, db):
    name = db.init(hostile_town(), name=unique_name()).name
    page = designer.open(world=name)
    with page.expect_response(re.compile("/step$")):
        page.get_by_role("button", name="Run", exact=True).click()
    new = db.init(hostile_town(), name=name, replace=True)
    expect(page.locator(".notices")).to_contain_text("has been replaced")
    assert new.status().tick == 0


def test_it_says_when_the_service_has_gone_and_resumes(visitor, environment, village):
    world = village()
    with dashboard(environment) as address:
        page = sign_in(visitor, address).open(world=world.name)
    expect(page.locator(".notices")).to_contain_text("The service has gone")
    visitor.click(re.compile("^Ada"), ".view")
    steal(world, "ada")
    with dashboard(environment, "--port", urlsplit(address).port):
        expect(page.locator("aside .rows").first).to_contain_text("Rook stole flour")
        expect(page.locator(".notices")).to_be_empty()


def test_a_source_that_is_missing_is_refused_before_anything_starts(offline):
    assert "There is no file" in offline("dashboard", "nowhere.yaml", "--port", 0, status=2)


def test_files_outlast_errors_at_the_start_a_new_name_and_a_restart(visitor, environment, tmp_path):
    name, village = unique_name(), (WORLDS / "village.yaml").read_text()
    source, story = tmp_path / f"{name}.yaml", tmp_path / "plot.yaml"
    source.write_text(village.replace("schedule: hut", "schedule: hutt"))
    story.write_text(STORY.replace("base.yaml", source.name).replace("seeds: 3", "seeds: 1"))
    with dashboard(environment, source.name, cwd=tmp_path) as address:
        page = sign_in(visitor, address).page
        expect(page.locator(".notices")).to_contain_text("Did you mean 'hut'")
        source.write_text(village)
        expect(page.locator("h1")).to_have_text(name)
        visitor.open(world=name, view="tests", story="plot.yaml")
        visitor.click("Run the tests", role="button")
        expect(page.locator(".result")).to_contain_text("Open a failing seed")
        source.write_text(named := f"{village}name: The {name}\n")
        expect(page.locator(".result")).to_contain_text("out of date")
        expect(page.locator(".seed")).to_have_count(0)
    with dashboard(environment, source.name, cwd=tmp_path) as address:
        assert f"world={name}&" in address
        sign_in(visitor, address).open(world=name, view="tests", story="plot.yaml")
        assert re.search("out of date.*1 of 2 expectations failed", visitor.text(".result"))
        source.write_text(named.replace("The Hut", "The Hovel"))
        expect(page.locator(".notices")).to_contain_text("places.hut")
        visitor.click("Patch this world", role="button")
        expect(page.locator(".notices")).not_to_contain_text("differs from this world")
        source.write_text(village)
        expect(page.locator(".result")).not_to_contain_text("out of date")


def test_time_passes_for_a_span_or_until_a_moment(designer, village):
    page = designer.open(world=village().name)
    for typed, then in (("2h", "day 1 10:00"), ("day 2 07:00", "day 2 07:00")):
        designer.click("Wait…", role="button").get_by_label("For or until").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("#now")).to_have_text(then)


def test_a_world_cannot_have_a_name_that_no_address_can_hold(village):
    with pytest.raises(InputError, match="another name"):
        village().fork("..")


def test_a_slow_answer_dims_what_is_shown(designer, village):
    world, held = village(), []
    world.step(2)
    page = designer.open(world=world.name, person="ada")
    page.route("**/beliefs?*", lambda route: held.append(route), times=1)
    page.get_by_label("Time", exact=True).fill("1")
    expect(page.locator(".body")).to_have_css("opacity", "0.5", timeout=10_000)
    held[0].continue_()
    expect(page.locator(".body")).to_have_css("opacity", "1")


def test_a_fork_during_a_run_starts_from_the_time_that_it_names(designer, village, db):
    world = village()
    page = designer.open(world=world.name)
    page.get_by_role("button", name="Run", exact=True).click()
    page.get_by_role("button", name="Fork…").click()
    named = re.search(r"day \d+ [\d:]+", page.locator("dialog .hint").inner_text())[0]
    expect(page.locator("#now")).not_to_have_text(named)
    page.get_by_role("dialog").get_by_role("button", name="Fork").click()
    expect(page.locator(".controls select")).to_have_value(f"{world.name}-2")
    assert format_moment(db.open(f"{world.name}-2").status().time) == named


def test_a_notice_follows_play_and_a_replay_says_what_it_skipped(designer, folder, db):
    (source := folder / "town.yaml").write_text(SOURCE)
    world = db.init(source, name=unique_name())
    page = designer.open(world=world.name)
    notices = page.locator(".notices")
    source.write_text(f"{SOURCE}npcs: {{gil: {{schedule: mill}}}}\n")
    expect(notices).to_contain_text("added npcs.gil")
    world.patch(source)
    expect(notices).not_to_contain_text("npcs.gil", timeout=15_000)
    source.write_text(f"{SOURCE}start: day 2 08:00\n")
    expect(notices).to_contain_text("start")
    # A save clears a failure, so the page must have seen this one before the click.
    for _ in range(2):
        with page.expect_response("**/dashboard/state*"):
            pass
    designer.click("Replay from the start", role="button")
    expect(notices.get_by_role("alert").last).to_contain_text("The files start on day 2 08:00")
    assert f"{world.name}-2" not in db.worlds()
    source.write_text(f"{SOURCE}npcs: {{wren: {{schedule: hut}}}}\n")
    expect(notices).to_contain_text("npcs.wren")
    expect(notices.get_by_role("alert")).to_have_count(0, timeout=5000)
    designer.click("Replay from the start", role="button")
    expect(notices).to_contain_text(re.compile("The replay skipped 'Patched.*' on day 1 08:00"))
    db.init(source, name=f"{world.name}-2", replace=True)
    expect(notices).not_to_contain_text("skipped", timeout=15_000)
    source.write_text(SOURCE)


def test_an_error_goes_with_its_world(designer, db):
    name = db.init(hostile_town(), name=unique_name()).name
    page = designer.open(world=name)
    refusal = {"code": "refused", "message": "Not now.", "hint": ""}
    page.route("**/step", lambda route: route.fulfill(status=422, json=refusal))
    designer.click("Step", role="button")
    designer.click("Fork…", role="button")
    expect(page.locator(".notices")).to_contain_text("Not now.")
    db.init(hostile_town(), name=name, replace=True)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".notices")).not_to_contain_text("Not now.", timeout=5000)


def test_compare_filters_and_tells_two_events_with_one_id_apart(designer, village):
    world = village()
    fork = world.fork(unique_name())
    steal(world, "ada", "ben", id=None), steal(fork, "ada", id=None, thief="wren", item="wine")
    page = designer.open(world=world.name, other=fork.name, view="compare")
    beliefs = page.locator("section:has(> h3:text('Beliefs, on')) tbody tr")
    assert "went to another event: Wren stole wine" in designer.text(".view")
    assert page.locator(".figures").count() == 1
    assert [row.split("\t") for row in beliefs.all_inner_texts()] == [
        ["Ada: Rook stole flour", "Rook stole flour", "nothing"],
        ["Ada: Wren stole wine", "nothing", "Wren stole wine"],
        ["Ben: Rook stole flour", "Rook stole flour", "nothing"],
    ]
    page.get_by_label("Only differences with").fill("ben")
    expect(beliefs).to_have_count(1)


def test_compare_says_that_a_rumor_is_of_one_world_and_forks_can_be_told_apart(designer, village):
    world = village()
    fork = world.fork(f"marlcombe-hall-{unique_name()[-6:]}-2")
    steal(fork, "ada", id=None)
    page = designer.open(world=fork.name, other=world.name, view="compare")
    assert f"This has not happened in {world.name}." in designer.text(".view")
    assert "Ada: witnessed" not in designer.text(".view")
    assert page.locator(".controls select").bounding_box()["width"] > 200
