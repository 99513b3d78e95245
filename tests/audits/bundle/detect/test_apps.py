import json

import pytest

from gate.audits.bundle.detect.apps import find_apps
from gate.core.config import parse_config
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot


def apps(repo, files, settings=""):
    snapshot = Snapshot(Repository(repo.root), "overlay").with_overlay({p: text.encode() for p, text in files.items()})
    return find_apps(snapshot, parse_config(settings))


def detected(repo, files, settings=""):
    return [(app.path, app.bundler, *app.arguments) for app in apps(repo, files, settings)]


def scripts(**commands):
    return json.dumps({"scripts": commands})


@pytest.mark.parametrize(
    ("build", "found"),
    [
        ("tsc -b&&vite build --base=/shop/", ("Vite", "--base=/shop/")),
        ("cross-env A=1 B='x y' vite build --sourcemap true -c app.config.ts", ("Vite", "-c", "app.config.ts")),
        ("vite build --ssr src/server.ts && vite build --watch", ("Vite",)),
        ("tsx migrate.ts && next build --webpack", ("Next.js", "--webpack")),
        (
            "NODE_ENV=production npx webpack --config conf/prod.js --json > stats.json",
            ("webpack", "--config", "conf/prod.js"),
        ),
        ("react-scripts build", ("Create React App",)),
        ("esbuild --bundle --sourcemap a.js --outdir=d", ("esbuild", "--bundle", "a.js", "--outdir=d")),
        ("esbuild server.js --bundle --platform=node", None),
        ("react-router build --sourcemapClient hidden", ("React Router",)),
        ("remix vite:build --mode live", ("Remix", "--mode", "live")),
        ("tsc && rsbuild build --env-mode live", ("Rsbuild", "--env-mode", "live")),
        ("craco build", ("craco",)),
        ("remix build", None),
        ("tsup", None),
        ("echo 'unclosed", None),
        ("npm run build", None),
    ],
)
def test_the_bundler_in_a_build_script(repo, build, found):
    assert detected(repo, {"package.json": scripts(build=build)}) == ([(".", *found)] if found else [])


def test_a_script_that_runs_another(repo):
    manifest = scripts(build="yarn clean && yarn client", client="vite build --mode live", clean="rimraf dist")
    assert detected(repo, {"package.json": "\ufeff" + manifest}) == [(".", "Vite", "--mode", "live")]


def test_the_variables_that_the_script_sets_for_the_bundler(repo):
    manifest = scripts(build="A=1 tsc && B=2 npm run client", client="cross-env C=3 D=$SHA E=5 webpack")
    [app] = apps(repo, {"package.json": manifest}, "[bundle]\nenv = { E = 'set' }")
    assert app.settings.env == {"B": "2", "C": "3", "E": "set"}


def test_libraries_servers_examples_and_test_configs_are_not_apps(repo):
    files = {
        "apps/web/package.json": scripts(build="next build"),
        "apps/admin/package.json": "{}",
        "apps/admin/vite.config.mts": "",
        "apps/admin/index.html": "",
        "apps/old/package.json": scripts(build="next build"),
        "examples/demo/package.json": scripts(build="vite build"),
        "packages/ui/package.json": scripts(build="vite build"),
        "packages/ui/vite.config.ts": "export default { build: { lib: {} } }",
        "packages/utils/package.json": "{}",
        "packages/utils/vite.config.ts": "export default { test: {} }",
        "packages/math/package.json": json.dumps({"exports": {}, "scripts": {"build": "esbuild a.js --bundle"}}),
        "api/package.json": scripts(build="webpack"),
        "api/webpack.config.js": "module.exports = { target: 'node' }",
        "broken/package.json": "[",
    }
    assert detected(repo, files, "exclude = ['apps/old']") == [("apps/admin", "Vite"), ("apps/web", "Next.js")]
    assert detected(repo, files, "[[bundle.apps]]\npath = './examples/demo/'") == [("examples/demo", "Vite")]


def test_tanstack_start_is_called_by_its_name(repo):
    manifest = {"scripts": {"build": "A=1 vite build"}, "dependencies": {"@tanstack/react-start": "1"}}
    [app] = apps(repo, {"package.json": json.dumps(manifest)})
    assert (app.bundler, app.settings.env) == ("TanStack Start", {"A": "1"})
