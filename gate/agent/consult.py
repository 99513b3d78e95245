"""One verdict for one change: from the cache, or from a conversation."""

import os

import msgspec

from gate.agent.client import AgentFailure, Client
from gate.agent.guidance import guidance
from gate.agent.loop import Conversation
from gate.agent.patches import offer_patch, offer_waiver, withdraw_patch
from gate.agent.prompt import briefing, system_prompt
from gate.agent.verdict import REMINDER, VERDICT_DEFINITION, Verdict, apply_verdict, await_verdict
from gate.core.agent_outcome import AgentOutcome
from gate.core.cache import code_version, digest
from gate.core.config import Config
from gate.core.patch import Edit
from gate.core.progress import announce
from gate.core.result import Result
from gate.engine.catalog import load_rules
from gate.engine.workspace import Workspace
from gate.tools.catalog import load_tools
from gate.tools.context import Context, patch_id
from gate.tools.registry import Tool
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

# Loading pages in a browser is for CI and manual use, never for a commit.
_TOO_SLOW = ("check_performance",)
_HOW_TO_STOP = "to stop this, set GATE_NO_AGENT=1, or `enabled = false` under [agent] in gate.toml"


class _Answer(msgspec.Struct):
    verdict: Verdict
    patches: dict[str, tuple[Edit, ...]]


def reviewing_tools(workspace: Workspace, snapshot: Snapshot, config: Config) -> dict[str, Tool]:
    tools = load_tools(workspace, snapshot, config)
    return {name: tool for name, tool in tools.items() if not (tool.writes or tool.flag or name in _TOO_SLOW)}


def consult(workspace: Workspace, change: Change, config: Config, result: Result) -> None:
    client = Client(config.agent)
    offered = reviewing_tools(workspace, change.after, config)
    task = f"Review the findings in {change.description}."
    context = Context(workspace, change.after, config, offered, task=task, under_review=result)
    message, sent = briefing(context, result, load_rules(workspace, change.after, config))
    if not {finding.id for finding in sent} & {finding.id for finding in result.blocking}:
        result.agent = AgentOutcome(reason="the blocking findings are in files that are never sent")
        return
    system = system_prompt(config.agent.waive) + guidance(context, (finding.path for finding in sent))
    key = _cache_key(context, system, message)
    result.agent = outcome = AgentOutcome(model=config.agent.model)
    if stored := workspace.cache.get(key):
        answer = msgspec.msgpack.decode(stored, type=_Answer)
        outcome.cached = True
    else:
        try:
            answer = _ask(client, context, system, message)
        except AgentFailure as failure:
            outcome.status, outcome.reason = "failed", context.privacy.masked(" ".join(str(failure).split()))
            return
        finally:
            outcome.requests = client.requests
            outcome.input_tokens, outcome.output_tokens = client.input_tokens, client.output_tokens
        workspace.cache.put(key, msgspec.msgpack.encode(answer))
    apply_verdict(answer.verdict, result, sent, config.agent.waive)
    cited = {advice.id: advice.patch_id for advice in answer.verdict.findings}
    for finding in sent:
        offer_waiver(workspace, change.after, finding)
        own = patch_id(finding.id)
        if cited.get(finding.id) == own and own in answer.patches and not finding.waive_reason:
            offer_patch(workspace, change.after, finding, answer.patches[own])
        else:
            withdraw_patch(workspace, finding)


def _ask(client: Client, context: Context, system: str, message: str) -> _Answer:
    conversation = Conversation(client, context, system, last_turn_note=REMINDER, extra_tools=[VERDICT_DEFINITION])
    conversation.say(message)
    announce(f"sending the findings and their code to Anthropic, for {context.config.agent.model} ({_HOW_TO_STOP})")
    return _Answer(await_verdict(conversation, context.patches), context.patches)


def _cache_key(context: Context, system: str, message: str) -> str:
    """Claude may read any file, so every file is in the key."""
    files = (f"{path}\0{content}" for path, content in sorted(context.snapshot.files.items()))
    endpoint = os.environ.get("ANTHROPIC_BASE_URL", "")
    return "verdict:" + digest(code_version(), endpoint, repr(context.config), system, message, *files)
