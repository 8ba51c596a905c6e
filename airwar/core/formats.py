"""Every stored file carries the number of its format."""

from typing import Any

import msgspec

from airwar.core.errors import InputError, Origin


def refuse_newer(version: object, newest: int, origin: Origin | None, what: str = "") -> None:
    """Refuse a file from a later airwar before its unknown keys bury the real cause.

    YAML gives the number as text. What is no number at all is left for the file's own checks.
    """
    text = str(version)
    if text.isdecimal() and float(text) > newest:  # not int(), which refuses thousands of digits
        message = f"{what} format {text[:20]} is newer than this airwar reads ({newest}). Upgrade airwar."
        raise InputError(message.lstrip(), origin)


def json_object(text: str | bytes) -> dict[str, Any] | None:
    try:
        value = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
