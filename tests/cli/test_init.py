import os
import shutil
from pathlib import Path

import pytest
import yaml

from tests.support.commits import BAD, GOOD, IN_BATCHES, assert_guarded, install_hook, places, try_commit, without_gate
from tests.support.node import installed
from tests.support.repo import FIXTURES

OWN = "touch .git/own-hook-ran"
SOURCE = "https://example.invalid/team/gate.git"


def tool(name):
    return installed(FIXTURES / "integrations") / "node_modules/.bin" / name


def no_hooks(repo):
    repo.write({".git/own-hook-ran": ""})


def shell_hook(repo):
    install_hook(repo, f"#!/bin/bash\n{OWN}\nexit 0\n")


def python_hook(repo):
    install_hook(repo, "#!/usr/bin/env python3\nopen('.git/own-hook-ran', 'w')\n")


def linked_hook(repo):
    install_hook(repo, f"#!/bin/sh\n{OWN}\n", "scripts/hook")
    (repo.root / ".git/hooks/pre-commit").symlink_to("../../scripts/hook")


def hooks_path(repo):
    install_hook(repo, f"#!/bin/sh\n{OWN}", ".githooks/pre-commit")
    repo.git("config", "core.hooksPath", ".githooks")


def hook_that_mentions_gate(repo):
    install_hook(repo, f"#!/bin/sh\necho 'try gate run'\n{OWN} # TODO gate run\n")


def hook_that_goes_by_its_name(repo):
    install_hook(repo, f"#!/bin/sh\n{OWN}\n", ".git/hooks/pre-commit.d/own")
    install_hook(repo, "#!/usr/bin/env python3\nimport os, sys\nos.execv(sys.argv[0] + '.d/own', ['own'])\n")


def script_of_several_hooks(repo):
    install_hook(repo, f'#!/bin/sh\ncase "$(basename "$0")" in pre-commit) {OWN};; esac\n', "scripts/hook")
    for name in ("pre-commit", "commit-msg"):
        (repo.root / ".git/hooks" / name).symlink_to("../../scripts/hook")


def husky(repo):
    repo.run(tool("husky"))
    repo.write({".husky/pre-commit": f"{OWN}\n"})


def lefthook(repo):
    repo.write({"lefthook.yml": f"# Ours.\npre-commit:\n  jobs:\n    - run: {OWN}\n"})
    repo.run(tool("lefthook"), "install")


def pre_commit(repo):
    hook = f"{{id: own, name: own, language: system, pass_filenames: false, entry: {OWN}}}"
    repo.write({".pre-commit-config.yaml": f"# Ours.\nrepos:\n- repo: local\n  hooks:\n  - {hook}\nfail_fast: false\n"})
    repo.run("pre-commit", "install")


def prek(repo):
    hook = f'{{id = "own", name = "own", language = "system", pass_filenames = false, entry = "{OWN}"}}'
    repo.write({"prek.toml": f'[[repos]]\nrepo = "local"\nhooks = [{hook}]\n'})
    repo.run("prek", "install")


def contents(repo):
    return {path: path.read_bytes() for path in repo.root.rglob("*") if path.is_file() and path.name != "cache.db"}


