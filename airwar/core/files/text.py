"""Bytes on disk to text, whichever way an editor or a spreadsheet saved them."""

import codecs
import unicodedata
from pathlib import Path

from airwar.core.errors import InputError, Origin

MAX_BYTES = 8_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """The text of a file, with Unix line ends. Empty, binary and oversized files are refused."""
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
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("this is a workbook or an archive, not text. Save it as CSV or YAML.", origin)
    text = _decode(data)
    if text is None or "\x00" in text:
        raise InputError("this is a binary file, not text. Save it as UTF-8 text.", Origin(str(path), 1))
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if not text.strip():
        raise InputError("the file is empty. Write its contents, or name another.", Origin(str(path), 1))
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes) -> str | None:
    marked = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not marked and len(data) > 3 and data[:4].count(0) == 2:  # UTF-16 with no mark
        marked = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in marked or ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None
