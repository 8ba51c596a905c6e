"""A real browser for the tests of our pages."""

import os

import pytest

from tools.browser import NoBrowserError, chromium


@pytest.fixture(scope="module")
def browser():
    """By module, since Playwright keeps an event loop running that would upset other tests."""
    try:
        with chromium() as running:
            yield running
    except NoBrowserError as error:
        if os.environ.get("AIRWAR_REQUIRE_BROWSER"):
            pytest.fail(f"AIRWAR_REQUIRE_BROWSER is set, but {error}", pytrace=False)
        pytest.skip(str(error))


@pytest.fixture
def page(browser):
    """An offline tab. The test fails if it throws, logs an error, opens a dialog or uses the network."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, offline=True)
    context.set_default_timeout(20_000)
    tab, faults = context.new_page(), []

    def on_dialog(dialog):
        faults.append(f"opened a dialog: {dialog.message}")
        dialog.dismiss()

    def on_request(request):
        if not request.url.startswith(("file:", "data:", "blob:")):
            faults.append(f"asked for {request.url}")

    def on_console(message):
        if message.type == "error":
            faults.append(f"logged: {message.text}")

    tab.on("dialog", on_dialog)
    tab.on("request", on_request)
    tab.on("console", on_console)
    tab.on("pageerror", lambda error: faults.append(f"threw: {error.stack}"))
    yield tab
    context.close()
    assert faults == []
