"""Runs the audits and Claude's review in this process, which pays for importing the SDK only once."""

import os
from unittest import mock

from gate.agent.review import review
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.vcs.change import staged_change
from tests.support.fake_claude import FakeClaude

PROVEN = 'export const Photo = () => <img src="ada.png" />;\n'
JUDGEMENT = "export const Backdrop = ({ close }) => <div onClick={() => close()}>Close</div>;\n"


def reviewed(repo, *steps, strict=False):
    """The result for the staged change, and the requests that the fake Claude received."""
    with FakeClaude(*steps) as claude:
        return reviewed_with(repo, claude.env, strict), claude.requests


def reviewed_with(repo, env, strict=False):
    with mock.patch.dict(os.environ, env), Workspace(repo.root) as workspace:
        change = staged_change(workspace.repository)
        config = read_config(change.after)
        result = run_audits(workspace, change, config, ("design", "a11y", "custom"))
        result.strict = strict
        review(workspace, change, config, result)
    return result