def init(repo, *options, **keywords):
    done = repo.gate("init", *options, **keywords)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "set_up",
    [
        *(no_hooks, shell_hook, python_hook, linked_hook, hooks_path, husky, lefthook, pre_commit, prek),
        *(hook_that_mentions_gate, hook_that_goes_by_its_name, script_of_several_hooks),
    ],
)
def test_gate_joins_the_hooks_that_are_there(repo, set_up):
    set_up(repo)
    repo.commit({"src/Old.tsx": BAD})
    said = init(repo, "--source", SOURCE, cwd="src")
    assert "1 old finding in 1 file will not block" in said and "Check     a commit reaches gate" in said
    assert ("new worktree runs no hook" in said) == (set_up is husky)
    assert (repo.root / ".git/own-hook-ran").exists() == (set_up is no_hooks)
    once = contents(repo)
    assert "already runs gate" in init(repo)
    assert contents(repo) == once
    assert str(Path.cwd()) not in repo.git("diff")

    # As from an editor, where gate is not on PATH.
    assert_guarded(repo, env=without_gate())
    assert (repo.root / ".git/own-hook-ran").exists()

    # As a teammate who has not installed it.
    shutil.rmtree(repo.root / ".git/gate")
    repo.stage({"src/Other.tsx": GOOD})
    done = repo.run("git", "commit", "-m", "Change", env=without_gate())
    assert done.returncode == 1
    assert f"pipx install git+{SOURCE}" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("hook_option", "staging", "hook"),
    [
        ("piped: false", "\n      stage_fixed: true", "commit-msg"),
        ("parallel: true", "\n      stage_fixed: true", "commit-msg"),
        ("piped: false", " && git add A.tsx", "pre-commit"),
        ("parallel: true", " && git add A.tsx", "commit-msg"),
    ],
)
def test_under_lefthook_gate_sees_what_the_fixers_staged(repo, hook_option, staging, hook):
    fixer = f"    prettier:\n      run: cp .git/fixed A.tsx{staging}\n"
    repo.commit({"lefthook.yml": f"pre-commit:\n  {hook_option}\n  commands:\n{fixer}"})
    repo.run(tool("lefthook"), "install")
    assert "a commit reaches gate." in init(repo)
    assert "gate run" in str(yaml.safe_load((repo.root / "lefthook.yml").read_text())[hook])
    repo.stage({"A.tsx": GOOD, ".git/fixed": BAD})
    assert try_commit(repo) == ["A.tsx:1"]
    repo.stage({"A.tsx": BAD, ".git/fixed": GOOD})
    assert try_commit(repo, "-a") == []


@pytest.mark.parametrize(("only", "seconds_later"), [((), 0), (("pre-commit",), 60)])
def test_gate_runs_where_lefthook_would_not_install_the_new_hook(repo, only, seconds_later):
    repo.commit({"lefthook.yml": "pre-commit:\n  jobs:\n    - {run: 'true', stage_fixed: true}\n"})
    settings = repo.root / "lefthook.yml"
    saved = settings.stat().st_mtime
    repo.run(tool("lefthook"), "install", *only)
    assert "a commit reaches gate." in init(repo)
    os.utime(settings, (saved + seconds_later,) * 2)
    repo.stage({"A.tsx": BAD})
    assert try_commit(repo) == ["A.tsx:1"]


def test_the_check_changes_no_file_no_index_and_no_ref(repo):
    husky(repo)
    repo.commit({".husky/pre-commit": "git stash\nrm A.tsx\ngate run\n", "A.tsx": GOOD})
    repo.stage({"A.tsx": BAD})
    repo.write({"A.tsx": f"{BAD}// Not staged.\n"})
    before = contents(repo)
    assert "a commit reaches gate." in init(repo)
    assert {path: data for path, data in contents(repo).items() if ".git/gate/" not in str(path)} == before


@pytest.mark.parametrize(
    ("set_up", "env", "cause"),
    [
        (lambda repo: repo.write({".git/hooks/pre-commit": "#!/bin/sh\ngate run\n"}), {}, "chmod +x"),
        (lambda repo: install_hook(repo, "#!/bin/sh\r\ntrue\r\n"), {}, "gate did not start"),
        (husky, {"HUSKY": "0"}, "HUSKY=0"),
        (lambda repo: (husky(repo), install_hook(repo, f"#!/bin/sh\n{OWN}\n", ".husky/_/pre-commit")), {}, "replaced"),
        (lefthook, {"LEFTHOOK": "0"}, "turned off"),
        (pre_commit, {"SKIP": "own,gate"}, "SKIP"),
    ],
)
def test_a_commit_that_would_not_reach_gate_is_an_error(repo, set_up, env, cause):
    set_up(repo)
    done = repo.gate("init", env=env)
    assert done.returncode == 2 and cause in done.stdout.partition("a commit does not reach gate: ")[2]
    assert not (repo.root / ".git/own-hook-ran").exists()


def test_a_call_under_a_condition_is_not_called_proved(repo):
    install_hook(repo, '#!/bin/sh\nif [ -n "$STRICT" ]; then gate run; fi\n')
    assert "it is not proved" in init(repo)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("lefthook.yml", "pre-push:\n  jobs:\n    - run: gate run --base main\n"),
        (".pre-commit-config.yaml", "repos:\n- repo: local\n  hooks:\n  - {id: a, name: gate run, entry: 'true'}\n"),
        (".pre-commit-config.yaml", "repos:\n- repo: local\n  hooks:\n  - {entry: gate run, stages: [pre-push]}\n"),
    ],
)
def test_settings_that_name_gate_elsewhere_still_get_it(repo, path, text):
    repo.write({path: text})
    assert f"added gate to {path}" in init(repo)


