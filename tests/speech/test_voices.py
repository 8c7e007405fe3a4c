"""Who says what in which words, through the real tick."""

import re
from random import Random

import pytest

import kgsim
from tests.conftest import unique_name
from tests.playing import VILLAGE, act_at_random
from tests.telling import said, steal, tellings, told

PLAYER = "npcs: {you: {name: You, player: true, schedule: inn}}\nrules: {disclosure_chance: 0}\n"


@pytest.fixture
def town(village):
    return lambda text="", seed=0: village(text, seed, over=PLAYER, varied=True)


def answer(world, npc, topic="theft"):
    return " ".join(said(world.do.ask(npc, topic)))


def test_the_most_particular_voice_wins_also_after_an_addition_and_a_patch(db):
    def voice(word):
        return {"phrases": {"no_answer": word}}

    both = {"traits": "gruff", "archetype": "dull"}
    npcs = {
        "ada": both | voice("ada"),
        "ben": both,
        "cy": both,
        "di": both,
        "ed": {"traits": "gruff"},
    }
    npcs |= {"fay": {}, "you": {"player": True}}
    content = voice("world") | {
        "places": {"inn": {}},
        "npcs": {id: npc | {"schedule": "inn"} for id, npc in npcs.items()},
        "traits": {"gruff": voice("trait")},
        "archetypes": {"dull": voice("archetype")},
        "groups": {
            "a": {"members": ["ada", "ben", "cy"]} | voice("large"),
            "b": {"members": ["ada", "ben"]} | voice("small"),
        },
    }
    world = db.init(content, name=unique_name())
    heard = [answer(world, id, "inn") for id in [*npcs][:-1]]
    assert heard == ["ada", "small", "large", "archetype", "trait", "world"]
    world.do.add({"npcs": {"gus": {"schedule": "inn", "traits": "gruff"}}})
    assert answer(world, "gus", "inn") == "trait"
    world.patch(content | {"traits": {"gruff": voice("new")}})
    assert answer(db.open(world.name), "ed", "inn") == "new"
    assert [e.text for e in world.log(kinds="said")] == [*heard, "trait", "new"]


def test_a_speaker_uses_every_variant_before_one_comes_again_and_echoes_nobody(town):
    world = town("phrases: {no_answer: [A, B, C, D]}")
    heard = [answer(world, "ada", "mill") for _ in range(8)]
    assert sorted(heard[:4]) == sorted(heard[4:]) == [*"ABCD"] and heard[3] != heard[4]
    assert sorted(answer(world, npc, "mill") for npc in ("ben", "cole", "dora", "eli")) == [*"ABCD"]


def test_a_speaker_goes_through_their_variants_whoever_listens(town):
    players = {f"p{n}": {"player": True, "schedule": "inn"} for n in range(6)}
    world = town(f"phrases: {{nothing_to_say: [A, B, C, D, E, F]}}\nnpcs: {players}")
    assert sorted(said(world.do.talk("ada", player=id))[0] for id in players) == [*"ABCDEF"]


def test_a_rewind_takes_back_which_variants_were_used(db):
    world = db.init(
        {
            "places": {"inn": {}},
            "npcs": {"ada": {"schedule": "inn"}, "you": {"schedule": "inn", "player": True}},
        },
        name=unique_name(),
    )
    world.do.talk("ada")
    cursor, digest = world.status().cursor, world.digest()
    first = [said(world.do.talk("ada")) for _ in range(3)]
    world = world.rewind(cursor)
    assert world.digest() == digest and [said(world.do.talk("ada")) for _ in range(3)] == first


def test_people_speak_of_a_death_as_they_feel_it(town):
    world = town("""
        phrases: {answer: plain, answer.grief: grief, answer.fear: fear, answer.relish: relish, answer.cold: cold}
        rules: {public_trust: -100}
        npcs:
          ada: {trusts: {wren: {trust: 60, basis: kin}}}
          ben: {trusts: {rook: {fear: 60}}}
          cole: {trusts: {wren: -60}}
          dora: {trusts: {you: -40}}
    """)
    world.do.event(
        "death",
        id="end",
        place="mill",
        slots={"victim": "wren", "perpetrator": "rook"},
        witnesses=[],
    )
    people = ["ada", "ben", "cole", "dora", "eli"]
    for npc in people:
        world.do.witness(npc, "end", slots={} if npc == "ben" else {"perpetrator": "unknown"})
    assert [answer(world, npc, "end") for npc in people] == [
        "grief",
        "fear",
        "relish",
        "cold",
        "plain",
    ]


