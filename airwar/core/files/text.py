"""Bytes on disk to text, whichever way an editor or a spreadsheet saved them."""

import math
import re
import unicodedata
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from airwar.core.errors import InputError, Origin
from airwar.core.files.notices import notice

MAX_BYTES = 8_000_000
ZIP = b"PK\x03\x04"
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"  # or a new one that has a password
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "utf_16_le", "utf_16_be"]


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """The text of a file, with Unix line ends. Empty, binary and oversized files are refused."""
    return as_text(read_bytes(path, limit), str(path))


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    origin = Origin(str(path))
    try:
        if not path.is_file():
            what = "this is a folder, not a file" if path.is_dir() else "no such file"
            raise InputError(f"{what}. Check the path.", origin)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}.", origin) from None
    if len(data) > limit:
        raise InputError(f"the file is over the limit of {limit / 1e6:g} MB. Make it smaller.", origin)
    return data


def as_text(data: bytes, name: str) -> str:
    if data.startswith((ZIP, _OLD_WORKBOOK)):
        mend = "Save a table as CSV, or .xlsx with no password."
        raise InputError(f"this is a workbook or an archive, not text. {mend}", Origin(name))
    text = str(decode(data, name)).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if not text.strip():
        raise InputError("the file is empty. Write its contents, or name another.", Origin(name, 1))
    return unicodedata.normalize("NFC", text)


def decode(data: bytes, name: str) -> CharsetMatch:
    """The text and its encoding. A notice tells of an encoding that is only a guess."""
    # The library judges by how much like prose a reading is, which a map or a table of figures is not.
    # So none is ruled out for that, and the order of our list decides.
    matches = from_bytes(
        data, steps=1, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    texts = [match for match in matches if _is_text(str(match))]
    if not texts:
        message = "this is binary, or text in an encoding other than UTF-8, UTF-16 and Windows-1252."
        raise InputError(f"{message} Save it as UTF-8 ('CSV UTF-8' in Excel).", Origin(name, 1))
    best = min(texts, key=lambda match: _ENCODINGS.index(match.encoding))
    if best.encoding == "cp1252":
        example = next(word[:40] for word in re.split("[ \t\r\n,;]", str(best)) if not word.isascii())
        guess = f"it was read in the encoding Windows-1252 (cp1252), giving {example!r}"
        notice(f"this is not Unicode, so {guess}. If that is wrong, save it as UTF-8.", Origin(name))
    return best


def _is_text(text: str) -> bool:
    """Every format of ours has some ASCII, and none has a zero."""
    return "\0" not in text and bool(re.search(r"[\t-~]|\A\Z", text))


def tidy(cell: str) -> str:
    """On one line, with single spaces and each accent joined to its letter."""
    return unicodedata.normalize("NFC", " ".join(cell.split()))
