"""A sensitivity study: parameters ranked by their Sobol indices."""

from airwar.core.words import capital, counted, listed
from airwar.show.study.blocks import INTERVAL, Blocks, Chart, Data, Grid, Heading, Panel, Text, explained
from airwar.show.study.terms import Terms
from airwar.show.study.wording import span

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
    told = {terms.words(name): summary["figures"].get(name) for name in summary["headline"][:_MOST_TOLD]}
    steady = [words for words, found in told.items() if not found]
    drowned = [words for words, found in told.items() if found and found["lost_in_noise"]]
    swayed = {words: found for words, found in told.items() if words not in steady + drowned}
    follows = [_leader(words, found) for words, found in swayed.items()]
    follows += [f"no effect on {' or '.join(drowned)} stands out from luck"] if drowned else []
    follows += [f"{listed(steady)} came out the same in every run"] if steady else []
    close = [words for words, found in swayed.items() if not _is_clearly_first(*found["parameters"])]
    sure = []
    if clear := [words for words in swayed if words not in close]:
        how = "the 95% intervals put it clearly first" if len(ranges) > 1 else "that is more than luck"
        sure.append(f"for {listed(clear)}, {how}")
    sure += [f"for {listed(close)}, the 95% intervals overlap, so another may really lead"] if close else []
    sure += ["more --samples might show an effect that is now hidden"] if drowned else []
    return [
        f"This varied {varied}, in {summary['runs']:,} runs.",
        f"It found that {', and that '.join(follows)}.",
        *([f"{capital('; '.join(sure))}."] if sure else []),
    ]


def blocks(summary: Data, details: Data | None) -> Blocks:
    terms, ranges = Terms(summary, summary["figures"]), summary["ranges"]
    found = {name: summary["figures"][name] for name in summary["headline"] if name in summary["figures"]}
    if found:
        panels = [Panel(terms.heading(name), (each["parameters"],)) for name, each in found.items()]
        caption = "A bar is a share of the variance that the parameters cause, with its 95% interval."
        yield Chart("indices", "indices", panels, 1.3 + 0.34 * len(ranges), "chart.png", caption)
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
        headings = ["Parameter", "Share in all", "95% interval", "Share alone", "95% interval", "Range"]
        yield Grid(headings, rows)
    yield from explained(terms.meanings(summary["headline"]) | _MEANINGS | INTERVAL)


def _leader(figure: str, found: Data) -> str:
    first, *others = found["parameters"]
    if not others:
        return f"it causes {_share(1 - found['noise_share'])} of the variance in {figure}"
    return f"{first['parameter']} matters most to {figure} ({_share(first['total'])} of the whole effect)"


def _is_clearly_first(first: Data, *others: Data) -> bool:
    return all(first["total_low"] > other["total_high"] for other in others)


def _range(ends: list[float]) -> str:
    return f"{ends[0]:g} to {ends[1]:g}"


def _index(row: Data, name: str) -> list[str]:
    return [_share(row[name]), span(row, _share, (f"{name}_low", f"{name}_high"))]
