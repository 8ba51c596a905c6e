"""Which package shows which kind of game."""

from importlib import import_module
from types import ModuleType
from typing import Literal

from airwar.core.errors import InputError, quote

_PACKAGES = {"air": "air", "operational": "land", "tactical": "land"}


def presenter(kind: str, job: Literal["events", "summary", "replay", "report", "view"]) -> ModuleType:
    """The module that does a job for a kind of game, imported only when it is needed."""
    if kind not in _PACKAGES:
        raise InputError(f"this airwar can't show a game of kind {quote(kind)}. Upgrade airwar.")
    return import_module(f"airwar.show.{_PACKAGES[kind]}.{job}")
