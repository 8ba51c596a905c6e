"""The small values of an operational scenario: hexes, hexsides, factors and names."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from airwar.core.errors import quote
from airwar.core.hexes import hex_name, parse_hex
from airwar.core.hexmap import typed_hex
from airwar.core.schema import Name, ref

MAX_TURNS = 200
MAX_HEXES = 10_000


class Factors(NamedTuple):
    attack: int
    defence: int
    movement: int


def parse_factors(text: str) -> Factors:
    """L1: `7-10-4`, or `7-6` where attack and defence are equal."""
    found = re.fullmatch(r"([0-9]{1,2})-(?:([0-9]{1,2})-)?([0-9]{1,2})", text.strip().replace("\u2013", "-"))
    if not found:
        raise ValueError(f"{quote(text)} is not a unit's factors. Write them like 7-10-4 or 7-6, each to 99.")
    return Factors(int(found[1]), int(found[2] or found[1]), int(found[3]))


def hex_label(text: str) -> str:
    """A hex as four digits."""
    place = typed_hex(text)
    if not (0 <= place.r < 99 and 0 <= place.column < 99):
        raise ValueError(f"{quote(text)} is off the map. Rows and columns run from 01 to 99.")
    return hex_name(place)


def _hexside(text: str) -> str:
    ends = [hex_label(end) for end in text.split("-")]
    if len(ends) != 2 or parse_hex(ends[0]).distance(parse_hex(ends[1])) != 1:
        raise ValueError(f"{quote(text)} is not a hexside. Name two hexes that touch, like 0816-0817.")
    return "-".join(ends)


def _unit_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w./-]{0,23}", text) or text.lower() in ("on", "with"):
        raise ValueError(
            f"{quote(text)} can't be typed in an order. Use one short word, like 4Pz, but not on or with."
        )
    return text


def _words(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Label = Annotated[str, AfterValidator(hex_label)]
Labels = Annotated[tuple[Label, ...], BeforeValidator(_words), Field(max_length=MAX_HEXES)]
"""A list of hexes, or one text of them with spaces between."""
Hexsides = Annotated[
    tuple[Annotated[str, AfterValidator(_hexside)], ...], BeforeValidator(_words), Field(max_length=MAX_HEXES)
]
FactorText = Annotated[str, AfterValidator(lambda text: "-".join(map(str, parse_factors(text))))]
UnitName = Annotated[str, AfterValidator(_unit_name)]
SideName = Annotated[Name, ref("side", "sides")]
Turn = Annotated[int, Field(ge=1, le=MAX_TURNS)]
Small = Annotated[int, Field(ge=0, le=999)]
Several = Annotated[int, Field(ge=1, le=99)]
