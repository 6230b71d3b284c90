import os
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from explorer.games.catalogue import missing_package

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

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


def pytest_runtest_setup(item):
    if item.get_closest_marker("corpus") and not CORPUS.is_dir():
        pytest.skip("the public data is not beside the checkout")
    if re.search("shogi|kif", item.name) and missing_package("shogi"):
        pytest.skip("rsshogi is not installed")


@pytest.fixture(scope="session")
def corpus():
    return CORPUS
