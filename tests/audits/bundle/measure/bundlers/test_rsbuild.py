import pytest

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


def test_rsbuild(repo):
    released_app(repo, "rsbuild")
    repo.stage({"src/chart.js": PLAIN_LODASH_CHART} | SLOW)
    report = bundle_run(repo)
    assert_lodash_is_blamed(report, "src/chart.js:2")
    assert abs(report["bundle"]["initial_delta"]) < KB
    assert by_name(report, "initial").keys() == {"index"}


def config(settings):
    return {"rsbuild.config.ts": f'const live: string = "LIVE";\nexport default {{ {settings} }};'}


@pytest.mark.parametrize(
    "settings",
    [
        "output: { distPath: { root: live }, cleanDistPath: true },"
        "performance: { buildCache: { cacheDirectory: live } }",
        "environments: { web: { output: { distPath: live, cleanDistPath: true } },"
        "ssr: { output: { target: 'node' } } }",
        "tools: { rspack: { output: { path: live, clean: true } } }",
        "tools: { rspack: { plugins: [{ apply: (compiler) => void (compiler.options.output.path = live) }] } }",
        "plugins: [{ name: 'own', setup: (api) => api.modifyRsbuildConfig((c) => void (c.output.distPath = live)) }]",
    ],
)
def test_an_output_folder_is_moved(repo, settings):
    assert_measured(build_beside_a_live_site(repo, "rsbuild", config(settings)))


def test_a_folder_for_scripts_that_climbs_out_is_refused(repo):
    files = config(f"output: {{ distPath: {{ js: '{CLIMB}' + live }} }}")
    assert_refused(build_beside_a_live_site(repo, "rsbuild", files))
