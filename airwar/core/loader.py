"""From a name or a path to one located document: `extends`, included files and `--set` applied."""

import os
from collections.abc import Iterable, Mapping
from copy import copy
from itertools import pairwise
from pathlib import Path
from typing import Any

from airwar.core.errors import InputError, Origin, Problem, quote, suggest
from airwar.core.files.csvfile import read_csv, settle_dates
from airwar.core.files.located import KeyPath, Map, Seq, located, merged
from airwar.core.files.text import read_text
from airwar.core.files.yamlfile import MAX_DEPTH, MAX_VALUES, parse_yaml, read_yaml, weight
from airwar.core.scenario import FORMAT, key_path

MAX_FILES = 100
_PACKAGE = Path(__file__).parents[1]
BUILT_IN = _PACKAGE / "scenarios" if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent / "scenarios"
"""Inside the package when installed from a wheel; beside it in a checkout."""


def built_ins() -> dict[str, Path]:
    """Built-in scenarios by name. Their data files live in folders of their own."""
    paths = [*BUILT_IN.glob("*.yaml"), *BUILT_IN.glob("what-if/*.yaml")]
    return {path.stem: path for path in sorted(paths, key=lambda path: (len(path.parts), path.stem))}


def find(name: str | Path, beside: Path = Path(), origin: Origin | None = None) -> Path:
    """A built-in scenario by its name, or else a file, whose `.yaml` may be left off."""
    known = built_ins()
    if isinstance(name, str) and name.lower() in known:
        return known[name.lower()]
    for path in (beside / name, beside / f"{name}.yaml"):
        if os.path.isfile(path):
            return path
    raise InputError(f"no file or built-in scenario {quote(str(name))}. {suggest(str(name), known)}", origin)


