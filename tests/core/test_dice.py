from fractions import Fraction

import pytest

from airwar.core.dice import DiceTable
from airwar.core.errors import InputError
from airwar.core.files.yamlfile import parse_yaml
from airwar.core.schema import validate

TABLE = """
columns: [1:1, 3:1]
rows: {1: [NO, DE], 2: [NO, DE], 3: [AE, EX], 4: [AE, NO]}
"""


def table_of(text):
    return validate(DiceTable[str, str], parse_yaml(text, "table.yaml"))


def test_odds_and_results_are_read_as_written():
    table = table_of(TABLE)
    assert (table.columns, table.sides) == (("1:1", "3:1"), 4)
    assert [table.result("3:1", roll) for roll in (1, 3, 4)] == ["DE", "EX", "NO"]


def test_a_modified_roll_stops_at_the_ends():
    assert [table_of(TABLE).result("3:1", roll) for roll in (-3, 0, 5, 99)] == ["DE", "DE", "NO", "NO"]


def test_chances_are_exact():
    table, quarter = table_of(TABLE), Fraction(1, 4)
    assert table.chances("3:1") == {"DE": 2 * quarter, "EX": quarter, "NO": quarter}
    assert table.chances("3:1", modifier=2) == {"EX": quarter, "NO": 3 * quarter}


@pytest.mark.parametrize(
    ("old", "new", "words"), [("4:", "5:", "Number them 1 to 4"), ("[AE, EX]", "[AE]", "row 3 has 1 entries")]
)
def test_a_table_must_be_whole(old, new, words):
    with pytest.raises(InputError, match=words):
        table_of(TABLE.replace(old, new))
