"""Older formats. Current ones are read in the tests that really install."""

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
