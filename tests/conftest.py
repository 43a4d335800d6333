import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    max_examples=25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
# A long, unseeded run: pytest --hypothesis-profile long
settings.register_profile(
    "long", settings.get_profile("quick"), max_examples=1000, derandomize=False
)
settings.load_profile("quick")

# A run in the background ignores Ctrl-C, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """Keep the tests out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LABWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
