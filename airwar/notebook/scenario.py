"""A scenario's card: what it is, and the keys that can be changed."""

from collections.abc import Mapping

from pydantic import BaseModel

from airwar.core.scenario import Scenario
from airwar.core.words import listed
from airwar.show.card import Card
from airwar.show.page import render

_IN_THE_HEADING = ("format", "name", "title", "description")
_MOST_NAMED = 6


def html(scenario: Scenario) -> str:
    rows = [(key, held) for key, value in scenario if key not in _IN_THE_HEADING and (held := _held(value))]
    title = f"{scenario.title} ({scenario.name})" if scenario.title else scenario.name
    return render("card.html", card=Card(title, [scenario.description], ["key", "holds"], rows, left=2))


def _held(value: object) -> str:
    if isinstance(value, BaseModel | Mapping):
        return listed(dict(value), _MOST_NAMED)
    if isinstance(value, tuple | list):
        plain = len(value) <= _MOST_NAMED and not any(isinstance(item, BaseModel) for item in value)
        return ", ".join(map(str, value)) if plain else f"a list of {len(value):,}"
    return "" if value is None else str(value)
