import pytest
from click.testing import CliRunner

from airwar import games
from airwar.cli.main import main
from airwar.core.files.yamlfile import dump_yaml
from tests.study.toy import toy


@pytest.fixture(autouse=True)
def toy_game(monkeypatch, tmp_path):
    """The toy is a known game, and toy.yaml stands in the current folder."""
    monkeypatch.setitem(games._MODULES, "toy", "tests.study.toy")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "toy.yaml").write_text(dump_yaml(toy().model_dump(mode="json")))


@pytest.fixture
def airwar():
    def invoke(line, *more, code=0):
        result = CliRunner().invoke(main, [*line.split(), *more], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke
