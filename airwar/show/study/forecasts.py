"""Forecasts against a record, as calibration and validation both show them."""

from typing import Any

from airwar.core.limits import is_loss
from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Panel, Text
from airwar.show.study.terms import Terms
from airwar.show.study.wording import number, percent, span

_WORST_DAYS = 8
_BAND = ("p5", "p95")
MEANINGS = {
    "Daily error": "How far a day's forecast typically is from the record, in the figure's own unit, "
    "allowing for the forecast's spread. Lower is better. It is the continuous ranked probability score.",
    "Daily bias": "The forecast less the record, on an average day. Nearer zero is better.",
    "Days in band": "How often the record lies in the range that holds nine forecasts in ten, allowing for "
    "the record's own error. It should be about 90%.",
}


def terms_of(summary: Data) -> Terms:
    return Terms(summary, dict.fromkeys(row["column"] for row in summary["totals"]))


def sums(rows: list[Data], terms: Terms) -> Grid:
    lines = []
    for row in rows:
        total, dates = terms.heading(row["column"]), f"{row['start']} to {row['end']}"
        figures = number(row["record"]), number(row["mean"])
        out_by = "" if row["ratio"] is None else percent(round(row["ratio"] - 1, 2), "+")
        lines.append([total, dates, *figures, out_by, span(row, ends=_BAND), row["days"]])
    headings = ["Total", "Dates", "Record", "Simulated mean", "Out by", "Nine runs in ten", "Days"]
    return Grid(headings, lines, 2)


def against_the_record(summary: Data, details: Data | None) -> Blocks:
    terms = terms_of(summary)
    yield Heading("Totals over the days that the record has")
    yield sums(summary["totals"], terms)
    if not details:
        return
    fans = _fans(details["daily"])
    losses = list(filter(is_loss, fans))
    yield Heading("Day by day")
    yield Text("The bands round the median hold half the runs, and nine in ten. Dots are the record.", "note")
    yield from fan_charts(terms, fans, losses, "chart.png")
    yield Heading("Week by week")
    yield sums(summary["weekly"], terms)
    yield Heading("Residuals")
    yield Text(
        "A residual is the record less the simulated mean, in standard deviations of the runs and the record "
        "together. About one day in twenty should lie beyond the dotted lines.",
        "note",
    )
    residuals = [
        Panel(f"{terms.label(name)}, by {across}", (terms, name, fans[name], across == "date"))
        for name in losses
        for across in ("date", "the size of the day")
    ]
    if residuals:
        yield Chart("residuals", "residuals", residuals, 2.2)
    yield Heading("The worst days")
    known = [day for day in details["daily"] if day["record"] is not None and day["column"] in losses]
    rows = []
    for day in sorted(known, key=lambda day: -abs(day["z"]))[:_WORST_DAYS]:
        figures = number(day["record"]), number(day["mean"]), span(day, ends=_BAND)
        rows.append([day["date"], terms.heading(day["column"]), *figures, day["z"]])
    yield Grid(["Date", "Figure", "Record", "Simulated mean", "Nine runs in ten", "Residual"], rows, 2)
    if details["sources"]:
        yield Text(f"The record's sources: {'; '.join(details['sources'])}.", "note")


def fan_charts(terms: Terms, fans: Data, losses: list[str], file: str = "") -> Blocks:
    """The `losses` share the first chart, and each other figure has its own."""
    panels = {name: Panel(terms.heading(name), (terms, name, fan)) for name, fan in fans.items()}
    if losses:
        yield Chart("losses", "fan", [panels[name] for name in losses], file=file)
    yield from (Chart(name, "fan", [panel]) for name, panel in panels.items() if name not in losses)


def _fans(daily: list[Data]) -> dict[str, dict[str, list[Any]]]:
    fans = {}
    for name in dict.fromkeys(day["column"] for day in daily):
        days = [day for day in daily if day["column"] == name]
        keys = ("record", "mean", "z", "p5", "p25", "p50", "p75", "p95")
        steps = [day["date"] for day in days]
        fans[name] = {"steps": steps} | {key: [day.get(key) for day in days] for key in keys}
    return fans
