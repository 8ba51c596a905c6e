"""A game at one keyboard, against the computer or another person, and its saved form."""

from collections.abc import Mapping
from typing import Any, Self

from airwar.core.errors import InputError
from airwar.core.files.located import Map, located
from airwar.core.journal import Journal
from airwar.core.saved import Saved
from airwar.core.scenario import Scenario
from airwar.core.schema import Count, Name
from airwar.land.game import MAX_ORDERS_A_TURN, LandGame, ask
from airwar.land.session import Session
from airwar.land.sitting import CountedDice, Sitting

HUMAN = "human"
FORMAT = 2
"""It adds the players' choices and the free set-up. A game with neither is still written in format 1."""


class SavedGame(Saved):
    rolled: Count
    players: dict[Name, Name]


class LocalGame(Session):
    def __init__(self, game: LandGame[Any], scenario: Scenario, seed: int) -> None:
        super().__init__(game, scenario)
        self.seed = seed
        self.players: dict[str, str] = {}

    @classmethod
    def new(cls, game: LandGame[Any], scenario: Scenario, seed: int, side: str, opponent: str | None) -> Self:
        session = cls(game, scenario, seed)
        session.players = {name: game.usual_player(scenario, name) for name in game.sides(scenario)}
        session.players[session.side_named(side)] = HUMAN
        session._seat(opponent)
        session.scenario = game.for_people(scenario, session.people)
        session.sitting = game.sit(session.scenario, seed, Journal())
        return session

    @classmethod
    def resume(
        cls, game: LandGame[Any], scenario: Scenario, saved: SavedGame, document: Map, opponent: str | None
    ) -> Self:
        session, dice, journal = cls(game, scenario, saved.seed), CountedDice(saved.seed), Journal()
        dice.rolled, journal.events = saved.rolled, saved.events
        match = game.restore(scenario, located(saved.state, document.origins["state"]), dice, journal)
        session.sitting, session.players = Sitting(match, dice, journal), saved.players
        _check_players(document, saved.players, game.sides(scenario), may_name_code=opponent is not None)
        session._seat(opponent)
        return session

    def _seat(self, opponent: str | None) -> None:
        for side in [side for side, player in self.players.items() if player != HUMAN]:
            self.players[side] = HUMAN if str(opponent).lower() == HUMAN else opponent or self.players[side]
            if self.players[side] != HUMAN:  # make it now, to refuse a bad one
                self.game.player(self.scenario, side, self.seed, self.players[side])

    @property
    def people(self) -> list[str]:
        return [side for side, player in self.players.items() if player == HUMAN]

    @property
    def asking(self) -> str | None:
        side = self.sitting.match.to_move
        return side if side in self.people else None

    def let_computer_move(self) -> bool:
        side = self.sitting.match.to_move
        if side is None or side in self.people:
            return False
        player = self.computer(side, self.players[side])
        for _ in range(MAX_ORDERS_A_TURN):
            if self.sitting.match.to_move != side:
                return True
            ask(self.sitting, side, player)
        raise InputError(f"the {side} player never ends its move. Choose another with --opponent.")

    def document(self) -> dict[str, Any]:
        return SavedGame.model_construct(  # unchecked, since it is saved after almost every order
            format=self.sitting.match.format,
            game=self.scenario.kind,
            model=self.game.model,
            seed=self.seed,
            rolled=self.sitting.dice.rolled,
            players=self.players,
            scenario=self.scenario.model_dump(mode="json"),
            state=self.sitting.match.save(),
            events=self.sitting.journal.events,
        ).document()


def _check_players(
    document: Map, players: Mapping[str, str], sides: tuple[str, ...], may_name_code: bool
) -> None:
    origin = document.origins["players"]
    if sorted(players) != sorted(sides) or HUMAN not in players.values():
        raise InputError(f"players: name {' and '.join(sides)}, at least one of them as {HUMAN!r}.", origin)
    if not may_name_code and any(":" in player for player in players.values()):
        raise InputError("players: a file can't name code. Give --opponent module:Class again.", origin)
