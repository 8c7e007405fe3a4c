"""Contact files as people have them, and as they get them wrong."""

import gzip
import io
import zipfile

import pytest

import kgsim
from kgsim.authoring.loading import load
from kgsim.authoring.models.rules import Rules
from kgsim.authoring.reading import contact_files
from kgsim.authoring.snapshot import snapshot

PLAIN = b"20 ada ben\n40 ben cole\n"
ROWS = [(20, "ada", "ben"), (40, "ben", "cole")]


def zipped(**members):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writing:
        for name, data in members.items():
            writing.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


@pytest.fixture
def town(tmp_path, write):
    def make(data, more=""):
        (tmp_path / "met.dat").write_bytes(data)
        return write(f"contacts: met.dat\nnpcs: {{ada: , ben: , cole: }}\n{more}")

    return make


LAYOUTS = {
    "spaces": b"  20   ada ben\r\n40 ben  cole",
    "tabs": b"20\tada\tben\n40\tben\tcole\n",
    "commas": b"20, ada, ben\r40,ben,cole\r",
    "semicolons": b'sep=;\n"20,0";"ada";ben\n40,5;ben;cole\n;;\n',
    "header": b"t i j\n" + PLAIN,
    "any header": b"When,Who,With whom\n20,ada,ben\n40,ben,cole",
    "other order": b"Source,Target,Room,Time\nada,ben,hall,20\nben,cole,,40\n",
    "data frame": b",t,i,j\n0,20.0,ada,ben\n1,40.0,ben,cole\n",
    "extra columns": b"20 ada ben a,b,c\n40 ben cole\tx\ty\n",
    "unsorted and repeated": b"40 cole ben\n20 ada ben\n\n20 ben ada\n",
    "comments": b"# recorded in May\n% by hand\n" + PLAIN,
    "a contact made a comment": b"#10 ada cole\n# 30 ada cole\n### ada\n" + PLAIN,
    "titles": b"Office contacts,,\nMay 2024\n\ntime,source,target\n20,ada,ben\n40,ben,cole",
    "a title and no header": b"Who met whom\n" + PLAIN,
    "a note of two lines": b't,i,j,note\n20,ada,ben,"first\nsecond"\n40,ben,cole,\n',
    "a stray quote": b'20,ada,ben,"late\n40,ben,cole,"early\n',
    "three decimals": b"20.000\tada\tben\n40.000\tben\tcole\n",
    "three decimals after a comma": b"20,000;ada;ben\n40,250;ben;cole\n",
    "a point shown to be decimal": b"20.400;ada;ben\n40.5;ben;cole\n",
    "exponents": b"2.0000E+01,ada,ben\n4e1,ben,cole\n",
    "an exponent after a comma": b"2,00E+01;ada;ben\n405E-1;ben;cole\n",
    "moments": b"day 1 00:00:20,ada,ben\n40,ben,cole\n",
    "byte order mark": PLAIN.decode().encode("utf-8-sig"),
    "utf-16": PLAIN.decode().encode("utf-16"),
    "gzip": gzip.compress(PLAIN, mtime=0),
    "zip": zipped(**{"data/met.txt": PLAIN, "data/": b"", "__MACOSX/._met.txt": b"\0"}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_contacts(town, layout):
    assert load(town(LAYOUTS[layout])).contacts.all == ROWS


def test_numbers_as_numpy_and_a_french_spreadsheet_write_them():
    npcs = {"7": {}, "1467": {}, "7.0": {}}
    for rows, wanted in {
        f"{86400:.18e} {7:.18e} {1467:.18e}": (86400, "1467", "7"),
        "1\u202f728\u202f200;7.0;1467.0": (1728200, "1467", "7.0"),
    }.items():
        assert load({"npcs": npcs, "contacts": {"rows": rows}}).contacts.all == [wanted]


def test_rows_can_stand_in_the_world_file(write):
    text = "npcs: {ada: , ben: , cole: }\ncontacts:\n  rows: |\n    20 ada ben\n    40 ben cole\n"
    assert load(write(text)).contacts.all == ROWS
    (error,) = kgsim.check(write(text.replace("ben cole", "ben cloe"))).errors
    assert (error.line, error.column, error.fix) == (5, 12, "Did you mean 'cole'?")


def test_the_file_is_found_beside_the_world_that_names_it(town, write):
    source = write(f"extends: ../{town(PLAIN).name}", "later/world.yaml")
    assert load(source).contacts.all == ROWS


@pytest.mark.parametrize(
    ("data", "line", "column", "words"),
    [
        (PLAIN + b"60 ada zed\n80 zed ben", 3, 8, "no person 'zed'"),
        (b"t,i,j\n\n20,ada\n40,ben,cole", 3, 1, "lacks a time or a person"),
        (b"20,ada,ben\n40,,cole", 2, 1, "lacks a time or a person"),
        (b"soon ada ben\n" + PLAIN, 1, 1, "'soon' is not a time"),
        (PLAIN + b"nan ada ben", 3, 1, "'nan' is not a time"),
        (PLAIN + b"1385982020000 ada ben", 3, 1, "past a million days"),
        (PLAIN + b"1e99 ada ben", 3, 1, "past a million days"),
        (b't,i,j\n"86,400",ada,ben', 2, 2, "could be 86400 seconds"),
        (b"86.400;ada;ben", 1, 1, "could be 86400 seconds"),
        (b"40\tada\tben\n86.400\tada\tben", 2, 1, "could be 86400 seconds"),
        (b"t,i,j\n#N/A,ada,ben\n40,ada,ben", 2, 1, "'#N/A' is not a time"),
        (b"#WERT!;ada;ben\n40;ada;ben", 1, 1, "'#WERT!' is not a time"),
        (b"i,j,t\n#REF!,ben,20\nada,ben,40", 2, 1, "no person '#REF!'"),
        (b"20;ada;ben\n40,ada,ben\n60,ada,ben", 1, 1, "lacks a time or a person"),
        (PLAIN + b"60 ada ada", 3, 4, "themselves"),
        (PLAIN + b"60 ada b\xe9n", 3, 9, "not valid UTF-8"),
    ],
)
def test_a_bad_row_is_shown_where_it_is(town, data, line, column, words):
    (error,) = kgsim.check(town(data)).errors
    assert (error.file.endswith("met.dat"), error.line, error.column) == (True, line, column)
    assert words in error.message


BAD_FILES = {
    "no contacts": b"t i j\n",
    "damaged, cut short": gzip.compress(PLAIN * 9, mtime=0)[:-9],
    "is damaged": zipped(one=PLAIN)[:-9],
    "holds 2 files": zipped(one=PLAIN, other=PLAIN),
    "MB, unpacked": gzip.compress(PLAIN * 100, mtime=0),
    "limit of 5 contacts": PLAIN * 3,
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file_is_shown_where_it_is_named(town, monkeypatch, words):
    monkeypatch.setattr(contact_files, "MAX_BYTES", 1000)
    monkeypatch.setattr(contact_files, "MAX_CONTACTS", 5)
    (error,) = kgsim.check(town(BAD_FILES[words])).errors
    assert (error.file.endswith(".yaml"), error.line, error.column) == (True, 1, 11)
    assert words in error.message


def test_a_missing_file_is_named(write):
    (error,) = kgsim.check(write("contacts: gone.csv\nnpcs: {ada: }")).errors
    assert "gone.csv" in error.message


def test_check_warns_of_contacts_that_come_to_nothing(town):
    assert kgsim.check(town(PLAIN)).warnings == []
    early, loner = kgsim.check(town(PLAIN, "start: day 1 00:00:30")).warnings
    assert "left out: 1 of them" in early.message
    assert "'ada' is in no contact" in loner.message


def test_a_preset_is_plain_values_that_give_way_to_ones_own():
    rules = Rules.model_validate({"preset": "Lossless", "stale_after": "3", "min_items": None})
    assert (rules.stale_after, rules.mutation_chance, rules.min_items) == (3, 0, 10**6)
    assert Rules.model_validate_json(snapshot(rules)) == rules


def test_an_unknown_preset_is_refused(write):
    (error,) = kgsim.check(write("rules: {preset: losless}\nnpcs: {ada: }")).errors
    assert "Did you mean 'lossless'?" in error.message
