"""The views that the report and the dashboard share, in the report of the demo."""

import re
from string import ascii_uppercase

import pytest
from playwright.sync_api import expect

from kgsim.core.clock import format_moment
from tests.conftest import unique_name
from tests.page.conftest import DESKTOP, PHONE
from tests.telling import HOSTILE, hostile_town, steal, tell

EVENING = 153_000


def mark(world, kind):
    return next(own for own in reversed(world.timeline()) if own.kind == kind)


def test_it_opens_on_the_murder_and_lists_every_rumor_in_words(whiterun, report, visitor):
    page = visitor.open(report)
    assert visitor.text("aside h2") == "Ketil killed Balgruuf with a dagger at Dragonsreach"
    listed = page.get_by_label("Rumor").locator("option").all_inner_texts()
    assert sorted(re.sub(r" \(day .*\)$", "", text) for text in listed) == sorted(
        rumor.text for rumor in whiterun.rumors()
    )


def test_the_slider_shows_the_figures_and_the_chains_that_the_api_gives(whiterun, report, visitor):
    page, names = visitor.open(report), whiterun.names
    for tick in (96, 30):
        page.get_by_label("Time", exact=True).fill(str(tick))
        at = 6 * 3600 + tick * 1800
        rumor = whiterun.rumor("jarl-death", at=at)
        figures = f"{len(rumor.holders)} of {rumor.people} have heard {rumor.versions} versions"
        assert visitor.text(".figures").startswith(figures)
        for holder in sorted(rumor.holders, key=lambda holder: -holder.hops)[:3]:
            visitor.click(re.compile(f"^{names[holder.npc]},"), ".view")
            why = whiterun.why(holder.npc, "jarl-death", at=at)
            assert why.belief.text in visitor.text("aside .held")
            hops = page.locator("aside .chain > li").all_inner_texts()
            for hop, link in zip(hops, why.chain, strict=True):
                assert all(names[id] in hop for id in (link.holder, link.told_by, link.place) if id)
                assert (f"The {link.changed} changed" in hop) == bool(link.changed and link.told_by)
            assert names[whiterun.npc(holder.npc, at=at).place] in visitor.text("aside h2 + p")


def test_an_accusation_is_explained_from_the_list_and_from_the_timeline(report, visitor):
    page = visitor.open(report)
    page.get_by_label("Rumor").select_option(
        label="Olfina accused Belethor of raising a hand to Fralia"
    )
    assert "Idolaf became Belethor" in visitor.text("aside")
    visitor.open()
    visitor.click("Olfina accused Belethor", "footer")
    assert page.locator(".graph small").all_inner_texts() == [
        *("Event", "Saw it", "Believer", "Grudge", "Goal", "Outcome")
    ]
    assert "Idolaf became Belethor" in visitor.text(".view .chain")
    assert visitor.text(".story").endswith("But Belethor is innocent. It was Idolaf.")
    expect(page.get_by_label("Rumor")).to_have_value("jarl-death", timeout=1000)


def test_every_version_opens_and_has_its_own_colour_and_true_descent(whiterun, report, visitor):
    page, rumor = visitor.open(report, view="rumor"), whiterun.rumor("jarl-death")
    assert page.locator(".tree li").count() < len(rumor.variants)
    visitor.click("changes that nobody holds")
    shown = page.eval_on_selector_all(
        ".tree li",
        """(items) => items.map((item) => [item, item.parentElement.closest("li")].map(
            (own) => own?.querySelector(".version > :last-child").textContent ?? null))""",
    )
    texts = {variant.id: variant.text for variant in rumor.variants}
    assert sorted(shown, key=str) == sorted(
        ([own.text, texts.get(own.parent)] for own in rumor.variants), key=str
    )
    colours = page.eval_on_selector_all(".tree .badge", "(all) => all.map((b) => b.style.cssText)")
    assert len(set(colours)) == len(set(texts.values())) > 12
    last = rumor.variants[-1]
    visitor.click(last.text, ".tree")
    assert re.search(
        f"{whiterun.names[last.by]} .* on {format_moment(last.at)}", visitor.text("aside")
    )


