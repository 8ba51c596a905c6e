"""One operational game in progress, as its players meet it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from airwar.core.errors import InputError
from airwar.land.match import Dice, IllegalOrder, Match, order_words
from airwar.land.operational import choices, engagements, orders, saved, victory
from airwar.land.operational.calculator import appraise
from airwar.land.operational.combat import advances, odds_of, strengths
from airwar.land.operational.movement import can_move
from airwar.land.operational.odds import odds_name
from airwar.land.operational.pieces import engaged_in, in_order, names
from airwar.land.operational.position import Position
from airwar.land.operational.words import Malformed, attack_in, singly, troops


class Counter(NamedTuple):
    name: str
    side: str
    type: str
    factors: str
    hex: str


class View:
    """What a player is given. Nothing is hidden in this game but the dice."""

    def __init__(self, position: Position, side: str) -> None:
        self._position = position
        self.side, self.turn, self.phase = side, position.turn, position.phase
        self.orders_given = position.orders_given

    @property
    def units(self) -> list[Counter]:
        """Both sides' units on the map."""
        at, labels = self._position.at, self._position.board.labels
        return [Counter(p.name, p.side, p.type, p.label, labels[at[p]]) for p in in_order(at)]

    def legal(self, unit: str | None = None) -> list[str]:
        """One unit's orders, or all orders. Of the many ways to team up for attacks, only the plainest."""
        position = self._position
        pieces = position.board.pieces if unit is None else [position.board.piece(unit)]
        if position.phase == "over" or position.to_move != self.side:
            return []
        found = [o for piece in pieces if piece.side == self.side for o in orders.for_piece(position, piece)]
        return list(dict.fromkeys([*found, *orders.for_side(position)])) if unit is None else found

    def position(self) -> Position:
        """A copy of the game to try things on."""
        return self._position.copy()


class OperationalMatch(Match):
    def __init__(self, position: Position, dice: Dice) -> None:
        self.position, self.dice = position, dice
        self._verbs = orders.verbs(position)

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def to_move(self) -> str | None:
        return None if self.position.phase == "over" else self.position.to_move

    def apply(self, order: str) -> None:
        orders.obey(self.position, self._verbs, order, self.dice)

    @property
    def standing_order(self) -> str | None:
        return {"set-up": "end", "choice": "accept"}.get(self.position.phase)

    def waives(self, order: str) -> bool:
        verb = order_words(order)[0]
        answers = verb in self._verbs and "choice" in self._verbs[verb].phases
        return self.position.phase == "choice" and (verb == "auto" or self.takes(verb)) and not answers

    def legal(self, side: str, unit: str | None = None) -> list[str]:
        return self.view(side).legal(unit)

    def takes(self, verb: str) -> bool:
        return verb == "end" or verb in self._verbs

    def view(self, side: str) -> View:
        return View(self.position, side)

    def singly(self, order: str) -> list[str]:
        return singly(self.position, order)

    def named(self, words: Sequence[str]) -> list[str]:
        return [piece.name for piece in troops(self.position, words)]

    def lend(self, side: str, units: Sequence[str]) -> View:
        position = self.position.copy()
        kept = {piece for piece in position.board.pieces if piece.side == side and piece.name not in units}
        position.moved |= kept
        position.flown |= kept
        position.lost -= kept
        position.advances = {piece: hexes for piece, hexes in position.advances.items() if piece not in kept}
        return View(position, side)

    def save(self) -> dict[str, Any]:
        return saved.save(self.position)

    @property
    def format(self) -> int:
        scenario = self.position.board.scenario
        chosen = self.position.choosers or any(side.chooses is not None for side in scenario.sides.values())
        return 2 if chosen or scenario.rules.free_set_up else 1

    def status(self, side: str) -> list[str]:
        position, calendar = self.position, self.position.board.scenario.calendar
        if position.phase == "over":
            return ["The game is over."]
        date = f" ({calendar.label(position.turn)})" if calendar.start else ""
        when = f"Turn {position.turn} of {calendar.turns}{date}"
        if position.phase == "choice":
            advice = choices.advice(position) if side == position.to_move else ()
            return [f"{when}: {position.to_move} to choose.", *advice]
        lines = [f"{when}: {position.side}, {position.phase} phase.", *victory.score(position)]
        for part in position.parts.all:
            lines += [*part.status(position, side), *part.lists(position, side)]
        return [*lines, *self._duties()] if side == position.side else lines

    def aims(self, side: str) -> list[str]:
        position = self.position
        return [*victory.aims(position), *(line for p in position.parts.all for line in p.aims(position))]

    def _duties(self) -> Iterator[str]:
        position = self.position
        if position.phase == "weather":
            yield "Order end to roll the weather."
        elif position.phase == "set-up":
            yield "Order place UNITS HEX to change the set-up, and end when you are done."
        elif position.phase == "advance":
            yield f"May advance: {names(p for p in position.army(position.side) if advances(position, p))}."
        else:
            yield from self._contacts()
        if position.phase == "move":
            movers = [p for p in position.board.pieces if p.side == position.side and can_move(position, p)]
            yield f"Yet to move: {len(movers)} units. Order end when you are done."

    def _contacts(self) -> Iterator[str]:
        position, touching = self.position, engagements.contacts(self.position)
        for attack in position.attacks:
            yield f"Declared: {attack} at {odds_name(odds_of(position, attack))}."
        engaged = engaged_in(position.attacks)
        if idle := [piece for piece in touching if piece not in engaged]:
            yield f"Must attack: {names(idle)}."
        if spared := {foe: None for foes in touching.values() for foe in foes if foe not in engaged}:
            yield f"Must be attacked: {names(spared)}."
        if doomed := engagements.share_out(position)[1]:
            yield f"No legal attack is open to {names(doomed)}, to be eliminated unless that changes (L4)."

    def odds(self, side: str, question: str) -> list[str]:
        """Units need not have moved up yet. Those that haven't are taken to cross no river."""
        position, words = self.position, question.replace(",", " ").split()
        if factors := re.fullmatch(r"([0-9]{1,3})[ :]([0-9]{1,3})", question.strip()):
            return appraise(position.board.scenario.results, int(factors[1]), [int(factors[2])]).lines()
        named = order_words(question)[0] in ("attack", "overrun")
        try:
            attack = attack_in(position, words[named:], side)
        except Malformed:
            usage = "odds UNITS on UNITS, or in factors: odds 21 7"
            raise InputError(f"ask for odds like this: {usage}") from None
        if any(piece.role != "combat" for group in attack for piece in group):
            raise IllegalOrder("L3: only combat units fight. Leave the others out.")
        return appraise(position.board.scenario.results, *strengths(position, attack)).lines()
