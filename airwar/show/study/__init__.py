"""A study's manifest made into terminal text, a page, charts and a card for a notebook.

Each kind of study has a module with `title(summary)`, `answer(summary)` and `blocks(summary, details)`.
Everything is made from those, so the terminal and the page can't disagree.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from airwar.core.files.manifest import damaged, read_manifest
from airwar.show import terminal
from airwar.show.study.blocks import Block, Chart, Glossary, Grid, Heading, Text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_FAILURES_SHOWN = 10


class Report(NamedTuple):
    title: str
    answer: str
    warnings: list[str]
    blocks: list[Block]

    @property
    def charts(self) -> list[Chart]:
        return [block for block in self.blocks if isinstance(block, Chart)]


def summary(found: dict[str, Any]) -> None:
    """Print a study's result."""
    report = _report(found, None)
    terminal.say(report.title, "bold")
    terminal.say()
    terminal.paragraph(report.answer)
    for block in report.blocks:
        if isinstance(block, Grid):
            terminal.say()
            terminal.table(block.headings, block.rows, block.left)
        elif isinstance(block, Heading):
            terminal.say()
            terminal.say(block.text, "bold")
        elif isinstance(block, Text):
            terminal.paragraph(block.text, "dim" if block.style == "note" else "")
        elif isinstance(block, Glossary):
            for term, meaning in block.meanings.items():
                terminal.paragraph(f"{term}: {meaning}", "dim", hanging=2)


def warnings(found: dict[str, Any]) -> Iterator[str]:
    if found["failed"]:
        yield f"{found['failed']} of the runs raised an error. The figures leave them out, and may be biased."
    for failure in found["failures"][:_MOST_FAILURES_SHOWN]:
        settings = "".join(f" --set {key}={value}" for key, value in failure.get("set", {}).items())
        yield f"run {failure['run']} (--seed {failure['seed']}{settings}) raised {failure['error']}"
    if found.get("precise") is False:
        yield "the runs ran out before the intervals were as narrow as asked. Allow more --runs."
    for what in ("days", "totals"):
        if count := found.get(f"{what}_ignored"):
            yield f"{count} of the record's {what} fall outside the scenario's dates, and were not used."
    if found.get("reasons"):
        yield f"no parameters within their ranges can explain this record: {'; '.join(found['reasons'])}."


def read(folder: Path, name: str) -> Report:
    """The report of the study whose manifest is NAME.json."""
    with _reading(folder, name) as report:
        return report


def page(folder: Path, name: str) -> str:
    with _reading(folder, name) as report:
        return _rendered("study.html", report)


def card(folder: Path, name: str) -> str:
    """HTML to stand in another page: the answer, the first table and the first chart."""
    with _reading(folder, name) as report:
        tables = [block for block in report.blocks if isinstance(block, Grid)]
        return _rendered("study_card.html", report._replace(blocks=[*tables[:1], *report.charts[:1]]))


def figures(folder: Path, name: str) -> dict[str, "Figure"]:
    from airwar.show.study.drawing import whole

    with _reading(folder, name) as report:
        return {chart.name: whole(chart) for chart in report.charts}


def files(folder: Path, name: str) -> dict[str, str | bytes]:
    """What a command adds to a study's folder."""
    from airwar.show.study.drawing import png

    with _reading(folder, name) as report:
        pictures = {chart.file: png(chart) for chart in report.charts if chart.file}
        return {"report.html": _rendered("study.html", report), **pictures}


def _report(found: dict[str, Any], details: dict[str, Any] | None) -> Report:
    view = import_module(f"{__name__}.{found['study']}")
    blocks = list(view.blocks(found, details))
    return Report(view.title(found), " ".join(view.answer(found)), list(warnings(found)), blocks)


def _rendered(template: str, report: Report) -> str:
    from airwar.show.page import render
    from airwar.show.study.drawing import images

    blocks = [(type(block).__name__, block) for block in report.blocks]
    return render(template, **report._asdict() | {"blocks": blocks}, images=images)


@contextmanager
def _reading(folder: Path, name: str) -> Iterator[Report]:
    """Whatever can't be told or drawn inside this block is put down to damage."""
    path = Path(folder, f"{name}.json")
    manifest = read_manifest(path)
    try:
        yield _report(manifest["summary"] | {"study": name}, manifest)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration) as error:
        raise damaged(path) from error
