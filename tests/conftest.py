import gc
import pickle
import signal

import pytest

from airwar.core.loader import BUILT_IN, Reader

# A run in the background ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Each sweep walks all that the tests have loaded. At the usual rate, that takes a sixth of their time.
gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def built_ins_are_read_once():
    """Hundreds of tests begin from one. Each gets a copy of its files' contents, and checks that anew."""
    read, kept = Reader.scenario, {}

    def scenario(reader, path, chain=()):
        if BUILT_IN not in path.parents:
            return read(reader, path, chain)
        if path not in kept:
            before = len(reader.problems)
            data = read(reader, path, chain)
            if reader.problems[before:]:
                return data
            kept[path] = pickle.dumps(data)
        return pickle.loads(kept[path])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Reader, "scenario", scenario)
        yield


def pytest_collection_modifyitems(items):
    """`make test` leaves the tests that drive Chromium to `make browser`."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
