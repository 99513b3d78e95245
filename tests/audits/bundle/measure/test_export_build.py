"""A build changes nothing of the user's, leaves nothing behind and tells no secret."""

import os
import signal
import subprocess

import pytest

from tests.support.apps import bundle_run, fingerprint, shell_app
from tests.support.processes import is_running, wait_until
from tests.support.repo import GATE


def start_a_build_that_hangs(repo, tmp_path):
    """gate's process, the id of one that the build started, and the export."""
    note = tmp_path / "child"
    hang = f"sleep 600 & echo $! $PWD > {note}.part; mv {note}.part {note}; wait"
    repo.write({".gitignore": "node_modules", "node_modules/a/index.js": "original"})
    shell_app(repo, before=f"test -e node_modules/a/index.js && if test ! -e {note}; then {hang}; fi")
    process = subprocess.Popen([GATE, "bundle"], cwd=repo.root, stderr=subprocess.DEVNULL)
    wait_until(lambda: note.exists() or process.poll() is not None)
    return process, *note.read_text().split()


def test_an_interrupt_leaves_no_child_and_no_folder(repo, tmp_path):
    process, child, export = start_a_build_that_hangs(repo, tmp_path)
    process.send_signal(signal.SIGTERM)
    assert process.wait() == 130
    assert not is_running(child) and not os.path.exists(export)


def test_a_build_ends_with_a_killed_gate_and_only_then_is_its_folder_swept(repo, tmp_path):
    process, child, export = start_a_build_that_hangs(repo, tmp_path)
    try:
        assert repo.gate("bundle").returncode == 0
        assert is_running(child) and os.path.exists(f"{export}/node_modules/a/index.js")
    finally:
        process.kill()
        process.wait()
    wait_until(lambda: not is_running(child))
    assert os.path.exists(export)
    assert bundle_run(repo, "--all", "--no-cache")["bundle"]["status"] == "pass"
    assert not os.path.exists(export)


def test_a_child_process_writes_to_no_package_of_the_users_nor_of_the_next_build(repo, tmp_path):
    repo.write({".gitignore": "node_modules", "node_modules/a/index.js": "original", "../library/index.js": "original"})
    (repo.root / "node_modules/absolute").symlink_to(repo.root / "node_modules/a")
    (repo.root / "node_modules/linked").symlink_to("../../library")
    files = " ".join(f"node_modules/{name}/index.js" for name in ("a", "absolute", "linked"))
    shell_app(repo, before=f'test "$(cat {files})" = originaloriginaloriginal && tee {files} < src/main.js')
    before = fingerprint(repo.root), fingerprint(tmp_path / "library")
    for _ in range(2):
        report = bundle_run(repo, "--all", "--no-cache")["bundle"]
        assert report["status"] == "pass", report["summary"]
    assert (fingerprint(repo.root), fingerprint(tmp_path / "library")) == before


@pytest.mark.parametrize("path", [".env", "private/.env"])
def test_a_failed_build_tells_nothing_from_the_shell_the_settings_or_a_copied_file(repo, path):
    repo.write({".gitignore": ".env", path: "SMTP=violet-42 # mail\n"})
    settings = f"copy = ['{path.partition('/')[0]}']\nenv = {{ HOOK = 'amber-77' }}"
    show = 'node -p "JSON.stringify([process.env.DB_PASS, process.env.SIGNING_KEY, process.env.HOOK])"'
    shell_app(repo, settings, before=f"{show} && . ./{path} && echo Cannot log in with $SMTP && false")
    variables = {"DB_PASS": "hunter2", "SIGNING_KEY": "-----BEGIN KEY-----\nMIIEvQIBADANBg\nAb3=\n-----END KEY-----"}
    summary = bundle_run(repo, "--all", env=variables)["bundle"]["summary"]
    assert summary.endswith('| ["[secret]","[secret]","[secret]"]\n| Cannot log in with [secret]')
