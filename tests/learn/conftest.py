import pytest

from tests.support.repo import ROOT


@pytest.fixture(scope="module", autouse=True)
def kept_toolkit(clean_environment):
    """Its tools are installed once, beside the other Node packages of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(ROOT / ".cache"))
        yield
