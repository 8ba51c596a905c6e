"""Random legal play: the yardstick for the computer player, and a way to find dead ends."""

from collections.abc import Iterator

from airwar.land.tactical.advice import choices
from airwar.land.tactical.players.planner import Planner

_SEQUENCE = ("fire", "assault", "strike", "plot", "watch", "load", "move", "unload")


class Random(Planner):
    """Each unit picks a verb that is open to it, then one such order. All are given in sequence."""

    def plan(self) -> Iterator[str]:
        picked = []
        for unit in self.view.units.values():
            for verb in self.stream.shuffled(_SEQUENCE):
                if orders := list(choices(self.view, unit, verb)):
                    picked.append((_SEQUENCE.index(verb), self.stream.pick(orders)))
                    break
        yield from (order for _, order in sorted(picked))
