"""The prompt of a land game. It shows a player only what that side may know."""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from airwar.cli.play.keeping import SaveFile
from airwar.cli.play.prompt import Prompt
from airwar.core.errors import InputError, quote
from airwar.core.hexes import Hex, parse_hex
from airwar.core.journal import Event
from airwar.core.words import capital
from airwar.land.session import Session
from airwar.show.land import textmap
from airwar.show.land.board import Board
from airwar.show.land.events import opening
from airwar.show.land.position import Position, is_told
from airwar.show.land.words import sentence
from airwar.show.terminal import say

MOST_LISTED = 8
HELP = """\
map [HEX|PLACE|UNIT]   the whole map, or a close look at one part
units [SIDE]           every unit that you know of
legal [UNIT|all]       the orders that you may give now: in brief, for one unit, or one to a line
odds ATTACK            the chances of an attack, written as you would order it
see HEX|UNIT           what can be seen from a hex, in a game with sight
status                 the turn, the phase and what is left to do, with the objectives
log [TURN]             all that you know of a turn
undo                   take back an order, unless it rolled dice or showed you something hidden
auto [all]             let the computer finish your move, or play for you from now on
auto UNITS             let the computer order just these units, or the stack in a hex
save [FILE]            save the game, or a copy of it
send                   by post: write the letter, when an order waits for dice
quit                   save and stop"""


