"""A real Chromium, in which no page may complain or ask anything of the network."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import find

DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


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
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find())


@pytest.fixture
def visitor(chromium):
    page, troubles = chromium.new_page(viewport=DESKTOP, reduced_motion="reduce"), []
    page.set_default_timeout(PATIENCE_MS)
    # Chromium notes each refusal by the service, which the page then explains.
    page.on("console", lambda m: "Failed to load resource" in m.text or troubles.append(m.text))
    page.on("pageerror", troubles.append)
    own = ("file:", "data:", "http://127.0.0.1:")
    page.on("request", lambda asked: asked.url.startswith(own) or troubles.append(asked.url))
    yield Visitor(page)
    page.close()
    assert troubles == []
