"""The built-in commanders, by name. Each sees only the views in `airwar.air.views`.

A British commander has `respond(table, plot)`, which returns `Scramble`s, and may have `deploy(week)`,
which returns a `Deployment` or None. A German one has `orders(week)`, which returns the week's raids.
"""

from typing import Any

from airwar.air.commanders.dowding import Dowding
from airwar.air.views import GermanWeek


class FollowPlan:
    def orders(self, week: GermanWeek) -> None:
        """None stands for the scenario's own plan."""


BRITISH: dict[str, Any] = {"dowding": Dowding}
GERMAN: dict[str, Any] = {"plan": FollowPlan}
