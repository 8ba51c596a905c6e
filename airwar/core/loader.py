"""From a name or a path to one located document: `extends`, included files and `--set` applied."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping
from copy import copy
from datetime import date
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from airwar.core.errors import InputError, Origin, Problem, passes, quote, suggest
from airwar.core.files.annotations import fields_of, inside, model_in
from airwar.core.files.header import find_header
from airwar.core.files.located import KeyPath, Map, Seq, located, merged
from airwar.core.files.notices import listening
from airwar.core.files.table import SUFFIXES, read_table
from airwar.core.files.text import read_text
from airwar.core.files.yamlfile import MAX_DEPTH, MAX_VALUES, read_yaml, weight
from airwar.core.formats import refuse_newer
from airwar.core.scenario import FORMAT, is_under, key_path
from airwar.core.schema import MAX_PROBLEMS, Finding

MAX_FILES = 100
_PACKAGE = Path(__file__).parents[1]
BUILT_IN = _PACKAGE / "scenarios" if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent / "scenarios"
"""Inside the package when installed from a wheel; beside it in a checkout."""
BASES = {"air-campaign": BUILT_IN / "base" / "air-campaign.yaml"}
"""Built-in files that can be extended, but hold too little to run."""
_RETIRED = {
    ("parameters", "background.reconnaissance_loss"): {"low": 0.005, "high": 0.1},
    ("posterior", "background.reconnaissance_loss"): [0.03],
}
"""Entries that a released built-in had. Each is put back for a file or a setting that changes it."""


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
    if str(name).lower() in BASES:
        message = f"{name} is only a base, with no map or forces. Begin your own file with 'extends: {name}'."
        raise InputError(message, origin)
    mend = suggest(str(name), known | BASES if origin else known)
    raise InputError(f"no file or built-in scenario {quote(str(name))}. {mend}", origin)


class Reader:
    """Reads one scenario's files, gathering the problems that need not stop the reading."""

    def __init__(self, schema_of: Callable[[str], Any] = lambda kind: None) -> None:
        """`schema_of` gives the model of a kind of game, which says what the columns of its tables hold."""
        self.problems: list[Problem] = []
        self._schema_of = schema_of
        self._files = 0
        self._values = 0

    def scenario(self, path: Path, chain: tuple[Path, ...] = ()) -> Map:
        data, home = self._yaml(path), path
        while source := _named_file(data, home):
            data, home = self._yaml(source), source
        if not isinstance(data, Map):
            message = "a scenario is a block of 'key: value' lines. Start one with 'airwar new'."
            raise InputError(message, Origin(str(path), 1))
        check_format(data, FORMAT)
        if "name" not in data:
            data.put("name", path.stem, data.origin)
        base = self._parent(data, path, chain)
        _drop_replaced(data, base)
        self._included(data, home, self._schema_of(str(data.get("kind", base.get("kind")))), 0)
        if not base:
            return data
        _revive(base, partial(_holds, data))
        data = _respelt(data, base)
        _unfit(base, lambda key: _holds(data, key_path(base, key)))
        return merged(base, data)

    def document(self, path: Path, schema: Any = None, depth: int = 0) -> Any:
        """One file, with each `{file: PATH}` in it replaced by what that file holds."""
        if path.suffix.lower() in SUFFIXES:
            return self._table(self._counted(path), inside(schema, "any row"))
        data = read_text(self._counted(path)) if path.suffix.lower() == ".txt" else self._yaml(path)
        return self._included(data, path, schema, depth)

    def _parent(self, data: Map, path: Path, chain: tuple[Path, ...]) -> Map:
        parent = self._included(data.pop("extends", None), path, None, 1)
        origin = data.origins.pop("extends", None)
        if parent is None:
            return Map()
        if not isinstance(parent, str):
            raise InputError(f"extends: {quote(parent)} won't do. Give one name or path.", origin)
        source = BASES.get(parent.lower()) or find(parent, path.parent, origin)
        chain = (*chain, path.resolve())
        if source.resolve() in chain:
            cycle = " -> ".join(link.name for link in (*chain, source))
            raise InputError(f"extends goes round in a cycle: {cycle}. Remove one link.", origin)
        base = self.scenario(source, chain)
        for key in ("title", "description"):
            base.pop(key, None)
        # What a base lacks is the user's to add, so its errors point to his file.
        return located(base, origin) if parent.lower() in BASES else base

    def _yaml(self, path: Path) -> Any:
        return read_yaml(self._counted(path), self.problems)

    def _counted(self, path: Path) -> Path:
        self._files += 1
        if self._files > MAX_FILES:
            message = f"one scenario reads more than {MAX_FILES} files. Merge some, or break the cycle."
            raise InputError(message, Origin(str(path)))
        return path

    def _included(self, data: Any, path: Path, schema: Any, depth: int) -> Any:
        self._values += weight(data)
        if not isinstance(data, Map | Seq):
            return data
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            message = "the included files are too many, too large or include each other. Break the cycle."
            raise InputError(message, data.origin)
        if source := _named_file(data, path):
            return self.document(source, schema, depth + 1)
        entries: Any = data
        for key in data.origins:
            inner = inside(schema, key) if isinstance(entries[key], Map | Seq) else None
            entries[key] = self._included(entries[key], path, inner, depth + 1)
        return data

    def _table(self, path: Path, schema: Any) -> Map:
        """Rows keyed by `name`, or else by `date`, so that a scenario or `--set` can change just one."""
        columns: dict[str, Any] = {}
        others = inside(schema, "any column") or str
        if model := model_in(schema):
            columns, others = fields_of(model), int if model.model_config.get("extra") == "allow" else None
        key = _key_of(path, columns)
        problems: list[Problem] = []
        rows = read_table(path, [key], columns | {key: date if key == "date" else str}, problems, others)
        table = Map(rows.origin)
        first: dict[str, Origin | None] = {}
        self._values += sum(weight(value) for row in rows for value in row.values())
        for row in rows:
            name, _ = row.pop(key, None), row.origins.pop(key, None)
            if name is None:
                problems.append(Problem(f"this row has no {key}. Give it one.", row.origin))
            elif name.casefold() in first:
                message = f"duplicate {key} {quote(name)}, first given at {first[name.casefold()]}. Keep one."
                problems.append(Problem(message, row.origin))
            else:
                first[name.casefold()] = row.origin
                table.put(name, row, row.origin)
        self.problems += problems[:MAX_PROBLEMS]
        return table


