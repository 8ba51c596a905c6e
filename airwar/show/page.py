"""Offline HTML pages. Everything is escaped unless it is marked as ours."""

from pathlib import Path
from typing import Any

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

_HERE = Path(__file__).parent
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(asset=asset, embedded=embedded, **values)


def asset(*paths: str) -> Markup:
    """Our own scripts or styles from `assets/`, to stand inside the page."""
    return Markup("\n".join((_HERE / "assets" / path).read_text(encoding="utf-8") for path in paths))


def embedded(data: Any) -> Markup:
    """JSON for a <script type="application/json">, which no text in it can close."""
    return Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c"))
