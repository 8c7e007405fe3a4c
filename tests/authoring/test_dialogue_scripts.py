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
