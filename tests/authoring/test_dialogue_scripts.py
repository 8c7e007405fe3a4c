"""`check --script` reads the calls in Ink and Yarn files."""

from pathlib import Path

import pytest

import kgsim

CLIENTS = Path(__file__).parents[2] / "clients"
WORLD = """
places: {inn: {}, mill: {}}
npcs:
  you: {player: true, schedule: inn}
  ada: {schedule: inn, knows: {debt: direct, vault: direct}}
  ben: {schedule: inn}
facts:
  debt: The mill is in debt
  vault: {text: The vault is open, sensitivity: gated}
  lost: Nobody knows this
events:
  - {id: purse, at: day 1 09:00, kind: crime, place: inn, slots: {perpetrator: ben}}
  - {id: unseen, at: day 1 09:00, kind: crime, place: mill, slots: {perpetrator: ben}}
"""


@pytest.fixture
def problems(write):
    def check(name, text, world=WORLD):
        path = write(text, name)
        found = kgsim.check(write(world), scripts=[path])
        own = [p for p in (*found.errors, *found.warnings) if p.file == str(path)]
        assert set(found.errors) <= set(own) and found.passed == (not found.errors)
        return [f"{p.line}:{p.column} {p.message} {p.fix}".strip() for p in own]

    return check


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ('knows("dept")', "There is no claim 'dept'. Did you mean 'debt'?"),
        ('name_of(told_by("zzz"))', "declare it in a comment: // kgsim event zzz KIND"),
        ('believes("purse", "thief", "ben")', "There is no slot of 'purse' named 'thief'."),
        ('believes("purse", "perpetrator", "Benn")', "no person 'Benn'. Did you mean 'ben'?"),
        ('knows("ada", "debt")', "Expected knows(claim)."),
        ("knows(\N{LEFT DOUBLE QUOTATION MARK}debt\N{RIGHT DOUBLE QUOTATION MARK})", "straight"),
        ('stance() == "loyl"', "There is no breakpoint 'loyl'."),
        ('told_by("debt") != "eve"', "There is no person 'eve'."),
        ('taken_for() == "hod"', "There is no person 'hod'."),
        ('deed_kind(worst_deed()) == "crim"', "no claim kind 'crim'. Did you mean 'crime'?"),
        ('knows("lost")', "Nobody could ever know 'lost'."),
        ('wording ("unseen")', "Nobody could ever know 'unseen'."),
        ('listener_knows("vault")', "The player could never know 'vault'."),
        ('would_tell("vault")', "tell 'vault' if asked, because it is gated"),
    ],
)
def test_each_fault_is_named_in_both_languages(problems, call, expected):
    (in_ink,) = problems("talk.ink", f"Hello.\n* {{{call}}} Tell me.")
    (in_yarn,) = problems("talk.yarn", f"title: A\n---\n<<if {call}>>\n<<endif>>\n===")
    assert in_ink.startswith("2:") and expected in in_ink
    assert in_yarn.startswith("3:") and expected in in_yarn


def test_a_persona_can_be_named_and_a_pardon_is_by_a_person_or_a_group(problems):
    world = WORLD + "personas: {hood: the hooded man}\nfactions: {watch: [ben]}"
    ink = """
        {taken_for() == "hood"} {taken_for() == "unknown"} {told_by("debt") == "hood"}
        {name_of("hood")} {believes("purse", "perpetrator", "hood")}
        ~ pardon(worst_deed(), "watch")
        ~ pardon("purse", "ada")
        ~ pardon("purse", "")
        ~ pardon("purse", "wach")"""
    yarn = """title: A
---
<<pardon {worst_deed()} watch>>
<<pardon {worst_deed()} "">>
<<pardon {worst_deed()} wach>>
==="""
    for name, text in (("fine.ink", ink), ("fine.yarn", yarn)):
        (problem,) = problems(name, text, world)
        assert problem.endswith("There is no person or group 'wach'. Did you mean 'watch'?")


def test_a_script_and_a_line_can_speak_of_where_a_thing_is(problems, write):
    world = WORLD + "documents: {key: {place: inn, owner: ada}}\n"
    world += "lines: {hint: {speaker: ada, text: It is here., grants: where.key}}"
    ink = '{believes("where.key", "place", "inn")} {believes("where.key", "place", "in")}'
    (problem,) = problems("talk.ink", ink, world)
    assert "There is no place 'in'" in problem
    assert not [one for one in kgsim.check(write(world)).warnings if "where.key" in one.message]


