import pytest

from gate.project.modules.resolve import resolve
from tests.support.design import project_of
from tests.support.marked import places, run, staged

FILES = {"web/package.json": "{}", "web/src/ui/button.tsx": ""}


def vite(alias, before=""):
    return {"vite.config.ts": f"{before}\nexport default defineConfig({{ resolve: {{ alias: {alias} }} }});"}


CASES = {
    "from the site's root": vite('{ ui: "/src/ui" }'),
    "from another root": {"vite.config.js": 'export default { root: "src", resolve: { alias: { ui: "/ui" } } };'},
    "__dirname": vite('{ ui: path.resolve(__dirname, "./src", "ui") }'),
    "a URL": vite('{ ui: fileURLToPath(new URL("./src/ui", import.meta.url)) }'),
    "a URL's pathname": vite('{ "ui/": new URL("src/ui/", import.meta.url).pathname }'),
    "an own __dirname": vite(
        '{ ui: glue(here, "src/ui") }',
        'import { join as glue } from "node:path";\nconst here = path.dirname(fileURLToPath(import.meta.url));',
    ),
    "a list": vite('[{ find: "u", replacement: "/" }, ...[{ find: "ui", replacement: `${process.cwd()}/src/ui` }]]'),
    "a pattern": vite(r'[{ find: /^(ui)\/(.+)/, replacement: path.resolve("src/$1/$2") }]'),
    "a helper": vite(
        "{ [name]: at(name) }", 'const name = "ui", at = (to) => resolve(import.meta.dirname, "src/" + to);'
    ),
    "a function": {
        "vite.config.mts": """export default defineConfig(async ({ mode }) => {
            const alias = { ui: path.resolve(__dirname, "src/ui") } satisfies Aliases;
            if (mode === "docs") return { base: "/docs" };
            return { resolve: { alias }, test: { alias: { ui: "/mocks" } } };
        });""",
        "mocks/button.tsx": "",
    },
    "another file": {
        "vite.config.ts": 'import base from "./config/base";\nexport default mergeConfig(base, { resolve: {} });',
        "config/base.ts": 'export default { resolve: { alias: { ui: join(__dirname, "../src/ui") } } };',
    },
    "a file as people save it": {
        "vite.config.js": '\ufeff// é\r\nexport default { resolve: { alias: { ui: "/src/ui", } } }'
    },
    "webpack's exact match": {
        "webpack.config.js": """module.exports = (env) => [{ resolve: { alias: {
            ui$: path.resolve("wrong"), "ui/button$": require.resolve("./src/ui/button"), fs: false } } }];""",
        "wrong/button.tsx": "",
    },
    "webpack's modules": {"webpack.common.cjs": 'module.exports = { resolve: { modules: ["node_modules", "src"] } };'},
    "webpack in a folder": {
        "config/webpack.config.js": """const paths = require("./paths");
            module.exports = function () { return { resolve: { modules: [paths.appSrc] } }; };""",
        "config/paths.js": """const app = fs.realpathSync(process.cwd());
            const inApp = (name) => path.resolve(app, name);
            module.exports = { appSrc: inApp("src") };""",
    },
    "craco": {"craco.config.js": 'module.exports = { webpack: { alias: { ui: path.join(__dirname, "src/ui") } } };'},
    "Rsbuild": {"rsbuild.config.ts": 'export default defineConfig({ source: { alias: { ui: "./src/ui" } } });'},
    "Turbopack": {
        "next.config.ts": 'export default withMDX(a)({ turbopack: { resolveAlias: { "ui/*": "./src/ui/*" } } });'
    },
    **{
        f"Next's hook: {write[14:30]}": {
            "next.config.js": f'const ui = resolve("src/ui");\nmodule.exports = {{ webpack(config) {{ {write}; }} }};'
        }
        for write in (
            'config.resolve.alias["ui"] = ui',
            "config.resolve.alias.ui = ui",
            "config.resolve.alias = { ...config.resolve.alias, ui }",
            "config.resolve = { ...config.resolve, alias: { ui } }",
            "Object.assign(config.resolve.alias, { ui })",
            "config.resolve.modules.push(path.dirname(ui))",
        )
    },
}


@pytest.mark.parametrize("files", CASES.values(), ids=CASES)
def test_an_alias_is_followed_in_its_own_app_alone(repo, files):
    project = project_of(repo, FILES | {f"web/{path}": text for path, text in files.items()})
    assert resolve(project, "web/src/pages/A.tsx", "ui/button") == "web/src/ui/button.tsx"
    assert resolve(project, "other/A.tsx", "ui/button") is None


@pytest.mark.parametrize(
    "files",
    [
        vite('{ "@": process.env.MOCK ? "/mocks" : "/lib" }'),
        vite('{ "@": path.resolve(process.env.BASE, "lib") }'),
        vite('{ "@": "../../../lib" }'),
        vite("a", "const a = { ...b }, b = { ...a, ...f() }, f = () => f();"),
        vite('{ "@": ) {'),
    ],
)
def test_what_cannot_be_known_leads_nowhere(repo, files):
    assert resolve(project_of(repo, files | {"lib/a.ts": "", "mocks/a.ts": ""}), "A.tsx", "@/a") is None


def test_the_usual_meaning_of_a_prefix_gives_way_to_the_settings(repo):
    assert resolve(project_of(repo, vite('{ "@": "/lib" }') | {"src/a.ts": ""}), "A.tsx", "@/a") is None


def test_a_changed_alias_is_blamed(repo):
    page = 'import { Photo } from "photo";\nexport const Page = () => <Photo />;'
    photos = {
        "a.jsx": 'export const Photo = () => <img alt="" />;',
        "b.jsx": "export const Photo = (p) => <img {...p} />;",
    }
    repo.commit(vite('{ photo: "/a" }') | photos | {"Page.jsx": page})
    result = staged(repo, vite('{ photo: "/b" }'))
    assert (places(result), result.findings[0].cause) == (["Page.jsx:2 img-alt"], "vite.config.ts")


def test_settings_that_cannot_be_read_are_named(repo):
    repo.write({"vite.config.js": "export default {};".encode("utf-16")})
    (notice,) = run(repo).notices
    assert notice.startswith("Import aliases in vite.config.js are not followed, because it is saved as UTF-16")
