"""A played air game with its two files, which the prompt and the browser share."""

from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from airwar.air.campaign.played import Played
from airwar.air.campaign.saved import SavedGame
from airwar.air.command.commanders import DEFENDERS
from airwar.cli.play.keeping import SaveFile
from airwar.core.errors import Origin, Problem
from airwar.core.files.output import write_file
from airwar.core.files.yamlfile import dump_yaml, read_yaml
from airwar.show.air.header import Header

_RAIDS = """\
# The week's raids. Edit this file, then type check or fly.
# bombers, escort and free_hunt give numbers by unit or by type, as {UNIT: 40} or {TYPE: 60}.
# A raid may also have attack (level, dive or low), route, feint: true, speed_mph and press_on: true.
"""
_DISPOSITIONS = """\
# The week's dispositions. Edit this file, then type check, watch or fly. What you delete stays as it is.
# doctrine decides what is scrambled, or what is suggested to you: DOCTRINES.
# In place of guns, you may give gun_policy: even, by-value, pivot or decoys.
""".replace("DOCTRINES", ", ".join(DEFENDERS))
_LOSSES = """\
# losses lists the types that are to fall first in a fight. With ask_losses: true, you choose at each one.
"""


class AirSession:
    def __init__(self, record: SavedGame, game: Played, path: Path) -> None:
        self.record, self.game, self.file = record, game, SaveFile(path)

    @property
    def orders(self) -> Path:
        path = self.file.path
        return path.with_name(f"{path.stem}-week-{self.game.week}.yaml")

    @cached_property
    def header(self) -> Header:
        return msgspec.convert({"scenario": self.record.scenario}, Header)

    def read_orders(self) -> list[Problem]:
        return self.game.read(read_yaml(self.orders), Origin(str(self.orders), 1))

    def write_orders(self, orders: dict[str, Any]) -> None:
        heading = (_DISPOSITIONS if self.game.defends else _RAIDS) + (_LOSSES if self.game.losable else "")
        write_file(self.orders, heading + _readable(orders), force=True)

    def save(self) -> None:
        game, written = self.game, self.game.written
        now = {
            "doctrine": written.doctrine,
            "losses": written.losses,
            "ask_losses": written.ask_losses,
            "week": game.begun,
            "state": game.state.model_dump(mode="json"),
            "events": game.events[: game.before_week],
        }
        self.file.write(self.record.model_copy(update=now).document())


def _readable(orders: dict[str, Any]) -> str:
    """One works, move or battery to a line. The dumper would run the first two together."""
    inline = {key: None if key in ("raids", "guns", "losses") else False for key in orders}
    return "".join(dump_yaml({key: value}, inline[key]) for key, value in orders.items())
