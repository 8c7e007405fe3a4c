from tests.telling import belief, is_near, parlours, steal, told

YOU = "npcs: {you: {name: You, player: true, schedule: inn}, ada: {trusts: {ben: 70, cole: 70}}}"


def test_one_bystander_overhears_at_the_rules_rate(over_seeds):
    crowd = {f"{who}-{n}": {"schedule": f"room-{n}"} for n in range(100) for who in ("cat", "dog")}
    world = parlours(100, {}, {}, others=crowd, overhear_chance=0.3)
    worlds, log = over_seeds(world, seeds=4, ticks=1)
    overheard = [entry for entry in log if entry.kind == "overheard"]
    assert is_near(len(overheard), sum(entry.kind == "told" for entry in log), 0.3)
    assert {entry.npc.split("-")[0] for entry in overheard} == {"listener", "cat", "dog"}
    assert all(entry.npc not in (entry.told_by, entry.said_to) for entry in overheard)
    held = [h for h in worlds[0].rumor("news-0").holders if h.source == "overheard"]
    assert {holder.grade for holder in held} == {"suspects"}


def test_a_player_always_overhears_with_words_missing(village):
    world = village(YOU)
    steal(world, "ada")
    (heard,) = [e for e in world.do.converse("ada", "ben").log if e.kind == "overheard"]
    assert (heard.npc, heard.said_to, heard.text.count("...")) == ("you", "ben", 1)
    assert world.log(limit=1) == [heard]
    mine = belief(world, "you")
    assert (mine.grade, mine.source) == ("suspects", "overheard")
    assert mine.confidence < belief(world, "ben").confidence
    assert told(world.do.converse("ada", "you")) == {"theft"}
    assert (belief(world, "you").grade, belief(world, "you").source) == ("knows_of", "told")


def test_secrets_reach_only_a_player_who_is_listening(village):
    world = village(f"""
        {YOU}
        rules: {{overhear_chance: 1}}
        facts: {{plot: {{text: A plot, sensitivity: secret, known_by: {{ada: direct}}}}}}
    """)
    world.do.listen()
    world.do.move("you", "mill")
    world.do.move("you", "inn")
    assert world.do.converse("ada", "ben").overhearings == 0
    world.do.listen()
    assert world.do.converse("ada", "cole").overhearings == 1
    assert belief(world, "you", "plot").grade == "knows_of"