def test_prose_comments_and_computed_arguments_are_no_calls(problems):
    ink = """
        VAR topic = "debt"
        Who knows("nothing"), and who will tell("nobody")?  // {knows("a")}
        /* {knows("b")}
           ~ tell("c") */
        {knows(topic): I trust (mostly) nobody. | \\{knows}}
        {knows("{topic}")} {knows("accuse/ada/t3")} {believes("purse", "perpetrator", "unknown")}
        === function knows(claim) ===
        ~ return false
    """
    yarn = 'title: A\n---\nAda: Who knows("x")? // <<tell y>>\n<<tell {$topic}>>\n<<telly z>>\n==='
    assert problems("a.ink", ink) == problems("a.yarn", yarn) == []


@pytest.mark.parametrize(
    ("name", "line", "expected"),
    [
        ("a.yarn", '<<tell("debt")>>', "Write it as <<tell CLAIM>>."),
        ("a.yarn", '<<tell ("debt")>>', "Write it as <<tell CLAIM>>."),
        ("a.yarn", "<<knows debt>>", "Write it as knows(CLAIM)"),
        ("a.yarn", "<<tel debt>>", "Did you mean 'tell'?"),
        ("a.yarn", "<<Tell {$topic}>>", "Did you mean 'tell'?"),
        ("a.yarn", '<<if would_tel("debt")>>', "Did you mean 'would_tell'?"),
        ("a.yarn", "<<if knows(debt)>>", 'Write "debt", in quotes.'),
        ("a.ink", '{wouldTell("debt")}', "Did you mean 'would_tell'?"),
        ("a.ink", "{trsut() > 3: Yes}", "Did you mean 'trust'?"),
        ("a.ink", '~ haer("debt")', "Did you mean 'hear'?"),
        ("a.ink", "{knows(debt)}", 'Write "debt", in quotes.'),
        ("a.ink", 'tell("debt")', "Put ~ before it."),
        ("a.ink", "#NPC: adda", "Write it as npc: ID"),
        ("a.ink", "# npc ada", "Write it as npc: ID"),
        ("a.yarn", "===\nNPC: ada\n---", "Write it as npc: ID"),
    ],
)
def test_a_near_miss_is_a_warning(write, name, line, expected):
    script = write(f"title: A\n---\n{line}\n===" if name == "a.yarn" else line, name)
    found = kgsim.check(write(WORLD), scripts=script)
    (warning,) = (own for own in found.warnings if own.file == str(script))
    assert found.passed and expected in warning.fix


def test_a_scripts_own_names_are_no_near_misses(problems):
    ink = """
        EXTERNAL trusty()
        CONST DEBT = "debt"
        ~ temp topic = DEBT
        {trusty()} {known(DEBT)} {knows(topic)} {RANDOM(1, 2)}
        {trust() > 3: I know (a little) of it.}
        === function known(ref which) ===
        ~ return knows(which)
    """
    yarn = """
        title: A
        ---
        NPC: Hello.
        <<sell debt>>
        <<heal 5>>
        <<trust ada 5>>
        <<if visited("A") and knows($topic)>>
        ===
    """
    assert problems("a.ink", ink) == problems("a.yarn", yarn) == []


def test_too_few_arguments_are_named(problems):
    assert problems("a.yarn", "title: A\n---\n<<tell>>\n===") == [
        "3:3 Expected tell(claim). Give the claim."
    ]


def test_a_scripts_problems_are_counted_under_its_own_name(offline, write):
    script = write('{knows("a")} {knows("b")} {trsut()}', "a.ink")
    printed = "".join(offline("check", "village", "--script", script, status=1).split())
    assert printed.endswith(f"village:noproblems.{script}:2errorsand1warning.")


def test_a_speaker_holds_for_a_knot_or_a_node(problems):
    ink = """
        # npc: ben
        === first ===
        # npc: ada
        {knows("vault"): Yes}
        === second ===
        { - trust() > 3: Well
          - knows("vault"): Yes }
        ~ leverage("hug")
        # npc: adda
    """
    assert [found.split(".")[0] for found in problems("a.ink", ink)] == [
        "8:12 There is no kind of leverage 'hug'",
        "9:8 There is no person 'adda'",
        "7:11 'ben' could never know 'vault'",
    ]
    yarn = """
        title: A
        npc: ben
        when: knows("vault")
        ---
        <<tell "dept">>
        ===
        title: B
        ---
        {knows("vault")}
        ===
    """
    assert [found[:4] for found in problems("a.yarn", yarn)] == ["5:8 ", "3:13"]


def test_what_the_scripts_pass_on_can_be_known(problems):
    ink = '# npc: ada\n~ tell("vault")\n== b\n# npc: ben\n~ hear("vault")\n{knows("vault")}'
    assert problems("a.ink", ink) == []
    assert len(problems("a.ink", ink.replace("ada", "ben"))) == 3


