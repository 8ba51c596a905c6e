import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar.cli.main import main

FIXTURES = Path(__file__).parents[1] / "fixtures" / "land"


def dice(*arguments):
    return CliRunner().invoke(main, ["dice", *map(str, arguments)])


def answer(*arguments):
    return json.loads(dice(*arguments, "--json").stdout)


@pytest.mark.parametrize(("number", "roll"), [("742", 4), ("666", 6), ("0", 6), ("1,742", 2), ("007", 1)])
def test_stock_method(number, roll):
    assert answer("--stock", number)["roll"] == roll


@pytest.mark.parametrize("number", ["", "-5", "7.42", "74,2", "many", "9" * 5000, "\u0663"])
def test_a_stock_number_is_a_whole_number(number):
    result = dice(f"--stock={number}")
    assert result.exit_code == 2
    assert "--stock" in result.stderr


def test_knox_reads_the_printed_tables_and_attack_11_reuses_the_first_roll():
    tables = answer("--tables", "--seed", 7)["tables"]
    column = answer("--knox", 742, "--seed", 7, "--attacks", 12)
    assert (column["table"], column["column"]) == (4, 2)
    assert column["rolls"] == [row[1] for row in tables[3] + tables[3][:2]]
    assert answer("--knox", 742, "--seed", 7, "--row")["rolls"] == tables[3][1]
    assert answer("--knox", 500, "--seed", 7)["rolls"] == [row[9] for row in tables[9]]


def test_knox_tables_are_fair_and_follow_the_seed():
    tables = answer("--tables", "--seed", 7)["tables"]
    faces = Counter(roll for table in tables for row in table for roll in row)
    assert (sorted(faces), faces.total()) == ([1, 2, 3, 4, 5, 6], 1000)
    assert all(120 < count < 215 for count in faces.values())
    assert tables != answer("--tables", "--seed", 8)["tables"]


def test_sealed_orders_check_and_altered_ones_do_not(tmp_path):
    orders, envelope = tmp_path / "orders.txt", tmp_path / "orders.envelope.json"
    orders.write_text("plot G1 0816\n")
    promised = answer("--seal", orders)["hash"]
    salt = json.loads(envelope.read_text())["salt"]
    assert promised == hashlib.sha256(f"{salt}\nplot G1 0816\n".encode()).hexdigest()
    assert "plot G1 0816" in dice("--check", envelope, "--hash", promised.upper()).stdout
    assert dice("--seal", orders).exit_code == 2
    assert answer("--seal", orders, "--out", tmp_path / "again.json")["hash"] != promised
    envelope.write_text(envelope.read_text().replace("0816", "0817"))
    assert dice("--check", envelope, "--hash", promised).exit_code == 1


def test_a_stored_envelope_opens():
    promised = hashlib.sha256(f"{'5a' * 32}\nplot G1 0816\n".encode()).hexdigest()
    assert answer("--check", FIXTURES / "envelope-1.json", "--hash", promised)["orders"] == "plot G1 0816\n"


@pytest.mark.parametrize("arguments", [(), ("--stock", 1, "--tables"), ("--check", "none.json")])
def test_it_does_one_whole_job(arguments):
    assert dice(*arguments).exit_code == 2
