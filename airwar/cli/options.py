"""Options that several commands share."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from airwar.core.errors import InputError, Origin, Problem, quote
from airwar.core.escape import printable

if TYPE_CHECKING:
    from airwar.core.scenario import Scenario

MOST_WARNINGS = 10
PATH = click.Path(path_type=Path)
Command = Callable[..., Any]
Texts = tuple[str, ...]
Seat = tuple[str, str]
"""A side and its player."""

seed = click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", default=1, help="Random seed (1)."
)
force = click.option("--force", is_flag=True, help="Replace an existing result.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
settings = click.option("--set", "sets", multiple=True, metavar="KEY=VALUE", help="Change a scenario value.")


class Setup(NamedTuple):
    """What to play, as the command line gave it."""

    source: str
    settings: dict[str, Any]
    plan: Path | None
    diary: Path | None
    players: dict[str, str]
    typed: Texts = ()
    """The settings in the user's own words, for showing."""

    def load(self) -> "Scenario":
        try:
            return _reviewed(self)
        except InputError:
            from airwar.cli.inputs import NOUNS, kind_of

            if not os.path.isfile(self.source) or (kind := kind_of(Path(self.source))) == "scenario":
                raise
            message = f"this is a {NOUNS.get(kind, kind)}, not a scenario. Give it with --{kind}."
            raise InputError(message, Origin(self.source)) from None


def parse_settings(texts: Iterable[str]) -> dict[str, Any]:
    """`KEY=VALUE` pairs from the command line. A value is YAML, so it may be a list or a mapping."""
    from airwar.core.files.yamlfile import parse_yaml

    settings = {}
    for text in texts:
        key, equals, value = text.partition("=")
        if not equals or not key.strip() or not value.strip():
            raise InputError(f"{quote(text)} is not KEY=VALUE, like guns.scale=2.", Origin("--set"))
        settings[key.strip()] = parse_yaml(value, f"--set {key}")
    return settings


def load(source: str, sets: Iterable[str] = ()) -> "Scenario":
    """For a command that takes no plan, diary or players. `sets` are as --set gave them."""
    return _reviewed(Setup(source, parse_settings(sets), None, None, {}))


def _reviewed(setup: Setup) -> "Scenario":
    """Load a scenario for a command, and give `check`'s warnings."""
    from airwar import games
    from airwar.core.loader import built_ins

    if setup.source.lower() in built_ins() and not (setup.settings or setup.plan or setup.diary):
        return games.load(setup.source)  # a test holds that these have no warnings, so nobody need wait
    scenario, warnings = games.review(setup.source, setup.settings, setup.plan, setup.diary, setup.players)
    warn_briefly(warnings)
    return scenario


def warn_briefly(warnings: list[Problem]) -> None:
    for warning in warnings[:MOST_WARNINGS]:
        warn(warning)
    if more := warnings[MOST_WARNINGS:]:
        warn(Problem(f"and {len(more)} more. 'airwar check' lists them all."))


def warn(warning: Problem) -> None:
    """Each warning is given once, however often a command loads a file."""
    given = click.get_current_context().meta.setdefault("airwar.warnings", set())
    if warning not in given:
        given.add(warning)
        note(f"warning: {warning}")


def setup(command: Command) -> Command:
    """SCENARIO, --plan, --diary, --set and the players, handed to the command as one `setup`."""

    @click.argument("scenario", default="battle-of-britain")
    @click.option("--plan", type=PATH, help="Fly this raid plan in place of the scenario's.")
    @click.option("--diary", type=PATH, help="Build the raid plan from this diary (CSV or .xlsx).")
    @settings
    @click.option("--raf", metavar="NAME", help="The British commander: a name or module:Class.")
    @click.option("--luftwaffe", metavar="NAME", help="The German commander: a name or module:Class.")
    @click.option("--player", "pairs", multiple=True, metavar="SIDE=NAME", help="The player of any side.")
    @wraps(command)
    def gathered(
        scenario: str,
        plan: Path | None,
        diary: Path | None,
        sets: Texts,
        raf: str | None,
        luftwaffe: str | None,
        pairs: Texts,
        **others: Any,
    ) -> Any:
        players = dict(seats(pairs, [raf], [luftwaffe]))
        return command(setup=Setup(scenario, parse_settings(sets), plan, diary, players, sets), **others)

    return gathered


def seats(pairs: Iterable[str], raf: Iterable[str | None], luftwaffe: Iterable[str | None]) -> list[Seat]:
    """What --player, --raf and --luftwaffe gave."""
    given = []
    for pair in pairs:
        side, _, name = pair.partition("=")
        if not side or not name:
            raise InputError(f"{quote(pair)} is not SIDE=NAME, like axis=random.", Origin("--player"))
        given.append((side, name))
    given += [(side, n) for side, names in (("raf", raf), ("luftwaffe", luftwaffe)) for n in names if n]
    if any(":" in name for _, name in given):
        allow_local_modules()
    return given


def allow_local_modules() -> None:
    """Let `module:Class` name a file in the current folder, as `python -m` would."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())


@contextmanager
def settings_from(flag: str) -> Iterator[None]:
    """A bad setting is blamed on the flag that gave it, which the loader takes to be --set."""
    try:
        yield
    except InputError as error:
        for index, (message, origin) in enumerate(error.problems):
            if origin and origin.file.partition(" ")[0] == "--set":
                error.problems[index] = Problem(message, Origin(origin.file.replace("--set", flag, 1)))
        raise


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2, allow_nan=False))


def answer(data: Any, as_json: bool, show: Callable[[], object]) -> None:
    """Print a command's result: the `data` as JSON, or else as `show` puts it."""
    if as_json:
        print_json(data)
    else:
        show()


def note(message: object) -> None:
    """Progress and warnings go to standard error."""
    click.echo(printable(message), err=True)