def test_an_event_that_the_game_makes_is_declared(problems):
    calls = '{knows("ring")} {believes("ring", "perp", "ben")}'
    assert problems("a.ink", f"// kgsim event ring crime\n{calls}") == [
        "2:35 There is no slot of 'ring' named 'perp'. Did you mean 'perpetrator'?"
    ]
    assert "no claim kind 'crim'" in problems("a.ink", f"// kgsim event ring crim\n{calls}")[0]
    assert "its id and its kind" in problems("a.ink", "// kgsim event ring")[0]


def test_something_that_only_some_seeds_allow_is_no_fault(problems):
    world = WORLD.replace(", vault: direct", "").replace(
        "gated}", "gated, known_by: {keeper: direct}}"
    )
    world += "pools: {keeper: {candidates: [ada, ben]}}"
    assert problems("a.ink", '# npc: ben\n{knows("vault")}', world) == []


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_a_script_may_be_saved_as_windows_saves_it(write, tmp_path, encoding, newline):
    (path := tmp_path / "A.INK").write_text(
        '# npc: ben\n{knows("dept")}', encoding, newline=newline
    )
    (error,) = kgsim.check(write(WORLD), scripts=tmp_path).errors
    assert (error.file, error.line, error.column) == (str(path), 2, 8)


def test_the_examples_are_clean_and_a_wrong_file_is_refused(offline):
    folders = [word for name in ("ink", "yarn") for word in ("--script", CLIENTS / name)]
    assert offline("check", "village", "--strict", *folders) == "village: no problems.\n"
    assert "innkeeper.ink:7:8" in offline("check", "mall", *folders, status=1)
    refusal = offline("check", "village", "--script", CLIENTS / "package.json", status=2)
    assert "is not an .ink or .yarn file" in " ".join(refusal.split())


def in_a_node(name, text):
    return f"title: A\n---\n{text}\n===" if name.endswith(".yarn") else text


