"""Random legal play: a yardstick for other players, and a way to shake the rules."""

from airwar.core.streams import Stream
from airwar.land.operational.engagements import must_leave
from airwar.land.operational.match import View


class RandomPlayer:
    """In each phase it takes its units in a random order, and gives each one of its legal orders, or none."""

    def __init__(self, side: str, stream: Stream) -> None:
        self.side, self.stream = side, stream
        self._phase: tuple[int, str] | None = None
        self._waiting: list[str] = []
        self._assigned = False

    def order(self, view: View) -> str:
        if self._phase != (view.turn, view.phase):
            self._phase, self._assigned = (view.turn, view.phase), False
            pieces = view.position().board.pieces
            self._waiting = self.stream.shuffled([p.name for p in pieces if p.side == self.side])
        while self._waiting:
            if order := self.stream.pick([*view.legal(self._waiting.pop()), ""]):
                return order
        if view.phase == "move" and (stragglers := must_leave(view.position())):
            return self.stream.pick(view.legal(stragglers[0].name))
        if view.phase == "attack" and not self._assigned:
            self._assigned = True
            return "assign"
        self._phase = None
        return "end"
