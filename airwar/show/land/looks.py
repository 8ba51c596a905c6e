"""How each terrain looks. A pattern goes with each colour, so that none is told by hue alone."""

from typing import NamedTuple
from zlib import crc32


class Look(NamedTuple):
    colour: str
    symbol: str
    """For the terminal."""
    pattern: str = ""
    """The name of a drawing in the map's template."""


WATER = ("sea", "lake")
_LOOKS = {
    "clear": Look("#efe9d3", "."),
    "desert": Look("#f3e2b3", "."),
    "sea": Look("#b4d3e6", "~"),
    "lake": Look("#b4d3e6", "~"),
    "river": Look("#8fbfdf", "~", "waves"),
    "stream": Look("#d3e5e4", "s", "waves"),
    "ford": Look("#b9d6e4", "f", "stones"),
    "bridge": Look("#8fbfdf", "H", "bridge"),
    "swamp": Look("#cfdfcd", '"', "reeds"),
    "marsh": Look("#cfdfcd", '"', "reeds"),
    "woods": Look("#b3cc98", "w", "trees"),
    "forest": Look("#b3cc98", "w", "trees"),
    "mountain": Look("#cdb592", "^", "peaks"),
    "rough": Look("#ddd0ad", ":", "stones"),
    "escarpment": Look("#d6b57e", "^", "scarp"),
    "depression": Look("#cfc9b4", "_", "reeds"),
    "city": Look("#e0d6c2", "#", "houses"),
    "town": Look("#e0d6c2", "#", "houses"),
    "village": Look("#e0d6c2", "#", "houses"),
    "fortress": Look("#cdbfb4", "@", "fort"),
    "fortified": Look("#d8cdc0", "%", "fort"),
    "road": Look("#e6d9b8", "+"),
    "impassable": Look("#cfc9b4", "_", "stones"),
    "neutral": Look("#dcdcdc", "/"),
}
_SPARE = ("#d9c7dd", "#c7ddd9", "#e3cfc0", "#d2d6b0", "#c9cde3")


def is_ground(terrain: str) -> bool:
    """Whether a side can be said to hold it."""
    return look(terrain) not in (_LOOKS[name] for name in (*WATER, "neutral", "impassable"))


def look(terrain: str) -> Look:
    """By the first word of the name that we know, so that "major city" or "pine woods" need no entry."""
    for word in terrain.lower().replace("_", " ").split():
        if found := _LOOKS.get(word) or _LOOKS.get(word.removesuffix("s")) or _LOOKS.get(word + "s"):
            return found
    initial = next((letter for letter in terrain.lower() if "a" <= letter <= "z"), "&")
    return Look(_SPARE[crc32(terrain.encode()) % len(_SPARE)], initial)
