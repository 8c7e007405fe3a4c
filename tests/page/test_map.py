"""The map of the Town view."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.town import town
from kgsim.core.clock import format_moment
from tests.conftest import unique_name
from tests.page.conftest import DESKTOP, PHONE
from tests.telling import steal, tell


def test_a_lie_is_marked_and_a_culprit_did_it(village, report_of, visitor):
    world = village()
    steal(world, "ada", "rook")
    tell(world, "ada", "ben", thief="wren")
    page = visitor.open(report_of(world), claim="theft")
    assert page.locator(".news .arrow.garbled").count() == 1
    assert page.locator(".bubble .new").all_text_contents() == ["Wren "]
    assert "Ada lied to Ben" in visitor.text("aside")
    for person, act in (("rook", "Rook did it"), ("ada", "Ada saw it")):
        visitor.open(claim="theft", person=person)
        assert act in visitor.text(".chain")


def test_a_slow_click_during_replay_is_not_lost(report, visitor):
    page = visitor.open(report, at=6 * 3600 + 11 * 1800)  # Ketil is about to be walked to his cell
    for name in ("Hulda", "Ysolda", "Caius"):
        page.locator(".view").get_by_role("link", name=re.compile(f"^{name},")).hover()
        page.mouse.down()
        page.get_by_role("button", name="Play").evaluate("(button) => button.click()")
        page.wait_for_timeout(1500)
        page.mouse.up()
        expect(page.locator("aside h2")).to_have_text(name)
        visitor.click("Pause", role="button")


def test_places_lie_where_their_content_puts_them(village, report_of, visitor):
    spots = {"inn": (0, 0), "mill": (300, 0), "hut": (0, 100)}
    places = ", ".join(f"{id}: {{map: {{x: {x}, y: {y}}}}}" for id, (x, y) in spots.items())
    page = visitor.open(report_of(village(f"places: {{{places}}}")))
    hut, inn, mill = page.eval_on_selector_all(
        ".ground", "(all) => all.map((own) => own.getCTM()).map(({e, f}) => [e, f])"
    )
    assert mill[0] - inn[0] == pytest.approx(3 * (hut[1] - inn[1]), rel=0.15)
    assert (mill[1], hut[0]) == pytest.approx((inn[1], inn[0]), abs=50)


def test_a_large_world_is_shown_as_crowds(db, report_of, visitor):
    content = town(260, 1) | {"rules": {"talk_chance": 1, "stale_after": "never"}}
    world = db.init(content, name=unique_name())
    world.step(duration="20h", log=False)
    page, holders = visitor.open(report_of(world)), world.rumor("theft-0").holders
    assert [page.locator(own).count() for own in (".place", ".person")] == [26, 0]
    crowds = [text.split("/") for text in page.locator(".headcount").all_text_contents()]
    assert sum(int(own[-1]) for own in crowds) == 260
    assert sum(int(own[0]) for own in crowds if len(own) == 2) == len(holders) > 48
    page.get_by_label("Find").fill(holders[-1].npc)
    page.keyboard.press("Enter")
    assert holders[-1].told_by in visitor.text("aside .chain > li:last-child")
    assert visitor.open(view="rumor").locator(".chart .node").count() == 48


def test_someone_revived_is_dead_only_in_between(village, report_of, visitor):
    world, times = village(), []
    world.step()
    times.append(world.status().time)
    world.step(), world.do.event("death", place="inn", slots={"victim": "ada"})
    times.append(world.step().time)
    world.step(), world.do.revive("ada")
    times.append(world.step().time)
    report = report_of(world)
    for at, is_dead in zip(times, (False, True, False), strict=True):
        visitor.open(report, person="ada", at=at)
        assert visitor.text("aside h2 + p").startswith("Dead since" if is_dead else "At ")
        assert ("†" in visitor.text(".view svg")) == is_dead


def test_the_witnesses_of_a_chosen_event_stand_where_they_saw_it(whiterun, report, visitor):
    spread = whiterun.spread("jarl-death")
    seen = [one for one in spread.accounts if one.source == "witnessed" and one.stood is None]
    ran = [one for one in seen if whiterun.npc(one.holder, at=one.at).place != one.place]
    assert ran
    for witness in ran:
        visitor.open(report, at=spread.at, person=witness.holder)
        assert "At Dragonsreach on" in visitor.text("aside")


def test_a_chain_can_be_stepped_through(whiterun, report, visitor):
    holders = whiterun.rumor("jarl-death").holders
    chain = max((whiterun.why(one.npc, "jarl-death").chain for one in holders), key=len)
    page = visitor.open(report, person=chain[-1].holder)
    visitor.click(format_moment(chain[1].at), "aside .chain")
    assert visitor.text("#now") == format_moment(chain[1].at)
    assert page.locator("aside .chain > li").count() == len(chain) > 2
    assert whiterun.names[chain[1].holder] in visitor.text("aside .chain [aria-current] >> nth=-1")


def test_the_map_fits_a_laptop_and_follows_the_chosen_when_zoomed(report, visitor):
    visitor.page.set_viewport_size({"width": 1366, "height": 650})
    page = visitor.open(report, person="ketil")
    for figure in page.locator(".map .person").all():
        expect(figure).to_be_in_viewport(ratio=0.9, timeout=1000)
    for _ in range(2):
        visitor.click("Zoom in", role="button")
    assert page.eval_on_selector(".map-room", "(room) => room.scrollWidth > 2 * room.clientWidth")
    expect(page.locator(".person.chosen")).to_be_in_viewport(ratio=0.9, timeout=5000)


def test_a_telling_has_its_words_on_the_map_with_the_change_marked(whiterun, report, visitor):
    garbled = whiterun.why("olfina", "feud").chain[-1]
    page = visitor.open(report, claim="feud", at=garbled.at)
    bubble = page.locator(".bubble").first
    assert bubble.locator(".speakers").text_content().startswith("Ysolda to Olfina")
    assert "".join(bubble.locator(".said").all_text_contents()).strip() == garbled.text
    assert bubble.locator(".new").all_text_contents() == ["Belethor "]
    expect(bubble).to_be_in_viewport(ratio=0.99, timeout=1000)


def test_long_names_fit_on_the_map(village, report_of, visitor):
    world = village("""
        places: {inn: {name: the Old Customs House}, hut: {name: the Common Meadows}}
        npcs: {ada: {name: Constable Hale}}""")
    page = visitor.open(report_of(world))
    page.set_viewport_size(PHONE)
    boxes = [label.bounding_box() for label in visitor.settled().locator("svg .label").all()]
    assert boxes and all(0 <= box["x"] <= PHONE["width"] - box["width"] for box in boxes)
    page.set_viewport_size(DESKTOP)
    assert "Hale" in visitor.settled().locator("text.who").all_text_contents()