KNOT = "\n=== talk(topic)\n{topic}\n-> END"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ink", '* [Go on] -> talk(wording("dept"))' + KNOT),
        ("a.ink", 'So. -> talk(knows("dept")) -> END' + KNOT),
        ("a.ink", '<- talk(knows("dept"))' + KNOT),
        ("a.ink", '- - (again) ~ hear("dept")'),
        ("a.ink", '* (asked)\n  {trust() > 1}\n  {not knows("dept")} Well?'),
        ("a.ink", '+ So[ {wording("dept")}?] it is.'),
        ("a.ink", '~ temp said = "Hm: {wording("dept")}"'),
        ("a.ink", '{&One|{trust() > 1: {wording("dept")}}}'),
        ("a.ink", '{ shuffle:\n- One\n- ~ tell("dept")\n}'),
        ("a.ink", 'Hello # mood: {knows("dept")}'),
        ("a.ink", '{ stance():\n- "hostil": Go.\n}'),
        ("a.ink", '{ told_by("debt"):\n- "ada": Her.\n- "benn": Him.\n}'),
        ("a.ink", '{trust() > 1 and "hostil" != (stance()): Stay.}'),
        ("a.ink", '{knows(TOPIC)} {wording(TOPIC)}\nCONST TOPIC = "dept"'),
        ("a.ink", 'CONST FOE = "hostil"\n{stance() == FOE: Go.}'),
        ("a.ink", '{kgsim_knows("dept")}'),
        ("a.ink", '~ temp topic = "dept"\n{knows(topic)}'),
        ("a.ink", '~ temp mood = stance()\n{mood == "hostil": Go.}'),
        ("a.ink", '-> ask("dept")\n=== ask(topic)\n{knows(topic)}'),
        ("a.yarn", '<<if "hostil" is stance()>>\n<<endif>>'),
        ("a.yarn", '<<set $link to "a://" + wording("dept")>>'),
        ("a.yarn", 'Ada: This\\//that {wording("dept")} #line:1'),
        ("a.yarn", '=> Well. <<once if knows("dept")>>'),
        ("a.yarn", '<<jump {told_by("dept")}>>'),
        ("a.yarn", '<<tell {"dept"}>>'),
        ("a.yarn", '<<enum T>>\n<<case Debt = "dept">>\n<<endenum>>\n{knows(T.Debt)}'),
        ("a.yarn", '<<declare $topic = "dept" as string>>\n<<tell {$topic}>>'),
    ],
)
def test_a_wrong_id_is_found_wherever_it_is_put(problems, name, text):
    whole = in_a_node(name, text)
    (found,) = problems(name, whole)
    line, column = map(int, found.split()[0].split(":"))
    assert whole.split("\n")[line - 1][column - 1 :].startswith(('"dept"', '"hostil"', '"benn"'))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ink", "{trust() > 3:\n  You have my trust(for now).\n- else:\n  Who knows(not I)?\n}"),
        ("a.ink", "{trust() > 3: You have my trust(for now).|Who knows(not I)?}"),
        ("a.ink", "{My stance(such as it is)|Time will tell(or not)}"),
        ("a.ink", "{stopping:\n- trust(me): I mean it.\n- No.\n}"),
        ("a.ink", "* Who knows(really)? [I hear(d) it] -> END"),
        ("a.ink", '~ temp said = "in trust(of old)"'),
        ("a.ink", "Note: ~ tell(all) # stance(wide)"),
        ("a.ink", 'TODO: {knows("later")}'),
        ("a.ink", 'VAR topic = "none"\n~ topic = "debt"\n{topic != "none": {wording(topic)}}'),
        ("a.ink", '# npc: {told_by("debt")}\n{knows("debt")}'),
        ("a.ink", '* [Ask {wording("debt")}] {tell("debt")}'),
        ("a.ink", "~ trust(2)\n{knows(1, 2)}\n== function knows(a, b)\n== function trust(by)"),
        ("a.ink", "INCLUDE kgsim-prefixed.ink\nEXTERNAL trust(who)\n{trust(1)} {kgsim_trust()}"),
        ("a.yarn", '<<set $said to "who knows(me)">>'),
        ("a.yarn", "<<show You have my trust(for now)>>"),
        ("a.yarn", "-> Who knows(not I)? \\{trust(me)\\} #stance(wide)"),
    ],
)
def test_valid_prose_and_a_storys_own_functions_pass(problems, name, text):
    assert problems(name, in_a_node(name, text)) == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.ink", '* [Say {tell("debt")}]', "1:9 Ink cannot run 'tell' in the text of a choice"),
        ("a.ink", '{!knows("debt"): No.}', "1:2 After {!, Ink prints this as text."),
        ("a.ink", 'Hi.\n{knows("debt": Yes.', "2:1 This is not Ink that kgsim can read"),
        ("a.yarn", '<<if knows("debt>>', "3:1 This is not Yarn that kgsim can read"),
        ("a.ink", "INCLUDE gone.ink", "1:9 There is no file 'gone.ink'"),
        ("a.ink", 'INCLUDE kgsim-prefixed.ink\n{knows("debt")}', "Did you mean 'kgsim_knows'?"),
        ("a.ink", "INCLUDE kgsim.ink\nVAR trust = 3", "2:5 kgsim.ink has a 'trust' too."),
        ("a.ink", '# npc: ada\n{knows("debt")} # npc: ben', "is answered by 'ada'"),
    ],
)
def test_what_would_not_run_as_it_is_written_is_reported(problems, name, text, expected):
    (found,) = problems(name, in_a_node(name, text))
    assert expected in found


@pytest.mark.parametrize("given", ["story/main.ink", "story"])
def test_a_story_is_checked_with_all_that_it_includes(write, tmp_path, given):
    write('INCLUDE parts/one.ink\nCONST TOPIC = "debt"\n== function trust(by)', "story/main.ink")
    write("INCLUDE parts/two.ink\n{knows(TOPIC)} {trust(1)}", "story/parts/one.ink")
    two = write('INCLUDE main.ink\n{knows("dept")}', "story/parts/two.ink")
    found = kgsim.check(write(WORLD), scripts=tmp_path / given)
    own = [p for p in (*found.errors, *found.warnings) if p.file.endswith(".ink")]
    assert [(p.file, p.line, p.column) for p in own] == [(str(two), 2, 8)]


def test_a_divert_to_a_speaker_whom_the_game_cannot_see_is_a_warning(problems, write):
    write('# npc: ben\n== bens\n{knows("debt")}', "ben.ink")
    (found,) = problems("a.ink", "INCLUDE ben.ink\n== adas\n# npc: ada\n-> bens")
    assert found.startswith("4:4 'ada' would go on speaking in 'bens'. Put # npc: ben")


def test_a_tag_in_one_choice_says_nothing_of_the_next(problems):
    ink = '== a\n# npc: ada\n* One\n  # npc: ben\n  {knows("vault")}\n* Two {knows("vault")}'
    assert [found[:4] for found in problems("a.ink", ink)] == ["5:10"]


def test_nesting_without_end_is_refused(write):
    with pytest.raises(kgsim.InputError, match="too deeply"):
        kgsim.check(write(WORLD), scripts=write("{(" * 2000, "a.ink"))
