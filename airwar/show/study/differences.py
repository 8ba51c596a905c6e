"""One scenario against another on the same seeds: a table of the differences, and what they come to."""

from collections.abc import Iterable, Iterator, Mapping

from airwar.core.limits import is_share, possible
from airwar.core.words import capital, listed
from airwar.show.study.blocks import INTERVAL, Data, Grid
from airwar.show.study.terms import Terms
from airwar.show.study.wording import is_clear, span

Rows = Mapping[str, Data]
"""By figure."""

MEANINGS = {
    "Difference": "The second mean less the first. Between two percentages it is in percentage points. "
    "It is clear if its interval leaves out zero."
} | INTERVAL


def by_figure(rows: Iterable[Data]) -> Rows:
    return {row["figure"]: possible(row["figure"], row, difference=True) for row in rows}


def table(terms: Terms, rows: Rows, before: str, after: str) -> Grid:
    lines = []
    for name in terms.in_order(rows):
        row, heading = rows[name], terms.heading(name)
        means = terms.value(name, row["baseline"]), terms.value(name, row["mean"])
        lines.append([heading, *means, terms.change(name, row["difference"]), _interval(terms, row)])
    return Grid(["Mean of the runs", before, after, "Difference", "95% interval"], lines)


def are_none(rows: Rows) -> bool:
    return not any(row["low"] or row["high"] for row in rows.values())


def outcome(terms: Terms, rows: Rows, before: str) -> str:
    """Only winning makes a side better off. Its losses don't: it may lose fewer by fighting less."""
    wins, side = rows[f"{terms.first}_wins"], terms.side(terms.first)
    now, then = (terms.value(wins["figure"], wins[key]) for key in ("mean", "baseline"))
    opposition = rows.get("lowest_opposition")
    if is_clear(wins):
        way = "better" if wins["difference"] > 0 else "worse"
        told = f"{side} does {way} than in {before}: it wins {now} of the runs, against {then}"
        if is_clear(opposition) and opposition["difference"] * wins["difference"] > 0:
            told += f", and {_moves(terms, opposition, 'its opposition to the bombers in the worst spell')}"
        return told
    told = f"{side} wins {now} of the runs, " + ("as it does" if now == then else f"against {then}")
    if not is_clear(margin := rows.get("margin")):
        return f"{told} in {before}"
    told += f" in {before}, {'but' if now == then else 'and'} {_moves(terms, margin, 'its margin')}"
    if is_clear(opposition) and opposition["difference"] * margin["difference"] < 0:
        told += f", while {_moves(terms, opposition, 'its opposition to the bombers')}"
    return told + unjudged(terms, rows)


def unjudged(terms: Terms, rows: Rows) -> str:
    """Without this, a side that fails to meet the bombers in a short campaign would seem to gain by it."""
    if not terms.by_thresholds or "lowest_opposition" in rows:
        return ""
    return " (too few bombers came for opposition to be judged, so this margin rewards avoiding battle)"


def fighting(terms: Terms, rows: Rows) -> Iterator[str]:
    """A sentence, if the game counts losses. Each side's stand together, as one alone would mislead."""
    own, other = map(rows.get, terms.losses)
    if not (own and other):
        return
    met, rate = rows.get("interceptions"), rows.get("exchange_rate")
    ways = {row["difference"] > 0 for row in (own, other)}
    losses = listed(f"{terms.label(row['figure'])} {_from_to(terms, row)}" for row in (own, other))
    if len(ways) == 1 and is_clear(own) and is_clear(other):
        told = f"both sides lose {'more' if True in ways else 'less'} ({losses})"
    else:
        told = listed(_moves(terms, row, terms.label(row["figure"]), plural=True) for row in (own, other))
    if is_clear(met):
        told = f"{_moves(terms, met, 'interceptions', plural=True)}, and {told}"
    if is_clear(rate):
        favoured = terms.first if rate["difference"] > 0 else terms.second
        told += f"; the exchange rate moves in favour of {terms.side(favoured)}, {_from_to(terms, rate)}"
    yield f"{capital(told)}."


def sureness(terms: Terms, rows: Rows) -> str:
    wins = rows[f"{terms.first}_wins"]
    runs, interval = f"{wins['pairs']:,} runs of each", f"95% interval {_interval(terms, wins)} points"
    if is_clear(wins):
        return f"Over {runs}, the change in {terms.label(wins['figure'])} is more than luck ({interval})."
    losses = [name for name in terms.losses if name in rows]
    doubted = [terms.label(name) for name in losses if not is_clear(rows[name])]
    told = f"Over {runs}, there is no clear change in who wins ({interval})"
    told += f", nor in {' or '.join(doubted)}" if doubted else ""
    others = any(is_clear(rows.get(name)) for name in ("margin", "interceptions", "exchange_rate", *losses))
    return told + (", but the other changes are more than luck." if others else ".")


def _interval(terms: Terms, row: Data) -> str:
    return span(row, lambda end: terms.change(row["figure"], end))


def _from_to(terms: Terms, row: Data) -> str:
    unit = "%" if row["figure"] == "margin" and terms.by_thresholds else ""
    before, after = (
        terms.value(row["figure"], round(row[key], 2) if is_share(row["figure"]) else row[key]) + unit
        for key in ("baseline", "mean")
    )
    return f"from {before} to {after}"


def _moves(terms: Terms, row: Data, subject: str, plural: bool = False) -> str:
    ending = "" if plural else "s"
    if terms.value(row["figure"], row["baseline"]) == terms.value(row["figure"], row["mean"]):
        return f"{subject} stay{ending} at {terms.value(row['figure'], row['mean'])}"
    return f"{subject} {'rise' if row['difference'] > 0 else 'fall'}{ending} {_from_to(terms, row)}"
