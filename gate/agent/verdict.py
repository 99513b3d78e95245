"""Claude's verdict, and the bounds within which it sets the exit code."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from gate.agent.client import AgentFailure
from gate.agent.loop import Call, Conversation
from gate.core.finding import Finding
from gate.core.result import Result
from gate.tools.catalog import VERDICT_TOOL
from gate.tools.excerpt import clipped, sentence
from gate.tools.runner import ToolResult

REMINDER = f"Call {VERDICT_TOOL} now, with what you have."


def _object(required: list[str], **properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _string(description: str) -> dict[str, Any]:
    return {"type": "string", "description": description}


_ADVICE_SCHEMA = _object(
    ["id", "instruction"],
    id=_string("The finding's id."),
    instruction=_string("What to change, specific to this code."),
    waive_reason=_string("Only to waive a judgement: why the code is right as it stands."),
    patch_id=_string("The patch from try_patch that mends this finding."),
)
VERDICT_DEFINITION = {
    "name": VERDICT_TOOL,
    "description": "End the review, with an entry for each blocking finding that you were shown.",
    "strict": True,
    "input_schema": _object(
        ["verdict", "summary", "findings"],
        verdict={"type": "string", "enum": ["pass", "block"]},
        summary=_string("One sentence for the developer."),
        findings={"type": "array", "items": _ADVICE_SCHEMA},
    ),
}


class Advice(Struct):
    id: str
    instruction: str = ""
    waive_reason: str | None = None
    patch_id: str | None = None


class Verdict(Struct):
    verdict: Literal["pass", "block"]
    summary: str
    findings: list[Advice]


def await_verdict(conversation: Conversation, patches: Mapping[str, object]) -> Verdict:
    """A verdict tool cannot be forced, so Claude is reminded once, and may correct a malformed call once."""
    was_reminded = was_malformed = False
    while True:
        calls = conversation.next_turn().calls
        if not calls:
            if was_reminded:
                raise AgentFailure("it ended without a verdict")
            was_reminded = True
            conversation.say(REMINDER)
        others = [call for call in calls if call.name != VERDICT_TOOL]
        conversation.run_tools(others)
        may_patch_again = bool(conversation.turns_left) and any(call.name == "try_patch" for call in others)
        for call in (call for call in calls if call.name == VERDICT_TOOL):
            try:
                verdict = _parsed(call)
            except msgspec.ValidationError as error:
                if was_malformed:
                    raise AgentFailure(f"its verdict was malformed ({error})") from None
                was_malformed = True
                conversation.answer(call, ToolResult(f"Invalid verdict: {error}. Submit it again.", True))
                continue
            refused = [a.patch_id for a in verdict.findings if a.patch_id and a.patch_id not in patches]
            if not (refused and may_patch_again):
                return verdict
            problem = f"Not accepted: {', '.join(refused)} did not pass. Mend or drop each, and submit again."
            conversation.answer(call, ToolResult(clipped(problem, 2000), True))


def _parsed(call: Call) -> Verdict:
    arguments = call.arguments
    # Even a strict schema does not guarantee the case of an enum.
    if isinstance(arguments, dict) and isinstance(arguments.get("verdict"), str):
        arguments = arguments | {"verdict": arguments["verdict"].lower()}
    return msgspec.convert(arguments, Verdict)


def apply_verdict(verdict: Verdict, result: Result, sent: Sequence[Finding], may_waive: bool) -> None:
    """Claude's words reach only the findings that it was shown, and `pass` holds only if all that block are waived."""
    advice = {entry.id: entry for entry in verdict.findings}
    for finding in sent:
        if entry := advice.get(finding.id):
            finding.fix = sentence(entry.instruction) or finding.fix
            if may_waive and finding.judgement:
                finding.waive_reason = sentence(entry.waive_reason or "")
    standing = [finding for finding in result.blocking if not finding.waive_reason]
    result.agent.status = "ran"
    result.agent.passed = verdict.verdict == "pass" and not standing
    if verdict.verdict == "pass" and standing:
        result.agent.reason = f"Claude's pass does not hold: {_why_overruled(standing, may_waive)}"
    else:
        result.agent.summary = sentence(verdict.summary)


def _why_overruled(standing: list[Finding], may_waive: bool) -> str:
    if not may_waive:
        return "`agent.waive` is false"
    if proven := [finding for finding in standing if not finding.judgement]:
        return f"{proven[0].rule} is proven, and cannot be waived"
    return f"it did not waive {standing[0].rule} at {standing[0].path}:{standing[0].line}"
