"""What a build shows about the user's packages: imports that nothing declares, and optional packages."""

import json
import sys

import pytest

from gate.audits.bundle.install.bundled_packages import mismatch_in_build
from gate.audits.bundle.install.matching import mismatch
from gate.audits.bundle.measurement import Chunk, Measurement
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot

ASKS_FOR_A = {"dependencies": {"a": "1"}}
PNPM = """lockfileVersion: '9.0'
importers: {.: {dependencies: {a: {specifier: '1', version: 1.0.0}}}}
packages: {a@1.0.0: {}, b@1.0.0: {%s}}
snapshots: {a@1.0.0: {optionalDependencies: {b: 1.0.0}}, b@1.0.0: {}}
"""
BERRY = """
__metadata: {version: 8}
"a@npm:1": {version: 1.0.0, dependencies: {b: "npm:1"}, dependenciesMeta: {b: {optional: true}}}
"b@npm:1": {version: 1.0.0, %s}
"""
YARN_1 = 'a@1:\n  version "1.0.0"\n  optionalDependencies:\n    b "1"\n\nb@1:\n  version "1.0.0"\n'


def doubt(repo, files, installed, bundled, work_tree=None):
    """`installed` has a version or a manifest for each folder in node_modules. `bundled` is None with no maps."""
    if not (repo.root / "package.json").exists():
        repo.write({".gitignore": "node_modules", "package.json": json.dumps(ASKS_FOR_A)})
    repo.commit({path: text if isinstance(text, str) else json.dumps(text) for path, text in files.items()})
    for name, data in installed.items():
        repo.write({f"node_modules/{name}/package.json": json.dumps(data if "version" in data else {"version": data})})
    repo.write(work_tree or {})
    repository = Repository(repo.root)
    head = Snapshot.of_commit(repository, repository.commit_id("HEAD"))
    assert mismatch(head, ".") is None
    chunk = Chunk(size=9) if bundled is None else Chunk(size=9, packages=dict.fromkeys(bundled, 1), files={"m.js": 1})
    versions = {name: [version] for name, version in (bundled or {}).items()}
    found = mismatch_in_build(head, ".", Measurement(bundler="Vite", chunks=[chunk], versions=versions))
    return found and found.reason


def npm(packages, asked=ASKS_FOR_A):
    entries = {f"node_modules/{name}": {"version": "1.0.0"} | entry for name, entry in packages.items()}
    return {"package.json": asked, "package-lock.json": {"packages": {"": asked, **entries}}}


def optional_b(**fields):
    return npm({"a": {"optionalDependencies": {"b": "1"}}, "b": {"optional": True, **fields}})


def bun(**fields):
    packages = {"a": ["a@1.0.0", "", {"optionalDependencies": {"b": "1"}}], "b": ["b@1.0.0", "", fields]}
    return {"bun.lock": {"workspaces": {"": ASKS_FOR_A}, "packages": packages}}


@pytest.mark.parametrize(
    ("files", "may_be_missing"),
    [
        (optional_b(), False),
        (optional_b(os=["aix"]), True),
        (optional_b(os=["!aix"]), False),
        (optional_b(os=[sys.platform]), False),
        (optional_b(os=[sys.platform], cpu=["s390x"]), True),
        ({"pnpm-lock.yaml": PNPM % ""}, False),
        ({"pnpm-lock.yaml": PNPM % "os: [aix]"}, True),
        ({"yarn.lock": BERRY % ""}, False),
        ({"yarn.lock": BERRY % "conditions: os=aix"}, True),
        (bun(), False),
        (bun(os="aix"), True),
    ],
)
def test_an_optional_package_of_a_bundled_one_may_be_missing_only_for_its_platform(repo, files, may_be_missing):
    assert doubt(repo, files, {"a": "1.0.0"}, {"a": "1.0.0"}) == (None if may_be_missing else "b is not installed")


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ('{"b@1": ""}', None),
        ('{"b@1": "", "flags": ["ignoreOptional"]}', "b is not installed"),
        ("{}", "b is not installed"),
    ],
)
def test_yarn_1_must_have_left_it_out_by_itself(repo, record, reason):
    written = {"node_modules/.yarn-integrity": record}
    assert doubt(repo, {"yarn.lock": YARN_1}, {"a": "1.0.0"}, {"a": "1.0.0"}, written) == reason


