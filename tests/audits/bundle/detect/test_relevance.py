import json

import pytest

from gate.audits.bundle.detect.apps import App
from gate.audits.bundle.detect.relevance import may_ship, why_build
from gate.core.cache import Cache
from gate.core.settings.bundle import BuildSettings
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot

WEB, ADMIN = App("web", "Next.js", (), BuildSettings()), App("admin", "Vite", (), BuildSettings())
PAGE = 'import { a } from "kit";\nconst Lazy = lazy(() => import("./Lazy"));\n/*\nimport "moment";\n*/\n'
MANIFEST = {"version": "1.0.0", "dependencies": {"kit": "1"}, "scripts": {"build": "next build"}}
BEFORE = {"web/Page.tsx": PAGE, "web/package.json": json.dumps(MANIFEST), "web/big.ts": 'import "x";' + "\n" * 9000}


def builds(repo, files, app=WEB):
    def encoded(texts):
        return {path: None if text is None else text.encode() for path, text in texts.items()}

    before = Snapshot(Repository(repo.root), "overlay").with_overlay(encoded(BEFORE))
    after = before.with_overlay(encoded(files))
    changed = sorted(filter(may_ship, after.changed_paths(before)))
    return why_build(app, [app, ADMIN], before, after, changed, Cache(None)) is not None


@pytest.mark.parametrize(
    "files",
    [
        {"web/package.json": json.dumps(MANIFEST | {"dependencies": {"kit": "2"}})},
        {"web/package.json": json.dumps(MANIFEST | {"scripts": {"build": "next build --webpack"}})},
        {"pnpm-lock.yaml": "changed"},
        {"web/next.config.mjs": "changed"},
        {"web/rsbuild.config.ts": "changed"},
        {"web/craco.config.js": "changed"},
        {"web/react-router.config.ts": "changed"},
        {".browserslistrc": "ie 11"},
        {"web/Page.tsx": PAGE + 'import _ from "lodash";'},
        {"web/Page.tsx": PAGE + 'const _ = require("lodash");'},
        {"web/Page.tsx": PAGE + 'export * from "lodash";'},
        {"web/Page.tsx": PAGE + 'async function f() { await import(/* a */ "lodash") }'},
        {"web/Page.tsx": PAGE.replace("{ a }", "{ a, Chart }")},
        {"web/Page.tsx": PAGE.replace("{ a }", "* as all")},
        {"web/Page.tsx": 'import { a } from "kit";\nimport Lazy from "./Lazy";'},
        {"web/Page.tsx": '"use client";\n' + PAGE},
        {"web/Page.tsx": PAGE.replace("/*", "").replace("*/", "")},
        {"web/a.css": '@import "bootstrap";'},
        {"web/a.ts": "x" * 2500, "shared/b.json": "1" * 2500},
        {"web/big.ts": None, "web/app/page.ts": BEFORE["web/big.ts"]},
    ],
)
def test_could_matter(repo, files):
    assert builds(repo, files)


@pytest.mark.parametrize(
    "files",
    [
        {"web/package.json": json.dumps(MANIFEST | {"version": "1.0.1"}, indent=4)},
        {"web/Page.tsx": PAGE.replace('"', "'").replace("{ a }", "{\n  a as b,\n}")},
        {"web/Page.tsx": PAGE + 'import type { T } from "lodash";\nimport { type U } from "other";'},
        {"web/Page.tsx": PAGE + 'import { useState } from "react";'},
        {"web/Page.tsx": PAGE + '// import _ from "lodash";\nconst s = \'require("x")\';'},
        {"web/Page.tsx": None},
        {"web/big.ts": None, "web/moved.ts": BEFORE["web/big.ts"]},
        {"web/Page.test.tsx": 'import "vitest";', "web/eslint.config.js": 'import "x";', "README.md": "x" * 9000},
        {"admin/main.ts": 'import "lodash";', "admin/package.json": json.dumps(MANIFEST), "docs/yarn.lock": "x"},
    ],
)
def test_cannot_matter(repo, files):
    assert not builds(repo, files)


def test_a_table_of_routes_brings_files_in_with_no_import(repo):
    files = {"web/app/routes.ts": 'export default [route("big", "../big.ts")];'}
    assert builds(repo, files, App("web", "React Router", (), BuildSettings()))
    assert not builds(repo, files)
