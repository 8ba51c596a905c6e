"""A sensitivity study: parameters ranked by their Sobol indices."""

from airwar.show.study.blocks import Blocks, Chart, Data, Grid, Heading, Text, label, span


def title(summary: Data) -> str:
    return f"What sways {summary['scenario']}, from {summary['runs']:,} runs"


def blocks(summary: Data, details: Data | None) -> Blocks:
    found = {name: summary["figures"][name] for name in summary["headline"] if name in summary["figures"]}
    if found:
        height = (1.2 + 0.34 * len(summary["ranges"])) * -(-len(found) // 2)
        yield Chart("Sobol indices with 95% intervals", "indices", (found,), height, "chart.png")
    for name in summary["headline"]:
        yield Heading(label(name))
        if name not in found:
            yield Text("It was the same in every run.")
            continue
        yield Text(f"Chance alone makes {found[name]['noise_share']:.0%} of its variance from run to run.")
        if found[name]["lost_in_noise"]:
            yield Text(
                "The parameters' effect can't be told from chance. Don't trust this ranking.", "warning"
            )
        rows = [
            [row["parameter"], *_index(row, "total"), *_index(row, "first")]
            for row in found[name]["parameters"]
        ]
        yield Grid(["Parameter", "Total", "95% interval", "Alone", "95% interval"], rows)
    yield Text(
        "Indices are shares of the variance that the parameters cause. "
        "'Alone' is the first-order index; 'total' adds what a parameter does together with others.",
        "note",
    )


def _index(row: Data, name: str) -> list[str]:
    return [f"{row[name]:.2f}", span(row, "{:.2f}".format, (f"{name}_low", f"{name}_high"))]
