"""`check` finds what can never come up, and never says so of what a player then meets."""

import re
from contextlib import suppress
from random import Random

import kgsim
from tests.conftest import unique_name

DEAD = """
    start: day 1 08:00
    places: {inn: {adjacent: vault}, vault: {access: key}}
    access_tiers: [key, royal]
    npcs:
      you: {player: true, schedule: inn}
      ada: {schedule: inn, knows: {x: direct, y: direct}}
      ben: {schedule: inn}
    facts: {x: {text: X, sensitivity: gated}, y: {text: Y, sensitivity: gated}}
    lines:
      hello: {speaker: ada, text: Hello}
      rare: {speaker: ada, text: Late, requires: {since: "23:00"}}
      one: {speaker: ada, text: A, requires: {listener_knows: {y: knows_of}}, grants: x}
      other: {speaker: ada, text: B, requires: {listener_knows: {x: knows_of}}, grants: y}
      bow: {speaker: ada, text: Your Majesty, requires: {access: royal}}
      boast: {speaker: ben, text: I know X, requires: {speaker_knows: {x: direct}}}
    documents: {will: {place: vault, text: Nobody can get here}}
    events:
      - {id: second, kind: crime, place: inn, when: first}
      - {id: first, kind: crime, place: inn, when: {believes: {ben: x}}}
    reactions: {gasp: {to: y, who: ben, text: gasp}}
"""


def dead(source):
    warnings = kgsim.check(source).warnings
    found = (re.match(r"The (\w+) '(.*?)' can never [\w ]+: (.*)", own.message) for own in warnings)
    return {own[2]: own[3] for own in found if own}


def test_each_dead_item_has_its_missing_link(write):
    found = dead(write(DEAD))
    assert found.keys() == {"one", "other", "bow", "boast", "will", "second", "first", "gasp"}
    assert found["one"].endswith("a player to know 'x', which needs the line 'one' in turn.")
    assert found["will"].endswith("the access tier 'key', which no player holds.")
    assert found["second"].startswith("it needs the event 'first', which needs 'ben' to know 'x'")


def test_a_speaker_who_lacks_what_they_should_tell_is_the_missing_link(write):
    found = dead(write(DEAD.replace("y: direct}}", "}}").replace("{x: knows_of}}", "{}}")))
    assert found["one"].endswith("needs 'ada' to know 'y', which nothing gives them.")


def test_one_mended_link_brings_back_all_that_hung_on_it(write):
    write(DEAD, "base.yaml")
    assert dead(write("extends: base.yaml\nfacts: {y: {sensitivity: public}}")).keys() == {
        "bow",
        "will",
    }


def test_what_one_character_can_reach_is_not_dead(write):
    characters = "characters: {queen: {access: royal, schedule: inn}, page: {schedule: inn}}"
    found = dead(write(DEAD.replace("player: true, ", "") + f"    {characters}"))
    assert ("bow" in found, "will" in found) == (False, True)


def test_coverage_lists_what_was_within_reach_and_never_came_up(db, cli, write):
    story = {"world": write(DEAD).name, "until": "day 1 09:00", "seeds": 2}
    story |= {
        "actions": {"at": "day 1 08:00", "talk": "ada"},
        "expect": {"who": "ada", "knows": "x"},
    }
    unused = {"lines": ["rare"], "documents": [], "events": [], "reactions": []}
    assert db.test(write(story), coverage=True).unused == unused
    assert re.search(r"in no seed\s+lines\s+rare", cli("test", write(story), "--coverage"))


