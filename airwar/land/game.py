"""What the land games share: the loop of play, its dice, and the figures of a finished game."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from airwar.core import tally
from airwar.core.errors import InputError, quote
from airwar.core.game import Game, Players, make_player
from airwar.core.journal import Event, Journal
from airwar.core.scenario import S
from airwar.core.streams import Streams
from airwar.land import tables
from airwar.land.aide import Aide
from airwar.land.match import Dice, Match, Player, Sealed
from airwar.land.sitting import CountedDice, Sitting

MAX_ORDERS_A_TURN = 100_000


class Replayer:
    """Gives one side's orders as a journal holds them."""

    def __init__(self, events: list[Event], side: str) -> None:
        self._orders = (e for e in events if e["kind"] == "order" and e.get("side") == side)

    def recorded(self) -> tuple[str, str | None]:
        event = next(self._orders, None)
        if event is None:
            raise InputError("the journal's orders run out before the game ends.")
        return str(event.get("order")), event.get("dice")


class LandGame(Game[S]):
    """A subclass sets `scenario_type` and `model`, and gives `sides`, `start`, `restore` and these three."""

    players: Mapping[str, type[Any]]
    """The built-in players by name. The first is the default."""
    orders_help: str
    """How each order is written, a line to each."""
    aide: Callable[[Any], Aide]
    """Made from a side's view, for a person at the board."""
    series_name = "turns"
    summary, tables = staticmethod(tables.summary), staticmethod(tables.every)

    @abstractmethod
    def start(self, scenario: S, dice: Dice, journal: Journal) -> Match:
        """Set up, journalling the board, the units and the first turn. It rolls no dice."""

    @abstractmethod
    def restore(self, scenario: S, state: Mapping[str, Any], dice: Dice, journal: Journal) -> Match:
        """The match that `Match.save` described, journalling nothing. A bad state raises `InputError`."""

    def for_people(self, scenario: S, people: Sequence[str]) -> S:
        """The scenario as it is played when people at one table have these sides."""
        return scenario

    def sit(self, scenario: S, seed: int, journal: Journal) -> Sitting:
        dice = CountedDice(seed)
        return Sitting(self.start(scenario, dice, journal), dice, journal)

    def usual_player(self, scenario: S, side: str) -> str:
        return scenario.players.get(side) or next(iter(self.players))

    def player(self, scenario: S, side: str, seed: int | str, choice: Any = None) -> Player:
        choice = choice or self.usual_player(scenario, side)
        player: Player = make_player(choice, self.players, side, Streams(seed).stream("player", side))
        if not isinstance(player, Replayer) and not callable(getattr(player, "order", None)):
            raise InputError(f"the player {quote(choice)} has no method order(view). Add one.")
        return player

    def simulate(self, scenario: S, seed: int, journal: Journal, players: Players) -> None:
        seated = {side: self.player(scenario, side, seed, players.get(side)) for side in self.sides(scenario)}
        sitting = self.sit(scenario, seed, journal)
        while sitting.match.to_move is not None:
            _play_turn(sitting, seated)

    def replayers(self, events: list[Event]) -> Players:
        return {side: Replayer(events, side) for side in tally.sides(events)}


def _play_turn(sitting: Sitting, players: Mapping[str, Player]) -> None:
    match, turn = sitting.match, sitting.match.turn
    for _ in range(MAX_ORDERS_A_TURN):
        if (side := match.to_move) is None or match.turn > turn:
            return
        ask(sitting, side, players[side])
    raise InputError(f"the {side} player never ends turn {turn}. Make it end its phases.")


def ask(sitting: Sitting, side: str, player: Player | Replayer) -> None:
    """Take one order from a computer player, and carry it out."""
    if isinstance(player, Replayer):
        order, key = player.recorded()
    else:
        order, key = sitting.match.standing_order or player.order(sitting.match.view(side)), None
    if not isinstance(order, str):
        raise InputError(f"the {side} player gave {quote(order)}. An order is a line of text.")
    try:
        sitting.give(order, key)
    except (InputError, Sealed) as error:
        raise InputError(f"turn {sitting.match.turn}, {side} ordered {quote(order)}: {error}") from None
