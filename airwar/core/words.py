"""Lists and counts as a sentence has them."""

from collections.abc import Iterable


def listed(items: Iterable[object], most: int | None = 4) -> str:
    """Such as "a, b and c". Past `most`, the rest are only counted."""
    words = list(map(str, items))
    if most and len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
