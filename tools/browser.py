"""Start Chromium for the tests, benchmarks and screenshots of our pages."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
)


class NoBrowserError(Exception):
    """Playwright or Chromium is not installed."""


@contextmanager
def chromium() -> Iterator["Browser"]:
    """The one named by AIRWAR_CHROMIUM, or else the one on PATH, or else Playwright's own."""
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise NoBrowserError("Playwright is not installed. Install airwar's dev extra.") from None
    with sync_playwright() as playwright:
        found = os.environ.get("AIRWAR_CHROMIUM") or next(filter(shutil.which, _NAMES), None)
        path = Path(shutil.which(found) or found if found else playwright.chromium.executable_path)
        if not path.is_file():
            raise NoBrowserError(
                "no Chromium was found. Put one on PATH, name it in AIRWAR_CHROMIUM, "
                "or run 'playwright install chromium'."
            )
        browser = playwright.chromium.launch(executable_path=path, args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()
