"""The dashboard's form for each verb."""

import re

import pytest
from playwright.sync_api import expect

from kgsim.api.verbs import verbs
from tests.conftest import WORLDS
from tests.page.conftest import FIREFOX
from tests.telling import belief, steal


def test_every_verb_has_a_form_and_a_refusal_stays_in_it(designer, village):
    world = village()
    page = designer.open(world=world.name)
    form = designer.click("Do…", role="button").get_by_role("dialog")
    for verb in verbs():
        form.get_by_label("Verb").select_option(verb.name)
        expect(form.locator("[name]")).to_have_count(len(verb.parameters) - 1)
    form.get_by_label("Verb").select_option("event")
    typed = {"kind": "theft", "place": "The Plough", "id": "theft", "witnesses": "Ada, bne"}
    typed |= {"slots": "thief = rook\n\nitem=wine", "saw": "ben.item=flour"}
    for name, text in typed.items():
        form.locator(f"[name={name}]").fill(text)
    designer.click("Do it", role="button")
    expect(form.get_by_role("alert")).to_contain_text("'bne'")
    assert designer.barriers() == []
    form.locator("[name=witnesses]").fill("Ada, ben")
    designer.click("Do it", role="button")
    expect(form.get_by_role("status")).to_contain_text("Ada saw: Rook stole wine")
    assert belief(world, "ben").text == "Rook stole flour"
    page.keyboard.press("Escape")
    expect(form).to_have_count(0)


def fill_in(designer, verb, **typed):
    form = designer.click("Do…", role="button").get_by_role("dialog")
    form.get_by_label("Verb").select_option(verb)
    for name, text in typed.items():
        form.locator(f"[name={name}]").fill(text)
    return form


@pytest.mark.skipif(bool(FIREFOX), reason="Its driver sends a double click as two single ones.")
def test_an_action_is_done_once_on_a_double_click_or_after_a_lost_reply(designer, village):
    world = village("npcs: {you: {player: true, schedule: inn}}")
    page = designer.open(world=world.name)
    form = fill_in(designer, "bribe", npc="ada")
    form.get_by_role("button", name="Do it").dblclick(delay=400)
    expect(form.get_by_role("status")).to_contain_text("It costs 10")
    designer.settled()
    assert world.status().actions == 1
    page.route("**/do/bribe", lambda route: (route.fetch(), route.abort()), times=1)
    designer.click("Do it", role="button")
    expect(form.get_by_role("alert")).to_contain_text("does not answer")
    designer.click("Do it", role="button")
    expect(form.get_by_role("status")).to_contain_text("It costs")
    assert world.status().actions == 2


def test_a_dry_run_says_what_would_change_and_the_answer_is_in_sight(designer, village):
    world = village()
    designer.open(world=world.name).set_viewport_size({"width": 1280, "height": 500})
    source = (WORLDS / "village.yaml").read_text().replace("places:", "places:\n  pit: {}")
    form = fill_in(designer, "patch", source=source)
    form.get_by_label("Dry run").check()
    designer.click("Do it", role="button")
    expect(form.get_by_text("Adds places.pit.")).to_be_in_viewport(timeout=5000)


def test_the_forms_list_kinds_and_slots_and_offer_the_replay_that_a_patch_needs(designer, village):
    world = village()
    page = designer.open(world=world.name)
    form = fill_in(designer, "event")
    expect(form.locator(".slots")).to_contain_text(
        re.compile("crime, death.*theft"), timeout=15_000
    )
    form.locator("[name=kind]").fill("theft")
    expect(form.locator(".slots")).to_contain_text("item is flour or silver or wine")
    form.get_by_label("Verb").select_option("patch")
    edited = (WORLDS / "village.yaml").read_text().replace("tick: 1h", "tick: 30m")
    form.locator("[name=source]").fill(edited)
    designer.click("Do it", role="button")
    designer.click("Replay from the start", "dialog", role="button")
    expect(page.locator(".controls select")).to_have_value(f"{world.name}-2")


def test_the_form_of_a_telling_lists_the_claims_slots(designer, village):
    steal(world := village(), "ada")
    designer.open(world=world.name)
    form = fill_in(designer, "tell", claim="theft")
    expect(form.locator(".slots")).to_contain_text("item (flour), thief (Rook)", timeout=5000)