def test_a_contradiction_opens_its_own_rumor_and_both_accounts(whiterun, report, visitor):
    chosen = mark(whiterun, "contradiction")
    found = next(own for own in whiterun.contradictions(chosen.npc) if own.id == chosen.id)
    page = visitor.open(report, claim="accuse/olfina/t73", person=chosen.npc)
    visitor.click(chosen.text, "aside")
    expect(page.get_by_label("Rumor")).to_have_value(found.sides[0].claim)
    assert page.locator("aside .held").all_inner_texts() == [side.text for side in found.sides]
    hops = sum(len(side.chain) for side in found.sides)
    assert page.locator("aside .chain > li").count() == hops


def test_a_shift_opens_its_own_cause(whiterun, report, visitor):
    chosen = mark(whiterun, "shift")
    visitor.open(report)
    visitor.click(chosen.text, "footer")
    assert visitor.text(".view h2") == chosen.text
    assert "helped Hulda" in visitor.text(".view .graph")


def test_a_person_who_has_not_heard_has_the_reason(whiterun, report, visitor):
    reason = whiterun.why_not(whiterun.rumor("feud").unheard[0], "feud")
    visitor.open(report, person=reason.npc, claim="feud")
    assert reason.nearest.text in visitor.text("aside")
    assert reason.tally in visitor.text("aside")
    assert re.search(r"(Once|Twice|\d times), they were with someone who knew", reason.tally)


def test_trust_and_distrust_are_drawn_apart(whiterun, report, visitor):
    page, ties = visitor.open(report, view="ties", of="hulda"), whiterun.ties("hulda")
    drawn = [page.locator(f".network .{sort}").count() for sort in ("trust", "distrust")]
    assert drawn == [sum(tie.trust >= 0 for tie in ties), sum(tie.trust < 0 for tie in ties)]
    assert all(drawn)


def test_the_feed_filters_as_the_log_does_and_searches(whiterun, report, visitor):
    page = visitor.open(report, view="feed", at=EVENING)
    page.get_by_label("Who").select_option("olfrid")
    visitor.settled().get_by_label("Kind").select_option("Tellings")
    logged = whiterun.log(npc="olfrid", kinds=["told", "overheard"], at=EVENING)
    assert visitor.settled().locator(".entries > li").count() == len(logged)
    page.get_by_label("Search").press_sequentially("POISON")
    found = visitor.settled().locator(".entries > li").count()
    assert 0 < found == sum("poison" in entry.text for entry in logged) < len(logged)
    assert f"{found} entries match." in visitor.text(".view")


def test_the_feed_prefers_a_whole_phrase_and_can_run_forward(village, report_of, visitor):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben"), tell(world, "ben", "ada")
    page = visitor.open(report_of(world), view="feed", kind="Tellings", find="ben told ada")
    assert page.locator(".entries > li").count() == 1
    assert (
        visitor.open(view="feed", kind="Tellings", find="told ben flour")
        .locator(".entries > li")
        .count()
        == 2
    )
    visitor.open(view="feed", kind="Tellings", order="oldest")
    assert "Ada told Ben" in visitor.text(".entries > li")


def test_reload_and_back_keep_the_view(report, visitor):
    page = visitor.open(report)
    visitor.click("Rumor", "nav")
    page.get_by_label("Time", exact=True).fill("73")
    visitor.settled()
    visitor.click("Danica", ".view")
    before = visitor.text(".page")
    page.reload()
    assert visitor.text(".page") == before
    page.go_back()
    expect(page.locator("aside")).to_have_count(0)
    assert (visitor.text("#now"), visitor.text("[aria-current]")) == ("day 2 18:30", "Rumor")


def test_it_works_by_keyboard_and_the_focus_is_never_hidden(report, visitor):
    page = visitor.open(report)
    page.get_by_label("Time", exact=True).press("Home")
    assert visitor.text(".figures").startswith("0 of 30 have heard")
    page.keyboard.press("End")
    hulda = visitor.settled().locator(".view").get_by_role("link", name=re.compile("^Hulda,"))
    hulda.press("Enter")
    assert visitor.text("aside:focus h2") == "Hulda"
    page.keyboard.press("Escape")
    expect(hulda).to_be_focused()
    visitor.open(view="rumor").locator(".view a").last.focus()
    for _ in range(40):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("""() => {
            const [own, frame] = [document.activeElement, document.querySelector(".view")].map(
                (element) => element.getBoundingClientRect());
            return own.bottom > frame.top && own.top < frame.bottom;
        }""")


