"""When the installed packages count as a tree's own. The tests of real installs cover each manager's usual case."""

import json

import pytest

from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.install.matching import mismatch
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot

NPM_6 = {"dependencies": {"@s/a": {"version": "1.0.0", "requires": {"b": "^2"}}, "b": {"version": "2.10.0"}}}
PNPM_7 = """lockfileVersion: 5.4
dependencies:
  '@s/a': 1.0.0_b@2.10.0
packages:
  /@s/a/1.0.0_b@2.10.0:
    dependencies: {b: 2.10.0}
  /b/2.10.0: {dev: false}
"""
PNPM_8 = """lockfileVersion: '6.0'
dependencies:
  '@s/a': {specifier: ^1, version: 1.0.0(b@2.10.0)}
packages:
  /@s/a@1.0.0(b@2.10.0):
    dependencies: {b: 2.10.0}
  /b@2.10.0: {dev: false}
"""
YARN_1 = """# yarn lockfile v1

"@s/a@^1", "@s/a@^1.0":
  version "1.0.0"
  dependencies:
    b "^2"
  optionalDependencies:
    mac "1"

b@^2:
  version "2.10.0"

mac@1:
  version "1.0.0"
"""


def difference(repo, b_version):
    repo.write(
        {"node_modules/@s/a/package.json": '{"version": "1.0.0"}', "package.json": '{"dependencies": {"@s/a": "^1"}}'}
    )
    repo.write({"node_modules/b/package.json": json.dumps({"version": b_version})})
    found = mismatch(Snapshot.of_work_tree(Repository(repo.root)), ".")
    return found and found.reason


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("package-lock.json", json.dumps(NPM_6)),
        ("pnpm-lock.yaml", PNPM_7),
        ("pnpm-lock.yaml", PNPM_8),
        ("yarn.lock", YARN_1.replace("\n", "\r\n")),
    ],
)
def test_an_indirect_dependency_must_match(repo, name, text):
    repo.write({name: text})
    assert difference(repo, "2.10.0") is None
    assert difference(repo, "2.11.0") == "it pins b 2.10.0, and 2.11.0 is installed"


def test_a_lockfile_with_a_conflict(repo):
    repo.write({"package-lock.json": "<<<<<<< HEAD"})
    with pytest.raises(NotMeasured, match="cannot be read"):
        difference(repo, "2.10.0")


def doubt(repo, files, installed, app="."):
    """`files` are committed, with tables written as JSON; `installed` has a version for each folder in node_modules."""
    repo.write({".gitignore": "node_modules"})
    repo.commit({path: text if isinstance(text, str) else json.dumps(text) for path, text in files.items()})
    repo.write({f"node_modules/{name}/package.json": json.dumps({"version": v}) for name, v in installed.items()})
    return doubt_of_head(repo, app)


def doubt_of_head(repo, app="."):
    repository = Repository(repo.root)
    found = mismatch(Snapshot.of_commit(repository, repository.commit_id("HEAD")), app)
    return found and found.reason


def npm_project(asked, packages, locked_for=None):
    entries = {f"node_modules/{name}": entry for name, entry in packages.items()}
    lock = {"packages": {"": {"dependencies": locked_for or asked}, **entries}}
    return {"package.json": {"dependencies": asked}, "package-lock.json": lock}


def test_a_package_for_another_platform_and_what_only_it_needs_may_be_missing(repo):
    packages = {
        "a": {"version": "1.0.0", "optionalDependencies": {"mac": "1"}},
        # npm does not always mark these as optional.
        "mac": {"version": "1.0.0", "os": ["darwin"], "dependencies": {"helper": "1"}},
        "helper": {"version": "1.0.0"},
    }
    assert doubt(repo, npm_project({"a": "1"}, packages), {"a": "1.0.0"}) is None
    assert doubt(repo, {}, {"mac": "1.0.0"}) == "helper is not installed"


@pytest.mark.parametrize(
    ("hoisted", "is_match"),
    [
        ({"version": "2.0.0", "libc": ["musl"]}, True),
        ({"version": "2.0.0"}, False),
        ({"version": "3.0.0", "libc": ["musl"]}, False),
    ],
)
def test_another_version_may_be_in_sight_of_a_skipped_package(repo, hoisted, is_match):
    packages = {
        "a": {"version": "1.0.0", "optionalDependencies": {"musl": "1"}},
        "a/node_modules/musl": {"version": "1.0.0", "optional": True, "libc": ["musl"]},
        "musl": {"version": "2.0.0", "optional": True},
    }
    repo.write({"node_modules/musl/package.json": json.dumps(hoisted)})
    assert (doubt(repo, npm_project({"a": "1", "musl": "2"}, packages), {"a": "1.0.0"}) is None) == is_match


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"a": "^1.1"}, None),
        ({"a": "^2"}, "it asks for a ^2, and package-lock.json pins 1.2.0"),
        ({"a": "next"}, "it asks for a next, and package-lock.json pins 1.2.0"),
        ({"a": "^1", "b": "^1"}, "package-lock.json does not pin b ^1"),
    ],
)
def test_a_lockfile_that_lags_behind_the_manifest(repo, asked, reason):
    files = npm_project(asked, {"a": {"version": "1.2.0"}}, locked_for={"a": "^1"})
    assert doubt(repo, files, {"a": "1.2.0", "b": "1.0.0"}) == reason


