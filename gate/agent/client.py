"""Requests to the Messages API, under one deadline. Only this module imports `anthropic`."""

import queue
import threading
from time import monotonic, sleep
from typing import Any

import msgspec

from gate.agent.budget import Budget
from gate.core.settings.agent import AgentSettings

_RETRY_WAITS = (0.5, 1.5)
_MAX_RETRY_AFTER_SECONDS = 20
_ADVICE = {
    401: "Check ANTHROPIC_API_KEY.",
    404: "Check `model` under [agent] in gate.toml.",
}


class AgentFailure(Exception):
    """There is no usable answer. The message says why in one line."""


class _Transient(AgentFailure):
    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Usage(msgspec.Struct):
    input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    output_tokens: int | None = None


class Reply(msgspec.Struct):
    # Kept as they came, since thinking blocks must go back unchanged.
    content: list[dict[str, Any]]
    stop_reason: str | None = None
    stop_details: dict[str, Any] | None = None
    usage: Usage = msgspec.field(default_factory=Usage)


class Client:
    def __init__(self, settings: AgentSettings, budget: Budget | None = None) -> None:
        self._settings, self._budget = settings, budget
        self._deadline = monotonic() + settings.deadline_seconds
        self._sdk: Any = None
        self.requests = self.input_tokens = self.output_tokens = 0

    def seconds_left(self) -> float:
        left = self._deadline - monotonic()
        if left <= 0:
            raise self._out_of_time()
        return left

    def send(self, system: str, tools: list[dict[str, Any]], messages: list[dict[str, Any]], max_tokens: int) -> Reply:
        request = {
            "model": self._settings.model,
            "max_tokens": max_tokens,
            "system": system,
            "tools": tools,
            "messages": messages,
            "cache_control": {"type": "ephemeral"},
        }
        if self._settings.effort != "default":
            request["output_config"] = {"effort": self._settings.effort}
        if self._budget:
            request["max_tokens"] = self._budget.reserve(request, max_tokens)
        for least_wait in _RETRY_WAITS:
            try:
                return self._within_deadline(request)
            except _Transient as failure:
                wait = max(least_wait, failure.retry_after)
                if wait > min(self.seconds_left() - 1, _MAX_RETRY_AFTER_SECONDS):
                    raise
                sleep(wait)
        return self._within_deadline(request)

    def _within_deadline(self, request: dict[str, Any]) -> Reply:
        """The SDK's timeout is for each socket operation, so a slow body or name lookup would outlast it."""
        outcome: queue.SimpleQueue[Reply | Exception] = queue.SimpleQueue()

        def work() -> None:
            try:
                outcome.put(self._request(request))
            except Exception as error:
                outcome.put(error)

        seconds = self.seconds_left()
        threading.Thread(target=work, daemon=True).start()
        try:
            reply = outcome.get(timeout=seconds)
        except queue.Empty:
            raise self._out_of_time() from None
        if isinstance(reply, AgentFailure):
            raise reply
        if isinstance(reply, Exception):
            raise AgentFailure(f"the request could not be made ({type(reply).__name__}: {reply})")
        usage = reply.usage
        inputs = (usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens)
        read, written = sum(count or 0 for count in inputs), usage.output_tokens or 0
        self.input_tokens += read
        self.output_tokens += written
        # A proxy may leave the usage out, and the estimate then stands.
        if self._budget and read:
            self._budget.settle(read + written)
        return reply

    def _request(self, request: dict[str, Any]) -> Reply:
        import anthropic

        self._sdk = self._sdk or anthropic.Anthropic(max_retries=0)
        timeout = anthropic.Timeout(self.seconds_left() + 1, connect=5)
        self.requests += 1
        try:
            body = self._sdk.messages.with_raw_response.create(**request, timeout=timeout).http_response.read()
        except anthropic.APIConnectionError:
            raise _Transient("the API could not be reached") from None
        except anthropic.APIStatusError as error:
            status = error.status_code
            detail = f": {error.api_message[:200].rstrip('.')}" if isinstance(error.api_message, str) else ""
            trace = f" ({error.request_id})" if error.request_id else ""
            advice = f". {_ADVICE[status].rstrip('.')}" if status in _ADVICE else ""
            message = f"the API answered {status}{detail}{trace}{advice}"
            if status in (408, 409, 429) or status >= 500:
                raise _Transient(message, _seconds(error.response.headers.get("retry-after", "0"))) from None
            raise AgentFailure(message) from None
        try:
            return msgspec.json.decode(body, type=Reply)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise AgentFailure("the answer was not a Messages API reply; a proxy may be in the way") from None

    def _out_of_time(self) -> AgentFailure:
        return AgentFailure(f"there was no answer within the deadline of {self._settings.deadline_seconds:g} s")


def _seconds(retry_after: str) -> float:
    try:
        return float(retry_after)
    except ValueError:
        return 0
