"""Load and run a scenario of any kind. This is the only module that knows which games exist."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from airwar.core import journal, result
from airwar.core.errors import InputError, Origin, Problem, check_known, quote, suggest
from airwar.core.files.located import Map, locate, located, merged
from airwar.core.files.notices import listening
from airwar.core.game import Game, Outcome, Players
from airwar.core.journal import Event, Journal
from airwar.core.loader import Reader, apply_settings, find, twins
from airwar.core.result import Result
from airwar.core.scenario import Scenario, draw, vary
from airwar.core.schema import MAX_PROBLEMS, explain, validate

DEFAULT = "battle-of-britain"
MAX_SEED = 2**63 - 1
_MODULES = {
    "air": "airwar.air.campaign.game",
    "operational": "airwar.land.operational.game",
    "tactical": "airwar.land.tactical.game",
}

Source = str | Path | Scenario


def game_of(kind: str, origin: Origin | None = None) -> Game[Scenario]:
    check_known("kind of game", kind, _MODULES, origin)
    game: Game[Scenario] = import_module(_MODULES[kind]).GAME
    return game


def load(
    scenario: Source = DEFAULT,
    settings: Mapping[str, Any] | None = None,
    *,
    plan: str | Path | None = None,
    diary: str | Path | None = None,
) -> Scenario:
    """A checked, frozen scenario from a built-in name, a file, or another scenario.

    `settings` maps dotted keys to values, as `--set` does. An air scenario's raids may be replaced by a
    `plan` file, or by a plan built from a `diary`. Bad input raises `InputError`, listing every problem.
    """
    if isinstance(scenario, Scenario) and not (settings or plan or diary):
        return scenario
    return _load(scenario, settings or {}, plan, diary)[0]


def check(
    scenario: Source = DEFAULT,
    settings: Mapping[str, Any] | None = None,
    *,
    plan: str | Path | None = None,
    diary: str | Path | None = None,
) -> list[Problem]:
    """Load as `load` does, and return warnings of what is legal but can't work."""
    noticed: list[Problem] = []
    with listening(noticed.append):
        warnings = review(scenario, settings or {}, plan, diary)[1]
    return [*dict.fromkeys(noticed), *warnings]


def review(
    source: Source,
    settings: Mapping[str, Any],
    plan: str | Path | None,
    diary: str | Path | None,
    players: Mapping[str, str] | None = None,
) -> tuple[Scenario, list[Problem]]:
    """The scenario, and its warnings with these players. How files were read is told to the listener."""
    scenario, data = _load(source, settings, plan, diary)
    chosen = {side.lower(): name.lower() for side, name in (players or {}).items()}
    played = scenario.model_copy(update={"players": scenario.players | chosen})
    flagged = [("players", side) for side in chosen]  # a bad name in a flag is no fault of the file's
    return scenario, explain(data, [*twins(data), *(w for w in played.warnings() if w[0] not in flagged)])


def restore(document: Mapping[str, Any], origin: Origin) -> Scenario:
    """The scenario that a journal, batch or saved game holds."""
    return _checked(located(dict(document), origin), [])


def run(scenario: Source = DEFAULT, seed: int = 1, players: Players | None = None) -> Result:
    """Play one whole game. The same scenario, seed and players always give the same result."""
    scenario = load(scenario)
    chosen, log = _seated(scenario, seed, players or {}), Journal()
    with _collector_paused():
        game_of(scenario.kind).simulate(as_drawn(scenario, int(seed)), int(seed), log, chosen)
        return finish(scenario, int(seed), log.events)


def finish(scenario: Scenario, seed: int, events: list[Event], as_stored: object = None) -> Result:
    """The result of a game whose events are in hand. A scenario `as_stored` may lack the newer keys."""
    game = game_of(scenario.kind)
    header = {
        "t": 0,
        "kind": "header",
        "format": journal.FORMAT,
        "game": scenario.kind,
        "model": game.model,
        "seed": seed,
        "drawn": draw(scenario, seed),
        "scenario": as_stored or scenario.model_dump(mode="json"),
    }
    packed, digest = journal.encode(header, events)
    summary = {"format": result.FORMAT, "scenario": scenario.name, "game": scenario.kind, "seed": seed}
    summary |= {**game.summary(events), "journal_digest": digest}
    return Result(summary, game.tables(events), header, events, packed)


