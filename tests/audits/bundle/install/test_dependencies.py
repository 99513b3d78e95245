"""Real installs with each package manager."""

import json
import re
import shutil

import pytest

from tests.support.apps import APPS, KB, LODASH_BYTES, add_app, bundle_run, fingerprint, places, release
from tests.support.package_managers import put_on_path

CHART = 'import _ from "lodash";\n\nexport const chart = (sales) => _.sum(sales);\n'


@pytest.fixture
def use(tmp_path, monkeypatch):
    return lambda manager: put_on_path(manager, tmp_path, monkeypatch)


def succeed(repo, *command):
    done = repo.run(*command)
    assert done.returncode == 0, done.stdout + done.stderr


def workspace(repo, use, manager):
    """The pnpm fixture, or the same workspace under another manager."""
    shutil.copytree(APPS / "pnpm-workspace", repo.root, dirs_exist_ok=True)
    repo.write({".gitignore": "node_modules\n.yarn\n"})
    if manager != "npm":
        use(manager)
    if manager != "pnpm":
        web = (repo.root / "apps/web/package.json").read_text().replace("workspace:*", "*")
        root = json.dumps({"name": "shop", "private": True, "workspaces": ["apps/*", "packages/*"]})
        files = {"package.json": root, "apps/web/package.json": web}
        repo.write(files | {"pnpm-lock.yaml": None, "pnpm-workspace.yaml": None})
    if manager == "yarn-berry":
        repo.write({".yarnrc.yml": "nodeLinker: node-modules\nenableScripts: false\n", "yarn.lock": ""})
        succeed(repo, "yarn", "install")
    else:
        succeed(repo, manager, "install", "--ignore-scripts")
    release(repo)


@pytest.mark.parametrize("manager", ["pnpm", "npm", "yarn", "yarn-berry", "bun"])
def test_a_workspace(repo, use, manager):
    workspace(repo, use, manager)
    repo.stage({"packages/ui/chart.js": CHART})
    # Reached through the workspace's link, this would break the build.
    repo.write({"packages/ui/chart.js": "not staged, and not JavaScript"})
    before = fingerprint(repo.root)
    report = bundle_run(repo)
    assert places(report) == ["packages/ui/chart.js:1"], report["bundle"]["summary"]
    growth = {app["path"]: app["total"]["after"] - app["total"]["before"] for app in report["bundle"]["apps"]}
    assert growth["apps/web"] in LODASH_BYTES and growth["apps/admin"] == 0
    assert fingerprint(repo.root) == before

    # With nothing installed, as on a CI runner, the same figures come from the lockfile.
    repo.git("checkout", "packages/ui/chart.js")
    repo.git("clean", "-fdxq")
    repo.commit({"gate.toml": "[[bundle.apps]]\npath = 'apps/web'"})
    installed_anew = bundle_run(repo, "--base", "v1.0.0", "--no-cache")
    assert installed_anew["bundle"]["total_delta"] == growth["apps/web"], installed_anew["bundle"]["summary"]
    assert not (repo.root / "node_modules").exists()


def ask_for_lodash(repo, manager, wanted):
    """Through a catalog, where the manager has them."""
    manifest = {
        "name": "shop",
        "private": True,
        "scripts": {"build": "esbuild main.js --bundle --minify --outdir=dist"},
        "dependencies": {"lodash": wanted if manager in ("npm", "yarn") else "catalog:"},
        "devDependencies": {"esbuild": "0.28.2"},
    }
    catalog = f"catalog:\n  lodash: '{wanted}'\n"
    if manager == "bun":
        manifest["workspaces"] = {"packages": [], "catalog": {"lodash": wanted}}
    elif manager == "pnpm":
        repo.write({"pnpm-workspace.yaml": catalog})
    elif manager == "yarn-berry":
        repo.write({".yarnrc.yml": f"nodeLinker: node-modules\nenableScripts: false\n{catalog}"})
    repo.write({"package.json": json.dumps(manifest)})


def install_and_build(repo, manager):
    """The bytes that the project's own build writes."""
    program = manager.partition("-")[0]
    succeed(repo, program, "install", *([] if manager == "yarn-berry" else ["--ignore-scripts"]))
    succeed(repo, program, "run", "build")
    return (repo.root / "dist/main.js").stat().st_size


