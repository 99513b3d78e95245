import pytest

from gate.vcs.release import Form, stable_version


@pytest.mark.parametrize(
    ("name", "prefix", "version"),
    [
        ("v1.10.0", "", (Form.FULL, (1, 10, 0))),
        ("2.0.1+build.5", "", (Form.FULL, (2, 0, 1))),
        ("v3.1", "", (Form.FULL, (3, 1, 0))),
        ("v3.1", "v", (Form.FULL, (3, 1, 0))),
        ("v2031.11.15", "", (Form.FULL, (2031, 11, 15))),
        ("@shop/web@1.2.3", "@shop/web@", (Form.FULL, (1, 2, 3))),
        ("v1", "", (Form.SHORT, (1, 0, 0))),
        ("1.4", "", (Form.SHORT, (1, 4, 0))),
        ("release-42", "release-", (Form.SHORT, (42, 0, 0))),
        ("2026-01-20", "", (Form.DATE, (2026, 1, 20))),
        ("2031.11.15", "", (Form.DATE, (2031, 11, 15))),
        ("20310105.2", "", (Form.DATE, (2031, 1, 5, 2))),
        ("2026-01-20-rc.1", "", None),
        ("2026-13-01", "", None),
        ("42", "", None),
        ("v2-beta", "", None),
        ("v2.0.0-rc.1", "", None),
        ("web@1.2.3", "", None),
        ("v1.2.3", "web@", None),
        ("deploy-1.2.3", "", None),
    ],
)
def test_stable_versions(name, prefix, version):
    assert stable_version(name, prefix) == version
