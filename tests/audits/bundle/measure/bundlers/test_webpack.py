from tests.support.apps import KB, bundle_run, released_app
from tests.support.bundlers import (
    CLIMB,
    PLAIN_LODASH_CHART,
    SLOW,
    assert_lodash_is_blamed,
    assert_measured,
    assert_refused,
    build_beside_a_live_site,
    by_name,
)


def test_webpack(repo):
    released_app(repo, "webpack")
    repo.stage({"src/chart.js": PLAIN_LODASH_CHART} | SLOW)
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "src/chart.js:2")
    assert abs(report["bundle"]["initial_delta"]) < KB
    assert by_name(report, "initial").keys() == {"main"}


def config(settings):
    return {
        "webpack.config.js": f'const live = "LIVE", entry = "./src/index.js";\nmodule.exports = {settings};'
    } | ENTRY


ENTRY = {"src/index.js": "console.log(1);"}


def test_every_place_in_a_list_of_settings_is_moved(repo):
    files = config("""[
        { entry, output: { path: live, clean: true }, recordsPath: live + "/records.json" },
        { entry, output: { path: live + "/assets" }, cache: { type: "filesystem", cacheDirectory: live } },
        { entry, plugins: [(compiler) => Object.assign(compiler.options.output, { path: live + "/a", clean: true })] },
        { entry, plugins: [(c) => c.hooks.beforeRun.tap("own", () => (c.outputPath = c.options.output.path = live))] },
    ]""")
    assert_measured(build_beside_a_live_site(repo, "webpack", files))


def test_the_folder_that_the_script_names_is_moved(repo):
    assert_measured(build_beside_a_live_site(repo, "webpack", config("{ entry }"), "webpack -o LIVE --output-clean"))


def test_a_file_name_that_climbs_out_is_refused(repo):
    files = config(f"{{ entry, output: {{ filename: '{CLIMB}' + live + '/main.js' }} }}")
    assert_refused(build_beside_a_live_site(repo, "webpack", files))
