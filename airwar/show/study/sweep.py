"""A batch at each point of a grid of settings: how the main figures respond."""

from functools import partial
from typing import Any

from airwar.core.limits import possible
from airwar.core.words import counted, listed
from airwar.show.study import verdicts
from airwar.show.study.blocks import INTERVAL, Blocks, Chart, Data, Grid, Panel, Text, explained, narrow_grids
from airwar.show.study.terms import Terms
from airwar.show.study.wording import changed, span


def answer(summary: Data) -> list[str]:
    (terms, figures), points = _read(summary), summary["sweep"]
    values = {key: dict.fromkeys(str(point["set"][key]) for point in points) for key in points[0]["set"]}
    swept = ", and ".join(f"{key} at {listed(each, 5)}" for key, each in values.items())
    others = [change for change in summary.get("changes", ()) if change["key"] not in values]
    clauses, apart, close = [], list[str](), list[str]()
    told = [f"{terms.first}_wins", *(f"{side}_losses" for side in terms.titles)]
    for name in filter(figures.__contains__, told):
        rows = [row | {"at": _point(point)} for row, point in zip(figures[name], points, strict=True) if row]
        least, most = (pick(rows, key=lambda row: row["mean"]) for pick in (min, max))
        low, high = (terms.value(name, row["mean"]) for row in (least, most))
        if least["mean"] == most["mean"]:
            clauses.append(f"{terms.label(name)} are {low} throughout")
            continue
        clauses.append(f"{terms.label(name)} run from {low} (at {least['at']}) to {high} (at {most['at']})")
        if None not in (least["high"], most["low"]):
            (apart if least["high"] < most["low"] else close).append(terms.label(name))
    sure = [f"the gap in {listed(apart)} is wider than the 95% intervals"] if apart else []
    sure += [f"the 95% intervals of {listed(close)} overlap, so more runs are needed"] if close else []
    return [
        f"This plays {summary['scenario']} with {swept}{f' (and {changed(others)})' if others else ''}.",
        f"{'; '.join(clauses)}.",
        f"With {_runs(points)} at each point, {', but '.join(sure) or 'no effect stands out from luck'}.",
    ]


def blocks(summary: Data) -> Blocks:
    (terms, figures), points = _read(summary), summary["sweep"]
    keys = list(points[0]["set"])
    rows = [
        [*point["set"].values(), *(_cell(terms, name, each[at]) for name, each in figures.items())]
        for at, point in enumerate(points)
    ]
    yield from narrow_grids(Grid([*keys, *map(terms.heading, figures)], rows, len(keys)))
    yield Text(f"Each is the mean of {_runs(points)}, with its 95% interval in brackets.", "note")
    settings = [point["set"] for point in points]
    panels = [Panel(terms.heading(name), (terms, name, settings, each)) for name, each in figures.items()]
    caption = "A dot is the mean at one point, and its bar the 95% interval."
    yield Chart("response", "response", panels, 2.9 if keys[1:] else 2.4, "response.png", caption)
    if any("decided_by" in point for point in points):
        yield from verdicts.deciders(points, terms)
    yield from explained(terms.meanings(figures) | INTERVAL)


def _read(summary: Data) -> tuple[Terms, dict[str, list[Any]]]:
    """The main figures, each with its mean and interval at every point that has one."""
    points = [
        {f"{side}_wins": odds | {"mean": odds["chance"]} for side, odds in point["wins"].items()}
        | {name: possible(name, row) for name, row in point["figures"].items()}
        for point in summary["sweep"]
    ]
    known = dict.fromkeys(name for point in points for name in point)
    terms, asked = Terms(summary, known), [name for name in summary.get("precision", ()) if name in known]
    names = dict.fromkeys([*terms.main(known), *summary["headline"], *asked])
    return terms, {name: [point.get(name) for point in points] for name in names}


def _runs(points: list[Data]) -> str:
    """A run that raised leaves its point with fewer."""
    least, most = (pick(point["runs"] for point in points) for pick in (min, max))
    return ("" if least == most else f"{least:,} to ") + counted(most, "run")


def _point(point: Data) -> str:
    """Its values, in the order in which the first sentence names their keys."""
    return " and ".join(map(str, point["set"].values()))


def _cell(terms: Terms, name: str, row: Data | None) -> str:
    write = partial(terms.value, name)
    return f"{write(row['mean'])} ({span(row, write)})".removesuffix(" ()") if row else ""
