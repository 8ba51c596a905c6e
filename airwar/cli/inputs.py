"""Which kind of file a user has named."""

import os
import re
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from airwar.core.errors import InputError, passes
from airwar.core.files.notices import listening

NOUNS = {"totals": "table of totals"}
_OWN_KEYS = {"scenario": ("kind", "extends"), "plan": ("plan", "raids", "days", "flown")}
_DIARY_COLUMNS = ("activity", "targets", "sorties", "counted")
# A brace, after any spaces and any encoding's mark and zeros. An unpacked journal goes on with its time.
_SAVED_START = re.compile(rb'[\s\0\xef\xbb\xbf\xfe\xff]*\{(?!"t":)')


def kind_of(path: Path) -> str:
    """`scenario`, `plan`, `diary`, `record` or `totals`. A bad file is left for its reader to explain."""
    from airwar.core.files.table import SUFFIXES

    table = path.suffix.lower() in (*SUFFIXES, ".txt", ".xls", ".ods")
    try:
        with listening(lambda _: None):
            return _of_table(path) if table else _of_yaml(path)
    except InputError:
        return "diary" if table else "scenario"


def is_saved_game(path: Path) -> bool:
    """By how it starts, as a saved game or a letter may be called anything."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return bool(_SAVED_START.match(file.read(1000)))
    return False


def _of_table(path: Path) -> str:
    from airwar.core.files.header import find_header

    if passes(find_header, path, ["column", "total"]):
        return "totals"
    columns = set(find_header(path, ["date"]).columns)
    losses = any(column.endswith("_losses") for column in columns)
    return "record" if losses and columns.isdisjoint(_DIARY_COLUMNS) else "diary"


def _of_yaml(path: Path) -> str:
    """It is a plan if it holds raids and names no game or parent, however it spells them."""
    from airwar.core.files.yamlfile import read_yaml

    document = read_yaml(path, []) if os.path.isfile(path) else {}
    if not isinstance(document, dict):
        return "plan" if isinstance(document, list) else "scenario"
    keys = [key[:20] for key in list(document)[:100]]
    for kind, own in _OWN_KEYS.items():
        if any(get_close_matches(key, own, cutoff=0.8) for key in keys):
            return kind
    return "scenario"