def test_an_optional_package_that_no_browser_would_get_may_be_missing(repo):
    assert doubt(repo, optional_b(), {"a": "1.0.0"}, {}) is None
    assert doubt(repo, {}, {}, None) == "b is not installed"
    assert doubt(repo, {}, {"a": {"version": "1.0.0", "browser": {"b": False}}}, {"a": "1.0.0"}) is None


def test_the_projects_own_optional_package_may_not(repo):
    files = npm({"b": {"optional": True}}, {"optionalDependencies": {"b": "1"}})
    assert doubt(repo, files, {}, {}) == "b is not installed"


def test_a_hoisted_package_counts_only_if_it_is_bundled(repo):
    files = npm({"a": {"dependencies": {"b": "1"}}, "b": {}})
    installed = {"a": "1.0.0", "a/node_modules/b": "1.0.0", "b": "2.0.0", "stray": "3.0.0"}
    assert doubt(repo, files, installed, {"a": "1.0.0", "b": "1.0.0"}) is None
    assert doubt(repo, {}, {}, {"b": "2.0.0"}) == "it pins b 1.0.0, and 2.0.0 is installed"
    assert doubt(repo, {}, {}, {"stray": "3.0.0"}) == "it pins no stray, and 3.0.0 is installed"


@pytest.mark.parametrize(("source", "bundled"), [('import "b";', None), ('import "b/all.css";', {})])
def test_an_undeclared_import_that_the_build_does_not_trace(repo, source, bundled):
    files = npm({"a": {"dependencies": {"b": "1"}}, "b": {}}) | {"m.js": source}
    reason = doubt(repo, files, {"a": "1.0.0", "a/node_modules/b": "1.0.0", "b": "2.0.0"}, bundled)
    assert reason == "m.js imports b, which no package.json declares, and it pins b 1.0.0, and 2.0.0 is installed"


def test_of_two_pinned_versions_an_undeclared_import_must_get_the_one_that_the_tree_hoists(repo):
    asked = {"dependencies": {"a": "1", "c": "1"}}
    packages = {"a": {"dependencies": {"b": "1"}}, "b": {}, "c": {"dependencies": {"b": "2"}}}
    files = npm(packages | {"c/node_modules/b": {"version": "2.0.0"}}, asked)
    installed = {"a": "1.0.0", "c": "1.0.0", "a/node_modules/b": "1.0.0", "b": "2.0.0"}
    assert doubt(repo, files | {"m.js": 'import "c";'}, installed, {"b": "2.0.0"}) is None
    assert "it pins b 1.0.0, and 2.0.0" in doubt(repo, {"m.js": 'import "b";'}, {}, {"b": "2.0.0"})

    entries = [
        ("a@1", 1, '  dependencies:\n    b "1"\n'),
        ("c@1", 1, '  dependencies:\n    b "2"\n'),
        ("b@1", 1, ""),
        ("b@2", 2, ""),
    ]
    lock = "\n".join(f'{key}:\n  version "{major}.0.0"\n{needs}' for key, major, needs in entries)
    files = {"package.json": asked, "package-lock.json": "", "yarn.lock": lock}
    assert doubt(repo, files, {}, {"b": "2.0.0"}) is None
    assert "pins several versions" in doubt(repo, {}, {}, {"b": "2.0.0"}, {"yarn.lock": f"{lock}#"})


def test_a_peer_dependency_that_the_lockfile_pins_is_not_in_doubt(repo):
    lock = """lockfileVersion: '9.0'
importers: {.: {dependencies: {a: {specifier: '1', version: 1.0.0}, b: {specifier: '2', version: 2.0.0}}}}
packages: {a@1.0.0: {}, b@1.0.0: {}, b@2.0.0: {}}
snapshots: {a@1.0.0: {dependencies: {b: 1.0.0}}, b@1.0.0: {}, b@2.0.0: {}}
"""
    files = {
        "package.json": ASKS_FOR_A | {"peerDependencies": {"b": "2"}},
        "pnpm-lock.yaml": lock,
        "m.js": 'import "b";',
    }
    installed = {"a": "1.0.0", "a/node_modules/b": "1.0.0", "b": "2.0.0"}
    assert doubt(repo, files, installed, {"b": "2.0.0"}, {"pnpm-lock.yaml": f"{lock}#"}) is None
