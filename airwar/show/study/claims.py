"""The playtesters' claims, each with its verdict, its effects and what it rests on."""

from collections import Counter

from airwar.show.study.blocks import Blocks, Data, Grid, Heading, Text, number, percent, span
from airwar.show.study.tournament import mixtures


def title(summary: Data) -> str:
    return f"The playtesters' claims in {summary['scenario']}, over {summary['runs']:,} games an experiment"


def blocks(summary: Data, details: Data | None) -> Blocks:
    verdicts = Counter(claim["verdict"] for claim in summary["claims"])
    yield Text(", ".join(f"{verdicts[word]} {word}" for word in ("supported", "refuted", "undecided")) + ".")
    for claim in summary["claims"]:
        yield Heading(f"{claim['claim']}: {claim['verdict']}")
        yield Text(claim["says"])
        yield Grid(
            ["Effect", "Mean", "95% interval", "Claimed", "Verdict"], list(map(_row, claim["effects"]))
        )
        yield Text(f"Rests on: {claim['assumes']}", "note")
    yield from mixtures(summary["best_mix"])
    margin = "the airframe works left standing; in a German win, -1 for week 5, -2 for week 4, and so on"
    yield Text(f"RAF margin: {margin}.", "note")


def _row(effect: Data) -> list[str]:
    write = percent if effect["figure"].endswith(("_wins", "_falls")) else number
    bounds = [f"{word} {write(effect[word])}" for word in ("above", "below") if effect[word] is not None]
    return [
        effect["what"],
        write(effect["mean"]),
        span(effect, write),
        ", ".join(bounds),
        effect["verdict"] or "",
    ]
