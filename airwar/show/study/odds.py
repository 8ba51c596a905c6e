"""A comparison's chances of holding out, once the first scenario is taken to have given odds."""

from airwar.core.words import listed
from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Panel, Text
from airwar.show.study.terms import Terms
from airwar.show.study.wording import bracketed, changed, number, percent

_THRESHOLDS = {
    "strength_threshold": "Fighting strength needed (fighters)",
    "opposition_threshold": "Opposition needed (share of bombers)",
}


def answer(summary: Data, terms: Terms) -> list[str]:
    (base, *others), side = summary["scenarios"], terms.side(summary["defender"])
    rows = [row for row in summary["odds"] if row["chance"] is not None and row["scenario"] != base]
    if not rows:
        return [
            f"No thresholds of defeat give {side} the odds that were asked for in {base}.",
            f"In too many of its {summary['runs']:,} runs it could not be beaten at any threshold.",
        ]
    shares = list(dict.fromkeys(row["odds"] for row in rows))
    if others[1:]:
        middle = sorted(shares)[len(shares) // 2]
        rows = sorted((row for row in rows if row["odds"] == middle), key=lambda row: row["chance"])
        least, most = rows[0], rows[-1]
        lowest, highest = (f"{row['chance']:.0%}" for row in (least, most))
        found = f"runs from {lowest} in {least['scenario']} to {highest} in {most['scenario']}"
        if lowest == highest:
            found = f"is {lowest} in every other scenario"
        follows = f"With that set at {percent(middle)}, its chance {found}."
    else:
        changes = summary.get("changes", {}).get(others[0])
        what = f", with {changed(changes)}," if changes and "=" not in others[0] else ""
        chances = listed((f"{row['chance']:.0%}" for row in rows), len(rows))
        follows = f"In {others[0]}{what} it then holds out in {chances} of the runs."
    doubt = max(max(row["high"] - row["chance"], row["chance"] - row["low"]) for row in rows)
    return [
        f"The thresholds of defeat were moved until {side} holds out in "
        f"{listed(map(percent, shares), len(shares))} of the runs of {base}.",
        follows,
        f"From {summary['runs']:,} runs of each, that could be out by up to {100 * doubt:.0f} percentage "
        "points (95% interval).",
    ]


def blocks(summary: Data, terms: Terms) -> Blocks:
    rows, names = summary["odds"], summary["scenarios"]
    base = names[0]
    side, baselines = terms.title(summary["defender"]), [row for row in rows if row["scenario"] == base]
    found = {(row["scenario"], row["odds"]): row for row in rows if row["chance"] is not None}
    subject = f"The {side}'s chance of holding out"
    yield Heading(subject)
    lines = [[name, *(bracketed(found.get((name, each["odds"]))) for each in baselines)] for name in names]
    lines += [
        [label, *((percent if "share" in label else number)(each[key]) for each in baselines)]
        for key, label in _THRESHOLDS.items()
        if key in rows[0]
    ]
    yield Grid([f"If in {base} it is", *(percent(each["odds"]) for each in baselines)], lines)
    yield Text(
        "Nobody knows the thresholds of defeat, so in each column they are all moved by one percentage. "
        "Runs that tie can leave the first row a little off the odds asked for. "
        "Brackets give 95% intervals. The tables below keep the scenario's own thresholds.",
        "note",
    )
    if any(each["chance"] is None for each in baselines):
        yield Text(f"No threshold gives a blank column's odds: {base} could seldom be lost.", "warning")
    if found:
        panel = Panel(subject, (list(found.values()),))
        yield Chart("odds", "odds", [panel], 1.5 + 0.45 * len(names), "odds.png")
