"""A tournament: who beats whom, and how each side should choose."""

from airwar.core.words import counted, listed
from airwar.show.study.blocks import INTERVAL, Blocks, Chart, Data, Grid, Heading, Panel, Text, explained
from airwar.show.study.terms import Terms
from airwar.show.study.wording import bracketed, percent, points, span

_MIXTURE = {
    "Best mixture": "How often a side should pick each commander, in secret, so that the other side can't "
    "gain by changing its own choice."
}
_GAIN = {
    "Gain": "How much more often a commander wins than his side's random one, against the same opponents, "
    "in percentage points."
}


def title(summary: Data) -> str:
    return f"Tournament of {summary['scenario']}"


def answer(summary: Data) -> list[str]:
    terms, value, commanders = _terms(summary), summary["value"], summary["commanders"]
    attacker, defender = map(terms.side, commanders)
    fields = [counted(len(names), f"{terms.title(side)} commander") for side, names in commanders.items()]
    choices = [f"for {terms.side(side)} is {_choice(mix)}" for side, mix in summary["best_mix"].items()]
    favoured = attacker if value["low"] > 0.5 else defender if value["high"] < 0.5 else "neither side"
    return [
        f"In {summary['scenario']}, {' played '.join(fields)}, {summary['runs']:,} games to each pairing.",
        f"The best choice {', and '.join(choices)}; when both choose so, {attacker} wins "
        f"{percent(value['chance'])} of the games.",
        f"That could be anything from {span(value, percent)} (95% interval), so {favoured} is clearly ahead.",
    ]


def blocks(summary: Data, details: Data | None) -> Blocks:
    (attacker, attackers), (_, defenders) = summary["commanders"].items()
    terms, cells = _terms(summary), summary["table"]
    subject = f"The {terms.title(attacker)}'s chance of winning"
    rows = [cells[start : start + len(defenders)] for start in range(0, len(cells), len(defenders))]
    yield Heading(subject)
    yield Chart("wins", "heat_map", [Panel(subject, (terms, rows))], 1.5 + 0.32 * len(attackers), "chart.png")
    lines = [[row[0][attacker], *map(bracketed, row)] for row in rows]
    headings = [f"{terms.title(attacker)} commander", *(f"against {name}" for name in defenders)]
    yield Grid(headings, lines, 1, True)
    yield Text("Brackets give 95% intervals.", "note")
    yield from mixtures(summary["best_mix"], terms)
    if summary["over_random"]:
        yield Heading("Each commander against all opponents")
        gains = []
        for row in summary["over_random"]:
            figures = percent(row["wins"]), points(row["gain"]), span(row, points)
            gains.append([row["commander"], terms.title(row["side"]), *figures])
        yield Grid(["Commander", "Side", "Games won", "Gain (points)", "95% interval"], gains, left=2)
    yield from explained(_MIXTURE | (_GAIN if summary["over_random"] else {}) | INTERVAL)


def mixtures(best: Data, terms: Terms) -> Blocks:
    for side, mix in best.items():
        shares = ", ".join(f"{name} {percent(share)}" for name, share in mix.items() if share)
        yield Text(f"Best mixture for {terms.side(side)}: {shares}.")


def _terms(summary: Data) -> Terms:
    return Terms(summary, [f"{side}_wins" for side in reversed(summary["commanders"])])


def _choice(mix: Data) -> str:
    used = sorted((name for name in mix if mix[name]), key=lambda name: -mix[name])
    return f"a mixture of {listed(f'{name} ({mix[name]:.0%})' for name in used)}" if used[1:] else used[0]
