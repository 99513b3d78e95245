"""The kept copy is held to the plain way: whatever happened before, it equals a fresh copy of the packages."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from gate.audits.bundle.commands import Deadline
from gate.audits.bundle.errors import Overran
from gate.audits.bundle.install.build_folders import claimed
from gate.audits.bundle.install.private_copy import PrivateCopy

CHANGES = [
    "echo changed > a/index.js",
    "touch -r a/index.js ../time && printf ORIGINAL > a/index.js && touch -r ../time a/index.js",
    "chmod +x a/index.js",
    "rm -r a",
    "mkdir c && touch c/new.js a/new.js",
    "rm a/index.js && mkdir a/index.js",
    "rm -r a && touch a",
    "rm -r a && ln -s b a",
    "mv a c && mv b a && mv c b",
    "rm alias && ln -s b alias",
    "cd .. && rm -r node_modules && mkdir node_modules",
]


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for name, text in (("a", "original"), ("b", "the same")):
        write(tmp_path / f"repo/node_modules/{name}/index.js", text)
    (tmp_path / "repo/node_modules/alias").symlink_to("a")
    # What changed only just now is copied every time.
    time.sleep(0.03)
    return tmp_path / "repo"


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


@contextmanager
def packages(root, deadline=None):
    with claimed(root, ".") as (folder, run):
        (run / "export").mkdir()
        with PrivateCopy(folder, root, run / "export", run / "linked", deadline or Deadline(600)).lent(
            ["node_modules"]
        ):
            yield run / "export/node_modules"


def listing(folder):
    def content(path):
        return os.readlink(path) if path.is_symlink() else path.is_file() and (path.read_text(), path.stat().st_mode)

    return {path.relative_to(folder): content(path) for path in folder.rglob("*")}


def identity(file):
    return file.stat().st_ino, file.stat().st_ctime_ns


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("by", ["a build", "the user"])
def test_a_change_on_either_side(root, by, change):
    original = listing(root / "node_modules")
    with packages(root) as copy:
        time.sleep(0.02)
        subprocess.run(change, shell=True, cwd=copy if by == "a build" else root / "node_modules", check=True)
    assert (listing(root / "node_modules") == original) == (by == "a build")
    with packages(root) as copy:
        assert listing(copy) == listing(root / "node_modules")


def test_an_unchanged_file_is_copied_once(root):
    with packages(root) as copy:
        first = identity(copy / "a/index.js")
    with packages(root) as copy:
        assert identity(copy / "a/index.js") == first and (copy / "a/index.js").stat().st_nlink == 1


def test_running_out_of_time_loses_nothing_that_was_copied(root):
    with packages(root) as copy:
        first = identity(copy / "a/index.js")
    with pytest.raises(Overran), packages(root, Deadline(0)):
        pass
    with packages(root) as copy:
        assert identity(copy / "a/index.js") == first


def test_two_runs_at_once_have_a_copy_each(root):
    with packages(root) as first, packages(root) as second:
        shutil.rmtree(first / "a")
        assert listing(second) == listing(root / "node_modules")


def test_a_link_that_a_build_left_is_not_followed(root):
    original = listing(root)
    with packages(root) as copy:
        shutil.rmtree(copy.parent)
        copy.parent.symlink_to(root)
    with packages(root) as copy:
        assert listing(root) == original and listing(copy) == listing(root / "node_modules")


def test_a_package_in_a_store_elsewhere_is_copied_with_what_it_needs(root, tmp_path):
    for name in ("c", "d"):
        write(tmp_path / f"store/{name}/node_modules/{name}/index.js", name)
    (tmp_path / "store/c/node_modules/d").symlink_to("../../d/node_modules/d")
    (root / "node_modules/c").symlink_to(tmp_path / "store/c/node_modules/c")
    (root / "node_modules/everything").symlink_to(tmp_path)
    for _ in range(2):
        with packages(root) as copy:
            run = copy.parent.parent
            assert ((copy / "c").resolve().parent / "d/index.js").read_text() == "d"
            assert all(Path(os.path.realpath(path)).is_relative_to(run) for path in run.rglob("*"))


def test_a_launcher_names_the_copy(root):
    write(root / "node_modules/.bin/a", f"#!/bin/sh\nexport NODE_PATH={root}/node_modules/.pnpm")
    for _ in range(2):
        with packages(root) as copy:
            assert (copy / ".bin/a").read_text().endswith(f"={copy}/.pnpm")
