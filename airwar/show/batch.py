"""The report of a batch."""

from pathlib import Path

from airwar.show import study


def page(folder: Path) -> str:
    return study.page(folder, "batch")