def test_on_a_phone_the_chain_and_the_slider_are_in_sight_after_a_tap(report, visitor):
    visitor.page.set_viewport_size(PHONE)
    page = visitor.open(report)
    visitor.click(re.compile("^Bergritte,"), ".view")
    expect(page.locator(".map")).to_be_visible(timeout=1000)
    for selector in (
        ".person.chosen",
        "aside h2",
        "aside .chain > li:first-child",
        "input[type=range]",
    ):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.9, timeout=1000)
    for view in ("town", "rumor", "cause", "ties", "feed"):
        widths = visitor.open(view=view).eval_on_selector_all(
            "html, .view", "(all) => all.map((own) => own.scrollWidth - own.clientWidth)"
        )
        assert widths == [0, 0], view


@pytest.mark.parametrize(("size", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_axe_finds_no_barrier(whiterun, report, visitor, size, scheme):
    visitor.page.set_viewport_size(size)
    visitor.page.emulate_media(color_scheme=scheme)
    doubt = mark(whiterun, "contradiction").id
    for view in (
        {},
        {"view": "rumor"},
        {"view": "cause", "contradiction": doubt},
        {"view": "ties", "person": "olfina"},
        {"view": "feed", "who": "olfrid", "kind": "Tellings"},
    ):
        visitor.open(report, **view)
        assert visitor.barriers() == [], view


def test_an_id_that_does_not_exist_gets_a_helpful_page(report, visitor):
    for key in ("view", "claim", "person", "place", "version", "contradiction"):
        visitor.open(report, **{key: "<i>constructor"})
        assert "'<i>constructor'" in visitor.text(".body"), key
    for view in ({"view": "cause", "cause": "nothing"}, {"view": "ties", "of": "nothing"}):
        visitor.open(**view)
        assert "'nothing'" in visitor.text(".view")
    visitor.open(at="noon")
    assert visitor.text("#now") == "day 4 06:00"


def test_a_hostile_name_stays_text_and_an_empty_world_has_a_page(db, report_of, visitor):
    world = db.init(hostile_town(), name=HOSTILE + unique_name())
    for view in ("town", "rumor"):
        visitor.open(report_of(world), view=view)
        assert "Nothing has happened yet" in visitor.text(".view")
    steal(world, "ada", thief="ben", item=HOSTILE)
    tell(world, "ada", "ben")
    report = report_of(world)
    for view in ("town", "rumor", "cause", "ties", "feed"):
        page = visitor.open(report, view=view, person="ben")
        assert (page.text_content("h1"), page.locator("b").count()) == (HOSTILE, 0)
        assert f"{HOSTILE} told ben at {HOSTILE}" in page.text_content("aside .chain")


def test_a_detail_that_a_witness_missed_is_no_change(village, report_of, visitor):
    world = village()
    steal(world, "ada", saw={"ada": {"thief": "unknown"}})
    page = visitor.open(report_of(world, claims=["theft"]), person="ada")
    assert "Ada did not see the thief." in visitor.text("aside .chain")
    assert page.locator(".change").count() == 0


def test_a_persona_and_a_stranger_go_by_name_and_are_not_people(village, report_of, visitor):
    world = village("""
personas: {mask-1: the hooded man}
npcs:
  cole: {appears_as: mask-1}
  sable: {stranger: true, looks: a woman in red, schedule: inn}
""")
    for thief in ("cole", "sable"):
        slots = {"perpetrator": thief, "victim": "ada", "offence": "a theft"}
        world.do.event("crime", place="inn", id=f"by-{thief}", slots=slots)
    world.step(3)
    page = visitor.open(report_of(world), claim="by-cole", person="ada")
    for name in ("the hooded man", "a woman in red"):
        assert f"Against {name}, for a wrong to Ada" in visitor.text("aside")
        assert page.get_by_role("link", name=name, exact=True).count() == 0
        assert page.locator(f"option:text-is('{name}'), option[value='{name}']").count() == 0
    assert page.locator(".view a[href*='person=']").count() == len(world.people())
    views = [{"view": view, "of": "ada"} for view in ("rumor", "feed", "ties")]
    views += [{"view": "cause", "cause": m.id} for m in world.timeline() if m.kind == "grudge"]
    for view in views:
        for claim in ("by-cole", "by-sable"):
            visitor.open(claim=claim, person="ada", **view)
            assert not re.search("mask-1|stranger-", page.inner_text("body")), view
            assert page.locator("a[href*='person=mask-1']").count() == 0


def test_each_person_stands_under_whoever_first_told_them(whiterun, report, visitor):
    page, names, firsts = visitor.open(report, view="rumor"), whiterun.names, {}
    for account in whiterun.spread("jarl-death").accounts:
        if account.adopted:
            firsts.setdefault(names[account.holder], names.get(account.told_by))
    labels = page.eval_on_selector_all(".chart .node", "(all) => all.map((a) => a.ariaLabel)")
    pattern = r"(.*) first had version \w+(?: from (.*))?, on .*"
    assert dict(re.fullmatch(pattern, label).groups() for label in labels) == firsts


def test_the_feed_finds_the_words_that_it_shows(report, visitor):
    for words in ("overheard", "hulda told"):
        rows = (
            visitor.open(report, view="feed", find=words).locator(".entries li").all_inner_texts()
        )
        assert rows and all(word in row.lower() for row in rows for word in words.split())


def test_a_version_has_a_mark_on_the_words_that_differ_from_the_truth(village, report_of, visitor):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben", item="wine")
    page = visitor.open(report_of(world, claims=["theft"]))
    assert page.locator("aside .version mark").all_inner_texts() == ["wine"]


def test_the_versions_that_are_held_have_the_first_letters(whiterun, report, visitor):
    letters = visitor.open(report).locator("aside .version .badge").all_inner_texts()
    assert sorted(letters) == [*ascii_uppercase[: whiterun.rumor("jarl-death").versions]]


def test_a_panel_says_who_they_take_a_persona_for(village, report_of, visitor):
    world = village("personas: {hood: the hooded man}")
    slots = {"person": "cole", "persona": "hood"}
    world.do.event("persona.unmasked", place="inn", slots=slots, witnesses=["ada"])
    report = report_of(world)
    for npc, knows in (("ada", True), ("ben", False)):
        visitor.open(report, person=npc)
        assert ("Believes that the hooded man is Cole." in visitor.text("aside")) == knows


def test_an_automatic_id_is_shown_as_its_events_words(village, report_of, visitor):
    steal(world := village(), "ada", id=None)
    visitor.open(report_of(world), view="feed")
    assert "Made Rook stole flour happen" in visitor.text(".entries")


def test_cause_follows_the_chosen_rumor_and_the_time(whiterun, report, visitor):
    deed = whiterun.cause("accuse/olfina/t73")
    visitor.open(report, view="cause", claim="feud", at=deed.at)
    shown = visitor.text(".view h2")
    assert "of raising a hand to Fralia" in shown
    assert deed.text in visitor.text("section:has(> h3:text('of this rumor'))")
    visitor.open(view="cause", claim="feud", at=whiterun.rumor("feud").at - 1)
    assert visitor.text(".view h2").startswith("Nothing has come of this rumor")
    assert deed.text not in visitor.text(".view")


def test_cause_lists_what_came_of_the_rumor_behind_the_deed_that_is_shown(report, visitor):
    visitor.open(report, view="cause", claim="jarl-death", cause="accuse/olfina/t73")
    listed = visitor.text("section:has(> h3:text('of this rumor'))")
    assert "Olfina accused" in listed and "Balgruuf" not in listed


def test_a_witness_who_had_only_a_strangers_looks_made_no_mistake(village, report_of, visitor):
    world = village("npcs: {rook: {stranger: true, looks: a pedlar}}")
    steal(world, "ada")
    visitor.open(report_of(world), claim="theft", person="ada")
    assert "Ada knew the thief only as a pedlar." in visitor.text(".chain")
