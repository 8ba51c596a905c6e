"""Forecasts against a record, as calibration and validation both show them."""

from typing import Any

from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Text, label, number, percent, span

_WORST_DAYS = 8
_BAND = ("p5", "p95")


def sums(rows: list[Data]) -> Grid:
    lines = [
        [
            label(row["column"]),
            f"{row['start']} to {row['end']}",
            row["days"],
            number(row["record"]),
            number(row["mean"]),
            span(row, ends=_BAND),
            "" if row["ratio"] is None else percent(round(row["ratio"] - 1, 2), "+"),
        ]
        for row in rows
    ]
    return Grid(["Total", "Dates", "Days", "Record", "Mean", "90% band", "Out by"], lines, 2)


def against_the_record(summary: Data, details: Data | None) -> Blocks:
    yield Heading("Totals over the days that the record has")
    yield sums(summary["totals"])
    if not details:
        return
    fans = _fans(details["daily"])
    losses = {name: fan for name, fan in fans.items() if name.endswith("_losses")}
    yield Heading("Day by day")
    yield Text("The line is the median. The bands hold half the runs, and nine in ten.", "note")
    yield Chart("Daily losses against the record", "fans", (losses,), 2.5 * len(losses), "chart.png")
    if others := {name: fan for name, fan in fans.items() if name not in losses}:
        yield Chart("Daily sorties against the record", "fans", (others,), 2.6 * len(others))
    yield Heading("Week by week")
    yield sums(summary["weekly"])
    yield Heading("Residuals")
    yield Text(
        "The record less the mean, in standard deviations of the runs and the record together.", "note"
    )
    yield Chart("Residuals by date and by the size of the day", "residuals", (losses,), 2.3 * len(losses))
    yield Heading("The worst days")
    known = [day for day in details["daily"] if day["record"] is not None and day["column"] in losses]
    rows = [
        [d["date"], label(d["column"]), number(d["record"]), number(d["mean"]), span(d, ends=_BAND), d["z"]]
        for d in sorted(known, key=lambda day: -abs(day["z"]))[:_WORST_DAYS]
    ]
    yield Grid(["Date", "Figure", "Record", "Mean", "90% band", "Residual"], rows, 2)
    if details["sources"]:
        yield Text(f"The record's sources: {'; '.join(details['sources'])}.", "note")


def _fans(daily: list[Data]) -> dict[str, dict[str, list[Any]]]:
    fans = {}
    for name in dict.fromkeys(day["column"] for day in daily):
        days = [day for day in daily if day["column"] == name]
        keys = ("record", "mean", "z", "p5", "p25", "p50", "p75", "p95")
        fans[name] = {"steps": [day["date"] for day in days]} | {
            k: [day.get(k) for day in days] for k in keys
        }
    return fans
