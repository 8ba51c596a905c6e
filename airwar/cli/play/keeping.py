"""Where a played game is kept, how it is opened again, and where its results go."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from airwar import games
from airwar.cli import folders, options
from airwar.core.errors import InputError, Origin
from airwar.core.files.jsonfile import json_text
from airwar.core.files.located import Map
from airwar.core.files.output import check_free, write_file
from airwar.core.journal import Event, Logged
from airwar.core.saved import Saved
from airwar.core.scenario import Scenario
from airwar.show.kinds import presenter


class Request(NamedTuple):
    """How to play a game and where to keep it, as the command line gave it."""

    side: str | None
    opponent: str | None
    seed: int
    """For a new game. A saved one has its own."""
    web: bool
    post: bool
    read: Path | None
    save: Path | None
    out: Path | None
    force: bool

    def game_path(self, stem: str, resumed: Path | None = None) -> Path:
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


class SaveFile:
    """The file of a game that may lie open for days, while it is played on somewhere else."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: bytes | None = None

    def check_ours(self) -> None:
        """No newer game is written over. Call it before an order too, so that no dice are shown twice."""
        with suppress(OSError):  # a file that has gone is written again
            if self._written and self.path.read_bytes() != self._written:
                message = "the game has been played on elsewhere, so it stops here. Open the file again."
                raise InputError(message, Origin(str(self.path)))

    def write(self, document: Mapping[str, Any]) -> None:
        self.check_ours()
        content = json_text(document).encode()
        write_file(self.path, content, force=True)
        self._written = content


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
