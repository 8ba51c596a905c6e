"""Keep users' text as text in terminals and spreadsheets."""

import re

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_FORMULA_STARTS = ("=", "+", "-", "@")


def printable(text: object) -> str:
    """One line, with control characters spelt out so that none can steer a terminal."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), str(text))


def cell(value: object) -> object:
    """A CSV cell. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if not isinstance(value, str):
        return value
    text = value if value.isprintable() else printable(value)  # nearly all is, and asking is far quicker
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text


def uncell(text: str) -> str:
    """A cell's text without the apostrophe that `cell` gave it."""
    return text[1:] if text.startswith("'") and cell(text[1:]) == text else text
