import gc
import os

import mpmath
import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from sitebuild.outputs.chromium import ADVICE, find_chromium
from tests.wiki import BIN, ROOT, run

mpmath.mp.dps = 60
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or Python looks through all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The whole wiki, built once for all the workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    out = shared / "host/wiki"
    with FileLock(shared / "build.lock"):
        if not out.exists():
            run(BIN / "bits-and-priors", "build", out, "--url", "", cwd=ROOT)
    return out


@pytest.fixture(scope="session")
def chromium_on_path():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(ADVICE)
