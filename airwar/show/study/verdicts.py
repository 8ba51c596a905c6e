"""What decided a batch's runs, and how far that rests on the threshold of defeat."""

from collections.abc import Sequence

from airwar.core.words import capital
from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Panel, Text
from airwar.show.study.terms import Terms
from airwar.show.study.wording import percent, span

_THRESHOLDS_LISTED = 6


def deciders(points: Sequence[Data], terms: Terms) -> Blocks:
    """Of a batch, or of each point of a sweep."""
    keys = list(points[0].get("set", ()))
    rows = []
    for point in points:
        for measure, wins in point.get("decided_by", {}).items():
            share = percent(sum(wins.values()) / point["runs"])
            rows.append([*point.get("set", {}).values(), capital(measure), share, *wins.values()])
    won = [f"Runs won by {terms.side(side)}" for side in points[0]["wins"]]
    yield Heading("What decided the runs")
    yield Grid([*keys, "Decided by", "Share of runs", *won], rows, len(keys) + 1)
    yield Text(
        f"{capital(terms.side(terms.first))} is beaten if its opposition to the bombers or its fighting "
        "strength fails. A run is decided by whichever failed worse, or came nearer to failing. Endurance "
        f"decides when {terms.side(terms.second)} was too worn to use an advantage.",
        "note",
    )


def defeat(summary: Data, terms: Terms) -> Blocks:
    curve, threshold, side = summary["defeat"], summary["threshold"], terms.side(terms.first)
    beaten = next(row["chance"] for row in curve if row["threshold"] == threshold)
    # A batch that doesn't say what decided its runs is of release 0.1.0, when strength was the only measure.
    alone = " by strength alone" if "decided_by" in summary else ""
    # That release stored a curve for such a campaign too, which its own count of wins gives away.
    if not curve[-1]["chance"] or (not alone and beaten and summary["wins"][terms.first]["chance"] == 1):
        told = f"The campaign is too short for {side} to be beaten{alone}: see the setting victory.days."
        yield Text(told, "note")
        return
    yield Heading(f"The chance of defeat{alone}, at other thresholds")
    told = f"The scenario assumes that {side} needs {threshold} fighters. This is how often it stays under "
    told += "that, and under other figures, for long enough to be beaten."
    if alone:
        told += (
            " It is not the chance of losing, which is given above: weak opposition can lose a run that is "
            "not counted here, and a worn-out attacker can fail to win one that is."
        )
    yield Text(told, "note")
    yield Chart("defeat", "defeat", [Panel(f"Chance of defeat{alone}", (curve, threshold))])
    never, not_always = sum(row["chance"] == 0 for row in curve), sum(row["chance"] < 1 for row in curve)
    rising = curve[max(never - 1, 0) : not_always + 1]
    listed = rising[:: -(-len(rising) // _THRESHOLDS_LISTED)]
    shown = (row for row in curve if row in listed or row["threshold"] == threshold)
    rows = [[row["threshold"], percent(row["chance"]), span(row, percent)] for row in shown]
    yield Grid(["Fighters needed", f"Chance of defeat{alone}", "95% interval"], rows)
