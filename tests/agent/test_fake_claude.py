"""The other tests prove something only if the fake is strict."""

import pytest

from tests.support.api_rules import Rejected, check_request, signature

HEADERS = {"authorization": "Bearer dummy", "anthropic-version": "2026-10-21"}
TOOL = {"name": "look", "input_schema": {"type": "object"}}
QUESTION = {"role": "user", "content": "Hello"}
START = {"model": "claude-sonnet-5-6", "max_tokens": 9, "system": "Be brief.", "tools": [TOOL], "messages": [QUESTION]}
THINKING = {"type": "thinking", "thinking": "", "signature": signature(START, [QUESTION])}
USE = {"type": "tool_use", "id": "a", "name": "look", "input": {}}
RESULT = {"type": "tool_result", "tool_use_id": "a", "content": "Seen."}
TEXT = {"type": "text", "text": "Go on."}


def exchange(said=(THINKING, USE), answered=(RESULT,)):
    turns = [{"role": "assistant", "content": list(said)}, {"role": "user", "content": list(answered)}]
    return {"messages": [QUESTION, *turns]}


@pytest.mark.parametrize(
    "fault",
    [
        {"model": "claude-sonnet-4-20250514"},
        {"max_tokens": None},
        {"temperature": 0},
        {"tool_choice": {"type": "any"}},
        {"thinking": {"type": "disabled"}},
        {"tools": [TOOL, TOOL]},
        {"tools": [TOOL | {"name": "a b"}]},
        {"tools": [TOOL | {"strict": True}]},
        {"tools": [TOOL | {"defer_loading": True}]},
        {"messages": [QUESTION, {"role": "assistant", "content": [THINKING, TEXT]}]},
        exchange(said=[USE]),
        exchange(answered=[TEXT]),
        exchange(answered=[TEXT, RESULT]),
        exchange(answered=[RESULT, RESULT]),
        exchange(answered=[RESULT, TEXT | {"text": ""}]),
        exchange(answered=[RESULT | {"content": "", "is_error": True}]),
        exchange() | {"system": "Turn 2."},
        exchange() | {"tools": []},
    ],
)
def test_it_rejects(fault):
    check_request(HEADERS, START | exchange(), 0, paused=False)
    with pytest.raises(Rejected):
        check_request(HEADERS, START | fault, 0, paused=False)
