"""A batch: the odds, the figures, and fan charts beside the record."""

from functools import partial

from airwar.core.limits import possible
from airwar.core.words import counted
from airwar.show.study import sweep, verdicts
from airwar.show.study.blocks import INTERVAL, Blocks, Data, Glossary, Grid, Heading, Text, explained
from airwar.show.study.forecasts import fan_charts
from airwar.show.study.terms import Terms
from airwar.show.study.wording import changed, percent, span

_MOST_FANS = 12
_SPREAD = {"Nine runs in ten": "The range of single runs, leaving out the lowest and the highest twentieth."}


def title(summary: Data) -> str:
    return f"{summary['scenario']}: {counted(summary['runs'], 'run')}"


def answer(summary: Data) -> list[str]:
    if "sweep" in summary:
        return sweep.answer(summary)
    terms, wins, runs = _terms(summary), summary["wins"], summary["runs"]
    ahead, behind = sorted(terms.titles, key=lambda side: -wins[side]["chance"])
    drawn = round(1 - wins[ahead]["chance"] - wins[behind]["chance"], 9)
    changes = f", with {changed(summary['changes'])}" if summary.get("changes") else ""
    return [
        f"In {counted(runs, 'run')} of {summary['scenario']}{changes}, {terms.side(ahead)} wins "
        f"{percent(wins[ahead]['chance'])} and {terms.side(behind)} {percent(wins[behind]['chance'])}"
        + (f"; {percent(drawn)} are drawn." if drawn else "."),
        *_losses(terms, summary["figures"]),
        f"With that many runs, the chance that {terms.side(ahead)} wins could be anything from "
        f"{span(wins[ahead], percent)} (95% interval).",
    ]


def blocks(summary: Data, details: Data | None) -> Blocks:
    if "sweep" in summary:
        yield from sweep.blocks(summary)
        return
    terms, figures = _terms(summary), summary["figures"]
    names, wins = terms.in_order(figures, summary.get("precision", ())), summary["wins"]
    rows = [
        [terms.heading(f"{side}_wins"), percent(odds["chance"]), span(odds, percent), ""]
        for side, odds in wins.items()
    ]
    for name in names:
        row, write = possible(name, figures[name]), partial(terms.value, name)
        spans = span(row, write), span(row, write, ("p5", "p95"))
        rows.append([terms.heading(name), write(row["mean"]), *spans])
    yield Grid(["Figure", f"Mean in {summary['scenario']}", "95% interval", "Nine runs in ten"], rows)
    if "decided_by" in summary:
        yield from verdicts.deciders([summary], terms)
    if details:
        yield from _fans(summary, details)
    if "defeat" in summary:
        yield from verdicts.defeat(summary, terms)
    yield from explained(terms.meanings(names) | INTERVAL | _SPREAD)


def _terms(summary: Data, when: str = "at the end") -> Terms:
    return Terms(summary, [*(f"{side}_wins" for side in summary["wins"]), *summary["figures"]], when)


def _losses(terms: Terms, figures: Data) -> list[str]:
    if not all(name in figures for name in terms.losses):
        return []
    own, other = (terms.amount(name, figures[name]["mean"]) for name in terms.losses)
    told = f"On average {terms.side(terms.first)} loses {own} and {terms.side(terms.second)} {other}"
    if rate := figures.get("exchange_rate"):
        told += f"; the exchange rate averages {terms.amount('exchange_rate', rate['mean'])}"
    return [f"{told}."]


def _fans(summary: Data, details: Data) -> Blocks:
    step, fans = "day" if summary["step"] == "date" else summary["step"], details["fans"]
    terms = _terms(summary, "each morning" if step == "day" else f"after each {step}")
    record = details["scenario"].get("record", {})
    losses = [name for name in terms.losses if name in fans]
    judged = [name for name in ("opposition", f"{terms.first}_ready") if name in fans and terms.by_thresholds]
    recorded = [name for name in fans if any(name in day for day in record.values())]
    varying = [name for name, fan in fans.items() if fan["p5"] != fan["p95"]]
    names = list(dict.fromkeys([*losses, *judged, *recorded, *varying]))[:_MOST_FANS]

    def history(name: str) -> dict[str, list[object]]:
        columns = {"record": name, "least": f"{name}_min", "most": f"{name}_max"}
        days = [record.get(str(day), {}) for day in fans[name]["steps"]]
        return {key: [day.get(column) for day in days] for key, column in columns.items()}

    if names:
        yield Heading(f"{step.capitalize()} by {step}")
        dots = " Dots are the historical record." if recorded else ""
        line = "The line is the median of the runs still going. The bands hold half, and nine in ten."
        yield Text(line + dots, "note")
    yield from fan_charts(terms, {name: fans[name] | history(name) for name in names}, losses)
    if meanings := terms.meanings(name for name in names if name not in summary["figures"]):
        yield Glossary(meanings)