def outcome(scenario: Scenario, seed: int, players: Players | None = None) -> Outcome:
    """The same numbers as `run`, without the journal: what a batch keeps of each run."""
    chosen = _seated(scenario, seed, players or {})
    with _collector_paused():
        return game_of(scenario.kind).outcome(as_drawn(scenario, int(seed)), int(seed), chosen)


def as_drawn(scenario: Scenario, seed: int) -> Scenario:
    """The scenario with the fitted values that this seed draws."""
    return vary(scenario, draw(scenario, seed)) if scenario.posterior else scenario


def _seated(scenario: Scenario, seed: int, players: Players) -> Players:
    """The players by their sides' own names, once they and the seed are found good."""
    if not hasattr(seed, "__index__") or not 0 <= seed <= MAX_SEED:
        raise InputError(f"the seed {quote(seed)} won't do. Give a whole number from 0 to {MAX_SEED}.")
    return {game_of(scenario.kind).side_named(scenario, side): player for side, player in players.items()}


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A game frees almost nothing that counting references doesn't, so sweeping in it is waste."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _load(
    source: Source, settings: Mapping[str, Any], plan: str | Path | None, diary: str | Path | None
) -> tuple[Scenario, Map]:
    reader = Reader(lambda kind: game_of(kind).scenario_type if kind in _MODULES else None)
    if isinstance(source, Scenario):
        data = located(source.model_dump(mode="json"), Origin(source.name))
    else:
        data = reader.scenario(find(source))
    if plan or diary:
        if plan and diary:
            raise InputError("a plan and a diary were both given. Give one.")
        if data.get("kind") != "air":
            raise InputError(f"{data['name']} is not an air scenario, so it takes no plan or diary.")
        plans = import_module("airwar.air.command.plans")
        if plan:
            plans.use_plan(data, reader, Path(plan))
        elif diary:
            plans.use_diary(data, _undated(data, settings, reader.problems), Path(diary))
    apply_settings(data, settings)
    scenario = _checked(data, reader.problems)
    if plan or diary:
        scenario = plans.in_command(scenario, settings)
    stored = dict(source.refusals()) if isinstance(source, Scenario) else {}
    if findings := [(path, fault) for path, fault in scenario.refusals() if path not in stored]:
        raise InputError(explain(data, findings[:MAX_PROBLEMS]))
    return scenario, data


def _undated(data: Map, settings: Mapping[str, Any], problems: list[Problem]) -> Scenario:
    """The scenario for which a diary is planned: it takes its raids and dates from the diary."""
    data = merged(data, Map(data.origin))  # a copy
    dated = ("plan", "start", "end")
    apply_settings(data, {key: value for key, value in settings.items() if key.split(".")[0] not in dated})
    return _checked(data, problems)


def _checked(data: Map, problems: list[Problem]) -> Scenario:
    if "kind" not in data:
        message = f"a scenario needs 'extends: {DEFAULT}', or a 'kind' ({', '.join(_MODULES)}). Add one."
        raise InputError([*problems, Problem(message, data.origin)])
    if data["kind"] in ("saved game", "postal game", "letter"):
        message = f"this is a {data['kind']}, not a scenario. Open it with 'airwar play'."
        raise InputError(message, data.origin)
    game = game_of(str(data["kind"]), locate(data, ["kind"]))
    scenario: Scenario = validate(game.scenario_type, data, problems=problems)
    sides = game.sides(scenario)
    findings = list(scenario.problems())[:MAX_PROBLEMS]
    for side, player in scenario.players.items():
        if side not in sides:
            findings.append((("players", side), f"unknown side. {suggest(side, sides)}"))
        if ":" in player:
            findings.append((("players", side), "a file can't name code. Use --player SIDE=module:Class."))
    if findings:
        raise InputError(explain(data, findings))
    return scenario
