"""Read a contact file, however it is packed."""

import gzip
import os
import re
import zipfile
import zlib
from collections.abc import Collection
from itertools import islice
from pathlib import Path, PurePosixPath

from kgsim.authoring.document import File, MarkedDict
from kgsim.authoring.models.contacts import Contacts
from kgsim.authoring.reading.contact_table import SHAPE, ContactTable
from kgsim.authoring.reading.limits import (
    MAX_BYTES,
    MAX_CONTACT_LINE,
    MAX_CONTACTS,
    TOO_MANY_LINES,
    has_too_many_lines,
)
from kgsim.authoring.reading.sources import out_of_bounds, readable_path
from kgsim.authoring.reading.yaml_reader import decode
from kgsim.core.errors import ContentError, InputError


def read_contacts(given: Contacts, document: MarkedDict, people: Collection[str]) -> Contacts:
    block, mark = document["contacts"], document.marks["contacts"][1]
    if isinstance(block, MarkedDict):
        mark = block.marks["rows" if given.file is None else "file"][1]
    if given.file is None:
        if has_too_many_lines(text := given.rows or ""):
            raise ContentError([mark.problem(TOO_MANY_LINES)])
        lines = text.split("\n")
        file, offset = mark.file, mark.line + (len(lines) > 1)
    else:
        if not (path := readable_path(given.file, Path(mark.file.name).parent)):
            refusal = out_of_bounds(given.file, "Give the contacts as 'rows'.")
            raise ContentError([mark.problem(str(refusal))])
        try:
            if has_too_many_lines(text := decode(str(path), _unpacked(path))):
                raise InputError(TOO_MANY_LINES)
        except ContentError:
            raise
        except InputError as error:
            raise ContentError([mark.problem(str(error))]) from None
        lines = re.split("\r\n|\r|\n", text)
        file, offset = File(str(path), lines), 0
    if max(map(len, lines)) > MAX_CONTACT_LINE:
        message = f"A line is over the limit of {MAX_CONTACT_LINE:,} characters."
        raise ContentError([mark.problem(message, SHAPE)])
    table = ContactTable(file, lines, offset, people)
    contacts = list(islice(table.contacts(), MAX_CONTACTS + 1))
    if len(contacts) > MAX_CONTACTS:
        raise ContentError([mark.problem(f"This is over the limit of {MAX_CONTACTS:,} contacts.")])
    if problems := table.problems():
        raise ContentError(problems)
    if not contacts:
        raise ContentError([mark.problem("There are no contacts here.", SHAPE)])
    return Contacts.of(contacts)


def _unpacked(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises on a name that is too long)
        raise InputError(f"There is no file '{path}'.")
    try:
        with path.open("rb") as file:
            magic = file.read(4)
            file.seek(0)
            if magic.startswith(b"\x1f\x8b"):
                data = gzip.open(file).read(MAX_BYTES + 1)  # noqa: SIM115
            elif magic in (b"PK\3\4", b"PK\5\6"):
                archive = zipfile.ZipFile(file)
                data = archive.open(_only_member(archive, path)).read(MAX_BYTES + 1)
            else:
                data = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, cut short or encrypted"
        raise InputError(f"Cannot read '{path}': {cause}.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"'{path}' is over the limit of {MAX_BYTES // 10**6} MB, unpacked.")
    return data


def _only_member(archive: zipfile.ZipFile, path: Path) -> str:
    names = [
        name
        for name in archive.namelist()
        if not name.endswith("/") and not PurePosixPath(name).name.startswith(".")
    ]
    if len(names) != 1:
        raise InputError(f"'{path}' holds {len(names)} files. Zip the contact file alone.")
    return names[0]