def _key_of(path: Path, columns: Collection[str]) -> str:
    with listening(lambda _: None):  # the reading proper will say it all
        return next((key for key in ("name", "date") if passes(find_header, path, [key], columns)), "name")


def _named_file(data: Any, beside: Path) -> Path | None:
    """The file for which a `{file: PATH}` stands."""
    if not isinstance(data, Map) or list(data) != ["file"]:
        return None
    source = beside.parent / str(data["file"])
    if source.suffix.lower() not in (".yaml", ".yml", ".json", ".txt", *SUFFIXES):
        message = f"file: {quote(data['file'])} won't do. Name a .yaml, .json, .csv, .xlsx or .txt file."
        raise InputError(message, data.origin)
    if not os.path.isfile(source):
        message = f"file: {quote(data['file'])} is not there. Paths start from this file's folder."
        raise InputError(message, data.origin)
    return source


def _respelt(over: Map, base: Map) -> Map:
    """`over`, in which `32 squadron` has become the `32 Squadron` of the scenario that it extends."""
    blocks = {key.casefold(): key for key in base if isinstance(base[key], Map) and key not in over}
    result = Map(over.origin)
    for key, value in over.items():
        name = key if key in base else blocks.pop(key.casefold(), key)
        if isinstance(value, Map) and isinstance(base.get(name), Map):
            value = _respelt(value, base[name])
        result.put(name, value, over.origins[key])
    return result


def twins(data: Any, path: KeyPath = ()) -> Iterator[Finding]:
    """Names that differ only in case. Single letters are a map's symbols, and may."""
    seen: dict[str, str] = {}
    for key, value in data.items() if isinstance(data, Map) else enumerate(data):
        if isinstance(key, str) and len(key) > 1 and (first := seen.setdefault(key.casefold(), key)) != key:
            message = f"this differs from {quote(first)} only in case. Spell them alike, or rename one."
            yield (*path, key), message
        if isinstance(value, Map | Seq):
            yield from twins(value, (*path, key))


def check_format(data: Map, newest: int) -> None:
    refuse_newer(data.get("format"), newest, data.origins.get("format"))


def apply_settings(data: Map, settings: Mapping[str, Any]) -> None:
    _revive(data, lambda path: any(is_under(key, ".".join(map(str, path))) for key in settings))
    for key, value in settings.items():
        origin, path = Origin(f"--set {key}"), key_path(data, key)
        if len(path) > MAX_DEPTH:
            raise InputError(f"the key is more than {MAX_DEPTH} deep. Shorten it.", Origin("--set"))
        _unfit(data, partial(is_under, section=key))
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
            holder.removed |= {str(path[-1])}
        else:
            holder[path[-1]], holder.origins[path[-1]] = located(value, origin), origin


def _copy(data: Any) -> Any:
    duplicate = copy(data)
    duplicate.origins = dict(data.origins)
    return duplicate


def _drop_replaced(data: Map, base: Map) -> None:
    """Nothing is inherited of a section that `replace` names."""
    keys, origin = data.pop("replace", []), data.origins.pop("replace", None)
    for key in keys if isinstance(keys, list) else [keys]:
        holder, (*outer, last) = base, key_path(base, str(key))
        if not _holds(base, [*outer, last]):
            mend = suggest(str(key), base) if base else "Add 'extends', or remove 'replace'."
            raise InputError(f"replace: {quote(key)} is not inherited. {mend}", origin)
        for part in outer:
            holder[str(part)] = holder = _copy(holder[str(part)])
        del holder[str(last)], holder.origins[str(last)]
        _unfit(base, partial(is_under, section=key))


def _revive(data: Map, is_changed: Callable[[KeyPath], bool]) -> None:
    for (section, key), value in _RETIRED.items():
        entries = data.get(section)
        if isinstance(entries, Map) and key not in entries and is_changed((section, key)):
            entries.put(key, located(value, entries.origin), entries.origin)


def _unfit(data: Map, is_stated: Callable[[str], bool]) -> None:
    """A value that a user states is no longer drawn from the fit."""
    if isinstance(posterior := data.get("posterior"), Map):
        for key in list(filter(is_stated, posterior)):
            del posterior[key], posterior.origins[key]


def _holds(data: Any, path: KeyPath) -> bool:
    return not path or (isinstance(data, Map) and path[0] in data and _holds(data[str(path[0])], path[1:]))
