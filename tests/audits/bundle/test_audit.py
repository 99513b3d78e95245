"""The policy: budgets, when the hook builds, and what it does when it cannot."""

import os

import pytest

from tests.support.apps import KB, builds, bundle_run, fingerprint, release, script, shell_app


def status(repo, *arguments, **options):
    report = bundle_run(repo, *arguments, **options)
    return report["verdict"], report["bundle"] and report["bundle"]["status"]


def test_the_budget_is_51200_bytes(repo):
    shell_app(repo)
    repo.stage({"src/lazy.js": script(50)})
    assert status(repo) == ("pass", "pass")
    repo.stage({"src/lazy.js": script(50) + ";"})
    report = bundle_run(repo)
    assert (report["verdict"], report["bundle"]["total_delta"], report["bundle"]["initial_delta"]) == (
        "block",
        51201,
        0,
    )


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("budget_kb = 5", "The bundle is +8.0 KB since v1.0.0, 3.0 KB over its 5 KB budget"),
        ("initial_budget_kb = 6", "The initial load is +8.0 KB since v1.0.0, 2.0 KB over its 6 KB budget"),
        ("budget_percent = 10", "7.0 KB over its 10% budget"),
        ("max_total_kb = 15", "The bundle is 18.0 KB, 3.0 KB over its 15 KB cap"),
        ("max_initial_kb = 17", "The initial load is 18.0 KB, 1.0 KB over its 17 KB cap"),
    ],
)
def test_each_limit(repo, settings, words):
    shell_app(repo, settings)
    repo.stage({"src/main.js": script(18)})
    assert words in bundle_run(repo)["findings"][0]["message"]


def test_new_and_grown_chunks_are_named_on_a_pass(repo):
    shell_app(repo)
    repo.stage({"src/lazy-1a2b3c4d.js": script(20), "src/main.js": script(12)})
    assert bundle_run(repo)["bundle"]["summary"].endswith("Chunks: lazy.js (new, +20.0 KB), main.js (grown, +2.0 KB)")


def test_a_file_too_large_to_audit_is_still_blamed(repo):
    shell_app(repo)
    repo.stage({"src/data.js": script(3000)})
    assert [finding["path"] for finding in bundle_run(repo)["findings"]] == ["src/data.js"]


def test_a_cap_needs_no_release(repo):
    shell_app(repo, "max_total_kb = 15", tag=None)
    repo.stage({"src/main.js": script(18)})
    assert status(repo) == status(repo, "--all") == ("block", "fail")


def test_a_commit_that_cannot_matter_builds_nothing(repo):
    shell_app(repo)
    repo.stage({"README.md": script(90), "src/main.js": script(11), "src/main.test.js": script(90)})
    assert status(repo) == ("pass", None)
    assert builds(repo) == 0


def test_a_clean_commit_loads_nothing_that_builds(repo):
    shell_app(repo)
    repo.stage({"src/main.js": script(11)})
    loaded = repo.gate("run", "--only", "bundle", env={"PYTHONVERBOSE": "1"}).stderr
    assert "gate.audits.bundle.detect.relevance" in loaded
    assert "gate.audits.bundle.judge.outcome" not in loaded and "gate.syntax.tree.imports" not in loaded


def test_each_tree_is_built_once_whether_on_disk_staged_or_committed(repo):
    shell_app(repo)
    repo.write({"src/lazy.js": script(20)})
    assert status(repo, "--all") == ("pass", "pass")
    repo.stage()
    assert bundle_run(repo)["bundle"]["total_delta"] == 20 * KB
    repo.commit()
    assert status(repo, "--base", "v1.0.0") == ("pass", "pass")
    assert builds(repo) == 2
    status(repo, "--all", env={"VITE_FLAG": "on"})
    assert builds(repo) == 4


def test_only_staged_work_is_measured(repo):
    shell_app(repo)
    repo.stage({"src/lazy.js": script(20)})
    repo.write({"src/lazy.js": script(200), "src/untracked.js": script(200), "out/old.js": script(200)})
    before = fingerprint(repo.root), (repo.root / ".git/index").read_bytes()
    assert bundle_run(repo)["bundle"]["total_delta"] == 20 * KB
    assert (fingerprint(repo.root), (repo.root / ".git/index").read_bytes()) == before


def test_a_committed_output_folder_is_not_counted(repo):
    shell_app(repo)
    repo.stage({"out/old.js": script(200)})
    assert bundle_run(repo)["bundle"]["total_delta"] == 0


def test_commit_with_all_is_judged_by_its_own_index_and_the_build_sees_none_of_it(repo, tmp_path):
    shell_app(repo, before=f"env > {tmp_path}/environment")
    repo.write(
        {".git/hooks/pre-commit": "#!/bin/sh\nexec gate run --only bundle --no-agent", "src/main.js": script(90)}
    )
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)
    withheld = {"ANTHROPIC_API_KEY": "dummy", "CLAUDE_X": "1", "OTHER": "sk-ant-dummy", "SENTRY_AUTH_TOKEN": "dummy"}
    done = repo.run("git", "commit", "-am", "Grow", env=withheld | {"NODE_ENV": "test", "KEPT": "yes"})
    assert done.returncode == 1 and "+80.0 KB since v1.0.0" in done.stderr
    seen = dict(line.partition("=")[::2] for line in (tmp_path / "environment").read_text().splitlines())
    assert (seen["NODE_ENV"], seen["KEPT"]) == ("production", "yes")
    assert not [name for name in seen if name in withheld or (name.startswith("GIT_") and name != "GIT_SSL_CAINFO")]
    assert not seen["PWD"].startswith(str(repo.root)) and not os.path.exists(seen["PWD"])


