from gate.audits.bundle.measure.bundlers.nextjs import page_files
from tests.support.apps import LODASH_CHART, bundle_run
from tests.support.bundlers import (
    CLIMB,
    SLOW,
    assert_lodash_is_blamed,
    assert_measured,
    assert_only_one_route_grew,
    build_beside_a_live_site,
)


def test_turbopack_keeps_its_folder_and_is_measured_by_route(repo):
    files = {
        "next.config.mjs": f'export default {{ distDir: "{CLIMB}LIVE", adapterPath: process.cwd() + "/adapter.cjs" }};',
        "adapter.cjs": f'module.exports = {{ modifyConfig: (c) => ({{ ...c, distDir: "{CLIMB}LIVE" }}) }};',
    }
    assert_measured(build_beside_a_live_site(repo, "next", files))
    repo.stage({"app/chart/Chart.jsx": f'"use client";\n\n{LODASH_CHART}'} | SLOW)
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "app/chart/Chart.jsx:3")
    assert_only_one_route_grew(report, "/chart", ["/", "/about"])


def test_webpack_keeps_its_folder_and_drops_the_code_behind_a_flag_that_is_off(repo):
    settings = f"""export default {{
  distDir: "{CLIMB}LIVE",
  env: {{ DEBUG_CHARTS: "off" }},
  webpack: (config) => ({{ ...config, output: {{ ...config.output, path: "LIVE", clean: true }} }}),
}};"""
    page = """export default function About() {
  if (process.env.NEXT_PUBLIC_CHARTS === "on" || process.env.DEBUG_CHARTS === "on") return require("lodash").sum([1]);
  return <h1>About</h1>;
}"""
    files = {"next.config.mjs": settings, "pages/about.jsx": page, ".env.production": "NEXT_PUBLIC_CHARTS=off"}
    result = build_beside_a_live_site(repo, "next", files, "next build --webpack")
    assert_measured(result)
    assert repo.gate("bundle", "baseline").returncode == 0
    recorded = (repo.root / "gate-bundle.json").read_text()
    assert '"next"' in recorded and '"lodash"' not in recorded


def test_a_page_loads_its_own_segments_and_not_those_of_other_routes():
    def module(*files):
        return {"chunks": [part for file in files for part in ("123", f"static/chunks/{file}.js")]}

    references = {
        "entryCSSFiles": {
            "/x/app/layout": [{"path": "all.css"}],
            "/x/app/page": ["home.css"],
            "/x/app/[id]/page": ["id.css"],
        },
        "clientModules": {
            "Nav": module("nav-1a", "app/layout-2b"),
            "Home": module("home-3c", "app/page-4d"),
            "Item": module("item-5e", "app/%5Bid%5D/page-6f"),
        },
    }
    loaded = [file.removeprefix("static/chunks/") for file in page_files("/[id]/page", references)]
    assert loaded == ["all.css", "id.css", "nav-1a.js", "app/layout-2b.js", "item-5e.js", "app/[id]/page-6f.js"]
