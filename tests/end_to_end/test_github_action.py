import json
import shutil
import sys

import pytest
import yaml

from tests.support.commits import BAD
from tests.support.repo import ROOT

FOLDER = ROOT / "integrations/github-action"
ACTION = yaml.safe_load((FOLDER / "action.yml").read_text())


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_accepts_the_action_and_the_job_that_init_writes(repo):
    assert repo.gate("init", "--ci", "github").returncode == 0
    shutil.copytree(FOLDER, repo.root / "action")
    # actionlint reads only the metadata of an action, so its steps are also checked as those of a workflow.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    caller = [
        {"id": "gate", "uses": "./action", "with": {"all": "true"}},
        {"run": "echo ${{ steps.gate.outputs.verdict }}"},
    ]
    jobs = {"steps": ACTION["runs"]["steps"], "caller": caller}
    workflow = {
        "on": {"workflow_call": {"inputs": inputs}},
        "jobs": {name: {"runs-on": "ubuntu-latest", "steps": steps} for name, steps in jobs.items()},
    }
    repo.write({".github/workflows/action.yml": yaml.dump(workflow)})
    done = repo.run("actionlint")
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("inputs", "code", "verdict"),
    [
        ({"BASE": "HEAD~"}, 0, "pass"),
        ({"ALL": "true", "ONLY": "a11y"}, 1, "block"),
        ({"BASE": "$(exit 0)"}, 2, "error"),
    ],
)
def test_the_step_that_runs_gate(repo, tmp_path, inputs, code, verdict):
    repo.commit({"Old.tsx": BAD})
    repo.commit()
    (tmp_path / "gate").symlink_to(sys.prefix)
    step = next(step for step in ACTION["runs"]["steps"] if step.get("id") == "run")
    runner = {"RUNNER_TEMP": str(tmp_path), "GITHUB_OUTPUT": str(tmp_path / "output"), "SARIF_FILE": "a b.sarif"}
    done = repo.run("bash", "-eo", "pipefail", "-c", step["run"], env=dict.fromkeys(step["env"], "") | runner | inputs)
    assert (done.returncode, (tmp_path / "output").read_text()) == (code, f"verdict={verdict}\n")
    if verdict != "error":
        assert len(json.loads((repo.root / "a b.sarif").read_text())["runs"][0]["results"]) == code
