"""L4 and L5: from two strengths to a column of the results table, and from a roll to a result."""

import re
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, model_validator

from airwar.core.dice import DiceTable
from airwar.core.errors import quote
from airwar.core.files.yamlfile import read_yaml
from airwar.core.loader import BUILT_IN
from airwar.core.schema import validate

Result = Literal["AE", "AB", "EX", "DB", "DE"]
RESULTS: tuple[Result, ...] = get_args(Result)
MEANINGS = {
    "AE": "attacker eliminated",
    "AB": "attacker back 2",
    "EX": "exchange",
    "DB": "defender back 2",
    "DE": "defender eliminated",
}
WORST, AUTOMATIC = -5, 6
"""Odds are counted in steps from 1-1, which is 0: so 1-6 is -5, and 7-1 is 6."""
_HOPELESS = -999


def odds(attack: int, defence: int) -> int:
    """Rounded in the defender's favour. No strength can't attack, and no defence falls to any attack."""
    if attack <= 0:
        return _HOPELESS
    if attack >= defence:
        return min(attack // defence - 1, AUTOMATIC) if defence else AUTOMATIC
    return 1 + defence // -attack


def odds_name(step: int) -> str:
    if step == _HOPELESS:
        return "0-1"
    return f"{step + 1}-1" if step >= 0 else f"1-{1 - step}"


def least_attack(step: int, defence: int) -> int:
    """The fewest factors that reach these odds."""
    return max(1, defence * (step + 1) if step >= 0 else -(defence // (step - 1)))


def _column(text: str) -> str:
    if not (found := re.fullmatch(r"([1-6]) ?[-:] ?([1-6])", text.strip())):
        raise ValueError(f"{quote(text)} is not odds. Write them like 3-1 or 3:1, from 1-6 to 6-1.")
    return f"{found[1]}-{found[2]}"


class ResultsTable(DiceTable[Annotated[str, AfterValidator(_column)], Result]):
    @model_validator(mode="after")
    def _every_column(self) -> Self:
        wanted = [odds_name(step) for step in range(WORST, AUTOMATIC)]
        if sorted(self.columns) != sorted(wanted):
            raise ValueError(f"the columns are {', '.join(self.columns)}. Give {', '.join(wanted)}.")
        return self

    def outcome(self, step: int, roll: int | None) -> Result:
        """7-1 takes no roll."""
        return "DE" if roll is None else self.result(odds_name(step), roll)

    def spread(self, step: int) -> dict[Result, Fraction]:
        """The exact chance of each result."""
        chances = self.chances(odds_name(step)) if step < AUTOMATIC else {"DE": Fraction(1)}
        return {result: chances.get(result, Fraction()) for result in RESULTS}


@cache
def classic_table() -> ResultsTable:
    return validate(ResultsTable, read_yaml(BUILT_IN / "tables" / "classic-results.yaml", []))
