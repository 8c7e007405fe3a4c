"""`kgsim play`, through a pipe."""

import io
import re

import pytest

import kgsim
from tests.conftest import unique_name


@pytest.fixture
def play(cli, monkeypatch):
    name = unique_name()

    def play(typed, source="manor"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace("; ", "\r\n")))
        return cli("play", source, "--seed", 2, "--world", name)

    return play


def test_the_manor_is_solved_over_several_sittings_and_gives_nothing_away(play):
    roles = kgsim.seed("manor", seed=2)["template_assignments"]["plot"]["roles"]
    assert roles["killer"][0]["npc"] == "julian"
    early = play(
        "go study; examine; go ice house; talk julian; truth; xyzzy; wait until 08:30; go dining;"
        " talk to Julian; accuse julian; accuse holt; notebook"
    )
    assert "You know of no such place." in early and "Nobody of that name is here." in early
    assert "The game is not over." in early
    assert early.count("You have no proof of it") == 2
    assert "Julian Thorley killed" not in early
    assert re.findall(r"killer|plot\.|knows_|\bmurder\b|-was|\{", early) == []
    late = play(
        "wait until day 2 07:30; go garden; x footprints; go ice; take glove; x glove;"
        " wait until 08:30; go dining; show glove to julian; confront julian; accuse julian;"
        " look; truth"
    )
    assert "You go on from where you stopped." in late
    assert "You have proved that it was Julian Thorley." in late
    assert "The game is over." in late
    assert 'Julian Thorley made it up: "Julian Thorley was in the billiard room' in late


def test_any_world_with_a_player_can_be_played_and_its_text_stays_text(play, write):
    source = write("""
        places: {inn: "[red]Inn\\e[2J"}
        npcs: {you: {player: true, schedule: inn}, ada: {schedule: inn}}
    """)
    shown = play("talk; ask ada about inn; show x to ada; wait soon; accuse ada; give up", source)
    assert "[red]Inn\\x1b[2J" in shown
    assert "I have nothing more to say" in shown and "Nobody lied" in shown
