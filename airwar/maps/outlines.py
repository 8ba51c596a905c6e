"""The `outlines` of a map file: coasts and borders, as fine as a small file allows."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from airwar.core.outlines import write_lines
from airwar.maps.sheet import Sheet

MOST_LETTERS = 56_000
"""Every journal holds a copy of its map."""
_STEPS_MILES = (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 1, 1.5, 2, 3, 5)
_TOLERANCE_STEPS = 2
_SMALLEST_ISLAND_STEPS = 6


def typed(sheet: Sheet, countries: Mapping[str, Sequence[BaseGeometry]]) -> str:
    """`countries` are the flat shapes that each symbol of the legend stands for."""
    lands = {symbol: shapely.union_all(shapes) for symbol, shapes in countries.items()}
    # Where two lands meet, their own rings show the border.
    shared = [a.boundary & b.boundary for shapes in countries.values() for a, b in combinations(shapes, 2)]
    borders = shapely.line_merge(shapely.union_all(shared))
    for step_miles in _STEPS_MILES:
        step = step_miles / sheet.overlay.hex_miles
        lines = {f'    "{symbol}"': _rings(land, step) for symbol, land in lands.items()}
        lines["  borders"] = list(shapely.get_parts(borders.simplify(_TOLERANCE_STEPS * step)))
        texts = {key: write_lines(map(sheet.miles, parts), step_miles) for key, parts in lines.items()}
        if sum(map(len, texts.values())) <= MOST_LETTERS:
            break
    blocks = (f"{key}: >-\n{_wrapped(text)}" if text else f'{key}: ""' for key, text in texts.items())
    return "\n".join(["outlines:", f"  step_miles: {step_miles:g}", "  land:", *blocks, ""])


def _rings(land: BaseGeometry, step: float) -> list[BaseGeometry]:
    """The largest island's first."""
    islands = sorted(shapely.get_parts(land), key=lambda island: -island.area)
    kept = [island for island in islands if island.area > (_SMALLEST_ISLAND_STEPS * step) ** 2] or islands[:1]
    return list(shapely.get_rings(shapely.orient_polygons(shapely.simplify(kept, _TOLERANCE_STEPS * step))))


def _wrapped(text: str) -> str:
    return textwrap.indent(textwrap.fill(text, 104, break_on_hyphens=False), " " * 6)