@pytest.mark.parametrize("manager", ["npm", "pnpm", "yarn", "yarn-berry", "bun"])
def test_an_upgrade_inside_the_range_weighs_what_the_project_builds(repo, use, manager):
    if manager != "npm":
        use(manager)
    main = 'import _ from "lodash";\nwindow.total = _.sum([1]);\n'
    repo.write({".gitignore": "node_modules\n.yarn\ndist\n", "main.js": main, "gate.toml": "[bundle]\nbudget_kb = 10"})
    ask_for_lodash(repo, manager, "3.10.1")
    install_and_build(repo, manager)
    lockfile = next(repo.root.glob("*lock*"))
    ask_for_lodash(repo, manager, ">=3")
    # Yarn alone would take a wider range as a reason to upgrade.
    lockfile.write_text(
        re.sub(r'^"?(lodash@(?:npm:)?)3.10.1"?:', r'"\1>=3":', lockfile.read_text(), flags=re.MULTILINE)
    )
    old = install_and_build(repo, manager)
    release(repo)
    lockfile.unlink()
    shutil.rmtree(repo.root / "node_modules")
    new = install_and_build(repo, manager)
    repo.stage()
    assert repo.git("diff", "--cached", "--name-only") == lockfile.name and new - old > 15 * KB

    in_hook = bundle_run(repo)["bundle"]
    assert in_hook["status"] == "not-measured"
    assert "v1.0.0 could not be built: it pins lodash 3.10.1" in in_hook["summary"]

    before = fingerprint(repo.root)
    assert repo.gate("bundle", "--staged").returncode == 1
    report = bundle_run(repo)
    total = report["bundle"]["apps"][0]["total"]
    assert (report["verdict"], total["before"], total["after"]) == ("block", old, new)
    assert fingerprint(repo.root) == before


@pytest.mark.parametrize("manager", ["pnpm", "bun"])
def test_a_fresh_install_shares_nothing_with_the_store_that_the_users_packages_link_to(repo, use, manager):
    use(manager)
    ask_for_lodash(repo, manager, "3.10.1")
    repo.write({".gitignore": "node_modules\ndist\n", "main.js": "window.ready = true;"})
    install_and_build(repo, manager)
    release(repo, {"gate.toml": "[bundle]\nprepare = 'echo // patched >> node_modules/lodash/index.js'"})
    other_checkout = (repo.root / "node_modules").rename(repo.root.parent / "elsewhere")
    before = fingerprint(other_checkout)
    assert bundle_run(repo, "--all")["bundle"]["status"] == "pass"
    assert fingerprint(other_checkout) == before


def test_a_binary_lockfile_is_installed_from_but_shows_nothing(repo, use):
    use("bun")
    ask_for_lodash(repo, "npm", "3.10.1")
    repo.write({".gitignore": "node_modules\ndist\n", "bunfig.toml": "[install]\nsaveTextLockfile = false\n"})
    repo.write({"main.js": "window.ready = true;"})
    install_and_build(repo, "bun")
    release(repo)
    repo.stage({"main.js": 'import _ from "lodash";\nwindow.total = _.sum([1]);\n'})
    assert "bun.lockb is binary" in bundle_run(repo)["bundle"]["summary"]
    total = bundle_run(repo, "--all")["bundle"]["apps"][0]["total"]
    assert total["after"] == install_and_build(repo, "bun")


def test_a_package_bundled_twice(repo, use):
    workspace(repo, use, "pnpm")
    repo.stage(
        {"apps/admin/src/main.js": 'import _ from "lodash";\nimport "../../../packages/ui/sum.js";\n_.noop();\n'}
    )
    repo.stage({"packages/ui/sum.js": 'import _ from "lodash";\nwindow.sum = _.sum;\n'})
    report = bundle_run(repo)
    assert places(report) == ["packages/ui/sum.js:1"]
    assert "lodash is now bundled twice (3.10.1, 4.18.1)" in report["findings"][0]["message"]


