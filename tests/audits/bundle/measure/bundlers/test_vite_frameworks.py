import re

import pytest

from tests.support.apps import KB, LODASH_CHART, bundle_run, released_app
from tests.support.bundlers import (
    SLOW,
    assert_lodash_is_blamed,
    assert_measured,
    assert_only_one_route_grew,
    assert_refused,
    build_beside_a_live_site,
    by_name,
)


@pytest.mark.parametrize(
    ("name", "chart"),
    [("react-router", "app/Chart.jsx"), ("remix", "app/routes/chart.jsx"), ("tanstack-start", "src/Chart.jsx")],
)
def test_a_framework_is_measured_by_route(repo, name, chart):
    released_app(repo, name)
    repo.stage({chart: LODASH_CHART} | SLOW)
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, f"{chart}:1")
    assert_only_one_route_grew(report, "/chart", ["/"])
    assert by_name(report, "initial")["/"]["after"] > 150 * KB


def test_a_route_loads_what_its_page_from_the_projects_own_build_links(repo):
    released_app(repo, "react-router", {"react-router.config.js": "export default { prerender: true };"})
    measured = by_name(bundle_run(repo, "--all"), "initial")["/chart"]["after"]
    assert repo.run("node_modules/.bin/react-router", "build").returncode == 0
    site = repo.root / "build" / "client"
    linked = set(re.findall(r'href="/(assets/(?!manifest-)[^"]+)"', (site / "chart" / "index.html").read_text()))
    assert measured == sum((site / file).stat().st_size for file in linked)


def test_react_router_prerenders_nothing_and_calls_no_hook_that_deploys(repo):
    settings = """import { execSync } from "node:child_process";
export default { buildDirectory: "LIVE", prerender: true, buildEnd: () => execSync("touch LIVE/deployed") };"""
    home = "export const loader = () => { throw new Error('no database'); };\nexport default () => <h1>Shop</h1>;"
    files = {"react-router.config.js": settings, "app/Home.jsx": home}
    assert_measured(build_beside_a_live_site(repo, "react-router", files))


def test_react_router_is_kept_from_emptying_its_folder_itself(repo):
    files = {
        "react-router.config.js": 'export default { buildDirectory: "LIVE" };',
        "vite.config.js": """import { reactRouter } from "@react-router/dev/vite";
export default { plugins: [reactRouter()], build: { emptyOutDir: true } };""",
    }
    assert_refused(build_beside_a_live_site(repo, "react-router", files))


def test_the_folder_of_remix_is_moved(repo):
    settings = """import { vitePlugin } from "@remix-run/dev";
export default { plugins: [vitePlugin({ buildDirectory: "LIVE" })] };"""
    assert_measured(build_beside_a_live_site(repo, "remix", {"vite.config.js": settings}))


def test_rollup_under_an_older_vite_is_moved(repo):
    settings = 'export default { build: { emptyOutDir: true, rollupOptions: { output: { dir: "LIVE" } } } };'
    files = {"vite.config.js": settings, "index.html": '<script type="module">console.log(1);</script>'}
    assert_measured(build_beside_a_live_site(repo, "remix", files, "vite build"))


def test_the_folder_of_tanstack_start_is_moved(repo):
    settings = """import { tanstackStart } from "@tanstack/react-start/plugin/vite";
export default { plugins: [tanstackStart()], build: { outDir: "LIVE", emptyOutDir: true } };"""
    assert_measured(build_beside_a_live_site(repo, "tanstack-start", {"vite.config.js": settings}))
