"""A validation: the simulator's scores beside the baselines'."""

from airwar.core.words import counted, listed
from airwar.show.study import forecasts
from airwar.show.study.blocks import Blocks, Data, Grid, Heading, Text, explained
from airwar.show.study.terms import Terms
from airwar.show.study.wording import is_clear, number, span

_NAMES = {
    "simulator": "the simulator",
    "regression": "regression on sorties",
    "regression_on_plan": "regression on the plan's sorties",
    "random_day": "a day at random",
}
_MEANINGS = forecasts.MEANINGS | {
    "Runs alone": "The same, without allowing for the record's error.",
    "Regression, a day at random": "Simple forecasts that the simulator should beat. One goes by how many "
    "sorties the attacker flew, and the other picks another day of the record.",
}


def title(summary: Data) -> str:
    return f"{'Cross-validation' if summary['cross_validated'] else 'Validation'} of {summary['scenario']}"


def answer(summary: Data) -> list[str]:
    terms, scores = forecasts.terms_of(summary), summary.get("outside_fit", summary)["scores"]
    days = counted(max((found["simulator"]["days"] for found in scores.values()), default=0), "day")
    which = " that its fit never saw" if "outside_fit" in summary else " of the record"
    if summary["cross_validated"]:
        which += ", each week from a fit to the others"
    first = f"From {summary['runs']:,} runs, {summary['scenario']} forecast the losses on {days}{which}."
    if not scores:
        return [first, "The record has no daily losses, so there is no score."]
    errors = listed(
        f"{number(found['simulator']['crps'])} aircraft in {terms.words(name)}"
        for name, found in scores.items()
    )
    if any("regression" in found for found in scores.values()):
        rivals = listed(
            number(found["regression"]["crps"]) if "regression" in found else "no score"
            for found in scores.values()
        )
        errors += f", against {rivals} for a simple regression on sorties"
    leads: dict[str, list[str]] = {}
    for name, found in scores.items():
        if lead := found.get("regression", {}).get("lead"):
            way = f"it clearly does {'better' if lead['mean'] > 0 else 'worse'} on"
            words = way if is_clear(lead) else "luck could explain the gap in"
            leads.setdefault(words, []).append(terms.words(name))
    sure = ", and ".join(f"{words} {listed(names)}" for words, names in leads.items())
    too_few = "That is too few days to say whether a simple forecast does better"
    sure = f"By 95% intervals, {sure}" if sure else too_few
    flattered = summary["fitted"] and not summary["cross_validated"] and "outside_fit" not in summary
    sure += "; if it was fitted to these days, its score is flattered." if flattered else "."
    return [first, f"On a typical day it is out by {errors}.", sure]


def blocks(summary: Data, details: Data | None) -> Blocks:
    terms = forecasts.terms_of(summary)
    if "outside_fit" in summary:
        dates = " to ".join(summary["fitted_on"])
        parts = {"outside_fit": "Days that the fit never saw", "inside_fit": f"Days of the fit, {dates}"}
        for name, words in parts.items():
            yield Heading(words)
            yield from _scores(summary[name]["scores"], terms)
            yield forecasts.sums(summary[name]["totals"], terms)
    else:
        yield from _scores(summary["scores"], terms)
    yield Text(_caveat(summary), "note")
    if lone := [terms.words(name) for name, found in summary["scores"].items() if len(found) == 1]:
        few = f"this record has too few days of {listed(lone)}"
        yield Text(f"The simple forecasts learn from other weeks, and {few}.", "note")
    yield from forecasts.against_the_record(summary, details)
    for key in (key for key in summary if key.endswith("_serviceable")):
        side, (least, most) = terms.title(key.removesuffix("_serviceable")), summary[key]
        yield Text(f"Serviceable {side} fighters, on average, stay between {least:.0f} and {most:.0f}.")
    yield from explained(terms.meanings(row["column"] for row in summary["totals"]) | _MEANINGS)


def _scores(scores: Data, terms: Terms) -> Blocks:
    rows = []
    for column, found in scores.items():
        for name, words in _NAMES.items():
            if row := found.get(name):
                figures = f"{row['crps']:.2f}", f"{row['bias']:+.2f}", f"{row['coverage']:.0%}"
                has_runs = name == "simulator" and "coverage_of_runs" in row
                alone = f"{row['coverage_of_runs']:.0%}" if has_runs else ""
                rows.append([terms.heading(column), words, *figures, alone, row["days"]])
    scored = ["Daily error (CRPS)", "Daily bias", "Days in band", "Runs alone"]
    yield Grid(["Figure", "Forecast by", *scored, "Days"], rows, 2)
    for column, found in scores.items():
        if lead := found.get("regression", {}).get("lead"):
            how = "beats" if lead["mean"] > 0 else "does not beat"
            luck = "" if is_clear(lead) else ", but luck could explain the gap"
            yield Text(
                f"{terms.label(column)}: the simulator {how} the regression{luck}. "
                f"Its lead is {lead['mean']:+.2f} aircraft a day "
                f"(95% interval {span(lead, '{:+.2f}'.format) or 'unknown'})."
            )


def _caveat(summary: Data) -> str:
    if summary["cross_validated"]:
        return "Each week was left out of its own fit. That tests the parameters, not the model's structure."
    if "outside_fit" in summary:
        return (
            "Outside the fit, the simple forecasts learn only from its days. Inside, the model is flattered."
        )
    if summary["fitted"]:
        return "If the scenario was fitted to these days its score is flattered: add --cross-validate."
    return "The scenario has no fit, and was played as it stands."
