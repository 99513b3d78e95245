"""What the Messages API rejects, as far as its SDK and documentation say."""

import hashlib
import json
import re

MODELS = {"claude-sonnet-5-6", "claude-opus-5-6", "claude-haiku-5-5", "claude-sonnet-5-5", "claude-opus-5-5"}
_FIELDS = {"model", "max_tokens", "messages", "system", "tools", "cache_control", "output_config", "metadata"}
_FIELDS |= {"stream", "stop_sequences", "thinking", "tool_choice", "service_tier"}
_TOOL_FIELDS = {"name", "description", "input_schema", "strict", "cache_control", "defer_loading"}
_STRICT_KEYWORDS = {"type", "properties", "required", "items", "enum", "description", "additionalProperties"}


class Rejected(Exception):
    def __init__(self, message, status=400):
        super().__init__(message)
        self.status = status


def require(condition, message, status=400):
    if not condition:
        raise Rejected(message, status)


def signature(body, messages):
    """Binds a thinking block to everything before it."""
    prefix = _without_cache_control([body.get("system"), body.get("tools"), messages])
    return hashlib.sha256(json.dumps(prefix, sort_keys=True).encode()).hexdigest()


def check_request(headers, body, size, paused):
    require(headers.get("authorization", "").startswith("Bearer ") or headers.get("x-api-key"), "no credential", 401)
    require(headers.get("anthropic-version"), "anthropic-version is required")
    require(size <= 32 * 1024 * 1024, "request too large", 413)
    for field in ("model", "max_tokens", "messages"):
        require(body.get(field), f"{field} is required")
    require(body["model"] in MODELS, f"model: {body['model']}", 404)
    require(not body.keys() - _FIELDS, f"unknown fields {body.keys() - _FIELDS}")
    require(body.get("tool_choice", {}).get("type") not in ("any", "tool"), "a tool cannot be forced")
    require(body.get("thinking", {}).get("type", "adaptive") == "adaptive", "thinking is always on")
    require(json.dumps(body).count('"cache_control":') <= 4, "more than 4 cache breakpoints")
    _check_tools(body.get("tools", []))
    _check_messages(body, paused)


def blocks(message):
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _check_tools(tools):
    require(len({tool["name"] for tool in tools}) == len(tools), "duplicate tool names")
    require(not tools or not all(tool.get("defer_loading") for tool in tools), "all tools are deferred")
    require(sum(bool(tool.get("strict")) for tool in tools) <= 20, "more than 20 strict tools")
    for tool in tools:
        require(not tool.keys() - _TOOL_FIELDS, "unknown tool fields")
        require(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", tool["name"]), "bad tool name")
        require(tool["input_schema"].get("type") == "object", "input_schema must be an object")
        if tool.get("strict"):
            _check_strict(tool["input_schema"])


def _check_strict(schema):
    require(not schema.keys() - _STRICT_KEYWORDS, f"strict schema has {schema.keys() - _STRICT_KEYWORDS}")
    require(schema.get("type") != "object" or schema.get("additionalProperties") is False, "strict object is open")
    for child in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
        _check_strict(child)


def _check_messages(body, paused):
    messages = body["messages"]
    require(messages[0]["role"] == "user", "the first message must be the user's")
    require(messages[-1]["role"] == "user" or paused, "prefill is not supported")
    awaited = []
    for index, message in enumerate(messages):
        content = blocks(message)
        require(content, "empty content")
        require(all(block["text"].strip() for block in content if block["type"] == "text"), "empty text")
        results = [block for block in content if block["type"] == "tool_result"]
        require(sorted(result["tool_use_id"] for result in results) == sorted(awaited), "tool_use and result differ")
        require(content[: len(results)] == results, "tool results must come first")
        for result in results:
            require(not ("status" in result and "is_error" in result), "status with is_error")
            require(result.get("content") or not result.get("is_error"), "is_error with no content")
        awaited = [block["id"] for block in content if block["type"] == "tool_use"]
        if message["role"] == "assistant":
            thinking = {"type": "thinking", "thinking": "", "signature": signature(body, messages[:index])}
            require(content[0] == thinking, "a thinking block was dropped or edited, or its prefix changed")
    require(not awaited, "tool_use without tool_result")


def _without_cache_control(value):
    if isinstance(value, dict):
        return {key: _without_cache_control(item) for key, item in value.items() if key != "cache_control"}
    return [_without_cache_control(item) for item in value] if isinstance(value, list) else value
