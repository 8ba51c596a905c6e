"""Mappings and lists that remember the file and line of each entry."""

from collections.abc import Sequence
from typing import Any

from airwar.core.errors import Origin

KeyPath = Sequence[str | int]


class Map(dict[str, Any]):
    removed: frozenset[str] = frozenset()

    def __init__(self, origin: Origin | None = None, /, **entries: Any) -> None:
        super().__init__(entries)
        self.origin = origin
        self.origins: dict[str, Origin | None] = dict.fromkeys(entries, origin)

    def put(self, key: str, value: Any, origin: Origin | None) -> None:
        self[key] = value
        self.origins[key] = origin


class Seq(list[Any]):
    def __init__(self, origin: Origin | None = None) -> None:
        self.origin = origin
        self.origins: dict[int, Origin | None] = {}

    def put(self, value: Any, origin: Origin | None) -> None:
        self.origins[len(self)] = origin
        self.append(value)


def located(value: Any, origin: Origin | None) -> Any:
    """A copy of plain data in which every entry has the one origin."""
    if isinstance(value, dict):
        mapping = Map(origin)
        for key, item in value.items():
            mapping.put(str(key), located(item, origin), origin)
        return mapping
    if isinstance(value, list | tuple):
        items = Seq(origin)
        for item in value:
            items.put(located(item, origin), origin)
        return items
    return value


def locate(data: Any, path: KeyPath) -> Origin | None:
    """Where the value at a path was written, or else the nearest thing that encloses it."""
    origin: Origin | None = getattr(data, "origin", None)
    for key in path:
        if key in getattr(data, "origins", ()):
            origin, data = data.origins[key] or origin, data[key]
    return origin


def merged(base: Map, over: Map) -> Map:
    """`over` laid on `base`. Mappings merge, anything else replaces, and null removes an entry."""
    result = Map(over.origin)
    result.removed = base.removed | {key for key, value in over.items() if value is None}
    for key, value in base.items():
        result.put(key, value, base.origins[key])
    for key, value in over.items():
        if value is None and key in result:
            del result[key], result.origins[key]
        elif isinstance(value, Map) and isinstance(result.get(key), Map):
            result.put(key, merged(result[key], value), over.origins[key])
        else:
            result.put(key, value, over.origins[key])
    return result
