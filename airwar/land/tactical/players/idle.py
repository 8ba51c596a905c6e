"""An opponent who never moves: a yardstick for other players, and a way to learn a game in peace."""

from collections.abc import Iterator

from airwar.land.tactical.players.planner import Planner


class Idle(Planner):
    """It gives no orders. Its units still take opportunity fire, which needs none."""

    def plan(self) -> Iterator[str]:
        return iter(())
