"""A comparison: each scenario against the first."""

from airwar.core.words import counted, listed
from airwar.show.study import differences, odds
from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Panel, Text, explained, narrow_grids
from airwar.show.study.differences import Rows
from airwar.show.study.terms import Terms
from airwar.show.study.wording import changed, is_clear, percent

_MOST_CHANGES = 8
_WORTH_TELLING = 1.1  # a narrowing of the intervals


def title(summary: Data) -> str:
    base, *others = summary["scenarios"]
    return f"{counted(len(others), 'scenario') if others[1:] else others[0]} compared with {base}"


def answer(summary: Data) -> list[str]:
    terms, arms = _read(summary)
    if "odds" in summary:
        return odds.answer(summary, terms)
    return _of_several(summary, terms, arms) if len(arms) > 1 else _of_one(summary, terms, *arms.popitem())


def blocks(summary: Data, details: Data | None) -> Blocks:
    (terms, arms), base = _read(summary), summary["scenarios"][0]
    figures = terms.in_order(row["figure"] for row in summary["differences"])
    if "odds" in summary:
        yield from odds.blocks(summary, terms)
    if len(arms) > 1:
        yield from _side_by_side(terms, base, arms, terms.main(figures))
        yield _chart(terms, base, arms, terms.main(figures))
    for name, rows in arms.items():
        if len(arms) > 1 or "odds" in summary:
            yield Heading(f"{name} against {base}")
            yield Text(" ".join(_of_one(summary, terms, name, rows)))
        if _described(summary, name) and (changes := summary.get("changes", {}).get(name)):
            yield Text(f"{name} has {changed(changes, _MOST_CHANGES)}.", "note")
        yield differences.table(terms, rows, base, name)
    if len(arms) == 1:
        yield _chart(terms, base, arms, terms.main(figures))
    yield from explained(terms.meanings(figures) | differences.MEANINGS)
    rows_of_losses = [row for row in summary["differences"] if row["figure"] in terms.losses]
    narrowing = max((row["narrowing"] or 0 for row in rows_of_losses), default=0)
    gain = f" That made the intervals on losses up to {narrowing:.1f} times narrower."
    same = f"Every scenario was played on the same {summary['runs']:,} seeds."
    yield Text(same + (gain if narrowing >= _WORTH_TELLING else ""), "note")


def _read(summary: Data) -> tuple[Terms, dict[str, Rows]]:
    rows, others = summary["differences"], summary["scenarios"][1:]
    arms = {name: differences.by_figure(row for row in rows if row["scenario"] == name) for name in others}
    return Terms(summary, dict.fromkeys(row["figure"] for row in rows)), arms


def _described(summary: Data, name: str) -> str:
    """A scenario's own description, unless it merely inherits the first one's."""
    words = summary.get("descriptions", {})
    return "" if words.get(name) == words.get(summary["scenarios"][0]) else str(words.get(name, ""))


def _of_one(summary: Data, terms: Terms, name: str, rows: Rows) -> list[str]:
    base, changes = summary["scenarios"][0], summary.get("changes", {}).get(name)
    if "=" in name:  # a label that was typed as settings, which need not be said twice
        setting = f"With {changed(changes) if changes else name}"
    elif described := _described(summary, name):
        setting = f"In {name} ({described.removesuffix('.')})"
    else:
        setting = f"In {name}, with {changed(changes)}" if changes else f"In {name}"
    if differences.are_none(rows):
        same = f"Every figure is the same in all {summary['runs']:,} runs."
        return [f"{setting}, nothing comes out differently from {base}.", same]
    outcome = f"{setting}, {differences.outcome(terms, rows, base)}."
    return [outcome, *differences.fighting(terms, rows), differences.sureness(terms, rows)]


def _of_several(summary: Data, terms: Terms, arms: dict[str, Rows]) -> list[str]:
    base, side, wins = summary["scenarios"][0], terms.side(terms.first), f"{terms.first}_wins"

    def moved(figure: str, sign: int, among: list[str]) -> list[str]:
        """The furthest first."""
        rows = {name: arms[name][figure] for name in among if is_clear(arms[name].get(figure))}
        found = (name for name, row in rows.items() if sign * row["difference"] > 0)
        return sorted(found, key=lambda name: -abs(rows[name]["difference"]))

    ways = [
        f"{word} often in " + listed(f"{name} ({percent(arms[name][wins]['mean'])})" for name in names)
        for word, sign in (("less", -1), ("more", 1))
        if (names := moved(wins, sign, list(arms)))
    ]
    rest = [name for name, rows in arms.items() if not is_clear(rows[wins])]
    margins = [
        f"{word} in {listed(names)}"
        for word, sign in (("lower", -1), ("higher", 1))
        if (names := moved("margin", sign, rest))
    ]
    unchanged = "None of them clearly changes how often it wins"
    told = f"It wins clearly {', and '.join(ways)}" if ways else unchanged
    if ways and rest:
        told += f"; there is no clear change in {listed(rest)}"
    if margins:
        told += f", though its margin is clearly {', and '.join(margins)}"
        told += differences.unjudged(terms, arms[rest[0]])
    before = percent(next(iter(arms.values()))[wins]["baseline"])
    return [
        f"This sets {listed(arms)} against {base}, in which {side} wins {before} of the runs.",
        f"{told}.",
        f"Each was played {summary['runs']:,} times, and a change is called clear if its 95% interval "
        "leaves out zero.",
    ]


def _side_by_side(terms: Terms, base: str, arms: dict[str, Rows], figures: list[str]) -> Blocks:
    def cell(row: Data | None) -> str:
        return terms.value(row["figure"], row["mean"]) + "*" * is_clear(row) if row else ""

    firsts = [next(rows[name] for rows in arms.values() if name in rows) for name in figures]
    lines = [[base, *(terms.value(row["figure"], row["baseline"]) for row in firsts)]]
    lines += [[name, *(cell(rows.get(figure)) for figure in figures)] for name, rows in arms.items()]
    yield Heading("Side by side")
    yield from narrow_grids(Grid(["Mean of the runs", *map(terms.heading, figures)], lines))
    yield Text(f"* Clearly different from {base}.", "note")


def _chart(terms: Terms, base: str, arms: dict[str, Rows], figures: list[str]) -> Chart:
    panels = [
        Panel(terms.heading(name), (terms, name, {arm: rows.get(name) for arm, rows in arms.items()}, base))
        for name in figures
    ]
    caption = "A dot is a difference, and its bar the 95% interval. It is clear if the bar misses zero."
    return Chart("differences", "differences", panels, 1.0 + 0.3 * len(arms), "chart.png", caption)
