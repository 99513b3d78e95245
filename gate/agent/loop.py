"""A tool-use conversation. Its history is append-only, since thinking is signed against everything before it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gate.agent.client import AgentFailure, Client, Reply
from gate.tools.arguments import input_schema
from gate.tools.context import Context
from gate.tools.runner import ToolResult, run_tool

_MAX_TOKENS = 16_000
# Bounds what one turn can add to the history.
_MAX_TURN_CHARACTERS = 120_000
_GIVING_UP = {
    "max_tokens": "its answer was cut off twice at the output limit",
    "schema_enforcement_failed": "its answer broke the tool's schema twice",
    "model_context_window_exceeded": "the conversation outgrew the model's context window",
}


class GaveUp(AgentFailure):
    """The API works, but this conversation came to nothing."""


class Call(NamedTuple):
    id: str
    name: str
    arguments: object


class Turn(NamedTuple):
    """With no calls, Claude has finished and `text` is its answer."""

    calls: list[Call]
    text: str


def tool_definitions(context: Context) -> list[dict[str, Any]]:
    return [
        {"name": tool.name, "description": tool.description, "input_schema": input_schema(tool)}
        for tool in context.tools.values()
    ]


class Conversation:
    def __init__(
        self,
        client: Client,
        context: Context,
        system: str,
        *,
        last_turn_note: str,
        extra_tools: Sequence[dict[str, Any]] = (),
        log: Callable[[Call, ToolResult], None] | None = None,
    ) -> None:
        self._client = client
        self._context = context
        self._system = self._sendable(system)
        self._tools = [*tool_definitions(context), *extra_tools]
        self._last_turn_note = last_turn_note
        self._log = log
        self._messages: list[dict[str, Any]] = []
        self._unsent: list[dict[str, Any]] = []
        self._max_tokens = _MAX_TOKENS
        self._retried: set[str] = set()
        self.turns_left = context.config.agent.max_turns

    def say(self, text: str) -> None:
        self._unsent.append({"type": "text", "text": self._sendable(text)})

    def answer(self, call: Call, result: ToolResult) -> None:
        if self._log:
            self._log(call, result)
        block = {"type": "tool_result", "tool_use_id": call.id, "content": result.text}
        self._unsent.append(block | {"is_error": True} if result.is_error else block)

    def run_tools(self, calls: Sequence[Call]) -> None:
        room = _MAX_TURN_CHARACTERS
        for call in calls:
            if room > 0:
                result = run_tool(self._context, call.name, call.arguments, self._client.seconds_left())
            else:
                result = ToolResult("Not run: this turn's results are already too long.", True)
            room -= len(result.text)
            self.answer(call, result)

    def next_turn(self) -> Turn:
        """Send what was said and answered, until Claude calls tools or finishes."""
        earlier_text = ""
        while self.turns_left:
            self.turns_left -= 1
            if self._unsent:
                if not self.turns_left:
                    self.say(self._last_turn_note)
                self._messages.append({"role": "user", "content": self._unsent})
                self._unsent = []
            reply = self._client.send(self._system, self._tools, self._messages, self._max_tokens)
            if reply.stop_reason not in ("tool_use", "end_turn", "pause_turn"):
                self._retry_or_give_up(reply)
                continue
            turn = self._record(reply)
            if reply.stop_reason == "tool_use":
                return turn
            for call in turn.calls:
                self.answer(call, ToolResult("Not run: the turn did not stop for tools.", True))
            if reply.stop_reason == "end_turn":
                return Turn([], earlier_text + turn.text)
            earlier_text += turn.text
        raise GaveUp(f"it did not finish within the limit of {self._context.config.agent.max_turns} turns")

    def _record(self, reply: Reply) -> Turn:
        # The API sends empty text, and rejects it when it comes back.
        blocks = [block for block in reply.content if block.get("type") != "text" or str(block.get("text", "")).strip()]
        uses = [block for block in blocks if block.get("type") == "tool_use"]
        if not all(isinstance(use.get(key), str) for use in uses for key in ("id", "name")):
            raise GaveUp("its answer held a malformed tool call")
        if blocks:
            self._messages.append({"role": "assistant", "content": blocks})
        text = "".join(str(block["text"]) for block in blocks if block.get("type") == "text")
        return Turn([Call(use["id"], use["name"], use.get("input")) for use in uses], text)

    def _retry_or_give_up(self, reply: Reply) -> None:
        reason = reply.stop_reason or "none"
        if reason in ("max_tokens", "schema_enforcement_failed") and reason not in self._retried:
            self._retried.add(reason)
            if reason == "max_tokens":
                self._max_tokens *= 2
        elif reason == "refusal":
            details = reply.stop_details or {}
            explanation = details.get("explanation") or details.get("category")
            raise GaveUp(f"it refused ({str(explanation)[:200]})" if explanation else "it refused")
        else:
            raise GaveUp(_GIVING_UP.get(reason, f"it stopped unexpectedly (stop reason: {reason[:60]})"))

    def _sendable(self, text: str) -> str:
        # A file name that is not UTF-8 holds surrogates, which the SDK cannot encode.
        return self._context.privacy.masked(text).encode("utf-8", "replace").decode()