def test_once_over_budget_only_more_growth_is_blocked(repo):
    shell_app(repo)
    repo.commit({"src/lazy.js": script(80)})
    repo.git("branch", "base")
    repo.stage({"src/main.js": script(11), "tsconfig.json": "{}"})
    assert status(repo) == ("pass", "pass")
    repo.commit()
    assert status(repo, "--base", "base") == ("pass", "pass")
    assert status(repo, "--all") == ("block", "fail")
    repo.stage({"src/main.js": script(12) + ";", "tsconfig.json": "{ }"})
    assert status(repo) == ("block", "fail")
    repo.commit()
    assert status(repo, "--base", "base") == ("block", "fail")


def test_a_merge_is_not_blamed_for_what_either_parent_had(repo):
    shell_app(repo)
    repo.git("switch", "-qc", "other")
    repo.commit({"src/lazy.js": script(80)})
    repo.git("switch", "-q", "main")
    repo.commit({"README.md": "Shop"})
    repo.git("merge", "--no-commit", "other")
    assert status(repo) == ("pass", "pass")


def test_a_head_that_cannot_be_built_is_stood_in_for_only_by_a_commit_much_like_it(repo):
    shell_app(repo, before="test ! -e broken")
    repo.commit({"broken": ""})
    repo.stage({"broken": None, "src/lazy.js": script(80)})
    assert status(repo) == ("block", "fail")
    repo.commit({"broken": ""})
    repo.stage({"broken": None, "tsconfig.json": "{}"})
    assert status(repo) == ("pass", "not-measured")


def test_a_failed_build_shows_the_end_of_its_log_and_is_not_repeated_by_the_hook(repo):
    shell_app(repo, before="seq 100 && echo $DB_PASSWORD postgres://me:pass@db && false")
    repo.stage({"src/lazy.js": script(80)})
    for _ in range(2):
        report = bundle_run(repo, env={"DB_PASSWORD": "dummy-password"})
        assert (report["verdict"], report["bundle"]["status"]) == ("pass", "not-measured")
        assert report["bundle"]["summary"].endswith("| 99\n| 100\n| [secret] postgres://[secret]@db")
    assert builds(repo) == 1
    assert repo.gate("bundle").returncode == 2 and builds(repo) == 2


def test_an_empty_build_is_not_a_pass(repo):
    shell_app(repo)
    repo.commit({"src/main.js": None})
    assert "wrote no JavaScript or CSS" in bundle_run(repo, "--all")["bundle"]["summary"]


def test_not_measured_fails_in_ci_but_not_in_a_commit(repo):
    shell_app(repo, before="false")
    repo.stage({"src/lazy.js": script(80)})
    assert status(repo, "--all") == ("pass", "not-measured")
    report = bundle_run(repo, "--all", env={"CI": "true"})
    assert report["verdict"] == "block" and 'bundle-size = "off"' in report["bundle"]["summary"]
    assert status(repo, env={"CI": "true", "GIT_INDEX_FILE": ".git/index"}) == ("pass", "not-measured")
    repo.write({"gate.toml": (repo.root / "gate.toml").read_text() + "[rules]\nbundle-size = 'off'"})
    assert status(repo, "--all", env={"CI": "true"}) == ("pass", None)


def test_not_measured_does_not_fail_where_an_override_lowers_the_rule(repo):
    shell_app(repo, "[[overrides]]\npaths = ['**']\nrules = { bundle-size = 'warning' }", before="false")
    assert status(repo, "--all", env={"CI": "true"}) == ("pass", "not-measured")


def test_a_preparing_step_ignored_files_and_variables(repo):
    settings = "prepare = 'cat .env > src/$NAME.js; echo changed > node_modules/a/index.js'\ncopy = ['.env']"
    repo.write({".gitignore": ".env\nnode_modules", ".env": script(7), "node_modules/a/index.js": "original"})
    shell_app(repo, settings + "\nenv = { NAME = 'generated' }")
    chunks = bundle_run(repo, "--all")["bundle"]["apps"][0]["chunks"]
    assert {chunk["name"]: chunk["after"] for chunk in chunks} == {"main.js": 10 * KB, "generated.js": 7 * KB}
    assert (repo.root / "node_modules/a/index.js").read_text() == "original"


def test_nothing_to_compare_is_one_line_and_fails_nothing(repo):
    release(repo, {"package.json": "{}"})
    done = repo.gate("run", "--all", env={"CI": "true"})
    assert done.returncode == 0 and "found no app to measure" in done.stdout
    repo.git("tag", "-d", "v1.0.0")
    shell_app(repo, tag=None)
    done = repo.gate("run", "--all", env={"CI": "true"})
    assert done.returncode == 0 and "`gate bundle baseline`" in done.stdout
    assert status(repo, "--all") == ("pass", None) and builds(repo) == 0


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("[bundle]\ncommand = 'make'", "`command` and `output` go together"),
        ("[bundle]\nbudget_kb = -1", "bundle.budget_kb"),
        ("[[bundle.apps]]\npath = 'missing'", "no app was found at `missing`"),
        ("[[bundle.apps]]\npath = '../other'", "must be a folder from the repository's root"),
    ],
)
def test_a_mistake_in_the_settings(repo, settings, words):
    repo.commit({"gate.toml": settings})
    done = repo.gate("bundle")
    assert done.returncode == 2 and words in done.stderr
