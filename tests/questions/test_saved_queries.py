"""The saved queries for Neo4j Browser, and the commands that trace a rumor."""

from collections import Counter
from pathlib import Path

import pytest

from kgsim.questions.saved_queries import query_names, saved_query
from tests.conftest import unique_name
from tests.telling import HOSTILE, hostile_town, steal, tell


@pytest.fixture(scope="module")
def whiterun(db):
    world = db.init("whiterun", name=unique_name(), seed=9)
    world.step(duration="2d", log=False)
    return world


def test_a_hostile_name_stays_text(db):
    world = db.init(hostile_town(), name=HOSTILE + unique_name())
    steal(world, "ada", thief="ben", item=HOSTILE)
    tell(world, "ada", "ben")
    text = saved_query("chain", {"world": world.name, "npc": "ben", "claim": "theft"})
    assert len(world.query(text)) == 1
    assert not {"&", "#"} & set(text)


@pytest.mark.parametrize("name", query_names())
def test_each_saved_query_finds_something(whiterun, name):
    assert whiterun.query(
        saved_query(name, {"world": whiterun.name, "claim": "jarl-death", "npc": "olfrid"})
    )


def test_each_query_agrees_with_the_api(whiterun):
    rumor, names = whiterun.rumor("jarl-death"), whiterun.names
    npc, marks = rumor.most_misled().npc, whiterun.timeline()

    def rows(name):
        given = {"world": whiterun.name, "claim": rumor.claim, "npc": npc}
        return whiterun.query(saved_query(name, given))

    (chain,), why = rows("chain"), whiterun.why(npc, rumor.claim)
    assert all(
        names[link.holder] in step for link, step in zip(why.chain, chain["story"], strict=True)
    )
    tellers = {holder.npc: holder.first_told_by or holder.npc for holder in rumor.holders}
    assert all(names[tellers[row["who"]]] in row["how"] for row in rows("spread"))
    held = {belief.claim: [*belief.slots.values()] for belief in whiterun.beliefs(npc)}
    assert all(row["details"] == held[row["claim"]] for row in rows("mind"))
    assert {row["what"] for row in rows("grudges")} <= {m.text for m in marks if m.kind == "grudge"}
    doubts = {found.id: found.at for found in whiterun.contradictions()}
    latest = sorted(doubts[id] for id in {row["id"] for row in rows("contradictions")})
    assert latest == sorted(doubts.values())[-3:]
    told = Counter((names[e.told_by], names[e.npc]) for e in whiterun.log(kinds=["told"]))
    assert all(row["tellings"] == told[row["teller"], row["listener"]] for row in rows("tellers"))
    there = {name: row["name"] for row in rows("town") for name in row["people"]}
    assert there == {
        person.name: names[person.place] for person in whiterun.people() if person.place
    }


def test_no_arrow_among_friends_stands_for_distrust(whiterun):
    cold = {(tie.npc, tie.other) for tie in whiterun.ties() if tie.trust <= 0}
    for npc in sorted({npc for npc, _ in cold})[:6]:
        text = saved_query("friends", {"world": whiterun.name, "npc": npc})
        rows = whiterun.query(text.replace("RETURN tie", "RETURN other.id AS id"))
        drawn = {npc, *(row["id"] for row in rows)}
        assert len(drawn) > 1
        assert [pair for pair in cold if drawn.issuperset(pair)] == []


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
    assert "Fralia garbled it in telling Eorlund" in cli("blame", "jarl-death", *world)
    assert "did not talk" in cli(
        "why-not", "bergritte", "jarl-death", "--at", "day 1 12:00", *world
    )
    assert "Mikael told Bergritte" in cli("path", "hrongar", "olfrid", *world)
    assert "Who spread it most" in cli("rumor", "jarl-death", *world)
