"""Where a week stops for a person, what he is shown there, and what he answers."""

from collections import Counter
from typing import Any, Literal, NamedTuple

from airwar.air.world import Plot
from airwar.air.world.orders import Scramble
from airwar.core.errors import InputError, check_known, quote, suggest
from airwar.core.schema import Amount, Count, Model, Name, Size

Pace = Literal["report", "advice", "raid", "never"]
"""The week stops at each new raid, and: at every later report; at those on which the doctrine would send
more; or at none, since the doctrine reinforces. With `never`, the doctrine does it all."""


class Send(Model):
    """A `Scramble`, and the plot that it goes after."""

    plot: Count
    unit: Name
    aircraft: Size
    from_patrol: bool = False
    rally: Name | None = None
    inland_miles: Amount = 0.0
    prefer: tuple[Name, ...] = ()

    @property
    def order(self) -> Scramble:
        return Scramble(**self.model_dump(exclude={"plot"}))


class Answer(Model):
    t: Amount
    """The stop's time, which shows whether a saved answer still fits the week."""
    send: tuple[Send, ...] = ()
    ignore: tuple[Count, ...] = ()
    """Plots to let go: they stop the game no more, and the doctrine leaves them alone."""
    lose: dict[Name, Count] = {}
    pace: Pace = "advice"
    ask_losses: bool = False
    leave_day: bool = False
    """The doctrine has the rest of today."""


class Week(Model):
    """With the state at its start, this is all that it takes to fly a week again to where it had got."""

    orders: dict[str, Any]
    pace: Pace
    answers: tuple[Answer, ...] = ()


class Hostile(NamedTuple):
    plot: Plot
    place: str
    fresh: bool
    """It was reported at this very moment."""
    may_be: list[str]
    """The types that fly at its speed."""


class Readiness(NamedTuple):
    unit: str
    type: str
    field: str
    aircraft: int
    ready: int
    on_patrol: int
    busy: int
    """Flying, or being refuelled."""
    at_readiness: bool


class Toll(NamedTuple):
    """A fight's losses, to be shared out among one's own units, or among the enemy's types."""

    side: str
    hits: int
    among: dict[str, int]
    types: dict[str, str]


class Stop(NamedTuple):
    suggested: Answer
    told: int
    """How many of the week's records had been written."""
    hostiles: list[Hostile]
    squadrons: list[Readiness]
    toll: Toll | None = None

    def check(self, answer: Answer) -> None:
        if answer.t != self.suggested.t or (answer.send if self.toll else answer.lose):
            raise InputError("this answer is for another moment of the game. Answer what is asked now.")
        if self.toll:
            _check_losses(self.toll, answer.lose)
        plots, squadrons = [h.plot.number for h in self.hostiles], {s.unit: s for s in self.squadrons}
        sent = Counter[tuple[str, bool]]()
        for send in answer.send:
            if send.plot not in plots:
                raise InputError(f"there is no hostile {send.plot}. {suggest('', map(str, plots))}")
            check_known("squadron", send.unit, squadrons)
            sent[send.unit, send.from_patrol] += send.aircraft
            squadron, asked = squadrons[send.unit], sent[send.unit, send.from_patrol]
            if send.from_patrol and asked != squadron.on_patrol:
                raise InputError(f"{send.unit} has {squadron.on_patrol} on patrol. Send them all, or none.")
            if not send.from_patrol and asked > squadron.ready:
                raise InputError(f"{send.unit} has {squadron.ready} ready, and {asked} are sent. Send fewer.")


def _check_losses(toll: Toll, lose: dict[str, int]) -> None:
    for name, count in lose.items():
        if name not in toll.among:
            raise InputError(f"{quote(name)} is not in this fight. {suggest(name, toll.among)}")
        if count > toll.among[name]:
            raise InputError(f"{name} has {toll.among[name]} in this fight, not {count}. Lose fewer.")
    if sum(lose.values()) != toll.hits:
        raise InputError(f"{toll.hits} aircraft are lost (A18), and you chose {sum(lose.values())}.")