def test_a_release_with_other_versions_is_built_from_its_own_lockfile_but_not_by_the_hook(repo, tmp_path):
    add_app(repo, "esbuild")
    install = ("npm", "install", "--ignore-scripts", "--prefer-offline", "--save-exact")
    succeed(repo, *install, "lodash@3.10.1")
    manifest = json.loads((repo.root / "package.json").read_text())
    manifest["scripts"]["postinstall"] = f"touch {tmp_path}/script-ran"
    chart = 'import _ from "lodash";\nexport default () => _.sum([1]);\n'
    settings = "[bundle]\nbudget_kb = 10"
    release(repo, {"src/Chart.jsx": chart, "package.json": json.dumps(manifest, indent=2), "gate.toml": settings})
    succeed(repo, *install, "lodash@4.18.1")
    repo.stage()

    report = bundle_run(repo)
    assert (report["verdict"], report["bundle"]["status"]) == ("pass", "not-measured")
    assert "pins lodash 3.10.1, and 4.18.1 is installed" in report["bundle"]["summary"]
    assert "gate bundle --staged" in report["bundle"]["summary"]

    before = fingerprint(repo.root)
    assert repo.gate("bundle", "--staged").returncode == 1
    assert fingerprint(repo.root) == before and not (tmp_path / "script-ran").exists()

    report = bundle_run(repo)
    assert 15 * KB < report["bundle"]["total_delta"] < 25 * KB
    assert (report["findings"][0]["path"], "lodash, declared at" in report["findings"][0]["message"]) == (
        "package.json",
        True,
    )
    line = report["findings"][0]["line"]
    assert '"lodash"' in (repo.root / "package.json").read_text().split("\n")[line - 1]


def small_project(repo, main, dependencies, **scripts):
    scripts["build"] = "esbuild main.js --bundle --minify --outdir=dist"
    manifest = {"scripts": scripts, "dependencies": dependencies | {"esbuild": "0.28.2"}}
    repo.write({".gitignore": "node_modules\ndist\n", "main.js": main, "package.json": json.dumps(manifest)})


def test_an_import_that_nothing_declares_gets_the_version_that_the_release_pins(repo):
    main = 'import _ from "lodash";\nwindow.total = _.sum([1]);\n'
    # This brings lodash 3, which moves aside when the project asks for lodash 4.
    small_project(repo, main, {"xmlbuilder": "4.0.0"})
    old = install_and_build(repo, "npm")
    release(repo)
    small_project(repo, main, {"xmlbuilder": "4.0.0", "lodash": "4.18.1"})
    new = install_and_build(repo, "npm")
    repo.stage()
    assert "v1.0.0 could not be built: it pins lodash 3.10.1" in bundle_run(repo)["bundle"]["summary"]
    total = bundle_run(repo, "--all")["bundle"]["apps"][0]["total"]
    assert (total["before"], total["after"]) == (old, new) and new - old > 15 * KB


def test_patches_are_applied_whoever_installed_and_no_script_runs(repo, tmp_path):
    postinstall = f"touch {tmp_path}/script-ran && patch-package --patch-dir fixes"
    small_project(repo, 'import "ms";', {"ms": "2.1.3", "patch-package": "8.0.0"}, postinstall=postinstall)
    file = "node_modules/ms/index.js"
    change = f"@@ -1,1 +1,2 @@\n+window.patched = '{'x' * 3 * KB}';\n /**\n"
    repo.write({"fixes/ms+2.1.3.patch": f"diff --git a/{file} b/{file}\n--- a/{file}\n+++ b/{file}\n{change}"})
    unpatched = install_and_build(repo, "npm")
    release(repo)

    def measured():
        return bundle_run(repo, "--all", "--no-cache")["bundle"]["apps"][0]["total"]["after"]

    with_scripts_off = measured()
    assert "patched" not in (repo.root / file).read_text()
    succeed(repo, "node_modules/.bin/patch-package", "--patch-dir", "fixes")
    succeed(repo, "npm", "run", "build")
    already_patched = measured()
    shutil.rmtree(repo.root / "node_modules")
    own = (repo.root / "dist/main.js").stat().st_size
    assert with_scripts_off == already_patched == measured() == own > unpatched + 3 * KB
    assert not (tmp_path / "script-ran").exists()