def test_an_entry_that_npm_marks_as_extraneous_may_be_installed_or_not(repo):
    packages = {
        "a": {"version": "1.0.0", "peerDependencies": {"yaml": "2"}},
        "a/node_modules/yaml": {"version": "2.0.0", "extraneous": True},
        "yaml": {"version": "1.0.0"},
    }
    assert doubt(repo, npm_project({"a": "1", "yaml": "1"}, packages), {"a": "1.0.0", "yaml": "1.0.0"}) is None
    assert doubt(repo, {}, {"a/node_modules/yaml": "2.0.0"}) is None


def test_a_range_that_gate_cannot_follow_is_no_match(repo):
    files = {"package.json": {"dependencies": {"b": "newfangled:"}}, "yarn.lock": YARN_1}
    assert doubt(repo, files, {"b": "2.10.0"}) == "yarn.lock does not pin b newfangled:"


def test_a_package_from_git_is_told_by_its_commit(repo):
    files = npm_project(
        {"a": "me/a"}, {"a": {"version": "1.0.0", "resolved": "git+ssh://git@example.com/a.git#abc123"}}
    )
    repo.write({"node_modules/.package-lock.json": json.dumps(files["package-lock.json"])})
    assert doubt(repo, files, {"a": "1.0.0"}) is None
    repo.write({"node_modules/.package-lock.json": json.dumps(files["package-lock.json"]).replace("abc123", "def456")})
    assert doubt_of_head(repo).startswith("nothing shows that the installed a")


def test_a_package_that_is_linked_in_or_patched_otherwise(repo, tmp_path):
    files = npm_project({"a": "1"}, {"a": {"version": "1.0.0"}}) | {"patches/a.patch": "old"}
    assert doubt(repo, files, {"a": "1.0.0"}) is None
    repo.write({"patches/a.patch": "new"})
    assert doubt_of_head(repo) == "its patches/a.patch differs from yours"
    (repo.root / "node_modules/a").symlink_to((repo.root / "node_modules/a").rename(tmp_path / "fork"))
    assert doubt_of_head(repo).startswith("the installed a is a link")


def test_an_installed_copy_of_a_folder_must_hold_the_trees_files(repo):
    files = npm_project({"a": "file:lib"}, {"a": {"version": "1.0.0", "resolved": "file:lib"}})
    files |= {"lib/package.json": {"version": "1.0.0"}, "lib/index.js": "old"}
    repo.write({"node_modules/a/index.js": "old", "node_modules/.package-lock.json": "file:lib"})
    assert doubt(repo, files, {"a": "1.0.0"}) is None
    assert doubt(repo, {"lib/index.js": "new"}, {}) == "the installed a is a copy with another lib/index.js"


def test_a_workspace_needs_the_packages_of_those_that_the_app_uses_and_not_a_leftover_lockfile(repo):
    files = {
        "package.json": {"workspaces": ["*"]},
        "yarn.lock": YARN_1,
        "web/package.json": {"name": "web", "dependencies": {"ui": "*"}},
        "web/package-lock.json": "{}",
        "ui/package.json": {"name": "ui", "dependencies": {"b": "^2"}},
        "server/package.json": {"name": "server", "dependencies": {"@s/a": "^1"}},
    }
    assert doubt(repo, files, {"other": "1.0.0"}, "web") == "ui is not installed"
    (repo.root / "node_modules/ui").symlink_to("../ui")
    assert doubt_of_head(repo, "web") == "b is not installed"
    assert doubt(repo, {}, {"b": "2.10.0"}, "web") is None


def test_of_two_lockfiles_the_one_that_was_installed_from_counts(repo):
    files = npm_project({"b": "^2"}, {"b": {"version": "2.11.0"}}) | {"yarn.lock": YARN_1}
    repo.write({"node_modules/.package-lock.json": "{}"})
    assert doubt(repo, files, {"b": "2.10.0"}) == "it pins b 2.11.0, and 2.10.0 is installed"


@pytest.mark.parametrize(
    ("lockfiles", "cause"), [({}, "it has no lockfile"), ({"yarn.lock": ""}, "does not cover web")]
)
def test_with_nothing_pinned_the_work_tree_must_ask_for_the_same(repo, lockfiles, cause):
    files = {"web/package.json": {"dependencies": {"a": "^1"}}} | lockfiles
    assert doubt(repo, files, {"a": "1.2.0"}, "web") is None
    assert "but 2.0.0 is installed" in doubt(repo, {}, {"a": "2.0.0"}, "web")
    repo.write({"web/package.json": '{"dependencies": {"a": "^2"}}'})
    assert "yours for ^2" in doubt_of_head(repo, "web") and doubt_of_head(repo, "web").endswith(cause)
