"""A real browser, in which no page may complain or ask anything of the network."""

import os
from urllib.parse import parse_qsl, urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from benchmarks.serving import dashboard
from kgsim.api import demo
from scripts.chromium import find
from tests.conftest import WORLDS, unique_name

DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
FIREFOX = os.environ.get("FIREFOX")
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)
TITLE = unique_name()
SOURCE = f"extends: base.yaml\nname: {TITLE}\n"
STORY = """
world: base.yaml
until: day 1 10:00
seeds: 3
actions:
  - at: day 1 09:00
    event: {kind: theft, id: theft, place: inn, slots: {thief: rook, item: flour}}
expect:
  - {who: ada, knows: theft}
  - {who: wren, knows: theft, by: day 1 09:00}
"""


class Visitor:
    """Each move returns once the page has nothing more to ask or to draw."""

    def __init__(self, page):
        self.page, self.base = page, ""

    def open(self, base=None, **view):
        self.base = base or self.base
        self.page.goto(f"{self.base}#{urlencode(view)}")
        return self.settled()

    def settled(self):
        self.page.evaluate("new Promise((done) => setTimeout(done))")  # after any change of address
        self.page.wait_for_selector("body:not([data-busy]) header")
        return self.page

    def click(self, name, within="body", role="link"):
        self.page.locator(within).get_by_role(role, name=name).first.click()
        return self.settled()

    def text(self, selector):
        return " ".join(self.settled().text_content(selector).split())

    def barriers(self):
        found = Axe().run(self.settled()).response["violations"]
        return [(own["id"], own["nodes"][0]["html"][:200]) for own in found]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if FIREFOX:
            yield playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=FIREFOX,
                firefox_user_prefs={"ui.prefersReducedMotion": 1},
            )
        else:
            yield playwright.chromium.launch(executable_path=find())


@pytest.fixture
def visitor(browser):
    page, troubles = browser.new_page(viewport=DESKTOP, reduced_motion="reduce"), []
    page.set_default_timeout(PATIENCE_MS)
    # Chromium notes each refusal by the service, which the page then explains.
    page.on("console", lambda m: "Failed to load resource" in m.text or troubles.append(m.text))
    page.on("pageerror", lambda error: troubles.append(error))
    own = ("file:", "data:", "http://127.0.0.1:")
    page.on("request", lambda asked: asked.url.startswith(own) or troubles.append(asked.url))
    yield Visitor(page)
    page.close()
    assert troubles == []


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("designer")
    (folder / "base.yaml").write_text((WORLDS / "village.yaml").read_text())
    (folder / "town.yaml").write_text(SOURCE)
    (folder / "plot.yaml").write_text(STORY)
    return folder


@pytest.fixture(scope="module")
def environment(address):
    return os.environ | {"NEO4J_URI": address.uri, "NEO4J_PASSWORD": address.password}


@pytest.fixture(scope="module")
def printed(environment, folder):
    with dashboard(environment, "town.yaml", cwd=folder) as address:
        yield address


def sign_in(visitor, printed):
    base, _, view = printed.partition("#")
    visitor.open(base, **dict(parse_qsl(view)))
    return visitor


@pytest.fixture
def designer(visitor, printed):
    return sign_in(visitor, printed)


@pytest.fixture(scope="package")
def whiterun(db):
    world = db.init("whiterun", name=unique_name(), seed=9)
    list(demo.play(world, demo.story_of("whiterun")))
    return world


@pytest.fixture(scope="package")
def report(whiterun, tmp_path_factory):
    whiterun.report(file := tmp_path_factory.mktemp("report") / "whiterun.html")
    return file.as_uri()


@pytest.fixture
def report_of(tmp_path):
    def write(world, **options):
        world.report(file := tmp_path / f"{unique_name()}.html", **options)
        return file.as_uri()

    return write
