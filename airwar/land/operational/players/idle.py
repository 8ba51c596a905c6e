"""An opponent who never moves: a yardstick for other players, and a way to learn a game in peace."""

from airwar.core.streams import Stream
from airwar.land.operational.match import View
from airwar.land.operational.players.duties import duty


class Idle:
    """It gives only the orders that the rules demand."""

    def __init__(self, side: str, stream: Stream) -> None:
        pass

    def order(self, view: View) -> str:
        return duty(view.position()) or "end"
