"""What a study keeps of its scenarios, so that its report can say what was played and what was changed."""

from collections.abc import Iterator, Mapping
from typing import Any

from airwar import games
from airwar.core.loader import built_ins
from airwar.study.running.trials import Arm

_NOT_PLAYED = {
    *("name", "title", "description", "record", "search"),
    *("parameters", "posterior", "fitted_on", "usual"),
}
_MOST_CHANGES = 20


def changes(before: Arm, after: Arm) -> list[dict[str, Any]]:
    """The first few keys that differ, each with both its values if they are single ones."""
    first, second = _settings(before), _settings(after)
    found = list(_differences("", first, second))
    if len(found) > _MOST_CHANGES:
        return [{"key": key} for key in first | second if first.get(key) != second.get(key)]
    return found


def changes_from_built_in(arm: Arm) -> list[dict[str, Any]]:
    """A scenario keeps its name when some values are set, so the name alone would mislead."""
    name = arm.scenario.name
    original = games.load(built_ins()[name]) if name in built_ins() else arm.scenario
    return changes(Arm(original), arm)


def _settings(arm: Arm) -> dict[str, Any]:
    document = arm.scenario.model_dump(mode="json", exclude=_NOT_PLAYED)
    document["players"] |= {side.lower(): name for side, name in arm.player_names().items()}
    return document


def _differences(key: str, before: object, after: object) -> Iterator[dict[str, Any]]:
    if before == after:
        return
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        before, after = dict(enumerate(before)), dict(enumerate(after))
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        for part in {**before, **after}:
            yield from _differences(f"{key}.{part}".lstrip("."), before.get(part), after.get(part))
    elif isinstance(after, str | float | int) and not isinstance(before, Mapping | list):
        yield {"key": key, "before": before, "after": after}
    else:
        yield {"key": key}