def test_all_files_works_with_the_local_pre_commit_hook(repo):
    pre_commit(repo)
    repo.commit({"Old.tsx": BAD} | IN_BATCHES)
    init(repo)
    done = repo.run("pre-commit", "run", "gate", "--all-files")
    assert (places(done), done.stdout.count(" found, ")) == (["Old.tsx:1"], 1)


@pytest.mark.parametrize("path", [".husky/pre-commit", "lefthook.yml", ".pre-commit-config.yaml"])
def test_a_manager_that_is_not_active_yet_is_pointed_out(repo, path):
    repo.write({path: "# Ours.\n"})
    assert "in this clone yet" in init(repo)
    assert (repo.root / path).read_text().startswith("# Ours.\n")


def test_a_dry_run_writes_nothing(repo):
    repo.commit({"A.tsx": BAD})
    before = contents(repo)
    said = init(repo, "--dry-run", "--ci", "github", "--ci", "gitlab")
    assert all(f"would write {name}" in said for name in (".git/hooks/pre-commit", ".github/", ".gitlab-ci.yml"))
    assert contents(repo) == before
    assert not (repo.root / ".git/gate").exists()


def test_the_tokens_and_the_bundler_are_named(repo):
    package = '{"scripts": {"build": "vite build"}, "devDependencies": {"vite": "8.0.0", "tailwindcss": "4.1.0"}}'
    theme = '@import "tailwindcss";\n@theme { --color-brand: #1e3a8a; }\n'
    repo.commit({"package.json": package, "index.html": "", "vite.config.js": "", "src/index.css": theme})
    repo.git("tag", "v1.2.0")
    said = init(repo, "--dry-run")
    assert all(part in said for part in ("Tailwind 4", "src/index.css", "Vite", "v1.2.0"))


def test_a_key_is_reported_and_never_shown(repo):
    assert "no key is set" in init(repo)
    said = init(repo, env={"ANTHROPIC_API_KEY": "dummy-key"})
    assert "a key is set" in said
    assert "dummy-key" not in said


def test_a_disabled_hook_stays_disabled(repo):
    repo.write({".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n"})
    init(repo)
    assert_guarded(repo)
    assert (repo.root / ".git/hooks/pre-commit.before-gate").read_text() == "#!/bin/sh\nexit 1\n"


def test_hooks_outside_the_repository_are_left_to_the_user(repo, tmp_path):
    repo.git("config", "core.hooksPath", tmp_path / "shared")
    done = repo.gate("init")
    assert done.returncode == 2
    assert "gate run" in done.stdout
    assert not (tmp_path / "shared").exists()


def test_ci_jobs_are_added_once_beside_the_others(repo):
    pipeline = "stages: [build, ship]\nbuild:\n  stage: build\n  script: [make] # Ours.\n"
    repo.commit({".gitlab-ci.yml": pipeline, ".github/workflows/gate.yml": "name: another gate\n"})
    options = ("--ci", "github", "--ci", "gitlab", "--source", f"{SOURCE}@v1")
    init(repo, *options)
    once = contents(repo)
    init(repo, *options)
    assert contents(repo) == once
    assert repo.git("status", "--porcelain") == "M .gitlab-ci.yml\n?? .github/workflows/react-gate.yml"
    text = (repo.root / ".gitlab-ci.yml").read_text()
    assert text.startswith(pipeline)
    job = yaml.safe_load(text)["gate"]
    assert (job["stage"], job["variables"]) == ("build", {"GIT_DEPTH": 0, "GATE_SOURCE": f"git+{SOURCE}@v1"})


def test_the_gitlab_job_blocks_the_new_and_reports_everything(repo):
    repo.commit({"Old.tsx": BAD})
    init(repo, "--ci", "gitlab")
    repo.commit({"New.tsx": BAD})
    job = yaml.safe_load((repo.root / ".gitlab-ci.yml").read_text())["gate"]
    variables = {"GITLAB_CI": "true", "CI_MERGE_REQUEST_DIFF_BASE_SHA": repo.git("rev-parse", "HEAD~")}
    done = repo.run("sh", "-ec", "\n".join(job["script"]), env=variables)
    assert (done.returncode, places(done)) == (1, ["New.tsx:1"])
    assert (repo.root / job["artifacts"]["reports"]["codequality"]).read_text().count("img-alt") == 2
