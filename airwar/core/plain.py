"""Quick copies of checked settings, for a simulation's inner loops."""

from functools import cache
from typing import TypeVar, cast

M = TypeVar("M")


def plain(model: M) -> M:
    """A model's fields, without its methods, on an ordinary object.

    pydantic defines `__getattr__`, which makes every attribute several times slower to read.
    """
    copy = _twin(type(model).__name__)()
    for name, value in vars(model).items():
        setattr(copy, name, value)
    return cast(M, copy)


@cache
def _twin(name: str) -> type:
    return type(name, (), {})
