import json

import pytest

from tests.support.marked import check, run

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
