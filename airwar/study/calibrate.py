"""Fit a scenario's parameters to a record of daily losses, as a posterior."""

from datetime import date
from pathlib import Path
from typing import Unpack

from airwar import games
from airwar.core.files.yamlfile import dump_yaml
from airwar.core.game import Players
from airwar.core.scenario import Scenario, Usual, vary
from airwar.study.fit import design as designs, diagnosis, scores
from airwar.study.fit.fitting import Fitting, matched, write_scores, write_usual
from airwar.study.fit.posterior import RECORD_ERROR, Posterior
from airwar.study.fit.record import Record, load_record
from airwar.study.intervals import tidy
from airwar.study.result import Study
from airwar.study.running.bench import Bench, How, conduct
from airwar.study.running.trials import digest

CHECK_RUNS, QUICK_CHECK_RUNS = 300, 48


def calibrate(
    scenario: games.Source = games.DEFAULT,
    record: str | Path | None = None,
    *,
    totals: str | Path | None = None,
    quick: bool = False,
    record_error: float = RECORD_ERROR,
    design: str | Path | None = None,
    seed: int = 1,
    players: Players | None = None,
    **how: Unpack[How],
) -> Study:
    """Fit the scenario's `parameters` to a record file, or to its own record.

    The folder gets `scenario.yaml`, in which each seed draws from the posterior. Look at `explained` in
    the summary before using it. `design` names an earlier calibration whose runs are to be used again.
    """
    base = games.load(scenario)
    given = load_record(base, record, totals)
    fitting = Fitting(base, players, seed, quick, record_error, design)
    history = matched(given, fitting.arm)

    def work(bench: Bench) -> dict[str, object]:
        posterior = fitting.fit(bench, history)
        runs = fitting.forecast(bench, posterior, QUICK_CHECK_RUNS if quick else CHECK_RUNS, "Check")
        parameters = diagnosis.describe(base, fitting.space, posterior.points)
        samples = [fitting.space.numbers(point) for point in posterior.points]
        bench.write_table("samples", samples)
        tables = write_scores(bench, runs, history, record_error)
        reasons = scores.unexplained(tables, history)
        medians = {row["parameter"]: row["median"] for row in parameters}
        seen = tuple(date.fromisoformat(end(history.days)) for end in (min, max))
        usual = Usual.model_validate(write_usual(bench, base.name, runs, history))
        fitted = vary(fitting.arm.scenario, medians).model_copy(update={"fitted_on": seen, "usual": usual})
        _write_scenario(bench, fitted, samples, history if record else None, reasons)
        bench.write(designs.FILE_NAME, [fitting.design(bench).to_json(fitting.identity, fitting.space)])
        return {
            "scenario": base.name,
            "seed": seed,
            "quick": quick,
            "design_runs": fitting.runs,
            "check_runs": len(runs.kept),
            "record_error": record_error,
            "days_ignored": len(given.days) - len(history.days),
            "totals_ignored": len(given.totals) - len(history.totals),
            "explained": not reasons,
            "reasons": reasons,
            "parameters": parameters,
            "trade_offs": diagnosis.trade_offs(fitting.space, posterior.points),
            "columns": _columns(tables, posterior),
            "weekly": tables["weekly"],
            "totals": tables["totals"],
        }

    inputs = fitting.inputs | {"record": digest(given.figures())}
    return conduct("calibrate", [fitting.arm], inputs, work, how)


def _columns(tables: dict[str, list[scores.Row]], posterior: Posterior) -> dict[str, scores.Row]:
    """How well each column is fitted, and how near the emulator's total came to the simulator's."""
    found = {}
    for name, discrepancy in posterior.discrepancy.items():
        simulated = next(row["mean"] for row in tables["totals"] if row["column"] == name)
        found[name] = scores.overall([day for day in tables["daily"] if day["column"] == name]) | {
            "discrepancy": round(float(discrepancy), 3),
            "emulator_ratio": tidy(posterior.emulated[name] / simulated) if simulated else None,
        }
    return found


def _write_scenario(
    bench: Bench, fitted: Scenario, samples: list[dict[str, float]], record: Record | None, reasons: list[str]
) -> None:
    """The whole scenario in one file, so that it keeps the diary and settings that it was fitted with."""
    columns = {key: [sample[key] for sample in samples] for key in samples[0]}
    head = "# Written by airwar calibrate. Each seed draws one row of the posterior.\n"
    if reasons:
        head += "# WARNING: no parameters explain the record. This is only the least bad fit.\n"
    recorded = {"record": record.days} if record else {}
    bench.write_scenario(fitted, "fitted", head, posterior=columns, **recorded)
    bench.write("posterior.yaml", [head, dump_yaml(columns)])
