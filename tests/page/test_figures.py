"""Each view's figures and edges are the API's, in generated worlds and at several times."""

import re
from collections import Counter
from random import Random

import pytest

from benchmarks.town import TICK, town
from tests.conftest import unique_name
from tests.page.conftest import sign_in

PEOPLE, TICKS = 24, 44


@pytest.fixture(scope="module", params=[1, 2])
def world(db, request):
    content = town(PEOPLE, TICKS, request.param, ("contradictions", "player", "harm", "steady"))
    content["rules"] |= {"talk_chance": 0.6, "mutation_chance": 0.3, "act_chance": 0.5}
    content["claim_kinds"]["theft"] |= {"victim": "owner", "text": "{thief} stole {owner}'s {item}"}
    content["claim_kinds"]["theft"]["slots"] = {
        "thief": "npc",
        "owner": "npc",
        "item": ["ox", "ham"],
    }
    for number, event in enumerate(content["events"]):
        event["slots"] |= {"owner": f"npc-{number}", "item": "ox"}
    world = db.init(content, name=unique_name(), seed=request.param)
    world.step(TICKS, log=False)
    return world


@pytest.fixture
def looks(world, visitor, printed):
    """Opens a view of the liveliest rumor in the past and now, each time on a holder."""
    sign_in(visitor, printed)
    first, status = world.overview().claims[0], world.status()
    random = Random(status.seed)

    def look(view, with_a_panel=False, **more):
        for at in (random.randrange(first.at + 2 * TICK, status.time, TICK), status.time):
            rumor = world.rumor(first.claim, at=at)
            who = random.choice(rumor.holders).npc
            chosen = {"of": who} | ({"person": who} if with_a_panel else {})
            page = visitor.open(world=world.name, view=view, at=at, **chosen, **more)
            yield page, at, rumor, who

    return look


def each(page, selector, value="one.textContent"):
    return page.eval_on_selector_all(selector, f"(all) => all.map((one) => {value})")


def figures(world, claim, at):
    rumor = world.rumor(claim, at=at)
    mistaken = next(one.mistaken for one in world.rumors(at=at) if one.claim == claim)
    return [len(rumor.holders), rumor.people, rumor.versions, mistaken]


def numbers(page, selector):
    return [int(text) for text in re.findall(r"\d+", " ".join(each(page, selector)))]


def held(rumor):
    texts = {variant.id: variant.text for variant in rumor.variants}
    return {holder.npc: texts[holder.variant] for holder in rumor.holders}


def test_the_town(world, looks):
    for page, at, rumor, _ in looks("town"):
        assert numbers(page, ".figures") == figures(world, rumor.claim, at)
        texts = dict(each(page, "aside .version", "[...one.children].map((c) => c.textContent)"))
        labels = each(page, ".map .person", "one.ariaLabel")
        letters = (re.fullmatch(r"([^,]+).*holds version (\w+).*", label) for label in labels)
        assert {found[1]: texts[found[2]] for found in letters if found} == held(rumor)
        news = [one for one in world.spread(rumor.claim).accounts if one.at == at]
        assert page.locator(".news .arrow").count() == sum(bool(one.told_by) for one in news)
        counted = {int(label.split()[1]) for label in each(page, ".place", "one.ariaLabel")}
        if not news:  # or some are shown where they spoke
            assert counted - {0} == {*Counter(one.place for one in world.people(at=at)).values()}


def test_the_rumor(world, looks):
    for page, at, rumor, _ in looks("rumor", changes="all"):
        texts = {variant.id: variant.text for variant in rumor.variants}
        edges = each(
            page,
            ".tree li",
            """[one, one.parentElement.closest("li")].map(
                (item) => item?.querySelector(".version > :last-child").textContent ?? "")""",
        )
        assert sorted(edges) == sorted(
            [one.text, texts.get(one.parent, "")] for one in rumor.variants
        )
        pattern = r"(.*) first had version \w+(?: from (.*))?, on .*"
        labels = each(page, ".chart .node", "one.ariaLabel")
        firsts = {holder.npc: holder.first_told_by for holder in rumor.holders}
        assert dict(re.fullmatch(pattern, label).groups() for label in labels) == firsts
        assert page.locator(".told").count() == sum(map(bool, firsts.values()))
        assert numbers(page, ".figures") == figures(world, rumor.claim, at)


def test_the_ties_and_the_panel(world, looks):
    for page, at, rumor, who in looks("ties", with_a_panel=True):
        ties = world.ties(who, at=at)
        rows = each(page, "tbody tr", "[...one.cells].slice(0, 3).map((c) => c.textContent)")
        assert sorted(rows) == sorted([tie.npc, tie.other, str(tie.trust)] for tie in ties)
        drawn = Counter(each(page, ".network .arrow", "one.classList.contains('distrust')"))
        assert drawn == Counter(tie.trust < 0 for tie in ties)
        chain = world.why(who, rumor.claim, at=at).chain
        hops = each(page, "aside .chain > li > .when + p", "one.textContent.split(/[ .]/)")
        assert all(
            {link.holder, link.told_by or link.holder} <= {*words}
            for link, words in zip(chain, hops, strict=True)
        )
        others = (id for id in world.roster().people if id != who)
        thoughts = (world.thinks([who, id], rumor.claim, at=at) for id in others)
        grounds = each(page, "aside section:has(> h3:text('think knows')) details li")
        assert sorted(grounds) == sorted(one.because for one in thoughts if one.knows)


def test_the_cause_the_feed_and_the_timeline(world, looks):
    marks = world.timeline()
    deeds = [mark for mark in marks if mark.kind not in ("event", "contradiction")]
    causes = {mark.id: world.cause(mark.id) for mark in deeds}
    for page, at, rumor, _ in looks("cause"):
        wanted = [m.text for m in deeds if m.at <= at and causes[m.id].claim == rumor.claim]
        listed = each(page, "section:has(> h3:text('of this rumor')) li > div")
        assert listed == wanted[::-1]
    shown = next(
        one for one in causes.values() if " ".join(one.story) == page.text_content(".story")
    )
    assert (shown.claim, shown.text) == (rumor.claim, page.text_content(".view h2"))
    assert page.locator(".graph > li").count() == len(shown.chain) + len(shown.reasons) + 2
    assert sum(each(page, ".mark", "Number(one.textContent || 1)")) == len(marks)
    for page, at, rumor, _ in looks("feed", about=world.overview().claims[0].claim, rows=3000):
        log = world.log(claim=rumor.claim, at=at)
        assert each(page, ".entries > li", "one.className") == [entry.kind for entry in log][::-1]


def test_the_comparison(world, looks):
    first = world.overview().claims[0]
    fork = world.fork(unique_name(), at=first.at + TICK)
    fork.do.move(world.rumor(first.claim, at=first.at).holders[0].npc, "place-0")
    fork.do.event("theft", place="place-0", slots={"thief": "npc-1"})
    fork.step(until=world.status().time, log=False)
    for page, at, rumor, _ in looks("compare", other=fork.name, rows=3000):
        both = [*figures(world, rumor.claim, at), *figures(fork, rumor.claim, at)]
        assert numbers(page, ".figures") == both
        diff = world.diff(fork, at=at)
        cells = each(page, "tbody tr", "[...one.cells].slice(-2).map((c) => c.textContent)")
        differences = [*diff.first, *diff.beliefs, *diff.feelings, *diff.deeds]
        assert len(cells) == len(differences) > 0
        beliefs = [[one.one or "nothing", one.other or "nothing"] for one in diff.beliefs]
        assert cells[len(diff.first) :][: len(beliefs)] == beliefs