def test_the_dead_are_in_the_past_only_for_those_who_know(town):
    world = town("""
        phrases: {answer: "{claim}.", disclosure: "{claim}."}
        facts:
          job: {text: Wren is the miller, about: wren, known_by: {ada: direct, ben: direct}}
          debt: {text: Wren owes money, past: Wren owed money, about: wren, known_by: {ada: direct}}
    """)
    world.do.event("death", place="mill", slots={"victim": "wren"}, witnesses=["ada"])
    assert [answer(world, npc, "job") for npc in ("ada", "ben")] == [
        "Wren was the miller.",
        "Wren is the miller.",
    ]
    assert answer(world, "ada", "debt") == "Wren owed money."
    assert (
        world.view().notes[0].text
        == 'Ada told me, "Wren is the miller."'
        != world.view("ada").notes[0].text
    )


def test_a_reply_remembers_the_conversation(town):
    world = town("""
        phrases: {again: "Again, {claim}.", told_already: Said., unaware: News.}
        lines: {hint: {speaker: ben, about: theft, text: Ask about the flour.}}
        events: {id: theft, at: day 1 07:00, kind: theft, place: inn, witnesses: [ada, you], slots: {thief: rook, item: flour}}
    """)
    assert (
        "Again" not in answer(world, "ada") and answer(world, "ada") == "Again, Rook stole flour."
    )
    assert answer(world, "ben") == "Ask about the flour."
    assert [said(world.do.confront(npc, "theft")) for npc in ("ben", "cole")] == [
        ["Said."],
        ["News."],
    ]


def test_a_story_is_volunteered_once_in_its_tellers_manner(village):
    world = village("""
        rules: {disclosure_chance: 1, disclosure_per_claim: 1m}
        npcs: {you: {name: You, player: true, schedule: hut}, rook: {knows: {a: direct, b: direct}}}
        facts: {a: The mill is for sale, b: Wolves took a sheep}
        lines: {tattle: {cue: unprompted, text: "Don't say I said so, but {claim}!"}}
    """)
    assert sorted(e.text for e in world.step(12).log if e.kind == "volunteered") == [
        "Don't say I said so, but Wolves took a sheep!",
        "Don't say I said so, but the mill is for sale!",
    ]


def test_a_line_holds_the_claim_that_it_grants_or_is_about(town):
    world = town("""
        events: {id: theft, at: day 1 07:00, kind: theft, place: inn, witnesses: [ada, ben], slots: {thief: rook, item: flour}}
        lines:
          fib: {speaker: ada, text: "I swear {claim}.", grants: {theft: {slots: {thief: wren}}}}
          chat: {speaker: [ben, cole], about: theft, text: "Alas, {claim}."}
    """)
    assert answer(world, "ada") == "I swear Wren stole flour."
    report = world.do.talk("ben")
    assert (said(report), told(report)) == (["Alas, Rook stole flour."], {"theft"})
    assert "Alas" not in said(world.do.talk("cole"))[0]
    (note,) = world.view().notes
    assert [account.words for account in note.accounts] == [
        "I swear Wren stole flour.",
        "Alas, Rook stole flour.",
    ]


def test_a_telling_has_a_bark_and_an_announcement_has_just_one(town):
    world = town('npcs: {ada: {phrases: {bark: "Psst, {claim}."}}}')
    steal(world, "ada", thief="ben")
    report = world.do.announce("ada", "theft")
    assert len(tellings(report.log)) == 6
    assert [e.bark for e in report.log if e.bark] == ["Psst, Ben stole flour."]
    assert [e.bark for e in world.log() if e.bark] == ["Psst, Ben stole flour."]
    assert tellings(world.do.tell("ada", "ben", "theft").log)[0].bark == "Psst, you stole flour."


def test_those_present_take_an_accusation_each_in_their_own_way(town):
    world = town("""
        phrases: {onlooker: Oh., onlooker.warm: "Not {accused}!", onlooker.cold: I knew it., denial: No.}
        npcs: {ben: {trusts: {ada: 80}}, cole: {trusts: {ada: -50}}, fay: {visible: false}, eli: {visible: false}}
    """)
    steal(world, "you", thief="ada")
    replies = {e.told_by: e.text for e in world.do.accuse("ada", "theft").log if e.kind == "said"}
    assert replies == {"ada": "No.", "ben": "Not Ada!", "cole": "I knew it.", "dora": "Oh."}