def generated(number):
    random = Random(number)
    npcs, facts, places = ["ada", "ben", "cy"], [f"f{n}" for n in range(4)], ["inn", "den", "vault"]
    lines, papers, events = (
        [f"{kind}{n}" for n in range(size)] for kind, size in (("l", 8), ("d", 3), ("e", 3))
    )
    claims = [*facts, *events, "poi.den"]

    def condition(is_line=False):
        tests = [
            {"said": random.choice(lines)},
            {"examined": random.choice(papers)},
            {"after": random.choice(events)},
            {"knows": {random.choice([*npcs, "you"]): random.choice(claims)}},
            {"shown": {random.choice(npcs): random.choice(papers)}},
            {"not": {"said": random.choice(lines)}},
            *[{"speaker_knows": {random.choice(facts): "suspects"}}] * is_line,
        ]
        return random.choice([{}, {}, random.choice(tests), {"any": random.sample(tests, 2)}])

    def effect():
        brief = {"brief": {"who": random.choice(npcs), "claim": random.choice(facts)}}
        plant = {"plant": {"document": random.choice(papers), "by": "ada", "place": "inn"}}
        return random.choice([[], [], brief, plant])

    def line():
        cue = random.choice(["talk", "talk", "ask", "unprompted", "shown", "confronted"])
        said = {"speaker": random.choice(npcs), "text": "So.", "cue": cue, "then": effect()}
        return said | {
            "requires": condition(True),
            "grants": random.choice(claims),
            "lie": random.random() < 0.2,
        }

    def fact():
        sensitivity = random.choice(["gated", "gated", "public"])
        return {
            "text": "So",
            "sensitivity": sensitivity,
            "known_by": {random.choice(npcs): "direct"},
        }

    def event(id):
        witnesses = random.choice([None, [random.choice(npcs)]])
        made = {"id": id, "at": "day 1 09:00", "kind": "odd", "place": random.choice(places)}
        return made | {"when": condition(), "witnesses": witnesses, "then": effect()}

    return {
        "start": "day 1 08:00",
        "tick": "1h",
        "rules": {"talk_chance": 1},
        "access_tiers": ["key"],
        "places": {"inn": {}, "den": {"hidden": True}, "vault": {"access": "key"}},
        "npcs": {id: {"schedule": "inn", "player": id == "you"} for id in (*npcs, "you")},
        "claim_kinds": {"odd": {"text": "Something odd", "sensitivity": "gated"}},
        "facts": {id: fact() for id in facts},
        "lines": {id: line() for id in lines},
        "documents": {
            id: {
                "place": random.choice(places),
                "when": condition(),
                "grants": random.choice(claims),
            }
            for id in papers
        },
        "events": [event(id) for id in events],
        "reactions": {
            f"r{n}": {"to": random.choice(facts), "who": random.choice(npcs), "text": "Oh"}
            for n in range(3)
        },
    }


def play_at_random(world, random):
    """Each round tries most of what there is to do, in any order."""
    do, npcs = world.do, ["ada", "ben", "cy"]
    for _ in range(3):
        held = [own.claim for own in world.beliefs("you") if "/" not in own.claim]
        moves = [(do.talk, npc) for npc in npcs * 2]
        moves += [(do.ask, npc, random.choice(held or npcs)) for npc in npcs]
        moves += [(do.confront, random.choice(npcs), claim) for claim in held]
        moves += [(do.show, random.choice(npcs), id) for id in world.scene().examined]
        moves = random.sample(moves, len(moves))
        for place in ("den", "vault", "inn"):
            moves += [(do.move, "you", place), (do.examine,)]
        for verb, *arguments in moves:
            with suppress(kgsim.InputError):
                verb(*arguments)
        world.step(log=False)


def test_nothing_that_a_random_player_reaches_is_called_dead(db):
    called_dead = reached = 0
    for number in range(7):
        content = generated(number)
        if not kgsim.check(content).passed:
            continue
        world = db.init(content, name=unique_name(), seed=number)
        play_at_random(world, Random(number))
        rows = db._store.ask("queries/came_up", scopes=[world._stored.scope])
        came_up, warned = (
            {row["id"] for row in rows if re.fullmatch(r"[lder]\d", row["id"])},
            dead(content),
        )
        assert not came_up & warned.keys(), number
        called_dead, reached = called_dead + len(warned), reached + len(came_up)
    assert min(called_dead, reached) > 15
