"""The reference page of the stock phrases, from the English catalogue."""

from more_itertools import map_reduce

from kgsim.speech.catalogues import ENGLISH, Entry, catalogue, gaps_of

_INTRODUCTION = """\
# Stock phrases

[What people say](speech.md) explains how to replace these. Each is shown by its first variant.
`python scripts/write_reference.py` writes this page from `content/languages/en.yaml`.
"""
_SECTIONS = {
    "speech": "What people say aloud. Each key can also end in a feeling.",
    "notebook": "Notes and thoughts, in the words of whoever holds the belief.",
    "claims": "The built-in kinds of claim as people say them, unless a kind has a new `text`.",
    "forms": "A gap's form comes from the first of these sets that fits whatever fills it. "
    "A name's own `forms` come just before the `usual` ones.",
    "times": "Spoken times. A night belongs to the day on which it began.",
    "play": "All that `kgsim play` prints.",
    "commands": "What a player can type, with commas between.",
    "mystery": "What a `mystery` block makes its case of. A thing's name and text go together "
    "variant by variant. So do `need` and the lists of `means`, and those of `motive`, "
    "apart from the remarks.",
    "prompts": "A perspective, as a prompt for a language model.",
}


def page() -> str:
    parts = [_INTRODUCTION]
    entries = catalogue(ENGLISH).entries.items()
    for section, rows in map_reduce(entries, lambda pair: pair[1].section).items():
        head = "| Key | English | Gaps | Notes |\n|---|---|---|---|"
        table = "\n".join(_row(*row) for row in rows)
        parts.append(f"## {section.capitalize()}\n\n{_SECTIONS[section]}\n\n{head}\n{table}\n")
    return "\n".join(parts)


def _row(key: str, entry: Entry) -> str:
    text = " ".join(entry.variants[0].split()).replace("|", "\\|")
    gaps = ", ".join(sorted(gaps_of(key) or ()))
    like = entry.like and f"Your own `{entry.like}` serves for this too."
    return f"| `{key}` | `` {text} `` | {gaps} | {' '.join(filter(None, [entry.purpose, like]))} |"
