import json

import pytest

from tests.support.apps import KB, LODASH_CHART, add_app, bundle_run, release, released_app
from tests.support.bundlers import (
    CLIMB,
    assert_lodash_is_blamed,
    assert_measured,
    assert_refused,
    build_beside_a_live_site,
    by_name,
)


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


@pytest.mark.parametrize("options", ["--outdir=LIVE --entry-names=../js/[name]", "--outfile=LIVE/main.js"])
def test_a_place_on_the_command_line_is_moved(repo, options):
    assert_measured(build_beside_a_live_site(repo, "esbuild", {}, f"esbuild src/main.jsx --bundle {options}"))


@pytest.mark.parametrize(
    "options",
    [
        f"src/main.jsx --entry-names={CLIMB}LIVE/main",
        f"{CLIMB}LIVE/main=src/main.jsx",
        "src/main.jsx --mangle-cache=LIVE/a",
    ],
)
def test_a_name_on_the_command_line_that_climbs_out_is_refused(repo, options):
    assert_refused(build_beside_a_live_site(repo, "esbuild", {}, f"esbuild {options} --bundle --outdir=dist"))


def script(calls):
    opening = 'import * as esbuild from "esbuild";\nconst base = { entryPoints: ["src/main.jsx"], bundle: true };\n'
    return {"build.mjs": opening + calls}


def test_each_place_that_a_script_names_is_moved(repo):
    files = script("""await esbuild.build({ ...base, outdir: "LIVE" });
esbuild.buildSync({ ...base, outfile: "LIVE/main.js" });
const plugin = { name: "own", setup: (build) => void (build.initialOptions.outdir = "LIVE/assets") };
const context = await esbuild.context({ ...base, outdir: "dist", plugins: [plugin] });
await context.rebuild();
await context.dispose();""")
    assert_measured(build_beside_a_live_site(repo, "esbuild", files, "node build.mjs"))


def test_a_name_in_a_script_that_climbs_out_is_refused(repo):
    files = script(f'await esbuild.build({{ ...base, outdir: "dist", entryNames: "{CLIMB}LIVE/main" }});')
    assert_refused(build_beside_a_live_site(repo, "esbuild", files, "node build.mjs"))
