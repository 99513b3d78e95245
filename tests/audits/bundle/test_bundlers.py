"""Real builds with each bundler."""

import json

from tests.support.apps import (
    KB,
    LODASH_BYTES,
    LODASH_CHART,
    add_app,
    bundle_run,
    fingerprint,
    places,
    release,
    released_app,
)

WEBPACK_CHART = '// Totals.\nimport _ from "lodash";\n\nexport const chart = (sales) => _.sum(sales);\n'


def assert_lodash_is_blamed(report, place):
    assert (report["verdict"], report["bundle"]["status"]) == ("block", "fail"), report["bundle"]["summary"]
    assert report["bundle"]["release"] == "v1.0.0"
    assert report["bundle"]["total_delta"] in LODASH_BYTES
    assert places(report) == [place]
    assert f"all of it lodash, imported at {place}" in report["findings"][0]["message"]


def by_name(report, kind):
    return {row["name"]: row for row in report["bundle"]["apps"][0][kind]}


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


def test_vite_writes_nothing_outside_the_export(repo, tmp_path):
    published = tmp_path / "published"
    # Asks git for a version, patches a package in place, and is set to build into a live folder.
    config = f"""import {{ execSync }} from "node:child_process";
import {{ appendFileSync, promises }} from "node:fs";
appendFileSync("node_modules/react/index.js", "// patched");
await promises.writeFile("node_modules/react/README.md", "patched");
const version = JSON.stringify(String(execSync("git describe && git rev-parse HEAD")));
export default {{ define: {{ VERSION: version }}, build: {{ outDir: "{published}", emptyOutDir: true }} }};
"""
    released_app(repo, "vite", {"vite.config.js": config, "src/index.css": "main { margin: 0 }"})
    published.mkdir()
    (published / "live.js").write_text("live")
    before = fingerprint(tmp_path)
    assert bundle_run(repo, "--all")["bundle"]["status"] == "pass"
    assert fingerprint(tmp_path) == before


def test_next_is_measured_by_route(repo):
    released_app(repo, "next")
    repo.stage({"app/chart/Chart.jsx": f'"use client";\n\n{LODASH_CHART}', "gate.toml": "[bundle]\nhook_seconds = 900"})
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "app/chart/Chart.jsx:3")
    growth = {name: row["after"] - row["before"] for name, row in by_name(report, "initial").items()}
    assert growth.keys() == {"/", "/chart", "/about"}
    assert growth["/chart"] in LODASH_BYTES and abs(growth["/"]) < KB and abs(growth["/about"]) < KB
    assert "The initial load of /chart" in report["findings"][0]["message"]


def test_webpack(repo):
    released_app(repo, "webpack")
    repo.stage({"src/chart.js": WEBPACK_CHART, "gate.toml": "[bundle]\nhook_seconds = 900"})
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "src/chart.js:2")
    assert abs(report["bundle"]["initial_delta"]) < KB
    assert by_name(report, "initial").keys() == {"main"}


def test_esbuild_from_its_command_line(repo):
    released_app(repo, "esbuild")
    repo.stage({"src/Chart.jsx": LODASH_CHART})
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "src/Chart.jsx:1")
    assert abs(report["bundle"]["initial_delta"]) < KB
    assert by_name(report, "initial").keys() == {"src/main.jsx"}


def test_esbuild_from_a_script_and_never_through_the_package_script(repo, tmp_path):
    add_app(repo, "esbuild")
    manifest = json.loads((repo.root / "package.json").read_text())
    manifest["scripts"] = {"build": f"touch {tmp_path}/migrated && npm run bundle", "bundle": "node build.mjs"}
    build = """import { build } from "esbuild";
await build({ entryPoints: ["src/main.jsx"], bundle: true, minify: true, jsx: "automatic", outdir: "dist" });
"""
    release(repo, {"package.json": json.dumps(manifest), "build.mjs": build})
    repo.stage({"src/Chart.jsx": LODASH_CHART})
    assert_lodash_is_blamed(bundle_run(repo), "src/Chart.jsx:1")
    assert not (tmp_path / "migrated").exists()


def test_a_command_is_blamed_through_its_source_maps(repo):
    command = "esbuild src/main.jsx --bundle --minify --sourcemap --outdir=site"
    released_app(repo, "esbuild", {"gate.toml": f"[bundle]\ncommand = '{command}'\noutput = 'site'"})
    repo.stage({"src/Chart.jsx": LODASH_CHART})
    assert_lodash_is_blamed(bundle_run(repo), "src/Chart.jsx:1")
