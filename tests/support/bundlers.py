"""What the tests of every bundler check."""

import json
import re

from tests.support.apps import KB, LODASH_BYTES, add_app, places, release

# From any folder, this leads to the root of the file system.
CLIMB = "../" * 30 + ".."
SLOW = {"gate.toml": "[bundle]\nhook_seconds = 900"}
PLAIN_LODASH_CHART = '// Totals.\nimport _ from "lodash";\n\nexport const chart = (sales) => _.sum(sales);\n'


def assert_lodash_is_blamed(report, place):
    assert (report["verdict"], report["bundle"]["status"]) == ("block", "fail"), report["bundle"]["summary"]
    assert report["bundle"]["release"] == "v1.0.0"
    assert report["bundle"]["total_delta"] in LODASH_BYTES
    assert places(report) == [place]
    assert f"all of it lodash, imported at {place}" in report["findings"][0]["message"]


def by_name(report, kind):
    return {row["name"]: row for row in report["bundle"]["apps"][0][kind]}


def assert_only_one_route_grew(report, route, others):
    growth = {name: row["after"] - row["before"] for name, row in by_name(report, "initial").items()}
    assert growth.keys() == {route, *others}
    assert growth[route] in LODASH_BYTES and all(abs(growth[other]) < KB for other in others)
    assert f"The initial load of {route}" in report["findings"][0]["message"]


def build_beside_a_live_site(repo, name, files, script=None):
    """The result of one build, which must change no file.

    `LIVE` in a file or the script stands for a folder of the user's. The bundler's settings are also made to start a
    process that overwrites a file in `node_modules`.
    """
    live = repo.root.parent / "live"
    (live / "assets").mkdir(parents=True)
    for file in ("index.html", "main.js", "assets/old.js"):
        (live / file).write_text("live")
    add_app(repo, name)
    manifest = json.loads((repo.root / "package.json").read_text())
    if script:
        files = files | {"package.json": json.dumps(manifest | {"scripts": {"build": script}})}
    patched = f"node_modules/{next(iter(manifest['dependencies']))}/own.txt"
    patch = f'process.getBuiltinModule("child_process").execSync("test -f {patched} && cp package.json {patched}");\n'
    files = {path: patch + text if re.search(r"\.config\.|^build\.", path) else text for path, text in files.items()}
    release(repo, {path: text.replace("LIVE", str(live)) for path, text in files.items()} | {patched: "own"})
    before = _stamps(repo.root.parent)
    done = repo.gate("run", "--all", "--only", "bundle", "--no-agent", "--format", "json")
    assert "installing" not in done.stderr, "what `npm ci` installed was not taken for the tree's own"
    result = json.loads(done.stdout)["bundle"]
    assert _stamps(repo.root.parent) == before
    return result


def assert_measured(result):
    assert result["status"] == "pass", result["summary"]
    assert result["apps"][0]["initial"]


def assert_refused(result):
    assert result["status"] == "not-measured", result["summary"]
    assert "was kept from changing" in result["summary"] and "/live" in result["summary"], result["summary"]


def _stamps(folder):
    """Far quicker than reading every package, and a write of the same bytes shows too."""
    files = (path for path in folder.rglob("*") if ".git" not in path.parts)
    return {path: (status.st_size, status.st_mtime_ns) for path in files for status in [path.lstat()]}