class Console(Prompt):
    def __init__(self, session: Session, path: Path, told: int = 0) -> None:
        """`told` is the number of events that the players have heard of already."""
        super().__init__(SaveFile(path))
        self.session = session
        self.board = Board(session.sitting.journal.events[0])
        self.side = session.asking or session.people[0]
        self._told = dict.fromkeys(session.people, told)
        self._aims: dict[str, Sequence[str]] = {}
        self._sending = False
        self._automatic: list[str] = []
        commands = [self._help, self._map, self._units, self._legal, self._odds, self._see, self._status]
        commands += [self._log, self._undo, self._auto, self._save, self._send, self._quit]
        self._commands = {"?": self._help} | {command.__name__.lstrip("_"): command for command in commands}

    def run(self) -> None:
        """Until the game ends, the player stops, or the move is with someone far away."""
        self.save()
        self.settle()
        if self.asking:
            self._brief()
            say("Type help for the orders, map to look, and quit to stop.", "dim")
        self.listen()
        self.save()

    @property
    def asking(self) -> str | None:
        return self.side if self.session.asking and not self._sending else None

    def obey(self, line: str) -> None:
        word, _, rest = " ".join(line.split()).partition(" ")
        session, piped = self.session, not sys.stdin.isatty()
        # Piped orders were written before the dice were rolled, so they can't know when a choice will come.
        while piped and self.asking and not session.waiting and session.sitting.match.waives(word[:100]):
            self._order(session.finish_move)
            self.settle()
        if word.lower() in self._commands:
            self._commands[word.lower()](rest)
        else:
            self._order(lambda: session.give(line))
        if not piped:  # a terminal can be closed at any moment
            self.save()

    def save(self) -> None:
        self.file.write(self.session.document())

    def _order(self, give: Callable[[], None]) -> None:
        waiting = self.session.waiting
        given = len(self.session.sitting.journal.events)
        try:
            give()
        finally:  # a stack may have gone only in part
            if len(self.session.sitting.journal.events) > given and not self.session.can_undo:
                self.save()  # so that stopping and resuming can't take it back either
        if self.session.waiting and not waiting:
            say("That order waits for dice. Type send, or first write orders to follow it.")

    def settle(self) -> None:
        """Let the computer move, tell what happened, and turn to whoever is next."""
        start = self._told[self.side]
        self._tell()
        while not self.session.over:
            if self.session.asking in self._automatic:
                self._finish_move()
            elif not self.session.let_computer_move():
                break
            self.save()
            self._tell()
        news = self.session.sitting.journal.events[start:]
        if (side := self.session.asking) and side != self.side:
            self._hand_over(side)
        elif side and start and any(map(_sets_a_task, news)):
            self._brief()

    def _hand_over(self, side: str) -> None:
        if self.board.fog and sys.stdin.isatty():
            click.pause(f"Press a key to clear the screen for {capital(side)}.")
            click.clear()
            click.echo("\x1b[3J", nl=False)  # and what has scrolled off the screen
            click.pause(f"{capital(side)}: press a key when you are alone.")
        self.side = side
        self._tell()
        self._brief()

    def _tell(self) -> None:
        events, start = self.session.sitting.journal.events, self._told[self.side]
        first_order = opening(events)
        for number, event in enumerate(events[start:], start):
            setting_up = number < first_order and event["kind"] in ("unit", "leave", "control")
            if not setting_up and event["kind"] not in ("order", "verdict"):
                self._say(event)
        for side in [self.side] if self.board.fog else self.session.people:
            self._told[side] = len(events)

    def _say(self, event: dict[str, object]) -> None:
        if (not self.board.fog or is_told(event, self.side)) and (text := sentence(event, self.board)):
            say(text, "bold" if event["kind"] == "turn" else "")

    def _finish_move(self) -> None:
        self.session.finish_move()
        if self.session.waiting:
            self._automatic, self._sending = [], True

    def _position(self) -> Position:
        return Position(self.session.sitting.journal.events, self.side)

    def _find(self, text: str) -> Hex:
        counter = next((c for c in self._position().counters() if c.id.lower() == text.lower()), None)
        return parse_hex(counter.hex) if counter else self.board.find(text)

    def _help(self, _: str) -> None:
        for line in ["Orders:", *self.session.orders_help(), "", "Also:", *HELP.splitlines()]:
            say(line)

    def _map(self, where: str) -> None:
        if where:
            textmap.close(self.board, self._position(), self._find(where))
        else:
            textmap.whole(self.board, self._position())
            say("A hex is its row, then its column. For a close look, type map and a hex, place or unit.")

    def _units(self, side: str) -> None:
        sides = [self.session.side_named(side)] if side else self.board.sides
        textmap.units(self.board, [unit for unit in self._position().counters() if unit.side in sides])

    def _legal(self, unit: str) -> None:
        orders = self.session.sitting.match.legal(self.side, None if unit.lower() in ("", "all") else unit)
        for line in orders if unit.lower() == "all" else _grouped(orders, None if unit else MOST_LISTED):
            say(line)
        if not orders:
            say("None just now.")

    def _odds(self, question: str) -> None:
        for line in self.session.sitting.match.odds(self.side, question):
            say(line)

    def _see(self, where: str) -> None:
        if not (relief := self.board.relief()):
            raise InputError("this game has no line of sight: each side sees the whole map.")
        seen = relief.seen_from(self._find(where), self.board.visibility(self.session.sitting.journal.events))
        textmap.whole(self.board, self._position(), set(seen))
        say(f"{len(seen)} hexes are in line of sight. A unit spots only within its own range.")

    def _status(self, _: str) -> None:
        self._aims.pop(self.side, None)
        self._brief()

    def _brief(self) -> None:
        """An objective is told only when it is new, or has changed."""
        match = self.session.sitting.match
        (heading, *rest), aims = match.status(self.side), match.aims(self.side)
        news = [line for line in aims if line not in self._aims.get(self.side, ())]
        self._aims[self.side] = aims
        for line in [heading, *news, *rest, *self.session.reminders()]:
            say(line)

    def _log(self, turn: str) -> None:
        now = self.session.sitting.match.turn
        if turn not in ("", *map(str, range(1, now + 1))):
            raise InputError(f"there is no turn {quote(turn)}. Give one from 1 to {now}.")
        for event in self.session.sitting.journal.events:
            if event["t"] == int(turn or now):
                self._say(event)

    def _undo(self, _: str) -> None:
        say(f"Taken back: {self.session.undo()}")
        events = len(self.session.sitting.journal.events)
        self._told = {side: min(told, events) for side, told in self._told.items()}

    def _auto(self, what: str) -> None:
        if what.lower() in ("", "all"):
            self._automatic += [self.side] if what else []
            self._finish_move()
        else:
            self._order(lambda: self.session.delegate(what.replace(",", " ").split()))
        self.save()

    def _save(self, name: str) -> None:
        path = Path(name.strip("'\"")) if name else self.path
        copy = path.resolve() != self.path.resolve()
        if copy and path.exists():
            raise InputError(f"{path} exists already. Choose another name.")
        (SaveFile(path) if copy else self.file).write(self.session.document())
        say(f"Saved to {path}")

    def _send(self, _: str) -> None:
        if not self.session.waiting:
            raise InputError("no order waits for dice by post. A letter is also written when your move ends.")
        self._sending = True

    def _quit(self, _: str) -> None:
        self.has_quit = True


def _sets_a_task(event: Event) -> bool:
    """A battle may leave a choice, and so may one retreat of several."""
    return event["kind"] in ("phase", "battle") or event.get("how") == "retreat"


def _grouped(orders: Sequence[str], most: int | None) -> Iterator[str]:
    """A line for each set of orders that differ only in their last word."""
    endings: dict[str, list[str]] = {}
    for order in orders:
        start, _, last = order.rpartition(" ")
        endings.setdefault(start or last, []).append(order)
    for first, *others in map(sorted, endings.values()):
        words = [order.rpartition(" ")[2] for order in others[:most]]
        more = f" and {len(others) - len(words)} more" if len(words) < len(others) else ""
        yield f"{first}   (or {' '.join(words)}{more})" if words else first
