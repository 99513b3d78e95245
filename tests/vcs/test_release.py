import pytest

from gate.vcs.release import stable_version


@pytest.mark.parametrize(
    ("name", "prefix", "version"),
    [
        ("v1.10.0", "", (1, 10, 0)),
        ("2.0.1+build.5", "", (2, 0, 1)),
        ("v3.1", "", (3, 1, 0)),
        ("@shop/web@1.2.3", "@shop/web@", (1, 2, 3)),
        ("v1.2.3", "v", (1, 2, 3)),
        ("v2.0.0-rc.1", "", None),
        ("web@1.2.3", "", None),
        ("v1.2.3", "web@", None),
        ("20310105.2", "", None),
        ("deploy-1.2.3", "", None),
    ],
)
def test_stable_versions(name, prefix, version):
    assert stable_version(name, prefix) == version
