"""A run or a scenario in short: a title, a few sentences and one table."""

from collections.abc import Sequence
from typing import NamedTuple

from airwar.show import terminal


class Card(NamedTuple):
    title: str
    sentences: Sequence[str]
    """The first is the one that matters."""
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    notes: Sequence[str] = ()
    left: int = 1
    """How many of the first columns are text."""

    def show(self) -> None:
        terminal.say(self.title, "" if any(self.sentences) else "bold")
        for number, sentence in enumerate(filter(None, self.sentences)):
            terminal.paragraph(sentence, "" if number else "bold")
        terminal.say()
        terminal.table(self.headings, self.rows, self.left)
        for note in self.notes:
            terminal.paragraph(note)
