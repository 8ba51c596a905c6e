"""What a posterior says of each parameter: which the record pins down, and which trade off."""

from typing import Any

import numpy as np

from airwar.core.scenario import Scenario
from airwar.study.space import Array, Space

_PINNED, _LOOSE = 0.5, 0.8  # a posterior's spread as a share of the prior's
_EDGE, _CROWDED = 0.1, 1 / 3  # an end of the range, and the share of the samples there that presses on it
_TRADE_OFF = 0.35
_BINS = 20


def describe(scenario: Scenario, space: Space, points: Array) -> list[dict[str, Any]]:
    low, median, high = (space.numbers(point) for point in np.quantile(points, [0.05, 0.5, 0.95], axis=0))
    rows = []
    for (key, ends), column in zip(space.ranges.items(), points.T, strict=True):
        spread = float(column.std() * 12**0.5)
        at_end = {"low": np.mean(column < _EDGE), "high": np.mean(column > 1 - _EDGE)}
        row = {
            "parameter": key,
            "meaning": scenario.parameters[key].meaning,
            "prior": list(ends),
            "by_ratio": space.by_ratio[key],
            "median": median[key],
            "low": low[key],
            "high": high[key],
            "spread": round(spread, 3),
            "pinned": "yes" if spread < _PINNED else "partly" if spread < _LOOSE else "no",
            "edge": next((end for end, share in at_end.items() if share > _CROWDED), None),
            "histogram": np.histogram(column, _BINS, (0, 1))[0].tolist(),
        }
        rows.append(row)
    return rows


def trade_offs(space: Space, points: Array) -> list[dict[str, Any]]:
    """Pairs that the record fixes only together, the strongest first."""
    keys, links = list(space.ranges), np.atleast_2d(np.corrcoef(points.T))
    pairs = sorted(zip(*np.triu_indices(len(keys), 1), strict=True), key=lambda pair: -abs(links[pair]))
    strong = [(a, b, float(links[a, b])) for a, b in pairs if abs(links[a, b]) >= _TRADE_OFF]
    return [{"parameters": [keys[a], keys[b]], "correlation": round(link, 2)} for a, b, link in strong]
