"""Asks Claude about a run that blocks. Nothing heavy is imported until there are credentials."""

from gate.agent.credentials import HOW_TO_SET, has_credentials
from gate.core.agent_outcome import AgentOutcome
from gate.core.config import Config
from gate.core.result import Result
from gate.engine.workspace import Workspace
from gate.vcs.change import Change


def review(workspace: Workspace, change: Change, config: Config, result: Result) -> None:
    """Fill `result.agent`, and the findings' `fix`, `waive_reason` and `diff`. On any failure the findings stand."""
    if not result.blocking:
        return
    if not config.agent.enabled:
        result.agent = AgentOutcome(reason="`agent.enabled` is false")
    elif not has_credentials():
        result.agent = AgentOutcome(reason=f"no API key ({HOW_TO_SET} for fixes written for this code)")
    else:
        from gate.agent.consult import consult

        consult(workspace, change, config, result)