class Reader:
    """Reads one scenario's files, gathering the problems that need not stop the reading."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._files = 0
        self._values = 0

    def scenario(self, path: Path, chain: tuple[Path, ...] = ()) -> Map:
        data = self.document(path)
        if not isinstance(data, Map):
            message = "a scenario is a block of 'key: value' lines. Start one with 'airwar new'."
            raise InputError(message, Origin(str(path), 1))
        check_format(data, FORMAT)
        if "name" not in data:
            data.put("name", path.stem, data.origin)
        parent, origin = data.pop("extends", None), data.origins.pop("extends", None)
        if parent is None:
            return data
        if not isinstance(parent, str):
            raise InputError(f"extends: {quote(parent)} won't do. Give one name or path.", origin)
        source, chain = find(parent, path.parent, origin), (*chain, path.resolve())
        if source.resolve() in chain:
            cycle = " -> ".join(link.name for link in (*chain, source))
            raise InputError(f"extends goes round in a cycle: {cycle}. Remove one link.", origin)
        base = self.scenario(source, chain)
        for key in ("title", "description"):
            base.pop(key, None)
        _unfit(base, [key for key in _fitted(base) if _holds(data, key_path(base, key))])
        return merged(base, data)

    def document(self, path: Path, depth: int = 0) -> Any:
        """One file, with each `{file: PATH}` in it replaced by what that file holds."""
        self._files += 1
        if self._files > MAX_FILES:
            message = f"one scenario reads more than {MAX_FILES} files. Merge some, or break the cycle."
            raise InputError(message, Origin(str(path)))
        if path.suffix.lower() == ".csv":
            return self._table(path)
        if path.suffix.lower() == ".txt":
            return self._included(read_text(path), path, depth)
        return self._included(read_yaml(path, self.problems), path, depth)

    def _included(self, data: Any, path: Path, depth: int) -> Any:
        self._values += weight(data)
        if not isinstance(data, Map | Seq):
            return data
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            message = "the included files are too many, too large or include each other. Break the cycle."
            raise InputError(message, data.origin)
        if isinstance(data, Map) and list(data) == ["file"]:
            source = path.parent / str(data["file"])
            if source.suffix.lower() not in (".yaml", ".yml", ".json", ".csv", ".txt"):
                message = f"file: {quote(data['file'])} won't do. Name a .yaml, .json, .csv or .txt file."
                raise InputError(message, data.origin)
            if not os.path.isfile(source):
                message = f"file: {quote(data['file'])} is not there. Paths start from this file's folder."
                raise InputError(message, data.origin)
            return self.document(source, depth + 1)
        entries: Any = data
        for key in data.origins:
            entries[key] = self._included(entries[key], path, depth + 1)
        return data

    def _table(self, path: Path) -> Map:
        """Rows keyed by `name`, or else by `date`, so that a scenario or `--set` can change just one."""
        key = "name"
        try:
            rows = read_csv(path, [key], problems=self.problems)
        except InputError as no_names:
            key = "date"
            try:
                rows = read_csv(path, [key], dates=[key], problems=self.problems)
            except InputError:
                raise no_names from None
        settle_dates(rows)
        table = Map(rows.origin)
        self._values += sum(weight(value) for row in rows for value in row.values())
        for row in rows:
            name, _ = row.pop(key, None), row.origins.pop(key, None)
            if name is None:
                self.problems.append(Problem(f"this row has no {key}. Give it one.", row.origin))
            elif name in table:
                message = f"duplicate {key} {quote(name)}, first given at {table.origins[name]}. Keep one."
                self.problems.append(Problem(message, row.origin))
            else:
                table.put(name, row, row.origin)
        return table


def check_format(data: Map, newest: int) -> None:
    """Refuse a file from a later airwar before its unknown keys bury the real cause."""
    version = str(data.get("format", newest))
    if version.isdecimal() and len(version) < 9 and int(version) > newest:
        message = f"format {version} is newer than this airwar reads ({newest}). Upgrade airwar."
        raise InputError(message, data.origins["format"])


def parse_settings(texts: Iterable[str]) -> dict[str, Any]:
    """`KEY=VALUE` pairs from the command line. A value is YAML, so it may be a list or a mapping."""
    settings = {}
    for text in texts:
        key, equals, value = text.partition("=")
        if not equals or not key.strip() or not value.strip():
            raise InputError(f"{quote(text)} is not KEY=VALUE, like guns.scale=2.", Origin("--set"))
        settings[key.strip()] = parse_yaml(value, f"--set {key}")
    return settings


def apply_settings(data: Map, settings: Mapping[str, Any]) -> None:
    for key, value in settings.items():
        origin, path = Origin(f"--set {key}"), key_path(data, key)
        if len(path) > MAX_DEPTH:
            raise InputError(f"the key is more than {MAX_DEPTH} deep. Shorten it.", Origin("--set"))
        _unfit(data, [fitted for fitted in _fitted(data) if f"{fitted}.".startswith(f"{key}.")])
        holder: Any = data
        for part, inner in pairwise(path):
            child = holder[part] if isinstance(part, int) else holder.get(part)
            if child is None:
                holder.origins[part], child = origin, Map(origin)
            if not isinstance(child, Seq if isinstance(inner, int) else Map):
                raise InputError(f"{quote(part)} has no entry {quote(inner)}. Set it as a whole.", origin)
            holder[part] = holder = _copy(child)  # a YAML alias may share it with another key
        if value is None and isinstance(holder, Map) and path[-1] in holder:
            del holder[str(path[-1])], holder.origins[str(path[-1])]
        else:
            holder[path[-1]], holder.origins[path[-1]] = located(value, origin), origin


def _copy(data: Any) -> Any:
    duplicate = copy(data)
    duplicate.origins = dict(data.origins)
    return duplicate


def _fitted(data: Map) -> list[str]:
    return list(data["posterior"]) if isinstance(data.get("posterior"), Map) else []


def _unfit(data: Map, keys: list[str]) -> None:
    """A value that a user states is no longer drawn from the fit."""
    for key in keys:
        del data["posterior"][key], data["posterior"].origins[key]


def _holds(data: Any, path: KeyPath) -> bool:
    return not path or (isinstance(data, Map) and path[0] in data and _holds(data[str(path[0])], path[1:]))
