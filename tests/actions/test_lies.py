"""Lying lines and cover stories, and the boundary of what an NPC can tell."""

from tests.telling import belief, said, steal, tell

YOU = "you: {name: You, player: true, schedule: inn}"


def test_a_lie_spreads_three_hops_and_is_traced_to_the_liar(village):
    world = village()
    steal(world, "ada")
    tell(world, "ada", "ben", thief="wren")
    for speaker, listener in (("ben", "cole"), ("cole", "dora")):
        world.do.converse(speaker, listener)
    why = world.why("dora", "theft")
    assert [(link.holder, link.source, link.changed) for link in why.chain] == [
        ("ada", "lie", "thief"),
        *((holder, "told", None) for holder in ("ben", "cole", "dora")),
    ]
    assert world.rumor(why.event).text == "Ada lied to Ben about theft"
    assert (why.belief.slots["thief"], belief(world, "ada").slots["thief"]) == ("wren", "rook")


def test_a_lying_line_needs_no_belief_and_never_takes_in_the_liar(village):
    world = village(f"""
        npcs: {{{YOU}}}
        facts: {{ghost: {{text: The mill is haunted, untrue: true}}}}
        events:
          {{id: theft, at: day 1, kind: theft, place: mill, slots: {{thief: rook, item: wine}}}}
        lines:
          boo: {{text: Boo, lie: true, grants: {{ghost: , theft: {{slots: {{thief: wren}}}}}}}}
    """)
    world.do.talk("ada")
    assert belief(world, "you").slots == {"thief": "wren", "item": "wine"}
    why = world.why("you", "ghost")
    assert (why.untrue, why.chain[0].holder, why.chain[0].source) == (True, "ada", "lie")
    assert world.beliefs("ada") == []
    tell(world, "you", "ada", "ghost")
    assert (belief(world, "ada", "ghost").confidence, world.beliefs("ada", as_known=True)) == (
        0,
        [],
    )


def test_a_cover_story_is_told_in_place_of_the_belief(village):
    world = village(f"""
        rules: {{disclosure_chance: 0}}
        npcs:
          {YOU}
          ada: {{cover_story: {{theft: {{slots: {{thief: wren}}}}, debt: thriving}}}}
        facts:
          debt: {{text: In debt, sensitivity: gated, known_by: {{ada: direct}}}}
          thriving: {{text: Trade is good, untrue: true}}
        events:
          - {{id: theft, at: day 1 09:00, kind: theft, place: inn, witnesses: ada,
             slots: {{thief: ada}}}}
        lines: {{confess: {{cue: talk, text: It was me, grants: debt}}}}
    """)
    world.step()
    for _ in range(2):
        world.do.converse("ada", "ben")
    assert {b.text for b in world.beliefs("ben")} == {"Wren stole something", "Trade is good"}
    assert [link.source for link in world.why("ben", "theft").chain] == ["lie", "told"]
    assert belief(world, "ada").slots["thief"] == "ada"
    assert said(world.do.ask("ada", "debt")) == ["Trade is good."]
    world.do.talk("ada")
    assert world.why("you", "debt").chain[0].source == "background"


def test_what_an_npc_has_not_perceived_changes_nothing_that_it_says_or_does(village):
    def life(true_thief, secret):
        world = village(f"""
            rules: {{talk_chance: 0.7, mutation_chance: 0.4, overhear_chance: 0.3}}
            npcs: {{{YOU}, wren: {{knows: {{hoard: {secret}}}}}}}
            facts: {{hoard: Wren has gold}}
            groups: {{all: {{members: [ben, cole, dora, eli, fay, you, wren], trust: 40}}}}
            lines: {{news: {{text: Well, grants: hoard}}}}
        """)
        steal(world, "ada", thief=true_thief)
        tell(world, "ada", "ben", thief="wren")
        world.do.move("ada", "hut")
        reports = [world.step(3), world.do.ask("ben", "theft"), world.do.talk("ben"), world.step(3)]
        log = [e for report in reports for e in report.log if e.place == "inn"]
        return log, world.beliefs("ben", as_known=True), world.lines("ben")

    honest, lied_to = life("wren", "suspects"), life("rook", "direct")
    assert honest == lied_to
    assert {"told", "said", "overheard"} <= {entry.kind for entry in honest[0]}
