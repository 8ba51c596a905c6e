"""Runs spread evenly over the prior.

A design never sees a record. So one serves every fold of a cross-validation, and any other record too.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from airwar import games
from airwar.core.errors import InputError, Origin
from airwar.core.files.manifest import damaged, held, read_manifest
from airwar.core.scenario import Scenario, vary
from airwar.study.fit.ensemble import Ensemble
from airwar.study.running.trials import Arm, Trial, digest, play
from airwar.study.space import Array, Space

FORMAT = 1
FILE_NAME = "design.json"


@dataclass(frozen=True)
class Design:
    points: Array
    runs: Ensemble

    def to_json(self, identity: str, space: Space) -> str:
        columns = {name: np.round(block, 3).tolist() for name, block in self.runs.columns.items()}
        data = {"format": FORMAT, "of": identity, "dates": self.runs.dates, "points": self.points.tolist()}
        if space.whole:
            data["whole"] = space.whole
        return json.dumps(data | {"columns": columns}, separators=(",", ":")).replace(".0,", ",") + "\n"


def unfitted(scenario: Scenario) -> Scenario:
    """Without any earlier fit, which may have seen the very days that are to be left out."""
    return scenario.model_copy(update={"posterior": {}, "fitted_on": None, "usual": None})


def read_design(folder: Path, identity: str, space: Space) -> Design:
    """The design that an earlier calibration of the same scenario left in its folder."""
    path = folder / FILE_NAME if folder.is_dir() else folder
    if not path.exists():
        held(folder)  # an unfinished study is the likelier cause, and has its own mend
    data = read_manifest(path, FORMAT)
    if data.get("of") != identity:
        message = "this design is of another scenario, or other ranges or rules. Leave out --design."
        raise InputError(message, Origin(str(path)))
    design = parse_design(data, path, len(space))
    return design if "whole" in data else Design(space.widened(design.points), design.runs)


def parse_design(data: dict[str, Any], path: Path, dimensions: int) -> Design:
    try:
        points, dates = np.array(data["points"], dtype=float), list(map(str, data["dates"]))
        columns = {name: np.array(block, dtype=float) for name, block in data["columns"].items()}
    except (KeyError, TypeError, ValueError, AttributeError):
        raise damaged(path) from None
    shape = len(points), len(dates)
    whole = all(block.shape == shape and np.isfinite(block).all() for block in columns.values())
    if points.shape[1:] != (dimensions,) or not (whole and columns and np.all(abs(points - 0.5) <= 0.5)):
        raise damaged(path)
    return Design(points, Ensemble(dates, columns, list(range(len(points)))))


def identify(arm: Arm, space: Space) -> str:
    """What a design's runs depend on: not the record, the scenario's name or the values that it varies."""
    middle = space.middle()
    ignored = {"record", "posterior", "name", "title", "description"}
    document = vary(arm.scenario, middle).model_dump(mode="json", exclude=ignored)
    probe = play([arm], Trial(1, 0, middle))  # shows an edit to the rules' code, or to a custom player's
    return digest([document, games.game_of(arm.scenario.kind).model, arm.player_names(), probe])
