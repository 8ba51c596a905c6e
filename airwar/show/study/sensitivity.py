"""A sensitivity study: parameters ranked by their Sobol indices."""

from airwar.show.study.blocks import (
    INTERVAL,
    Blocks,
    Chart,
    Data,
    Glossary,
    Grid,
    Heading,
    Panel,
    Text,
    capital,
    counted,
    listed,
    span,
)
from airwar.show.study.terms import Terms

_share = "{:.0%}".format
_MOST_TOLD = 2
_MEANINGS = {
    "Share alone": "Of the variance that all the parameters cause, what this one causes by itself. "
    "It is the first-order Sobol index.",
    "Share in all": "That, with what it causes together with others, so these may add to more than 100%. "
    "It is the total Sobol index.",
}


def title(summary: Data) -> str:
    return f"What sways {summary['scenario']}"


def answer(summary: Data) -> list[str]:
    terms, ranges = Terms(summary, summary["figures"]), summary["ranges"]
    varied = f"{counted(len(ranges), 'parameter')} of {summary['scenario']} over their ranges"
    if len(ranges) == 1:
        varied = next(f"{key} from {_range(ends)} in {summary['scenario']}" for key, ends in ranges.items())
    follows, sure = [], dict[str, list[str]]()
    for name in summary["headline"][:_MOST_TOLD]:
        words, found = terms.words(name), summary["figures"].get(name)
        if not found:
            follows.append(f"{words} came out the same in every run")
        elif found["lost_in_noise"]:
            follows.append(f"no effect on {words} stands out from luck")
            sure.setdefault("more --samples might show an effect on", []).append(words)
        else:
            first, *others = found["parameters"]
            share = f"{_share(first['total'])} of what the parameters cause"
            if not others:
                share = f"{_share(1 - found['noise_share'])} of the variance, and luck the rest"
            follows.append(
                f"{first['parameter']} {'matters most' if others else 'matters'} to {words} ({share})"
            )
            clear = all(first["total_low"] > other["total_high"] for other in others)
            doubt = "the 95% intervals overlap, so another parameter may really come first for"
            certain = "the 95% intervals put it clearly first for" if others else "that is more than luck for"
            sure.setdefault(certain if clear else doubt, []).append(words)
    how_sure = "; ".join(f"{words} {listed(names)}" for words, names in sure.items())
    return [
        f"This varied {varied}, in {summary['runs']:,} runs.",
        f"It found that {', and that '.join(follows)}.",
        *([f"{capital(how_sure)}."] if sure else []),
    ]


def blocks(summary: Data, details: Data | None) -> Blocks:
    terms, ranges = Terms(summary, summary["figures"]), summary["ranges"]
    found = {name: summary["figures"][name] for name in summary["headline"] if name in summary["figures"]}
    if found:
        panels = [Panel(terms.heading(name), (each["parameters"],)) for name, each in found.items()]
        yield Chart("indices", "indices", panels, 1.3 + 0.34 * len(ranges), "chart.png")
    for name in summary["headline"]:
        yield Heading(terms.heading(name))
        if name not in found:
            yield Text("It was the same in every run.")
            continue
        yield Text(f"Luck alone makes {_share(found[name]['noise_share'])} of its variance from run to run.")
        if found[name]["lost_in_noise"]:
            yield Text("The parameters' effect can't be told from luck. Don't trust this ranking.", "warning")
        rows = [
            [row["parameter"], *_index(row, "total"), *_index(row, "first"), _range(ranges[row["parameter"]])]
            for row in found[name]["parameters"]
        ]
        yield Grid(
            ["Parameter", "Share in all", "95% interval", "Share alone", "95% interval", "Range"], rows
        )
    yield Heading("What the figures mean")
    yield Glossary(terms.meanings(summary["headline"]) | _MEANINGS | INTERVAL)


def _range(ends: list[float]) -> str:
    return f"{ends[0]:g} to {ends[1]:g}"


def _index(row: Data, name: str) -> list[str]:
    return [_share(row[name]), span(row, _share, (f"{name}_low", f"{name}_high"))]
