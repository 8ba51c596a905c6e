"""The charts of studies. A `Chart` names the function here that fills each of its panels."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator, PercentFormatter
from matplotlib.transforms import offset_copy

from airwar.core.escape import printable
from airwar.core.limits import is_share
from airwar.show.charts import BLUE, GREY, INK, SKY, VERMILION, Axes, short
from airwar.show.study.blocks import Data
from airwar.show.study.terms import Terms

_MOST_IN_LEGEND = 8  # after which colours repeat
_MOST_CELLS_WRITTEN = 10  # across a heat map
_MOST_DATES = 6


def fan(axes: Axes, terms: Terms, name: str, bands: Data) -> None:
    x, colour = _steps(bands["steps"]), _colour(terms, name)
    busy = _floats(bands["p95"]) != 0
    apart = len(x) == 1 or 0 < busy.mean() < 0.5  # a line through missions that are days apart is all spikes
    width = float(np.clip(250 / len(x), 2, 14))
    for low, high, alpha, words in (("p5", "p95", 0.18, "9 in 10"), ("p25", "p75", 0.3, "half")):
        draw, line = (axes.vlines, width) if apart else (axes.fill_between, 0)
        draw(x, bands[low], bands[high], color=colour, alpha=alpha, label=words, linewidth=line)
    if apart:
        medians = np.where(busy | (len(x) == 1), _floats(bands["p50"]), np.nan)
        axes.plot(x, medians, "_", color=colour, markersize=width + 2, markeredgewidth=1.5, label="median")
    else:
        axes.plot(x, bands["p50"], color=colour, label="median")
    if any(value is not None for value in bands["record"]):
        axes.plot(x, _floats(bands["record"]), "o", color=INK, markersize=3, clip_on=False, label="record")
        if "least" in bands:
            axes.vlines(x, _floats(bands["least"]), _floats(bands["most"]), color=INK, linewidth=0.8)
    axes.set_ylim(min(0, *bands["p5"]), max(axes.get_ylim()[1], 1.1 * max(bands["p95"])))
    if name == "opposition":
        _in_percent(axes, "y")
    _mark_steps(axes, x)
    _legend(axes, 4)


def defeat(axes: Axes, curve: Sequence[Data], threshold: int) -> None:
    x, chance, low, high = ([row[key] for row in curve] for key in ("threshold", "chance", "low", "high"))
    axes.fill_between(x, low, high, color=VERMILION, alpha=0.2, linewidth=0, label="95% interval")
    axes.plot(x, chance, color=VERMILION)
    axes.axvline(threshold, color=INK, linestyle=":", label="the scenario's threshold")
    axes.set_xlabel("fighters needed")
    _in_percent(axes, "y")
    _legend(axes, 2)


def response(
    axes: Axes, terms: Terms, name: str, settings: Sequence[Data], rows: Sequence[Data | None]
) -> None:
    """The first key runs along the axis, and each mix of the others is a line."""
    key, *others = settings[0]
    lines: dict[str, list[Data]] = {}
    for point, row in zip(settings, rows, strict=True):
        if row:
            words = ", ".join(str(point[other]) for other in others)
            lines.setdefault(words, []).append({**row, "x": point[key]})
    for words, line in lines.items():
        x, y = _positions([row["x"] for row in line]), _floats([row["mean"] for row in line])
        order = np.argsort(x) if isinstance(x[0], float) else np.arange(len(x))
        looks = {"marker": "o", "capsize": 3, "color": None if others else _colour(terms, name)}
        errors = _errors(y, line)[:, order]
        axes.errorbar(np.array(x)[order], y[order], errors, label=short(words, 14), **looks)
    axes.set_xlabel(short(key))
    if is_share(name):
        _in_percent(axes, "y")
    if 1 < len(lines) <= _MOST_IN_LEGEND:
        _legend(axes, 3, short(", ".join(others)))


def differences(axes: Axes, terms: Terms, name: str, arms: Mapping[str, Data | None], base: str) -> None:
    y, rows = zip(*((place, row) for place, row in enumerate(arms.values()) if row), strict=True)
    x, scale = _floats([row["difference"] for row in rows]), 100 if is_share(name) else 1
    axes.errorbar(scale * x, y, xerr=scale * _errors(x, rows), fmt="o", capsize=3, color=_colour(terms, name))
    axes.axvline(0, color=INK, linewidth=0.8)
    _name_rows(axes, list(arms))
    axes.set_xlabel(f"{'change in points' if is_share(name) else 'change'} from {short(base, 24)}")
    axes.xaxis.set_major_locator(MaxNLocator(4))


def odds(axes: Axes, rows: Sequence[Data]) -> None:
    scenarios, shares = (list(dict.fromkeys(row[key] for row in rows)) for key in ("scenario", "odds"))
    for index, share in enumerate(shares):
        shown = [row for row in rows if row["odds"] == share]
        x = _floats([row["chance"] for row in shown])
        y = np.arange(len(shown)) + 0.6 * (index + 0.5) / len(shares) - 0.3
        looks = {"fmt": "osD^v"[index % 5], "capsize": 2, "clip_on": False}
        axes.errorbar(x, y, xerr=_errors(x, shown), label=f"{share:.0%}", **looks)
    _name_rows(axes, scenarios)
    _in_percent(axes, "x")
    _legend(axes, 4, f"if its chance in {short(scenarios[0], 24)} is")


def search(axes: Axes, tried: Sequence[Data]) -> None:
    stages = list(dict.fromkeys(row["stage"] for row in tried))
    x = [stages.index(row["stage"]) + ("Ends" not in stages) for row in tried]
    axes.plot(x, [row["margin"] for row in tried], "o", alpha=0.6)
    axes.axhline(0, color=INK, linewidth=0.8)
    axes.set_xlabel("generation")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))


def indices(axes: Axes, rows: Sequence[Data]) -> None:
    y = np.arange(len(rows))
    for key, words, shift, colour in (("total", "share in all", -0.19, BLUE), ("first", "alone", 0.19, SKY)):
        x = _floats([row[key] for row in rows])
        errors = _errors(x, rows, f"{key}_")
        axes.barh(y + shift, x, 0.38, xerr=errors, color=colour, label=words, error_kw={"linewidth": 0.8})
    _name_rows(axes, [row["parameter"] for row in rows])
    _in_percent(axes, "x")
    _legend(axes, 2)


def posterior(axes: Axes, row: Data) -> None:
    counts, (low, high) = np.array(row["histogram"]), row["prior"]
    edges = (np.geomspace if row["by_ratio"] else np.linspace)(low, high, len(counts) + 1)
    axes.stairs(np.ones(len(counts)), edges, color=INK, linestyle="--", label="before the fit", zorder=2)
    axes.stairs(counts / counts.mean(), edges, fill=True, color=BLUE, alpha=0.7, label="after")
    if row["by_ratio"]:
        axes.set_xscale("log")
        axes.minorticks_off()
    ticks = edges[:: len(counts) // 2]
    axes.set_xticks(ticks, [f"{tick:.3g}" for tick in ticks])
    axes.set_yticks([])
    _legend(axes, 2)


def residuals(axes: Axes, terms: Terms, name: str, days: Data, by_date: bool) -> None:
    z, colour = _floats(days["z"]), _colour(terms, name)
    if by_date:
        axes.bar(_steps(days["steps"]), z, color=colour)
        _mark_steps(axes, _steps(days["steps"]))
    else:
        axes.plot(days["mean"], z, "o", color=colour, markersize=4)
        axes.set_xlabel(f"simulated mean ({terms.term(name).unit or 'a day'})")
    axes.set_ylabel("standard deviations")
    for level in (-2, 2):
        axes.axhline(level, color=GREY, linestyle=":")


def heat_map(axes: Axes, terms: Terms, rows: Sequence[Sequence[Data]]) -> None:
    """A tournament's cells, with a row for each of the attacker's commanders."""
    colours = LinearSegmentedColormap.from_list("sides", [BLUE, "white", VERMILION])
    chances = np.array([[cell["chance"] for cell in row] for row in rows])
    cells = axes.imshow(chances, colours, vmin=0, vmax=1, aspect="auto")
    if len(rows[0]) > _MOST_CELLS_WRITTEN:
        axes.figure.colorbar(cells, format=PercentFormatter(1))
    else:
        for (y, x), chance in np.ndenumerate(chances):
            ink = "white" if abs(chance - 0.5) > 0.4 else INK
            axes.text(x, y, f"{chance:.0%}", ha="center", va="center", color=ink, fontsize=8)
    defenders = [printable(cell[terms.first])[-18:] for cell in rows[0]]  # a class's name comes last
    axes.set_xticks(range(len(defenders)), defenders, rotation=35, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(rows)), [printable(row[0][terms.second])[-18:] for row in rows])
    axes.set(xlabel=f"{terms.title(terms.first)} commander", ylabel=f"{terms.title(terms.second)} commander")
    axes.grid(False)


def _legend(axes: Axes, across: int, title: str | None = None) -> None:
    """Under the axis and its label, where it hides nothing."""
    lowered = offset_copy(axes.transAxes, axes.figure, y=-27 if axes.get_xlabel() else -14, units="points")
    place = {"loc": "upper right", "bbox_to_anchor": (1, 0), "bbox_transform": lowered}
    axes.legend(**place, ncols=across, title=title, handlelength=1.4, columnspacing=1, borderpad=0)


def _name_rows(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), [fill(short(name), 22) for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.grid(False, axis="y")


def _in_percent(axes: Axes, which: str) -> None:
    axes.set(**{f"{which}lim": (-0.02, 1.03)})
    getattr(axes, f"{which}axis").set_major_formatter(PercentFormatter(1, decimals=0))


def _errors(values: Any, rows: Sequence[Data], prefix: str = "") -> Any:
    low, high = (_floats([row[prefix + end] for row in rows]) for end in ("low", "high"))
    return np.fmax([values - low, high - values], 0)


def _floats(values: Sequence[Any]) -> Any:
    return np.array(values, dtype=float)


def _steps(steps: Sequence[Any]) -> list[Any]:
    try:
        return [date.fromisoformat(step) for step in steps]
    except (TypeError, ValueError):
        return list(steps)


def _mark_steps(axes: Axes, steps: Sequence[Any]) -> None:
    """Ticks on whole days or turns: whole weeks apart for a campaign."""
    if isinstance(steps[0], date):
        days = (steps[-1] - steps[0]).days + 1  # some may be missing
        every = -(-days // _MOST_DATES)
        apart = 7 * -(-every // 7) if every > 3 else every
        ticks = [steps[0] + timedelta(day) for day in range(0, days, apart)]
        axes.set_xticks(ticks, [f"{day.day} {day:%b}" for day in ticks])
        if len(steps) == 1:
            axes.set_xlim(steps[0] - timedelta(1), steps[0] + timedelta(1))
    elif isinstance(steps[0], int):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set_xlabel("turn")


def _positions(values: Sequence[Any]) -> list[Any]:
    try:
        return [float(value) for value in values]
    except (TypeError, ValueError):
        return [fill(short(str(value), 30), 10) for value in values]


def _colour(terms: Terms, name: str) -> str:
    attackers = (f"{terms.second}_", "lost_bombers", "lost_escorts", "bombers_", "escorts_")
    return VERMILION if name.startswith(attackers) else BLUE
