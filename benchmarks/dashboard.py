"""Time the dashboard and the report in Chromium, with 1,000 people over three days."""

import shutil
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.bench import command, environment, fresh_bench, machine
from benchmarks.serving import dashboard
from benchmarks.town import town
from kgsim import Database

PEOPLE, TICKS = 1000, 144
TRIES = 5
SETTLED = "body:not([data-busy]) .headcount"
CHANGED = """([watched, before]) =>
    document.querySelector(watched).innerHTML !== before && !("busy" in document.body.dataset)"""
# From the slider's move until the frame that shows it has been painted.
SCRUB = """async (tick) => {
    const [slider, began] = [document.querySelector("input[type=range]"), performance.now()];
    slider.value = tick;
    slider.dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - began;
}"""


def time_opening(page: Page, address: str) -> list[float]:
    times = []
    for _ in range(TRIES):
        page.goto("about:blank")
        began = perf_counter()
        page.goto(address)
        page.wait_for_function(f"() => document.querySelector('{SETTLED}')")
        times.append(perf_counter() - began)
    return times


def time_page(name: str, page: Page, address: str) -> None:
    opening = time_opening(page, address)
    print(f"{name}: usable in {median(opening):.2f} s, and {opening[0]:.2f} s the first time")
    for view in ("Rumor", "Town"):
        page.get_by_role("navigation").get_by_role("link", name=view).click()
        moves = [page.evaluate(SCRUB, tick) for tick in range(TICKS + 1)]
        slow = quantiles(moves, n=20)[-1]
        print(f"  a move of the slider in {view}: {median(moves):.0f} ms, 95th {slow:.0f} ms")


def time_change(page: Page, watched: str, home: Path, *words: str) -> None:
    """From the end of a command until the page has asked and drawn all that it changed."""
    delays = []
    for _ in range(TRIES):
        page.wait_for_selector(SETTLED)
        before = page.inner_html(watched)
        command(home, *words)
        began = perf_counter()
        page.wait_for_function(CHANGED, arg=[watched, before])
        delays.append(perf_counter() - began)
    print(f"  `{words[0]}` shows in {median(delays):.2f} s, and at most {max(delays):.2f} s")


def main() -> None:
    print(machine())
    with fresh_bench() as bench, sync_playwright() as playwright:
        content = town(PEOPLE, TICKS, systems=("contradictions", "player"))
        world = Database(bench.store).init(content)
        world.step(TICKS, log=False)
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = chromium.new_page(viewport={"width": 1440, "height": 900})
        command(bench.folder, "use", world.name)
        with dashboard(environment(bench.folder)) as address:
            time_page("dashboard", page, address)
            time_change(page, "#now", bench.folder, "step", "--world", world.name)
            event = "do", "event", "theft", "--place", "place-0", "--world", world.name
            time_change(page, ".lanes", bench.folder, *event)
        began, file = perf_counter(), bench.folder / "town.html"
        world.report(file, at=TICKS * world.status().tick_length)
        print(
            f"report: {file.stat().st_size / 1e6:.1f} MB, written in {perf_counter() - began:.0f} s"
        )
        time_page("report", page, file.as_uri())


if __name__ == "__main__":
    main()
