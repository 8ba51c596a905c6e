"""Plays a ledger's orders from the start. Both players do so, and so each checks the other."""

from typing import Any, NamedTuple

from airwar.core.errors import InputError, quote
from airwar.core.journal import Journal
from airwar.core.scenario import Scenario
from airwar.land.game import LandGame
from airwar.land.match import Sealed
from airwar.land.post.ledger import TOKEN_LENGTH, Ledger, Order, Step
from airwar.land.sitting import Sitting

SEED = 0
"""Stands in the journal's header. No roll comes from it."""


class Position(NamedTuple):
    sitting: Sitting
    due: Order | None
    """The sealed order that must be opened before play can go on."""
    lapsed: list[tuple[Order, str]]
    """Orders written ahead of the dice that could not be carried out, and why."""


def position(game: LandGame[Any], scenario: Scenario, ledger: Ledger, stop: int | None = None) -> Position:
    sitting, lapsed = game.sit(scenario, SEED, Journal()), []
    for number, step in enumerate(ledger.steps[:stop]):
        try:
            refusal = _take(sitting, step, ledger.text_of(step.entry))
        except Sealed as sealed:
            due = [order for seal, order in ledger.sealed.items() if seal[:TOKEN_LENGTH] == sealed.token]
            later = ledger.steps[number + 1 :]
            if len(due) != 1 or ledger.waiting or any(not s.key or s.key != step.key for s in later):
                raise InputError("play went on past a sealed order that was never opened.") from None
            return position(game, scenario, ledger, number)._replace(due=due[0])
        if refusal and step.key is None:
            raise InputError(f"{step.entry.by} ordered {quote(step.entry.order)}: {refusal}")
        if refusal:
            lapsed.append((step.entry, refusal))
    return Position(sitting, None, lapsed)


def _take(sitting: Sitting, step: Step, order: str) -> str | None:
    """Carry out an order, or say why it is refused."""
    entry, match, rolled = step.entry, sitting.match, sitting.dice.rolled
    if entry.seal and order != entry.order and match.cover(order, entry.seal[:TOKEN_LENGTH]) != entry.order:
        raise InputError(f"{entry.by} opened {quote(order)}, which does not fit {quote(entry.order)}.")
    if entry.by != match.to_move:
        return "it was not that side's move."
    try:
        sitting.give(order, step.key)
    except InputError as error:
        return str(error)
    too_soon = step.key is None and sitting.dice.rolled != rolled
    return "it needs dice, but did not wait for them." if too_soon else None
