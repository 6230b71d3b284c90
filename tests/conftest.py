import gc
import os
import random
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from explorer.errors import InputError
from explorer.games.catalogue import missing_package

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
gc.set_threshold(50_000)  # With Numba and Qt loaded, the usual pace takes a tenth of the time.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "data"
MISSING = missing_package("shogi")


def pytest_runtest_setup(item):
    random.seed(item.nodeid)  # The window draws the seeds of its exercises and games from this.
    if item.get_closest_marker("corpus") and not CORPUS.is_dir():
        pytest.skip("the public data is not beside the checkout")
    if re.search("shogi|kif", item.name) and MISSING:
        pytest.skip(f"{MISSING} is not installed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """A test that goes through all the games stops at one that this computer cannot have."""
    try:
        return (yield)
    except InputError as error:
        if MISSING and MISSING in str(error):
            pytest.skip(f"{MISSING} is not installed")
        raise


@pytest.fixture(scope="session")
def corpus():
    return CORPUS
