import json
import subprocess

import pytest

from gate.audits.bundle.audit import check_size, prepare_baseline
from gate.core.cache import Cache
from gate.core.config import Config, parse_config
from gate.core.errors import GateError
from gate.vcs.git import Repository
from tests.support.apps import KB, LODASH_CHART, builds, bundle_run, released_app, script, shell_app
from tests.support.repo import GATE


def stats(**sizes):
    return json.dumps({"assets": [{"name": name.replace("_", "."), "size": size} for name, size in sizes.items()]})


def test_the_tables_name_the_chunk_the_package_and_the_line(repo):
    released_app(repo, "esbuild")
    repo.write({"src/Chart.jsx": LODASH_CHART})
    done = repo.gate("bundle", cwd="src")
    rows = {line.split()[0]: line.split()[-1] for line in reversed(done.stdout.splitlines()) if line}
    assert done.returncode == 1
    assert (rows["lodash"], rows["src/Chart.jsx"], rows["-->"]) == ("new", "grown", "src/Chart.jsx:1:1")
    assert repo.gate("bundle", "--threshold-kb", "100").returncode == 0


def test_stats_files_are_compared_across_hashes_with_no_repository(tmp_path):
    (tmp_path / "a.json").write_text(stats(main_1a2b3c4d_js=100 * KB, main_1a2b3c4d_js_map=KB))
    (tmp_path / "b.json").write_text(
        "\ufeff" + stats(main_9f8e7d6c_js=160 * KB, main_9f8e7d6c_js_map=900 * KB, a_png=KB)
    )
    command = [GATE, "bundle", "--baseline", "a.json", "--current", "b.json", "--format", "json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    result = json.loads(done.stdout)
    assert (done.returncode, result["total_delta"], result["initial_delta"]) == (1, 60 * KB, None)
    assert [(chunk["name"], chunk["remark"]) for chunk in result["apps"][0]["chunks"]] == [("main.js", "grown")]


@pytest.mark.parametrize("text", ["", "[]", '{"assets": []}', '{"assets": [{"name": "a.js", "size": "big"}]}', None])
def test_a_file_that_is_not_stats(repo, text):
    repo.write({"a.json": stats(main_js=1)} | ({} if text is None else {"b.json": text}))
    done = repo.gate("bundle", "--baseline", "a.json", "--current", "b.json")
    assert done.returncode == 2 and done.stderr.startswith("gate: b.json ")


def test_the_tool_reads_stats_only_inside_the_repository(repo, tmp_path):
    repo.write({"a.json": stats(main_js=KB), "b.json": stats(main_js=30 * KB), "../c.json": stats(main_js=KB)})
    arguments = Repository(repo.root), Config(), Cache(None)
    assert check_size(*arguments, "a.json", "b.json", 20)[0].status == "fail"
    assert check_size(*arguments, "a.json", "b.json", None)[0].status == "pass"
    with pytest.raises(GateError, match="not a file in the repository"):
        check_size(*arguments, "a.json", "../c.json", None)


def test_preparing_says_what_it_found_and_a_dry_run_builds_nothing(repo):
    shell_app(repo)
    arguments = Repository(repo.root), parse_config((repo.root / "gate.toml").read_text()), Cache(None)
    assert prepare_baseline(*arguments, measure=False)[-1] == "Last release: v1.0.0" and builds(repo) == 0
    assert prepare_baseline(*arguments)[-1] == "v1.0.0 is 10.0 KB of JS and CSS, with an initial load of 10.0 KB"
    arguments[0].close()


def test_a_finding_has_the_level_that_the_settings_give_its_path(repo):
    override = "[[overrides]]\npaths = ['src/**']\nrules = { bundle-size = 'warning' }"
    shell_app(repo, f"[rules]\nbundle-size = 'off'\n{override}")
    repo.stage({"src/lazy.js": script(80)})
    assert [finding["severity"] for finding in bundle_run(repo)["findings"]] == ["warning"]
    assert "warning[bundle-size]" in repo.gate("bundle").stdout
