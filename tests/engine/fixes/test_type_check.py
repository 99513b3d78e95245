"""The project's real TypeScript, on patches that are never written."""

import pytest

from gate.core.config import Config
from gate.engine.fixes.type_check import TypeChecker
from gate.engine.patches.patch import Replacement, edits_for
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot
from tests.support.node import installed
from tests.support.repo import FIXTURES

FILES = {
    ".gitignore": "node_modules",
    "web/tsconfig.json": '{"files": [], "references": [{"path": "./tsconfig.app.json"}]}',
    "web/tsconfig.app.json": """{"include": ["src"], // The smallest library is the quickest.
      "compilerOptions": {"strict": true, "composite": true, "lib": ["es5"], "types": [],
      "paths": {"@/*": ["./src/*"]}}}""",
    "web/src/size.ts": "export const size: number = 1;\n",
    "web/src/page.ts": """import { size } from "@/size";
const old: string = 1;

const a = 1;

const b: number = size;
""",
}


def check(repo, *patches):
    with Workspace(repo.root, use_cache=False) as workspace:
        project = Project(Snapshot.of_work_tree(workspace.repository), Config(), workspace.cache)
        edits = [edits_for(project.text(path), [Replacement(path, old, new)]) for path, old, new in patches]
        types = TypeChecker(workspace)
        return types.errors_added(project, edits), types.unchecked


@pytest.fixture
def typed(repo):
    repo.commit(FILES)
    (repo.root / "node_modules").symlink_to(installed(FIXTURES / "typescript") / "node_modules")
    return repo


def test_only_the_patches_that_add_an_error_are_named_and_nothing_is_written(typed):
    good = "web/src/page.ts", "import", "// Moves the old error.\nimport"
    bad = "web/src/page.ts", "a = 1", "a = missing"
    errors, unchecked = check(typed, good, bad)
    assert (errors, unchecked) == ({1: "web/src/page.ts:5: TS2304: Cannot find name 'missing'."}, {})
    assert typed.git("status", "--porcelain") == ""


def test_a_patch_may_not_break_an_importer(typed):
    errors, _ = check(typed, ("web/src/size.ts", "number = 1", 'string = "1"'))
    assert errors[0].startswith("web/src/page.ts:6: TS2322")


def test_settings_that_typescript_rejects_are_said(typed):
    typed.write({"web/tsconfig.app.json": '{"compilerOptions": {"lib": ["es5"], "types": ["absent"]}}'})
    errors, unchecked = check(typed, ("web/src/page.ts", "a = 1", "a = missing"))
    assert errors == {} and "absent" in unchecked["web/tsconfig.app.json"]


def test_without_typescript_nothing_is_run(repo):
    repo.commit(FILES)
    assert check(repo, ("web/src/page.ts", "a = 1", "a = missing")) == ({}, {})
