"""A land game as the browser meets it: the prompt's session and saved game, shown as one side knows it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec

from airwar.cli.play.keeping import SaveFile
from airwar.core.errors import InputError
from airwar.land.aide import Aide, Choice
from airwar.land.local import LocalGame
from airwar.show.land import view
from airwar.show.land.board import Board


class _Question(msgspec.Struct, forbid_unknown_fields=True):
    picked: list[str]
    hex: str = ""


class _Action(msgspec.Struct, forbid_unknown_fields=True):
    do: Literal["give", "undo", "delegate", "auto", "sit"]
    words: list[str] = []
    """The orders to give, or the units to delegate."""


class LandTable:
    def __init__(self, session: LocalGame, path: Path, finish: Callable[[], None]) -> None:
        """`finish` is called once, when the game is over."""
        self.session, self.file, self._finish = session, SaveFile(path), finish
        self.board = Board(session.sitting.journal.events[0])
        self.side = session.asking or session.people[0]
        self._settle()

    def page(self) -> str:
        return view.playing_page(self.board, self.session.scenario.model_dump(), self.session.orders_help())

    def state(self) -> dict[str, Any]:
        session, ours = self.session, self.session.asking == self.side
        return {
            "side": self.side,
            "asking": session.asking,
            **view.story(session.sitting.journal.events, self.board, self.side),
            "heading": session.sitting.match.status(self.side)[0],
            "aims": session.sitting.match.aims(self.side),
            "agenda": self._aide().agenda() if ours else None,
            "choosing": bool(session.sitting.match.standing_order),
            "undo": session.can_undo,
        }

    def ask(self, question: dict[str, Any]) -> Choice:
        asked = msgspec.convert(question, _Question)
        picked = list(dict.fromkeys(asked.picked))
        return self._aide().choice(picked, asked.hex) if self.session.asking == self.side else Choice(picked)

    def act(self, action: dict[str, Any]) -> None:
        session, asked = self.session, msgspec.convert(action, _Action)
        if session.over:
            raise InputError("the game is over.")
        self.file.check_ours()
        if asked.do != "sit" and session.asking != self.side:
            raise InputError("it is not your move.")
        try:
            match asked.do:
                case "give":
                    session.give(*asked.words)
                case "undo":
                    session.undo()
                case "delegate":
                    session.delegate(asked.words)
                case "auto":
                    session.finish_move()
                case "sit":
                    self.side = session.asking or self.side
        finally:  # a stack may have gone only in part
            self._settle()

    def _settle(self) -> None:
        """Save, and let the computer move. Under fog, a second person must first say that he is alone."""
        try:
            self.file.write(self.session.document())
        finally:  # a full disk must not leave the move stuck with the computer
            moved = self.session.let_computer_move()
            if not self.board.fog:
                self.side = self.session.asking or self.side
        if moved:
            self.file.write(self.session.document())
        if self.session.over:
            self._finish()

    def _aide(self) -> Aide:
        return self.session.game.aide(self.session.sitting.match.view(self.side))