def test_a_deed_says_what_it_was_about_unless_that_is_a_secret(town):
    world = town("""
        npcs: {ada: {gender: female}, ben: {gender: male}}
        events: {id: hushed, at: day 1 07:00, kind: theft, place: inn, witnesses: ada, sensitivity: secret, slots: {thief: ben}}
        claim_kinds:
          blow: {text: "{by} struck {whom}", charge: "striking {whom.object}", culprit: by, slots: {by: npc, whom: npc}}
    """)
    world.do.event("blow", id="blow", place="inn", slots={"by": "ben", "whom": "ada"})
    steal(world, "ada", thief="ben")
    reports = (world.do.accuse("ben", claim, by="ada") for claim in ("blow", "theft", "hushed"))
    assert [next(e.text for e in report.log if e.kind == "event") for report in reports] == [
        "Ada accused Ben of striking her",
        "Ada accused Ben, saying that he stole flour",
        "Ada accused Ben",
    ]


def test_no_story_is_garbled_into_a_hidden_place(over_seeds):
    content = {
        "tick": "1h",
        "rules": {"talk_chance": 1, "mutation_chance": 1},
        "places": {"inn": {"adjacent": ["mill", "den"]}, "mill": {}, "den": {"hidden": True}},
        "npcs": {f"npc-{n}": {"schedule": "inn"} for n in range(12)},
        "claim_kinds": {"fire": {"text": "{place} burnt", "slots": {"place": "place"}}},
        "events": {
            "id": "fire",
            "at": "day 1",
            "kind": "fire",
            "place": "inn",
            "witnesses": "npc-0",
        },
    }
    _, log = over_seeds(content, 2, 8)
    assert {entry.slots["place"] for entry in tellings(log)} == {"inn", "mill"}


def test_a_concealment_is_not_announced_and_a_deal_can_be_answered(cli, write, monkeypatch):
    source = write("""
        start: day 1 08:00
        places: {inn: the inn}
        npcs:
          you: {name: You, player: true, schedule: inn}
          ada: {name: Ada, gender: female, schedule: inn, trusts: {you: {fear: 60}}, knows: {s: direct}}
        facts: {s: {text: Ada has a secret, sensitivity: secret, about: ada}}
    """)
    shown = played(
        cli, monkeypatch, "threaten ada\nthreaten ada\nwait 12h\nrefuse\nrefuse ada", source
    )
    assert "Ada accused you of threatening her." in shown and "kept something" not in shown
    assert "You turned down Ada's deal." in shown and "Ada has offered you no deal." in shown
    assert "deed.conceal" in [rumor["kind"] for rumor in cli("rumors", "--json")]


def played(cli, monkeypatch, commands, *arguments):
    from io import StringIO

    monkeypatch.setattr("sys.stdin", StringIO(commands))
    return cli("play", *arguments, "--world", unique_name())


def outside_the_catalogue(text):
    """The letters that no pair of brackets holds."""
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return re.findall(r"[^\W\d]+", text)


TOUR = """\
help
wait until 08:40
go dining
talk gosse
ask holt about himself
ask cora about edmund
ask nobody about it
ask holt about zzz
flurb
go study
examine
take body
take diary
inventory
map
wait 99w
go dining
show diary to holt
confront lacey with 1
tell everyone about 1
threaten julian
accuse julian
accept julian
listen
wait 20m
notebook
notebook 1
truth
give up
"""


def test_nothing_in_play_goes_round_the_catalogue(cli, monkeypatch):
    shown = played(cli, monkeypatch, TOUR, "manor", "--seed", 2, "--lang", "pseudo")
    assert shown.count("⟦") > 300 and outside_the_catalogue(re.sub(r"(?m)^> .*", "", shown)) == []


@pytest.mark.parametrize(
    ("lang", "commands", "words"),
    [
        ("de", "frage ada nach sich selbst\nwarte eine Stunde\nhilf ben\ngehe zur mill\nnotizbuch", "Sie haben Ben geholfen."),
        ("fr", "interroger ada sur ben\nattendre jusqu\u2019à 8h30\naider ben\naller au mill\ncarnet", "Vous avez aidé Ben."),
    ],
)  # fmt: skip
def test_play_has_its_commands_in_each_language(cli, town, monkeypatch, lang, commands, words):
    from io import StringIO

    world = town()
    monkeypatch.setattr("sys.stdin", StringIO(commands))
    assert words in cli("play", "--world", world.name, "--lang", lang)
    assert [e.text for e in world.log(kinds="action")][1:] == [
        "Had You help Ben",
        "Moved You to The Mill",
    ]
    assert world.status().time == 10 * 3600


