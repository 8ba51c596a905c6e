"""A search: the strategy that it found, what that gains, and which of its choices matter."""

from airwar.core.words import counted
from airwar.show.study import differences
from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Panel, Text, explained
from airwar.show.study.terms import Terms
from airwar.show.study.wording import number, percent, span

_WORTH = {"Worth": "The points of margin that are lost if just that choice is put back to its first setting."}


def title(summary: Data) -> str:
    return f"The best strategy found for {_terms(summary).side(summary['side'])} in {summary['scenario']}"


def answer(summary: Data) -> list[str]:
    gain, side = summary["gain"], _terms(summary).side(summary["side"])
    sure = "that is a clear gain" if gain["low"] > 0 else "that is no clear gain"
    if gain["high"] < 0:
        sure = "that is a clear loss, so keep the strategy that the scenario had"
    return [
        f"This searched {counted(len(summary['settings']), 'setting')} of {summary['scenario']} for the "
        f"strategy that serves {side} best, in {summary['runs']:,} runs.",
        f"With what it found, {side} wins {percent(summary['wins']['chance'])} of the runs, against "
        f"{percent(summary['wins_before']['chance'])} before, and the margin moves "
        f"{number(abs(gain['mean']))} points {'against it' if gain['mean'] < 0 else 'its way'}.",
        f"On {summary['fresh_runs']} fresh seeds, which the search never saw, {sure} "
        f"(95% interval {span(gain, lambda end: number(end, '+'))} points).",
    ]


def blocks(summary: Data, details: Data | None) -> Blocks:
    terms, rows = _terms(summary), differences.by_figure(summary["differences"])
    yield Heading("The strategy")
    commander, before = summary["commander"], summary["commander_before"]
    replaced = f", in place of '{before}'" if before and before != commander else ""
    yield Text(f"It uses the commander named '{commander}'{replaced}.")
    yield from map(Text, summary["strategy"])
    yield Text(f"A typical run ends with this verdict. {summary['typical_verdict']}")
    yield Heading("Before and after")
    yield differences.table(terms, rows, summary["scenario"], "With the strategy")
    yield Heading("Which choices matter")
    clear = [row["choice"] for row in summary["choices"] if row["low"] > 0]
    yield Text(f"What clearly matters: {'; '.join(clear)}." if clear else "No one choice clearly matters.")
    if replaced:
        yield Text(
            f"Each is weighed against the settings that '{commander}' began with. So they leave out what is "
            f"gained just by putting him in place of '{before}'."
        )
    lines = []
    for row in summary["choices"]:
        worth = [number(row["mean"]), span(row)] if row.get("changed", True) else ["not changed", ""]
        lines.append([row["choice"], *worth])
    yield Grid(["Choice", "Worth (points of margin)", "95% interval"], lines)
    if details:
        yield Heading("The search")
        tried = [row for row in details["candidates"] if row["stage"].startswith(("Ends", "Generation"))]
        ends = " Generation 0 tried each setting at the ends of its range." * (tried[0]["stage"] == "Ends")
        dots = "Each dot is a strategy that was tried. Each generation met new seeds, so its level wanders."
        yield Text(dots + ends)
        yield Chart("search", "search", [Panel(terms.heading("margin"), (tried,))], file="chart.png")
        settings = summary["settings"]
        lines = [[r["setting"], r["choice"], number(r["before"]), number(r["found"])] for r in settings]
        yield Grid(["Setting", "Choice", "At first", "Found"], lines, 2)
    yield from explained(terms.meanings(terms.in_order(rows)) | _WORTH | differences.MEANINGS)


def _terms(summary: Data) -> Terms:
    return Terms(summary, [row["figure"] for row in summary["differences"]])
