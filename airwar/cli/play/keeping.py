"""Where a played game is kept, and where its results go."""

from pathlib import Path
from typing import NamedTuple

from airwar import games
from airwar.cli import options
from airwar.cli.play.prompt import fresh_file
from airwar.core.files.output import check_free
from airwar.core.journal import Event
from airwar.core.scenario import Scenario
from airwar.show.kinds import presenter


class Paths(NamedTuple):
    save: Path | None
    out: Path | None
    force: bool

    def for_game(self, name: str, resumed: Path | None = None) -> Path:
        """Where the game will be kept. Paths that are taken are refused now, not after hours of play."""
        if self.out:
            check_free(self.out, self.force)
        if self.save and not (resumed and self.save.resolve() == resumed.resolve()):
            check_free(self.save, self.force)
        return self.save or resumed or fresh_file(f"{name}-save")

    def finish(self, scenario: Scenario, seed: int, events: list[Event]) -> None:
        """Leave the same folder as `airwar run`, and tell the outcome."""
        result = games.finish(scenario, seed, events)
        out = self.out or options.fresh_folder(f"{scenario.name}-played")
        result.save(out, self.force)
        presenter(scenario.kind, "summary").show(result)
        options.note(f"Results are in {out}")
