"""When a run builds."""

import pytest

from tests.support.apps import builds, script, shell_app
from tests.support.fake_claude import FakeClaude, verdict
from tests.support.review import JUDGEMENT, PROVEN


def rules(report):
    return [finding["rule"] for finding in report["findings"]]


def test_a_commit_that_its_source_blocks_is_not_built(repo):
    shell_app(repo)
    repo.stage({"Photo.tsx": PROVEN, "src/lazy.js": script(80)})
    report = repo.report()
    assert (rules(report), builds(repo)) == (["img-alt"], 0)
    assert "Bundle size is checked once nothing else blocks the commit." in report["notices"]
    repo.commit()
    assert rules(repo.report("--base", "v1.0.0")) == ["img-alt", "bundle-size"]


def test_a_warning_does_not_put_the_build_off(repo):
    shell_app(repo, '[rules]\nimg-alt = "warning"')
    repo.stage({"Photo.tsx": PROVEN, "src/lazy.js": script(80)})
    assert rules(repo.report("--strict")) == ["img-alt"]
    assert rules(repo.report()) == ["img-alt", "bundle-size"]


@pytest.mark.parametrize(("kilobytes", "outcome"), [(20, ("pass", "pass")), (80, ("block", "fail"))])
def test_the_bundle_is_still_checked_when_claude_waives_the_rest(repo, kilobytes, outcome):
    shell_app(repo)
    repo.stage({"Backdrop.tsx": JUDGEMENT, "src/lazy.js": script(kilobytes)})
    with FakeClaude(verdict("pass", waive_reason="Escape closes it too.")) as claude:
        report = repo.report(env=claude.env)
    assert (report["verdict"], report["bundle"]["status"]) == outcome
    assert len(claude.requests) == 1
