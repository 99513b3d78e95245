"""What the hook does about builds that run out of time."""

from tests.support.apps import builds, bundle_run, script, shell_app
from tests.support.processes import is_running


def slow_app(repo, tmp_path):
    """Its build hangs for as long as the file that this gives exists."""
    slow = tmp_path / "slow"
    hang = f"if test -e {slow}; then sleep 600 & echo $! > {tmp_path}/child; wait; fi"
    shell_app(repo, "hook_seconds = 4", before=hang)
    assert repo.gate("bundle").returncode == 0
    slow.touch()
    repo.stage({"src/lazy.js": script(80)})
    return slow


def test_one_overrun_is_stopped_with_its_children_and_the_next_commit_is_still_built(repo, tmp_path):
    slow = slow_app(repo, tmp_path)
    report = bundle_run(repo)
    assert (report["verdict"], report["bundle"]["status"]) == ("pass", "not-measured")
    assert report["bundle"]["summary"] == (
        "the staged change could not be built: it was stopped after 4 seconds. "
        "The size was not checked, and that does not stop the commit. "
        "To check it, run `gate bundle --staged` before you commit, or `gate bundle` after. "
        "Raise `hook_seconds` under [bundle] in gate.toml to let the hook finish."
    )
    assert not is_running((tmp_path / "child").read_text().strip())
    slow.unlink()
    assert bundle_run(repo)["verdict"] == "block"
    repo.commit()
    assert repo.gate("bundle").returncode == 1


def test_after_three_overruns_only_a_change_of_dependencies_is_built(repo, tmp_path):
    slow = slow_app(repo, tmp_path)
    for _ in range(3):
        assert "was stopped" in bundle_run(repo)["bundle"]["summary"]
    slow.unlink()
    so_far = builds(repo)
    assert "was not tried" in bundle_run(repo)["bundle"]["summary"] and builds(repo) == so_far
    repo.stage({"package.json": '{"dependencies": {"moment": "^2"}}'})
    assert bundle_run(repo)["verdict"] == "block"
    # That build was in time, which ends the pause.
    repo.stage({"package.json": None, "src/lazy.js": script(90)})
    assert bundle_run(repo)["verdict"] == "block"
