from gate.audits.api.audit import audit_api, may_matter
from tests.support.marked import run
from tests.support.openapi import SETTINGS, SHOP, project_of

FILES = {
    "openapi.yaml": SHOP,
    "a.ts": 'import { path } from "./paths"; fetch(path)',
    "paths/index.ts": 'export const path = "/api/pets"',
    "other.ts": "export const a = 1",
}


def test_only_scripts_and_specs_matter():
    project = project_of(FILES, SETTINGS)
    paths = ("README.md", "a.ts", "paths/index.ts", "paths.ts", "openapi.yaml")
    assert [may_matter(project, {path}) for path in paths] == [False, True, True, True, True]
    assert audit_api(project).checked == {"a.ts": 1}


def test_the_cache_never_changes_a_result(repo):
    edits = [
        ({}, []),
        ({"paths/index.ts": 'export const path = "/api/old"'}, ["api-deprecated"]),
        ({"paths.ts": 'export const path = "/api/pots"'}, ["api-unknown-path"]),
        ({"openapi.yaml": SHOP.replace("  /pets:", "  /pots:")}, ["api-unknown-path"]),
        ({"a.ts": 'import a from "axios"; a.get("/api/search")'}, ["api-missing-parameter"]),
        (
            {
                "a.ts": 'import a from "axios"; a.get("/api/search")',
                "b.ts": 'import a from "axios"; a.defaults.params = b',
            },
            [],
        ),
    ]
    for edit, rules in edits * 2:
        repo.write(FILES | {"gate.toml": SETTINGS} | edit)
        assert [finding.rule for finding in run(repo, only=("api",), use_cache=True).findings] == rules
        repo.write(dict.fromkeys(edit))
