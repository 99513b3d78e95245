"""Plans a CI job that runs gate."""

import json
import os
from contextlib import suppress

from gate.cli._setup import yaml_edit
from gate.cli._setup.calls import script_with_call, scripts_under
from gate.cli._setup.own_gate import OwnGate, Supply
from gate.cli._setup.source import Source
from gate.cli._setup.steps import Step, read
from gate.vcs.git import GitFailed, Repository

_NO_SOURCE = "Set the CI variable GATE_SOURCE to git+URL, with the URL of the gate repository."
_INSTALL = 'install --quiet "${GATE_SOURCE:?Set this variable to git+URL, with the URL of the gate repository}"'

_WORKFLOW = """\
name: gate

on:
  pull_request:
  merge_group:
  push:
    branches: [{branch}]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          # gate needs the base commit and the release tags.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
      - run: corepack enable
      - run: {install}
      - run: {gate} run
        env:
          # Optional. With no key, as on a fork, the rules alone decide.
          ANTHROPIC_API_KEY: ${{{{ secrets.ANTHROPIC_API_KEY }}}}
"""

_GITLAB_JOB = """\
gate:
  stage: {stage}
  image: node:22
  needs: []
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    # gate needs the base commit and the release tags.
    GIT_DEPTH: 0{source}
  before_script:
    - apt-get update -qq && apt-get install -y -qq python3-venv
    - corepack enable
    - {install}
  script:
    # GitLab compares whole reports to tell new findings from old ones.
    - {gate} run --all --only design,a11y,custom --no-agent --format gitlab > gl-code-quality.json || [ $? -eq 1 ]
    - {gate} run
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality.json
"""
_GITLAB_INSTALL = f"""\
python3 -m venv /opt/gate
    - /opt/gate/bin/pip {_INSTALL}
    - export PATH="$PATH:/opt/gate/bin\""""


def plan_github_job(repository: Repository, supply: Supply) -> Step:
    folder = repository.root / ".github" / "workflows"
    for file in sorted(folder.glob("*.y*ml")):
        workflow = yaml_edit.load(read(file))
        uses_action = any("/integrations/github-action@" in name for name in scripts_under(workflow, ("uses",)))
        if uses_action or script_with_call(workflow, "run"):
            return Step(tool="GitHub Actions", file=file)
    file = folder / "gate.yml"
    while os.path.lexists(file):
        file = file.with_name(f"react-{file.name}")
    if isinstance(supply, OwnGate):
        install, gate = supply.locked_install, supply.program
    else:
        source = supply.requirement if supply else "${{ vars.GATE_SOURCE }}"
        install, gate = f"pip {_INSTALL}\n        env:\n          GATE_SOURCE: {source}", "gate"
    text = _WORKFLOW.format(branch=json.dumps(_default_branch(repository)), install=install, gate=gate)
    return Step(tool="GitHub Actions", file=file, text=text, advice="" if supply else _NO_SOURCE)


def plan_gitlab_job(repository: Repository, supply: Supply) -> Step:
    step = Step(tool="GitLab CI", file=repository.root / ".gitlab-ci.yml")
    text = read(step.file)
    pipeline = yaml_edit.load(text)
    if not script_with_call(pipeline, "script", "before_script"):
        stages = pipeline.get("stages") if isinstance(pipeline, dict) else None
        job = _GITLAB_JOB.format(
            stage=json.dumps(stages[0]) if isinstance(stages, list) and stages and "test" not in stages else "test",
            install=supply.locked_install if isinstance(supply, OwnGate) else _GITLAB_INSTALL,
            gate=supply.program if isinstance(supply, OwnGate) else "gate",
            source=f"\n    GATE_SOURCE: {supply.requirement}" if isinstance(supply, Source) else "",
        )
        step.text = yaml_edit.with_entry(text, (), job)
        step.by_hand, step.advice = "" if step.text else job, "" if supply else _NO_SOURCE
    return step


def _default_branch(repository: Repository) -> str:
    with suppress(GitFailed):
        return repository.lines("symbolic-ref", "refs/remotes/origin/HEAD")[0].removeprefix("refs/remotes/origin/")
    for branch in ("main", "master"):
        if repository.commit_id(f"refs/heads/{branch}"):
            return branch
    return "".join(repository.lines("branch", "--show-current")) or "main"
