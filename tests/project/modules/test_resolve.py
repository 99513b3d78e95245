import json

import pytest

from gate.engine.audit.file_audit import Auditor
from gate.project.modules.resolve import resolve
from tests.support.design import project_of
from tests.support.marked import TAILWIND, check, run

PHOTO = "export const Photo = (props) => <img {...props} />;\nexport default Photo;"


def options(**values):
    return json.dumps({"compilerOptions": values})


def package(**values):
    return json.dumps({"name": "@acme/ui", **values})


CASES = {
    "a .js name for a .tsx file": ("./photo.js", {"app/photo.tsx": PHOTO}),
    "an index": ("..", {"index.jsx": PHOTO}),
    "baseUrl": ("ui/photo", {"jsconfig.json": options(baseUrl="lib"), "lib/ui/photo.js": PHOTO}),
    "the longest pattern": (
        "@/ui/photo",
        {"tsconfig.json": options(paths={"@/*": ["a/*"], "@/ui/*": ["none/*", "b/*"]}), "b/photo.tsx": PHOTO},
    ),
    "a config as people save it": (
        "@/photo",
        {
            "tsconfig.json": '\ufeff{\r\n// "a": 1\r\n"compilerOptions": {/* x */"paths": {"@/*": ["./b/*"],},},\r\n}',
            "b/photo.tsx": PHOTO,
        },
    ),
    "a referenced config": (
        "~/photo",
        {
            "tsconfig.json": '{"references": [{"path": "./tsconfig.app.json"}]}',
            "tsconfig.app.json": options(paths={"~/*": ["./b/*"]}),
            "b/photo.tsx": PHOTO,
        },
    ),
    "a config extended from a workspace, in a cycle": (
        "~/photo",
        {
            "app/tsconfig.json": '{"extends": ["missing", "@acme/ui/base"]}',
            "config/package.json": package(),
            "config/base.json": '{"extends": "./base.json", "compilerOptions": {"paths": {"~/*": ["${configDir}/*"]}}}',
            "app/photo.tsx": PHOTO,
        },
    ),
    "package imports": ("#ui/photo", {"package.json": '{"imports": {"#ui/*": "./b/*.tsx"}}', "b/photo.tsx": PHOTO}),
    "an unbuilt dist": ("@acme/ui", {"ui/package.json": package(main="./dist/index.js"), "ui/src/index.tsx": PHOTO}),
    "conditional exports with a pattern": (
        "@acme/ui/photo",
        {"ui/package.json": package(exports={"./*": {"import": "./dist/esm/*.mjs"}}), "ui/src/photo.tsx": PHOTO},
    ),
    "barrels in a cycle": (
        "./a",
        {
            "app/a.ts": 'export * from "./b";',
            "app/b.ts": 'export * from "./a";\nexport type * from "./c";\nexport * from "./c";',
            "app/c.ts": 'import Picture from "./d";\nexport { Picture as Photo };',
            "app/d.tsx": PHOTO,
        },
    ),
    "a folder's own package.json": (
        "./kit",
        {"app/kit/package.json": '{"main": "lib/all"}', "app/kit/lib/all.jsx": PHOTO, "app/kit/index.js": ""},
    ),
    "a .mjs name for a .mts file": (
        "./a.mjs",
        {"app/a.ts": "", "app/a.mts": 'export * from "./b.cjs";', "app/b.cts": 'export * from "./c.mjs";'}
        | {"app/c.mjs": PHOTO},
    ),
    "a folder named like a script": ("./photo.js", {"app/photo.js/index.tsx": PHOTO}),
    "an inherited custom condition": (
        "@acme/ui",
        {
            "tsconfig.json": '{"extends": "./base"}',
            "base.json": options(customConditions=["@acme/source"]),
            "ui/package.json": package(exports={"other": "./a.tsx", "@acme/source": "./b.tsx", "import": "./a.tsx"}),
            "ui/a.tsx": "",
            "ui/b.tsx": PHOTO,
        },
    ),
    "source in a folder called lib": (
        "@acme/ui",
        {"ui/package.json": package(exports="./lib/a.tsx"), "ui/lib/a.tsx": PHOTO, "ui/src/a.tsx": ""},
    ),
    "the rootDir behind an outDir": (
        "@acme/ui",
        {
            "ui/package.json": package(main="compiled/a.js"),
            "ui/tsconfig.json": options(outDir="compiled", rootDir="code"),
            "ui/code/a.tsx": PHOTO,
        },
    ),
    "a config behind a package's exports": (
        "photo",
        {
            "tsconfig.json": '{"extends": "@acme/ui/react"}',
            "ui/package.json": package(exports={"./react": "./configs/web.json"}),
            "ui/configs/web.json": options(baseUrl="..\\..\\b"),
            "b/photo.tsx": PHOTO,
        },
    ),
    "CommonJS": ("./a", {"app/a.js": 'module.exports = { Photo: require("./b").Photo };', "app/b.jsx": PHOTO}),
}


