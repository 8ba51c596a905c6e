"""The base of every checked, frozen model, and pydantic's errors put in plain words with their lines."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, time
from functools import reduce
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo
from pydantic_core import ErrorDetails, PydanticCustomError, ValidationError

from airwar.core.errors import InputError, Problem, quote, suggest
from airwar.core.files.annotations import inside, model_in
from airwar.core.files.dates import parse_date
from airwar.core.files.located import KeyPath, Map, locate

MAX_PROBLEMS = 200
MAX_NUMBER = 1_000_000

Finding = tuple[KeyPath, str]
"""A key's path in a scenario and what is wrong there. The loader adds the file and line."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)


class Sourced(Model):
    """A row of facts that says where they come from."""

    basis: str = ""
    source: str = ""
    note: str = ""


def _date(value: Any) -> Any:
    return value if isinstance(value, date) else parse_date(str(value))


def _time(value: Any) -> Any:
    if isinstance(value, time):
        return value
    text = re.sub(r"([ap])\.m\.?$", r"\1m", str(value).strip().lower())
    found = re.fullmatch(r"(\d{1,2})(?:[:.,h]?(\d\d)(?::(\d\d))?)?\s?(am|pm)?", text)
    if found and (found[2] or found[4]):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if found[4] and 1 <= hour <= 12:
            hour = hour % 12 + (12 if found[4] == "pm" else 0)
        if hour < 24 and minute < 60 and second < 60:
            return time(hour, minute, second)
    raise ValueError(f"{quote(value)} is not a time of day. Write it like 13:30.")


Date = Annotated[date, BeforeValidator(_date)]
Time = Annotated[time, BeforeValidator(_time)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Size = Annotated[Count, Field(ge=1)]
Amount = Annotated[float, Field(ge=0, le=MAX_NUMBER)]
Positive = Annotated[float, Field(ge=1 / MAX_NUMBER, le=MAX_NUMBER)]
Share = Annotated[float, Field(ge=0, le=1)]
Name = Annotated[str, Field(min_length=1, max_length=120)]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def ref(what: str, *sections: str, also: Iterable[str] = ()) -> AfterValidator:
    """A name that must be a key of one of the document's `sections` (dotted paths), in any letter case.

    It is checked in the same pass as everything else, so that one run lists every error.
    """
    extra = tuple(also)

    def check(name: str, info: ValidationInfo) -> str:
        if info.context is None:
            return name
        known = info.context["names"].get((sections, extra))
        if known is None:
            names = [*extra, *(key for path in sections for key in _section(info.context["data"], path))]
            known = {key.casefold(): key for key in names} | {key: key for key in names}
            info.context["names"][sections, extra] = known
        if found := known.get(name) or known.get(name.strip().casefold()):
            return str(found)
        info.context["unknown"] += 1  # finding the nearest match is slow, and few are shown
        mend = suggest(name, known.values()) if info.context["unknown"] <= MAX_PROBLEMS else ""
        error = f"unknown {what} {quote(name)}. {mend}"
        raise PydanticCustomError("value_error", "{error}", {"error": error, "sections": sections})

    return AfterValidator(check)


def less_removed(section: str) -> BeforeValidator:
    """For a list of names that still makes sense without those that a scenario took out of a section."""

    def kept(names: Any, info: ValidationInfo) -> Any:
        entries = _section(info.context["data"], section) if info.context else ()
        if not (isinstance(entries, Map) and isinstance(names, list)):
            return names
        return [name for name in names if str(name) in entries or str(name) not in entries.removed]

    return BeforeValidator(kept)


def _section(data: Any, path: str) -> Iterable[str]:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, Mapping) else None
    return data if isinstance(data, Mapping) else ()


M = TypeVar("M", bound=BaseModel)


def validate(
    model: type[M], data: Any, names: Any = None, problems: Iterable[Problem] = (), check_names: bool = True
) -> M:
    """Check data against a model, raising every problem at once, with any `problems` found earlier.

    `names` is the document in which references are looked up, if that is not `data` itself.
    """
    found = list(problems)
    context = {"data": data if names is None else names, "names": {}, "unknown": 0}
    try:
        checked = model.model_validate(data, context=context if check_names else None)
    except ValidationError as failure:
        errors = _causes(failure.errors(include_url=False))
        found += explain(data, [(error["loc"], _words(model, error)) for error in errors[:MAX_PROBLEMS]])
        if len(errors) > MAX_PROBLEMS:
            found.append(Problem(f"and {len(errors) - MAX_PROBLEMS} more."))
    if found:
        raise InputError(found)
    return checked


def explain(data: Any, findings: Iterable[Finding]) -> list[Problem]:
    """Findings with the file and line at which each key stands."""
    problems = []
    for path, message in findings:
        key = ".".join(str(part)[:60] for part in path if part != "[key]")
        problems.append(Problem(f"{key}: {message}" if key else message, locate(data, path)))
    return problems


def _causes(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """A list whose items failed is also called too short, and each name from a broken section unknown."""
    broken = {error["loc"] for error in errors if error["type"] in ("missing", "dict_type", "model_type")}

    def echoes(error: ErrorDetails) -> bool:
        if error["type"] == "too_short":
            return bool(len(error["input"]) >= error["ctx"]["min_length"])
        paths = [tuple(path.split(".")) for path in error.get("ctx", {}).get("sections", ())]
        return any(path[: end + 1] in broken for path in paths for end in range(len(path)))

    return [error for error in errors if not echoes(error)] or errors[:1]


def _words(model: type[BaseModel], error: ErrorDetails) -> str:
    value, kind = error["input"], error["type"]
    if kind == "extra_forbidden":
        section = model_in(reduce(inside, error["loc"][:-1], model))
        return f"unknown key. {suggest(str(error['loc'][-1]), section.model_fields if section else ())}"
    if kind == "missing":
        return "this is required. Add it."
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", error["ctx"]["expected"]) or [error["ctx"]["expected"]]
        return f"{quote(value)} is not allowed. {suggest(str(value), choices)}"
    wanted = {
        "model_type": "It should be a block of 'key: value' lines",
        "dict_type": "It should be a block of 'key: value' lines",
        "tuple_type": "It should be a list, like [a, b]",
        "int_parsing": "It should be a whole number in plain digits, like 1200",
        "bool_parsing": "It should be true or false",
        "float_parsing": "It should be a number, like 0.5",
    }.get(kind, error["msg"].replace("Input should", "It should"))
    return f"{'an empty value' if value is None else quote(value)} won't do. {wanted}."
