import json

import pytest

from tests.support.apps import KB, LODASH_CHART, bundle_run, places, released_app
from tests.support.bundlers import (
    CLIMB,
    assert_lodash_is_blamed,
    assert_measured,
    assert_refused,
    build_beside_a_live_site,
    by_name,
)


def test_vite_catches_npm_install_lodash_and_a_commit(repo):
    released_app(repo, "vite")
    assert repo.run("npm", "install", "--ignore-scripts", "--prefer-offline", "lodash@4.18.1").returncode == 0
    repo.stage({"src/Chart.jsx": LODASH_CHART})
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "src/Chart.jsx:1")
    assert abs(report["bundle"]["initial_delta"]) < 2 * KB
    chunks = by_name(report, "chunks")
    assert {name: row.get("remark") for name, row in chunks.items() if name != "(shared chunks)"} == {
        "src/Chart.jsx": "grown",
        "index.html": None,
        "index.html (CSS)": None,
    }
    assert 20 * KB < chunks["src/Chart.jsx"]["gzip_after"] < 30 * KB


def test_vite_catches_a_lazy_route_made_eager(repo):
    data = json.dumps([f"product {number * 7919}" for number in range(4000)])
    chart = f"const names = {data};\nexport default function Chart() {{\n  return <p>{{names}}</p>;\n}}\n"
    released_app(repo, "vite", {"src/Chart.jsx": chart})
    app = (repo.root / "src/App.jsx").read_text()
    repo.stage(
        {"src/App.jsx": app.replace('const Chart = lazy(() => import("./Chart"))', 'import Chart from "./Chart"')}
    )
    report = bundle_run(repo)
    assert abs(report["bundle"]["total_delta"]) < 3 * KB
    assert report["bundle"]["initial_delta"] > 60 * KB
    assert places(report) == ["src/App.jsx:3"]
    assert report["findings"][0]["message"].startswith("The initial load is +6")
    assert "import()" in report["findings"][0]["fix"]


def config(settings, plugin=""):
    text = f'const live = "LIVE";\nexport default {{ plugins: [{{ name: "own", {plugin} }}], {settings} }};'
    return {"vite.config.js": text, "src/index.css": "main { margin: 0 }"}


MOVED = {
    "outDir and cacheDir": config("cacheDir: live, build: { outDir: live, emptyOutDir: true }"),
    "a relative outDir": config(f"build: {{ outDir: '{CLIMB}' + live, emptyOutDir: true }}"),
    "rollupOptions": config("build: { emptyOutDir: true, rollupOptions: { output: { dir: live } } }"),
    "a list of outputs": config(
        "build: { emptyOutDir: true, rolldownOptions: { output: [{ dir: live + '/assets' }, { dir: live }] } }"
    )
    | {"public/manifest.json": '{"name": "Shop"}'},
    "environments": config("builder: {}, environments: { client: { build: { outDir: live, emptyOutDir: true } } }"),
    "a worker": config("worker: { rolldownOptions: { output: { dir: live } } }")
    | {"src/Chart.jsx": 'export default new Worker(new URL("./sum.js", import.meta.url));', "src/sum.js": "close();"},
    "the config hook": config("", "config: () => ({ build: { outDir: live, emptyOutDir: true } })"),
    "the configResolved hook": config(
        "",
        """async configResolved(config) {
            await new Promise((resume) => setTimeout(resume, 10));
            for (const { build } of [config, config.environments.client]) {
                Object.assign(build, { outDir: live, emptyOutDir: true });
            }
        }""",
    ),
    "the outputOptions hook": config(
        "", "enforce: 'post', outputOptions: { order: 'post', handler: (o) => ({ ...o, dir: live, cleanDir: true }) }"
    ),
    "an output's own plugin": config(
        "build: { rolldownOptions: { output: { plugins: [{ outputOptions: (o) => ({ ...o, dir: live }) }] } } }"
    ),
}


@pytest.mark.parametrize("way", MOVED)
def test_an_output_folder_is_moved(repo, way):
    assert_measured(build_beside_a_live_site(repo, "vite", MOVED[way]))


def test_the_folder_and_the_settings_that_the_script_names(repo):
    files = config("") | {"conf/app.ts": "export default { build: { emptyOutDir: true } };"}
    files["vite.config.js"] = "throw new Error('not this one');"
    assert_measured(build_beside_a_live_site(repo, "vite", files, "vite build -c conf/app.ts --outDir LIVE"))


def test_a_file_name_that_climbs_out_is_refused(repo):
    files = config(f"build: {{ rolldownOptions: {{ output: {{ entryFileNames: 'a/{CLIMB}' + live + '/main.js' }} }} }}")
    assert build_beside_a_live_site(repo, "vite", files)["status"] == "not-measured"


def test_a_plugin_that_publishes_the_build_is_refused(repo):
    files = config("", "closeBundle: async () => (await import('node:fs')).cpSync('dist', live, { recursive: true })")
    assert_refused(build_beside_a_live_site(repo, "vite", files))


def test_settings_may_ask_git_for_a_version(repo):
    files = config("define: { VERSION: JSON.stringify(String(execSync('git describe && git rev-parse HEAD'))) }")
    files["vite.config.js"] += 'import { execSync } from "node:child_process";'
    assert_measured(build_beside_a_live_site(repo, "vite", files))


def test_a_failed_build_names_its_file_from_the_root_of_the_project(repo):
    summary = build_beside_a_live_site(
        repo, "vite", config("", "buildStart() { throw Error(process.cwd() + '/own.js'); }")
    )["summary"]
    assert "own.js" in summary and "[secret]" not in summary and "export/" not in summary