@pytest.mark.parametrize(("specifier", "files"), CASES.values(), ids=CASES)
def test_an_import_is_followed(repo, specifier, files):
    page = f'import {{ Photo }} from "{specifier}";\nexport const Page = () => <Photo />; /* ! img-alt */'
    check(repo, files | {"app/page.tsx": page})


def test_a_config_that_cannot_be_read_is_named(repo):
    repo.write({"tsconfig.json": '{"compilerOptions": {', "A.tsx": PHOTO})
    (notice,) = run(repo).notices
    assert notice.startswith("Import aliases in tsconfig.json are not followed, because it is not valid JSON")


@pytest.mark.parametrize("order", [1, -1])
def test_the_referenced_config_that_includes_a_file_gives_its_paths(repo, order):
    def config(target, **lists):
        return json.dumps({"compilerOptions": {"paths": {"@": [f"./to/{target}"]}}, **lists})

    def references(*names):
        return [{"path": name} for name in names[::order]]

    project = project_of(
        repo,
        {
            "tsconfig.json": config("root", files=[], references=references("./node.json", "./app.json", "./more")),
            "node.json": config("node", files=["build.ts"]),
            "app.json": config("app", include=["src", "[id]/*.ts"], exclude=["**/*.worker.ts"]),
            "more/tsconfig.json": json.dumps({"files": [], "references": references("..", "../worker.json")}),
            "worker.json": config("worker", extends="./more/lists.json"),
            "more/lists.json": '{"include": ["../src/**/*.worker.ts"]}',
            **{f"to/{name}.ts": "" for name in ("root", "node", "app", "worker")},
        },
    )
    expected = {
        "build.ts": "node",
        "src/a/b.tsx": "app",
        "[id]/a.ts": "app",
        "src/a.worker.ts": "worker",
        "i/a.ts": "root",
    }
    assert {path: resolve(project, path, "@") for path in expected} == {k: f"to/{v}.ts" for k, v in expected.items()}


def test_a_path_that_a_package_does_not_export_leads_nowhere(repo):
    exports = {"./*": "./*.tsx", "./private": None}
    project = project_of(repo, {"ui/package.json": package(exports=exports), "ui/private.tsx": "", "ui/a.tsx": ""})
    assert [resolve(project, "A.tsx", f"@acme/ui/{name}") for name in ("a", "private")] == ["ui/a.tsx", None]


def test_an_edit_of_settings_that_leaves_every_answer_audits_no_other_file(repo, monkeypatch):
    def settings(version):
        return {
            "package.json": json.dumps({"version": version, "dependencies": {"tailwindcss": "^4", "zod": version}}),
            "ui/package.json": package(version=version, exports="./a.tsx"),
            "tsconfig.json": options(target=version),
            "vite.config.ts": f'export default {{ base: "{version}", resolve: {{ alias: {{ kit: "@acme/ui" }} }} }};',
        }

    page = 'import { Photo } from "kit";\nimport "zod";\nexport const A = () => <Photo className="p-[3px]" />;'
    repo.stage(TAILWIND | settings("1.0.0") | {"ui/a.tsx": PHOTO, "src/A.tsx": page})
    first = run(repo, only=("a11y", "design"), use_cache=True).findings
    audited, audit = [], Auditor.audit
    monkeypatch.setattr(Auditor, "audit", lambda self, path: audited.append(path) or audit(self, path))
    repo.write(settings("1.0.1"))
    assert run(repo, only=("a11y", "design"), use_cache=True).findings == first
    assert ({finding.audit for finding in first}, audited) == ({"a11y", "design"}, ["vite.config.ts"])
