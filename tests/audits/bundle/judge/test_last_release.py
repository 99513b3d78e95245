"""Which release is compared with, and the committed baseline."""

import json

import pytest

from tests.support.apps import KB, builds, bundle_run, release, script, shell_app
from tests.support.repo import Repo


def compared_with(repo, *arguments):
    return bundle_run(repo, *(arguments or ["--all"]))["bundle"]["release"]


def shallow_clone(repo):
    folder = repo.root.parent / "clone"
    repo.git("clone", "-q", "--depth=1", repo.root.as_uri(), str(folder))
    return Repo(folder)


def test_the_highest_stable_tag_that_head_reaches(repo):
    shell_app(repo, tag="v1.10.0")
    for tag in ("v1.9.0", "v2.0.0-rc.1", "deploy-2031", "2031.11.15", "web@3.0.0"):
        release(repo, tag=tag)
    repo.git("switch", "-qc", "other")
    release(repo, tag="v4.0.0")
    repo.git("switch", "-q", "main")
    bundle = bundle_run(repo, "--all")["bundle"]
    assert bundle["release"] == "v1.10.0" and "v4.0.0 is higher" in bundle["summary"]
    assert "Tags passed over: " in bundle["summary"] and " and 2 more." in bundle["summary"]


@pytest.mark.parametrize(("older", "newer"), [("v9", "v10"), ("2025-10-16", "2026-01-20")])
def test_a_short_version_or_a_date_counts_until_there_is_a_fuller_version(repo, older, newer):
    shell_app(repo, tag=older)
    release(repo, tag=newer)
    repo.stage({"src/lazy.js": script(80)})
    bundle = bundle_run(repo)["bundle"]
    assert (bundle["status"], bundle["release"]) == ("fail", newer) and "passed over" not in bundle["summary"]
    repo.git("tag", "v0.1.0", older)
    bundle = bundle_run(repo)["bundle"]
    assert bundle["release"] == "v0.1.0" and f"Tags passed over: {newer}." in bundle["summary"]


def test_with_no_release_the_tags_that_were_passed_over_are_named(repo):
    shell_app(repo, tag="web@1.0.0")
    assert any("Tags passed over: web@1.0.0." in notice for notice in bundle_run(repo, "--all")["notices"])


@pytest.mark.parametrize(("settings", "name"), [("tag_prefix = 'web@'", "web@3.0.0"), ("release = 'live'", "live")])
def test_a_prefix_or_a_fixed_ref(repo, settings, name):
    shell_app(repo, settings, tag="v9.0.0")
    repo.git("tag", "-am", "Annotated", "web@3.0.0")
    repo.git("branch", "live")
    assert compared_with(repo) == name


def test_a_tag_on_head_is_passed_over_only_when_head_is_audited(repo):
    shell_app(repo)
    release(repo, {"src/lazy.js": script(80)}, "v2.0.0")
    assert bundle_run(repo, "--base", "v1.0.0")["bundle"]["status"] == "fail"
    repo.stage({"src/more.js": script(8)})
    assert bundle_run(repo)["bundle"]["release"] == "v2.0.0"


def test_a_shallow_clone_is_not_measured_until_a_baseline_is_committed(repo):
    shell_app(repo)
    repo.commit({"src/lazy.js": script(20)})
    clone = shallow_clone(repo)
    bundle = bundle_run(clone, "--all")["bundle"]
    assert bundle["status"] == "not-measured" and "shallow" in bundle["summary"]
    assert clone.gate("bundle", "baseline").returncode == 2

    assert repo.gate("bundle", "baseline").returncode == 0
    clone.stage({"gate-bundle.json": (repo.root / "gate-bundle.json").read_text(), "src/more.js": script(40)})
    bundle = bundle_run(clone)["bundle"]
    assert (bundle["status"], bundle["release"], bundle["total_delta"]) == ("fail", "v1.0.0", 60 * KB)


def test_a_baseline_serves_a_repository_with_no_tags_until_one_is_made(repo):
    shell_app(repo, tag=None)
    head = repo.git("rev-parse", "HEAD")
    repo.gate("bundle", "baseline")
    repo.commit({"src/lazy.js": script(80)})
    assert bundle_run(repo, "--all")["bundle"]["status"] == "fail" and head.startswith(compared_with(repo))
    repo.git("tag", "v1.0.0")
    bundle = bundle_run(repo, "--all")["bundle"]
    assert bundle["status"] == "pass" and "not v1.0.0. Run `gate bundle baseline`" in bundle["summary"]


def test_the_hook_takes_the_release_from_the_baseline(repo):
    shell_app(repo)
    repo.gate("bundle", "baseline")
    repo.stage({"src/lazy.js": script(20)})
    assert bundle_run(repo, "--no-cache")["bundle"]["total_delta"] == 20 * KB
    assert builds(repo) == 2


def test_accepted_growth_holds_until_the_next_release(repo):
    shell_app(repo)
    assert "nothing to accept" in repo.gate("bundle", "accept", "--reason", "None").stdout
    repo.stage({"src/main.js": script(90)})
    assert repo.gate("bundle", "accept", "--reason", " ").returncode == 2
    assert repo.gate("bundle", "accept", "--reason", "Charts").returncode == 0
    assert bundle_run(repo)["verdict"] == "block"
    repo.gate("bundle", "baseline")
    repo.stage()
    report = bundle_run(repo)
    assert report["verdict"] == "pass" and "Charts" in report["bundle"]["summary"]
    repo.commit()
    repo.stage({"src/lazy.js": script(51)})
    assert "1.0 KB over its 50 KB budget and the 80.0 KB accepted" in bundle_run(repo)["findings"][0]["message"]
    repo.git("tag", "v1.1.0")
    assert bundle_run(repo)["findings"][0]["message"].count("accepted") == 0


def test_format_1_stays_readable(repo):
    shell_app(repo, tag=None)
    app = {"bundler": "command", "chunks": [{"name": "main.js", "size": 1024}], "entries": {"index.html": [0]}}
    accepted = [{"app": ".", "reason": "Charts", "total": 9, "initial": {"index.html": 9}}]
    data = {"format": 1, "release": "v1.0.0", "commit": "0" * 40, "accepted": accepted, "apps": {".": app}}
    repo.write({"gate-bundle.json": "\ufeff" + json.dumps(data, indent=1).replace("\n", "\r\n")})
    assert bundle_run(repo, "--all")["bundle"]["initial_delta"] == 9 * KB


@pytest.mark.parametrize(("text", "words"), [('{"format": 2}', "newer gate"), ("<<<<<<< HEAD", "is damaged")])
def test_a_baseline_that_cannot_be_read(repo, text, words):
    shell_app(repo)
    repo.write({"gate-bundle.json": text})
    done = repo.gate("bundle")
    assert done.returncode == 2 and words in done.stderr
