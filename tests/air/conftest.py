import pytest

from airwar import games


@pytest.fixture(scope="session")
def historical():
    """The built-in scenario, just as a user gets it."""
    return games.load("battle-of-britain")


@pytest.fixture(scope="session")
def battle(historical):
    return games.run(historical, seed=1)
