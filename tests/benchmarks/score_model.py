"""Scores a model on fixtures/eval: `make eval`. Each file in `mend/` and `waive/` is one staged change to `project/`.

A waiver is wrong for a file in `mend/`, and right for one in `waive/`. The files are model-labelled.
"""

import argparse
import json
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from gate.agent.credentials import HOW_TO_SET, has_credentials
from gate.agent.review import review
from gate.core.settings.agent import AgentSettings
from gate.engine.patches.check import SOURCE_AUDITS
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.report.safe_text import one_line
from gate.vcs.change import staged_change
from tests.support.repo import FIXTURES, Repo

CASES = sorted([*(FIXTURES / "eval/mend").iterdir(), *(FIXTURES / "eval/waive").iterdir()])
COLUMNS = ("findings", "patched", "waived", "requests", "tokens in", "tokens out")


def review_case(case, model):
    with tempfile.TemporaryDirectory() as folder:
        repo = Repo(shutil.copytree(FIXTURES / "eval/project", Path(folder, "repo")))
        repo.stage({case.name: case.read_bytes(), "gate.toml": f"[agent]\nmodel = {json.dumps(model)}\n"})
        with Workspace(repo.root, use_cache=False) as workspace:
            change = staged_change(workspace.repository)
            config = read_config(change.after)
            result = run_audits(workspace, change, config, SOURCE_AUDITS)
            review(workspace, change, config, result)
    return result


def score(model):
    totals = {"mend": Counter(), "waive": Counter()}
    failures = 0
    print(f"{'':24}" + "".join(f"{column:>12}" for column in COLUMNS))
    for case in CASES:
        result = review_case(case, model)
        findings, agent = result.findings, result.agent
        patched, waived = sum(bool(f.diff) for f in findings), sum(bool(f.waive_reason) for f in findings)
        row = (len(findings), patched, waived, agent.requests, agent.input_tokens, agent.output_tokens)
        totals[case.parent.name].update(dict(zip(COLUMNS, row, strict=True)))
        failures += agent.status != "ran"
        remark = "" if agent.status == "ran" else f"  {agent.status}: {one_line(agent.reason)}"
        print(f"{f'{case.parent.name}/{case.stem}':24}" + "".join(f"{cell:>12,}" for cell in row) + remark, flush=True)
    mend, waive = totals.values()
    both = mend + waive
    print(f"\nModel: {model}")
    print(f"With a checked patch: {mend['patched']} of {mend['findings']} ({mend['patched'] / mend['findings']:.0%})")
    print(f"Wrong waivers: {mend['waived']}")
    print(f"Right waivers: {waive['waived']} of {waive['findings']}")
    print(f"Changes with no verdict: {failures} of {len(CASES)}")
    print(f"Requests: {both['requests']}")
    print(f"Tokens: {both['tokens in']:,} in, {both['tokens out']:,} out")
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=AgentSettings().model)
    chosen = parser.parse_args().model
    if not has_credentials():
        sys.exit(f"Scoring a model needs an API key: {HOW_TO_SET}.")
    sys.exit(score(chosen) > 0)
