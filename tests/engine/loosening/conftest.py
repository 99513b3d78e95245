import pytest

from tests.support.repo import Repo


@pytest.fixture(scope="package")
def shared(tmp_path_factory):
    """For changes in memory, which leave it as it is."""
    return Repo(tmp_path_factory.mktemp("repo"))
