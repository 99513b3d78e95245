import os

import pytest

from gate.audits.bundle.install.build_folders import MAX_KEPT_BYTES, claimed


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home/.cache"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))


def used(root, size, *, days_ago=0):
    with claimed(root, ".") as (folder, _):
        folder.record_size(size)
        when = folder.usage()[0] - days_ago * 24 * 60 * 60
        os.utime(folder.kept / "size", (when, when))
    return folder.path


def test_the_least_recently_used_copies_go_at_the_limit(tmp_path):
    folders = [used(tmp_path / str(days), MAX_KEPT_BYTES // 2, days_ago=days) for days in (2, 3, 1)]
    assert [folder.exists() for folder in folders] == [True, False, True]


def test_a_copy_that_is_too_large_or_long_unused_goes_and_takes_no_other_with_it(tmp_path):
    small = used(tmp_path / "small", 1, days_ago=1)
    assert not used(tmp_path / "large", MAX_KEPT_BYTES + 1).exists()
    assert not used(tmp_path / "old", 1, days_ago=15).exists()
    assert small.exists()


def test_a_live_run_is_spared_whatever_its_size(tmp_path):
    with claimed(tmp_path / "live", ".") as (folder, run):
        folder.record_size(MAX_KEPT_BYTES + 1)
        used(tmp_path / "other", 1)
        assert run.exists() and folder.kept.exists()


def test_no_build_runs_inside_the_repository_or_below_a_stray_project(tmp_path):
    assert used(tmp_path / "home", 1).is_relative_to(tmp_path / "temporary")
    assert used(tmp_path / "repo", 1).is_relative_to(tmp_path / "home")
    (tmp_path / "home/package-lock.json").touch()
    assert used(tmp_path / "repo", 1).is_relative_to(tmp_path / "temporary")
