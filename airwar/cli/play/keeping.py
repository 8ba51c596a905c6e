"""Where a played game is kept, how it is opened again, and where its results go."""

from pathlib import Path
from typing import NamedTuple

from airwar import games
from airwar.cli import folders, options
from airwar.core.errors import InputError, Origin
from airwar.core.files.located import Map
from airwar.core.files.output import check_free
from airwar.core.journal import Event, Logged
from airwar.core.saved import Saved
from airwar.core.scenario import Scenario
from airwar.show.kinds import presenter


class Paths(NamedTuple):
    save: Path | None
    out: Path | None
    force: bool

    def for_game(self, stem: str, resumed: Path | None = None) -> Path:
        """Where the game will be kept. Paths that are taken are refused now, not after hours of play."""
        if self.out:
            check_free(self.out, self.force)
        if self.save and not (resumed and self.save.resolve() == resumed.resolve()):
            check_free(self.save, self.force)
        return self.save or resumed or folders.for_save(stem)

    def finish(self, scenario: Scenario, seed: int, events: list[Event]) -> None:
        """Leave the same folder as `airwar run`, and tell the outcome."""
        result = games.finish(scenario, seed, events)
        with folders.for_results(self.out, f"{scenario.name}-played") as out:
            result.save(out, self.force)
        presenter(scenario.kind, "summary").card(result).show()
        options.note(f"Results are in {out}")


def scenario_in(document: Map) -> Scenario:
    return games.restore(document["scenario"], document.origins["scenario"] or Origin("scenario"))


def reopen(path: Path, document: Map, saved: Saved) -> Scenario:
    """A saved game's scenario, once its journal is known to be fit to go on with."""
    scenario = scenario_in(document)
    first = (document.origins["events"] or Origin("")).line or 1  # each event has a line, after the key's
    for line, event in enumerate(saved.events, first + 1):
        if not (isinstance(event.get("kind"), str) and isinstance(event.get("t"), int | float)):
            message = "this is not an event with 't' and 'kind'. Use an unedited copy."
            raise InputError(message, Origin(str(path), line))
    header = {"t": 0, "kind": "header", "scenario": saved.scenario}
    try:
        presenter(scenario.kind, "events").checked(Logged(path, header, saved.events, None, ""))
    except InputError as error:
        message, origin = error.problems[0]
        line = origin.line if origin and origin.line else 2
        raise InputError(message, Origin(str(path), first + line - 1)) from None
    if saved.model != games.game_of(scenario.kind).model:
        options.note("warning: the rules have changed since this was saved. It plays on, but won't verify.")
    return scenario
