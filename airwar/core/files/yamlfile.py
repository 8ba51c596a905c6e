"""YAML read as people mean it.

Every scalar stays text until the schema says what it is, so `13:30`, `3:1`, `0101`, `NO` and `1e-3`
are never guessed at. Only the parser's events are used: no tag can build an object.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from airwar.core.errors import InputError, Origin, Problem, quote
from airwar.core.files.located import Map, Seq
from airwar.core.files.text import read_text

MAX_DEPTH = 32
MAX_VALUES = 1_000_000
LETTERS_PER_VALUE = 32  # long text counts as many values, or a few aliases of it could fill the memory
_NULLS = {"", "~", "null", "Null", "NULL"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path, problems: list[Problem] | None = None) -> Any:
    """A YAML or JSON file. Given `problems`, duplicate keys are added to it rather than raised."""
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(text: str, name: str, problems: list[Problem] | None = None) -> Any:
    if bad := yaml.reader.Reader.NON_PRINTABLE.search(text):
        origin = Origin(name, text.count("\n", 0, bad.start()) + 1)
        raise InputError(f"the control character {quote(bad[0])} stands in the text. Remove it.", origin)
    text = text.replace("\xa0", " ")  # pasted text has no-break spaces, which YAML takes for letters
    builder = _Builder(yaml.parse(text, Loader=_LOADER), name)
    try:
        document = builder.document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        began = f" ({error.context} on line {error.context_mark.line + 1})" if error.context_mark else ""
        mend = "Indent with spaces, close every bracket, and quote text that holds ': ' or '#'."
        origin = Origin(name, mark.line + 1 if mark else None)
        raise InputError(f"not valid YAML: {error.problem}{began}. {mend}", origin) from None
    if problems is not None:
        problems.extend(builder.problems)
    elif builder.problems:
        raise InputError(builder.problems)
    return document


def weight(value: object) -> int:
    """What one value counts for against MAX_VALUES."""
    return 1 + len(value) // LETTERS_PER_VALUE if isinstance(value, str) else 1


def dump_yaml(data: Any, inline: bool | None = None, width: float = 110) -> str:
    """Plain data as YAML that a person can edit. If `inline` is None, only the innermost parts are."""
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=inline, width=width)


class _Builder:
    def __init__(self, events: Iterator[Any], name: str) -> None:
        self.events, self.name = events, name
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = 0
        self.deepest = 0
        self.problems: list[Problem] = []

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.node(next(self.events), 0)
                if found is not None and value is not None:
                    raise InputError("a second document starts here. Remove the '---'.", self.at(event))
                found = found if value is None else value
        return found

    def at(self, event: Any) -> Origin:
        return Origin(self.name, event.start_mark.line + 1)

    def node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(f"*{event.anchor} is not defined above. Define it first.", self.at(event))
            value, size, height = self.anchors[event.anchor]
            self.count(size, depth + height, event)
            return value
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise InputError(f"the tag {quote(event.tag)} is not allowed. Remove it.", self.at(event))
        before, outer, self.deepest = self.values, self.deepest, depth
        self.count(weight(getattr(event, "value", None)), depth, event)
        if isinstance(event, yaml.ScalarEvent):
            value = None if event.implicit[0] and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Seq(self.at(event))
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.put(self.node(item, depth + 1), self.at(item))
        else:
            value = self.mapping(event, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, self.deepest - depth
        self.deepest = max(outer, self.deepest)
        return value

    def mapping(self, start: Any, depth: int) -> Map:
        result = Map(self.at(start))
        inherited: list[Any] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.node(event, depth), self.node(next(self.events), depth)
            if not isinstance(key, str):
                raise InputError("a key must be plain text. Put it in quotes.", self.at(event))
            if key == "<<" and isinstance(value, Map | Seq):
                inherited += value if isinstance(value, Seq) else [value]
            elif key in result:
                message = f"duplicate key {quote(key)}, first given at {result.origins[key]}. Keep one."
                self.problems.append(Problem(message, self.at(event)))
            else:
                result.put(key, value, self.at(event))
        for other in inherited:
            if not isinstance(other, Map):
                raise InputError("'<<' merges mappings only. Point it at one.", result.origin)
            for key, value in other.items():
                if key not in result:
                    result.put(key, value, other.origins[key])
        return result

    def count(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise InputError(f"nested more than {MAX_DEPTH} deep. Flatten it.", self.at(event))
        if self.values > MAX_VALUES:
            message = f"more than {MAX_VALUES:,} values, or as much text, once aliases are expanded."
            raise InputError(f"{message} Use fewer.", self.at(event))
