"""Combat tables as data: a die picks the row, the situation picks the column."""

from collections import Counter
from fractions import Fraction
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field, model_validator

from airwar.core.schema import Sourced

Column = TypeVar("Column")
Entry = TypeVar("Entry")


class DiceTable(Sourced, Generic[Column, Entry]):
    """`rows` has one list of entries for each face of the die, from 1 up."""

    columns: Annotated[tuple[Column, ...], Field(min_length=1)]
    rows: Annotated[dict[int, tuple[Entry, ...]], Field(min_length=1)]

    @model_validator(mode="after")
    def _rectangular(self) -> Self:
        if sorted(self.rows) != list(range(1, self.sides + 1)):
            raise ValueError(f"the rows are {sorted(self.rows)}. Number them 1 to {self.sides}.")
        for face, row in self.rows.items():
            if len(row) != len(self.columns):
                raise ValueError(f"row {face} has {len(row)} entries. Give it {len(self.columns)}.")
        return self

    @property
    def sides(self) -> int:
        return len(self.rows)

    def result(self, column: Column, roll: int) -> Entry:
        """A modified roll past either end of the die reads the end row."""
        return self.rows[min(max(roll, 1), self.sides)][self.columns.index(column)]

    def chances(self, column: Column, modifier: int = 0) -> dict[Entry, Fraction]:
        counts = Counter(self.result(column, face + modifier) for face in range(1, self.sides + 1))
        return {entry: Fraction(count, self.sides) for entry, count in counts.items()}
