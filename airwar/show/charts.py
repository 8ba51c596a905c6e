"""The look that every chart shares."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from airwar.core.escape import printable

Axes = Any  # matplotlib's own types don't know that it plots dates
# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY = "#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9"
INK, GREY = "#222222", "#888888"
PALETTE = (BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY, INK, GREY)

_STYLE: Any = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.prop_cycle": f"cycler(color={list(PALETTE)})",
    "date.converter": "concise",
    "font.size": 9,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "svg.hashsalt": "airwar",
    "text.parse_math": False,  # a name may hold a dollar sign
}


class _Figure(Figure):
    def _repr_png_(self) -> bytes:
        """A notebook draws a plain figure only once pyplot has been used."""
        return png(self)


@contextmanager
def figure(width: float = 9, height: float = 3.2) -> Iterator[Figure]:
    """Draw inside this block."""
    with styled():
        yield _Figure(figsize=(width, height), layout="constrained")


@contextmanager
def styled() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def image(chart: Figure) -> str:
    """An address for <img src>. As an image, an SVG can run nothing."""
    data = io.BytesIO()
    with styled():
        chart.savefig(data, format="svg", metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + base64.b64encode(data.getvalue()).decode()


def png(chart: Figure) -> bytes:
    data = io.BytesIO()
    with styled():
        chart.savefig(data, format="png", dpi=110, metadata={"Software": None})
    return data.getvalue()


def short(text: str, most: int = 40) -> str:
    text = printable(text)
    return text if len(text) <= most else text[: most - 3] + "..."
