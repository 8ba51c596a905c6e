"""A calibration: the posterior beside the prior, and the fit beside the record."""

from collections import Counter

from airwar.core.limits import is_loss
from airwar.core.words import counted, listed
from airwar.show.study import forecasts
from airwar.show.study.blocks import Blocks, Chart, Data, Glossary, Grid, Heading, Panel, Text, explained
from airwar.show.study.wording import number, percent, span

_figures = "{:.3g}".format
_MEANINGS = {
    "Range allowed": "The values that a parameter could take before the fit: its prior.",
    "Fitted value": "The middle of the values that the record leaves likely: the median of its posterior. "
    "Nine in ten of them lie in the 90% interval.",
    "Pinned down": "Whether the record has narrowed the parameter to under half of its earlier spread.",
    **forecasts.MEANINGS,
    "Unexplained": "How far a day is typically out, beyond luck and the record's error: the discrepancy.",
    "Emulator out by": "The fit uses a quick stand-in for the simulator. This is how far its total is from "
    "the simulator's own.",
}


def title(summary: Data) -> str:
    return f"Calibration of {summary['scenario']}" + (" (quick)" if summary["quick"] else "")


def answer(summary: Data) -> list[str]:
    terms, parameters = forecasts.terms_of(summary), summary["parameters"]
    days = max(row["days"] for row in summary["columns"].values())
    names = list(filter(is_loss, summary["columns"])) or summary["columns"]
    totals = [next(row for row in summary["totals"] if row["column"] == name) for name in names]
    sums = listed(
        f"{number(row['mean'])} {terms.words(row['column'])} against {number(row['record'])} recorded"
        for row in totals
    )
    pinned = Counter(row["pinned"] for row in parameters)
    fitted = (
        f"This fitted {counted(len(parameters), 'parameter')} of {summary['scenario']} to "
        f"{counted(days, 'day')} of the record, taken as uncertain by {summary['record_error']:.0%}."
    )
    if not summary["explained"]:
        advice = "Don't use this fit, but check the record and the parameters' ranges."
        return [fitted, f"NO parameters explain the record: the least bad give {sums}.", advice]
    return [
        fitted,
        f"The fit gives {sums}, which is near enough for luck and the record's error to explain.",
        f"The record pins down {pinned['yes'] or 'none'} of the parameters"
        + (f", and {pinned['partly']} partly" if pinned["partly"] else "")
        + "; since these days were fitted, a fair score needs airwar validate --cross-validate.",
    ]


def blocks(summary: Data, details: Data | None) -> Blocks:
    terms = forecasts.terms_of(summary)
    yield from _parameters(summary, meanings=details is not None)
    yield Heading("The fit")
    rows = []
    for name, row in summary["columns"].items():
        errors = number(row["crps"]), number(row["bias"], "+")
        shares = f"{row['coverage']:.0%}", f"{row['discrepancy']:.0%}"
        out_by = "" if row["emulator_ratio"] is None else percent(round(row["emulator_ratio"] - 1, 2), "+")
        rows.append([terms.heading(name), row["days"], *errors, *shares, out_by])
    scores = ["Daily error", "Daily bias", "Days in band", "Unexplained", "Emulator out by"]
    yield Grid(["Figure", "Days", *scores], rows)
    runs = f"It rests on {summary['design_runs']:,} runs, and was checked by {summary['check_runs']:,} more."
    yield Text(runs, "note")
    yield from forecasts.against_the_record(summary, details)
    yield from explained(terms.meanings(row["column"] for row in summary["totals"]) | _MEANINGS)


def _parameters(summary: Data, meanings: bool) -> Blocks:
    parameters = summary["parameters"]
    yield Heading("The parameters, before and after the fit")
    rows = []
    for row in parameters:
        allowed = " to ".join(map(_figures, row["prior"]))
        rows.append([row["parameter"], _figures(row["median"]), span(row, _figures), allowed, row["pinned"]])
    yield Grid(["Parameter", "Fitted value", "90% interval", "Range allowed", "Pinned down"], rows)
    if meanings:
        yield Glossary({row["parameter"]: row["meaning"] for row in parameters if row["meaning"]})
    yield Chart("parameters", "posterior", [Panel(row["parameter"], (row,)) for row in parameters], 1.6)
    if meanings and any(row["by_ratio"] for row in parameters):
        yield Text("A range above zero is drawn on a logarithmic scale, on which its prior is flat.", "note")
    if loose := [row["parameter"] for row in parameters if row["pinned"] == "no"]:
        yield Text(f"The record can't pin down {', '.join(loose)}.")
    for row in parameters:
        if row["edge"]:
            yield Text(f"{row['parameter']} presses against the {row['edge']} end of its range.", "warning")
    for pair in summary["trade_offs"]:
        first, second = pair["parameters"]
        other = "less" if pair["correlation"] < 0 else "more"
        yield Text(f"Trade-off: more {first} goes with {other} {second} (correlation {pair['correlation']}).")
    if not summary["trade_offs"]:
        yield Text("No two parameters trade off strongly.")
