import gc
import signal

import pytest

# A run in the background ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Each sweep walks all that the tests have loaded. At the usual rate, that takes a sixth of their time.
gc.set_threshold(100_000)


def pytest_collection_modifyitems(items):
    """`make test` leaves the tests that drive Chromium to `make browser`."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
