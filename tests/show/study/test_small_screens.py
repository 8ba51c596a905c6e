"""Reports on a phone and an upright tablet."""

import tarfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from airwar.cli.main import main
from airwar.show.page import render
from airwar.show.study.blocks import Grid

ARCHIVE = Path(__file__).parents[2] / "fixtures" / "0.1.0" / "stored.tar.xz"
SIZES = [{"width": 390, "height": 720}, {"width": 768, "height": 1024}]
SMALLEST_TEXT_PX = 9
# A chart's text is 9 points high, and it is drawn at 110 dots to the inch.
CHART_TEXT_PX = "all => all.map(chart => 9 / 72 * 110 * chart.width / chart.naturalWidth)"
WIDTH = "document.documentElement.scrollWidth"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("name", ["comparison", "air-run"])
def test_a_report_fits_the_screen_and_its_charts_can_be_read(page, stored, name):
    path = stored / f"{name}.html"
    assert CliRunner().invoke(main, ["report", str(stored / name), "--out", str(path)]).exit_code == 0
    page.goto(path.as_uri())
    for size in SIZES:
        page.set_viewport_size(size)
        assert page.evaluate(WIDTH) <= size["width"]
        assert page.locator(".verdict").bounding_box()["y"] < size["height"] / 3
        assert min(page.locator("img").evaluate_all(CHART_TEXT_PX)) >= SMALLEST_TEXT_PX


def test_a_wide_table_scrolls_with_its_first_column_in_view_and_its_text_as_text(page):
    key = "<b>weather.kinds_of_" + "long" * 20
    grid = Grid(["Parameter", *["A heading"] * 12], [[key, *["1,000 to 2,000"] * 12]])
    page.set_content(render("study.html", title=key, answer=key, warnings=[], blocks=[("Grid", grid)]))
    page.set_viewport_size(SIZES[0])
    page.locator("table").evaluate("table => table.scrollLeft = table.scrollWidth")
    first, last = (cell.bounding_box() for cell in (page.locator("td").first, page.locator("td").last))
    assert 0 <= first["x"] < first["x"] + first["width"] < last["x"] < last["x"] + last["width"] <= 390
    assert page.evaluate(WIDTH) <= 390 and page.locator("td").first.text_content() == key