def texts_of(world):
    view = world.view("you", after=world.changes(limit=0).cursor, to="ada")
    yield from (one.text for one in (*view.happened, *view.notes, *view.asides, *view.says))
    yield from (one.text for note in view.notes for one in note.accounts)
    yield from (*view.names.values(), *(one.name for one in (*view.people, *view.things)))
    yield from (claim.wording for claim in world.snapshot("ada", to="you").claims.values())
    yield from (entry.bark for entry in world.log() if entry.bark)
    yield re.sub(r"r[0-9a-f]{9}", "", world.prompt("ada", to="you"))


def test_under_the_random_player_the_language_changes_only_the_words(db):
    worlds = [db.init(VILLAGE, name=unique_name(), seed=3) for _ in range(2)]
    randoms = [Random(5), Random(5)]
    for lang in ("de", "fr", "pseudo"):
        worlds[1].lang = lang
        for world, random in zip(worlds, randoms, strict=True):
            act_at_random(world, random, 12)
    assert worlds[0].digest() == worlds[1].digest()
    marked = [*texts_of(worlds[1])]
    assert len(marked) > 30 and [text for text in marked if outside_the_catalogue(text)] == []
    assert worlds[0].view("you").moves == worlds[1].view("you").moves


def test_a_language_that_the_world_lacks_is_refused(town):
    world = town()
    with pytest.raises(kgsim.InputError, match="no language 'xx'"):
        world.lang = "xx"
    assert world.lang is None


def test_a_name_cannot_become_a_gap_through_a_role(db):
    world = db.init(
        {
            "places": {"inn": {}},
            "npcs": {
                "you": {"player": True, "schedule": "inn"},
                "ada": {"name": "{listener}'{", "gender": "female", "schedule": "inn"},
            },
            "templates": {"plot": {"roles": {"one": {"candidates": "ada"}}}},
            "lines": {"a": "Ask {plot.one} for {plot.one.their} key."},
        },
        name=unique_name(),
    )
    assert said(world.do.talk("ada")) == ["Ask {listener}'{ for my key."]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('phrases: {answer: "{claim"}', "that no } closes"),
        ("phrases: {answer: []}", "at least one text"),
        ('phrases: {no_answer: ["", x]}', "is empty"),
        ("phrases: {answer: Oh}", "has no {claim}"),
        ("phrases: {name.bob: Dad}", "no person or place 'bob'"),
        ("phrases: {bark.grief: x}", "no phrase"),
        ('facts: {a: "{ada.sujet} dort"}', "no form 'sujet'"),
        ('facts: {a: "{Ada} sleeps"}', "printed as it stands"),
        ('lines: {a: "{ada.gender, select, femme {Elle} other {Il}}"}', "no gender 'femme'"),
        ('phrases: {answer: "{clam}"}', "Did you mean 'claim'"),
        ("phrases: {anser: x}", "Did you mean 'answer'"),
        ('phrases: {answer.greif: "x"}', "Did you mean 'grief'"),
        ('lines: {a: "{listener.gender, select, male {sir}}"}', "must have 'other'"),
        ('lines: {a: "{listener.objet}"}', "Did you mean 'object'"),
        ("language: German", "not the code of a language"),
        ("facts: {a: {text: Ada sells cats, about: ada}}", "with their own name"),
        ("language: ja", "stay English"),
    ],
)
def test_check_says_what_is_wrong_with_a_text_and_where(write, text, problem):
    found = kgsim.check(
        write("places: {inn: {}}\nnpcs: {ada: {name: Ada, schedule: inn}}\n" + text)
    )
    assert [one.line for one in (*found.errors, *found.warnings) if problem in str(one)] == [3]


def test_a_story_that_has_changed_back_is_not_volunteered_again(village):
    world = village("""
        rules: {disclosure_chance: 1, disclosure_per_claim: 1m, disclosure_per_npc: 1m}
        npcs: {you: {name: You, player: true, schedule: hut}}
    """)
    steal(world, thief="ada", item="wine")
    heard = []
    for item, learn in (
        ("wine", lambda: world.do.brief("rook", "theft", grade="knows_of")),
        ("silver", lambda: world.do.witness("rook", "theft", slots={"item": "silver"})),
        ("wine", lambda: (world.step(duration="2d"), world.do.witness("rook", "theft"))),
    ):
        learn()
        assert world.why("rook", "theft").belief.slots["item"] == item
        heard += [e.text for e in world.step(2).log if e.kind == "volunteered"]
    assert [text.split()[-1] for text in heard] == ["wine.", "silver."]
