"""Games served by `airwar play --web`, in a real browser."""

from contextlib import ExitStack

import pytest

from tests.cli.serving import served
from tests.show.conftest import browser, page  # noqa: F401


@pytest.fixture
def open_game(browser, tmp_path):  # noqa: F811
    """Gives a tab on a game kept in game.json. The test fails if the page throws or opens a dialog."""
    faults = []
    with ExitStack() as stack:

        def opened(*arguments, **options):
            process, address = stack.enter_context(served(tmp_path, *arguments, "--save", "game.json"))
            usual = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
            context = stack.enter_context(browser.new_context(**usual | options))
            context.set_default_timeout(20_000)
            context.on("weberror", lambda error: faults.append(error.error.stack))
            context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
            context.on("request", lambda asked: asked.url.startswith(address) or faults.append(asked.url))
            tab = context.new_page()
            tab.goto(address)
            return tab, process

        yield opened
    assert faults == []
