"""A study's answer, main table and charts. `Study` calls these."""

from typing import TYPE_CHECKING

from airwar.show import study as show
from airwar.study.result import Study

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def answer(study: Study) -> str:
    return show.read(study.folder, study.summary["study"]).answer


def figures(study: Study) -> dict[str, "Figure"]:
    return show.figures(study.folder, study.summary["study"])


def html(study: Study) -> str:
    return show.card(study.folder, study.summary["study"])
