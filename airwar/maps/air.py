"""An air scenario's map file: which hexes are each side's ground."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from airwar.core.errors import InputError, quote
from airwar.core.hexes import Hex
from airwar.maps import outlines
from airwar.maps.countries import find
from airwar.maps.earth import CREDIT
from airwar.maps.sheet import Sheet

SEA, DEFENDER, ATTACKER, NEUTRAL = ".#xo"
LAND_SHARE = 0.05
"""Small, because radar stations and airfields stand on headlands."""


class Side(NamedTuple):
    ground: str
    """Its name in the legend."""
    countries: Sequence[str]


class Made(NamedTuple):
    text: str
    neutral: list[str]


def make(sheet: Sheet, countries: Mapping[str, BaseGeometry], defender: Side, attacker: Side) -> Made:
    """`countries` are the flat shapes of all that lie on the sheet."""
    sides = {DEFENDER: defender, ATTACKER: attacker}
    _check_grounds(defender.ground, attacker.ground)
    held = {symbol: {find(name, countries) for name in side.countries} for symbol, side in sides.items()}
    if both := held[DEFENDER] & held[ATTACKER]:
        raise InputError(f"{min(both)} is given to both sides. Give it to one.")
    held[NEUTRAL] = countries.keys() - held[DEFENDER] - held[ATTACKER]
    shapes = {symbol: [countries[name] for name in sorted(names)] for symbol, names in held.items()}
    symbols = hexes(sheet, {symbol: shapely.union_all(parts) for symbol, parts in shapes.items()})
    for symbol in sides:
        if symbol not in symbols.values():
            raise InputError(
                f"there is too little of {', '.join(sorted(held[symbol]))} here to make one "
                f"{sheet.overlay.hex_miles:g}-mile hex land. Give a smaller --hex-miles, or move the box."
            )
    legend = {symbol: side.ground for symbol, side in sides.items()} | {NEUTRAL: "sea"}
    note = f"Coasts and borders are today's. Neutral land ({NEUTRAL}) counts as sea."
    return Made(typed(sheet, symbols, legend, note) + outlines.typed(sheet, shapes), sorted(held[NEUTRAL]))


def _check_grounds(*names: str) -> None:
    for name in names:
        if not (name.strip() and len(name) <= 120 and name.isprintable()):
            raise InputError(f"{quote(name)} won't do as a ground's name. Give a short one, like malta.")
    if len({"sea", *names}) <= len(names):
        given = " and ".join(map(quote, names))
        raise InputError(f"the grounds {given} must differ from each other and from 'sea'. Rename one.")


def hexes(sheet: Sheet, lands: Mapping[str, BaseGeometry]) -> dict[Hex, str]:
    """Each hex's symbol: the sea's, or that of the flat land that covers most of it."""
    shares = {symbol: sheet.shares(land) for symbol, land in lands.items()}

    def symbol_at(place: Hex) -> str:
        here = {symbol: share[place] for symbol, share in shares.items()}
        return SEA if sum(here.values()) < LAND_SHARE else max(here, key=here.__getitem__)

    return {place: symbol_at(place) for place in sheet.hexes}


def typed(sheet: Sheet, symbols: Mapping[Hex, str], legend: Mapping[str, str], note: str) -> str:
    overlay = ", ".join(f"{key}: {value:.15g}" for key, value in sheet.overlay.model_dump().items())
    names = ", ".join(f'"{symbol}": {_scalar(name)}' for symbol, name in {SEA: "sea", **legend}.items())
    lines = [
        "basis: retrieved",
        f'source: "{CREDIT}"',
        f"note: A hex is land if at least {LAND_SHARE:.0%} of it is. {note}",
        f"overlay: {{{overlay}}}",
        f"legend: {{{names}}}",
        "rows: |",
        *(f"  {row}" for row in sheet.typed(symbols, spaced=False)),
    ]
    return "\n".join(lines) + "\n"


def _scalar(name: str) -> str:
    return name if name.isalpha() and name.lower() != "null" else json.dumps(name, ensure_ascii=False)
