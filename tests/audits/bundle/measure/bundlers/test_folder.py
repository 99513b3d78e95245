from tests.support.apps import KB, LODASH_CHART, bundle_run, released_app
from tests.support.bundlers import (
    PLAIN_LODASH_CHART,
    SLOW,
    assert_lodash_is_blamed,
    assert_measured,
    assert_refused,
    build_beside_a_live_site,
    by_name,
)


def test_a_command_is_blamed_through_its_source_maps(repo):
    command = "esbuild src/main.jsx --bundle --minify --sourcemap --outdir=site"
    released_app(repo, "esbuild", {"gate.toml": f"[bundle]\ncommand = '{command}'\noutput = 'site'"})
    repo.stage({"src/Chart.jsx": LODASH_CHART})
    assert_lodash_is_blamed(bundle_run(repo), "src/Chart.jsx:1")


def test_a_command_is_kept_from_emptying_a_folder(repo):
    files = {
        "gate.toml": "[bundle]\ncommand = 'vite build'\noutput = 'dist'",
        "vite.config.js": 'export default { build: { outDir: "LIVE", emptyOutDir: true } };',
        "src/index.css": "",
    }
    assert_refused(build_beside_a_live_site(repo, "vite", files))


def test_the_folder_that_craco_sets_is_moved_and_measured(repo):
    settings = """const configure = (config, { paths }) => ((paths.appBuild = config.output.path = "LIVE"), config);
module.exports = { webpack: { configure } };"""
    assert_measured(build_beside_a_live_site(repo, "craco", {"craco.config.js": settings}))
    repo.stage({"src/chart.js": PLAIN_LODASH_CHART} | SLOW)
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "src/chart.js:2")
    assert abs(report["bundle"]["initial_delta"]) < KB
    assert by_name(report, "initial").keys() == {"index.html"}


def test_the_build_path_of_create_react_app_is_moved(repo):
    files = {".env.production": "BUILD_PATH=LIVE"}
    assert_measured(build_beside_a_live_site(repo, "craco", files, "react-scripts build"))
