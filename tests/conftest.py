import os
import sys
from pathlib import Path

import pytest

from tests.support.repo import Repo

# A test must never see real credentials, a surrounding commit, or a surrounding CI job.
_CLEARED = ("ANTHROPIC_", "CLAUDE", "GIT_", "GITHUB_", "GITLAB_", "CI_", "PRE_COMMIT", "GATE_", "XDG_")


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    real_home = Path.home()
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name == "CI" or (name.startswith(_CLEARED) and name != "GIT_SSL_CAINFO"):
                patch.delenv(name)
        patch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("npm_config_cache", os.environ.get("npm_config_cache", str(real_home / ".npm")))  # noqa: SIM112
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        for role in ("AUTHOR", "COMMITTER"):
            patch.setenv(f"GIT_{role}_NAME", "gate tests")
            patch.setenv(f"GIT_{role}_EMAIL", "tests@example.invalid")
        yield


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path / "repo")
