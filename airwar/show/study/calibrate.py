"""A calibration: the posterior beside the prior, and the fit beside the record."""

from airwar.show.study import forecasts
from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Text, label, number, percent, span

_figures = "{:.3g}".format


def title(summary: Data) -> str:
    return f"Calibration of {summary['scenario']}" + (" (quick)" if summary["quick"] else "")


def blocks(summary: Data, details: Data | None) -> Blocks:
    verdict = (
        "The fit accounts for the record" if summary["explained"] else "NO parameters explain the record"
    )
    yield Text(
        f"{verdict}, taken as uncertain by {summary['record_error']:.0%}. "
        f"It rests on {summary['design_runs']:,} runs, and was checked by {summary['check_runs']:,} more.",
        "verdict",
    )
    yield from _parameters(summary, meanings=details is not None)
    yield Heading("The fit")
    rows = [
        [
            label(name),
            row["days"],
            number(row["crps"]),
            number(row["bias"], "+"),
            f"{row['coverage']:.0%}",
            f"{row['discrepancy']:.0%}",
            "" if row["emulator_ratio"] is None else percent(round(row["emulator_ratio"] - 1, 2), "+"),
        ]
        for name, row in summary["columns"].items()
    ]
    yield Grid(["Figure", "Days", "CRPS", "Bias", "In 90% band", "Discrepancy", "Emulator"], rows)
    yield Text(
        "These days were fitted: for a fair score, use airwar validate --cross-validate. "
        "Discrepancy is how far a day is typically out, beyond chance and the record's error. "
        "Emulator is how far its total is from the real simulator's.",
        "note",
    )
    yield from forecasts.against_the_record(summary, details)


def _parameters(summary: Data, meanings: bool) -> Blocks:
    parameters = summary["parameters"]
    yield Heading("Prior and posterior")
    yield Chart(
        "Each parameter's posterior and prior", "posteriors", (parameters,), 1.7 * -(-len(parameters) // 3)
    )
    if meanings and any(row["by_ratio"] for row in parameters):
        yield Text("A range above zero is drawn on a logarithmic scale, on which its prior is flat.", "note")
    names = ["Parameter", "Meaning"] if meanings else ["Parameter"]
    rows = [
        [
            *(row[name.lower()] for name in names),
            " to ".join(map(_figures, row["prior"])),
            _figures(row["median"]),
            span(row, _figures),
            row["pinned"],
        ]
        for row in parameters
    ]
    yield Grid([*names, "Prior", "Median", "90% interval", "Pinned down"], rows, len(names))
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
