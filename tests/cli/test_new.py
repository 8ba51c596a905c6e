import json
import re

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.loader import built_ins

OWN = {"name", "title", "description"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def airwar(*words):
    return CliRunner().invoke(main, words)


@pytest.mark.parametrize("parent", ["battle-of-britain", "afrika-korps", "grant-crossroads"])
def test_a_starter_equals_its_parent_and_its_examples_are_valid(tmp_path, parent):
    assert airwar("new", "mine", "--from", parent).exit_code == 0
    assert games.load("mine.yaml").model_dump(exclude=OWN) == games.load(parent).model_dump(exclude=OWN)
    text, examples = re.subn(r"(?m)^# ", "", (tmp_path / "mine.yaml").read_text())
    assert examples > 3
    (tmp_path / "mine.yaml").write_text(text)
    assert "no warnings" in airwar("check", "mine.yaml").stdout


def test_a_starter_may_extend_a_file_from_another_folder(tmp_path):
    (tmp_path / "base.yaml").write_text("extends: battle-of-britain\nguns: {scale: 3}\n")
    assert airwar("new", "ideas/yes: no", "--from", "base.yaml").exit_code == 0
    assert games.load("ideas/yes: no.yaml").guns.scale == 3


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: battle-of-britain\n")
    assert airwar("new", "mine").exit_code == 2
    assert "extend itself" in airwar("new", "mine", "--from", "mine.yaml", "--force").stderr
    assert (tmp_path / "mine.yaml").read_text() == "extends: battle-of-britain\n"


def test_an_unknown_parent_gets_the_nearest_match():
    assert "Did you mean 'battle-of-britain'?" in airwar("new", "mine", "--from", "battle-of-britian").stderr


def test_scenarios_lists_every_built_in_with_its_kind():
    listed = {
        row["name"]: row["kind"] for row in json.loads(airwar("scenarios", "--json").stdout)["scenarios"]
    }
    assert list(listed) == list(built_ins())
    assert (listed["battle-of-britain"], listed["afrika-korps"]) == ("air", "operational")
    assert "The Battle of Britain" in airwar("scenarios").stdout
