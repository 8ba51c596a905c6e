"""A chart's panels, drawn one by one for a page or together for a file.

A panel is as wide as a phone, so a page sets them in one column or two and its text is never too small.
"""

from collections.abc import Iterator, Sequence

from matplotlib.figure import Figure

from airwar.show import charts
from airwar.show.study import plots
from airwar.show.study.blocks import Chart, Panel

_PANEL_INCHES = 4.2
_ACROSS = 2


def images(chart: Chart) -> Iterator[tuple[str, str]]:
    """Each panel's title, and its address for <img src>."""
    for panel in chart.panels:
        yield panel.title, charts.image(_drawn(chart, [panel]))


def png(chart: Chart) -> bytes:
    return charts.png(_drawn(chart, chart.panels))


def whole(chart: Chart) -> Figure:
    figure = _drawn(chart, chart.panels)
    with charts.styled():
        figure.draw_without_rendering()  # ticks are made only now, and should have our look too
    return figure


def _drawn(chart: Chart, panels: Sequence[Panel]) -> Figure:
    across = min(_ACROSS, len(panels))
    down = -(-len(panels) // across)
    with charts.figure(across * _PANEL_INCHES, down * chart.height) as figure:
        for panel, part in zip(panels, figure.subfigures(down, across, squeeze=False).flat, strict=False):
            # Over the whole panel, since long names at the left can leave the axes narrower than a title.
            part.suptitle(charts.short(panel.title, 54), x=0.02, ha="left", fontsize=10)
            getattr(plots, chart.plot)(part.subplots(), *panel.arguments)
    return figure
