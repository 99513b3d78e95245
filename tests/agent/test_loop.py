"""Every stop reason and every failure, through the real SDK."""

import os

import pytest

from gate.agent import client
from tests.support.fake_claude import DUMMY_KEY, FakeClaude, Raw, Reply, calls, error, says, text, use, verdict
from tests.support.review import JUDGEMENT, reviewed, reviewed_with

PASS = verdict("pass", waive_reason="It is a backdrop.")
READ = use("read_file", path="Backdrop.tsx")
CUT_OFF = Reply([use("submit_verdict", verdict="pass")], "max_tokens")
OFF_SCHEMA = Reply([text("{")], "schema_enforcement_failed")
MALFORMED = calls(use("submit_verdict", verdict="maybe", summary="", findings=[]))


@pytest.fixture(autouse=True)
def waits(repo, monkeypatch):
    repo.stage({"Backdrop.tsx": JUDGEMENT})
    waited = []
    monkeypatch.setattr(client, "sleep", waited.append)
    return waited


@pytest.mark.parametrize(
    "setback",
    [
        says("I think it is fine."),
        Reply([]),
        Reply([], thinks=False),
        Reply([text("")]),
        Reply([], "tool_use"),
        Reply([READ]),
        Reply([text("One moment.")], "pause_turn"),
        Reply([READ], "pause_turn"),
        calls({"type": "block_of_the_future", "data": 1}, READ),
        calls(use("no_such_tool")),
        CUT_OFF,
        OFF_SCHEMA,
        MALFORMED,
        *(error(status) for status in (408, 409, 429, 500, 529)),
        error(429, retry_after="Wed, 21 Oct 2026 07:28:00 GMT"),
    ],
)
def test_one_setback_is_overcome(repo, setback):
    result, requests = reviewed(repo, setback, PASS)
    assert (result.agent.status, result.blocks, len(requests)) == ("ran", False, 2)


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([says("Fine."), says("Really.")], "ended without a verdict"),
        ([CUT_OFF] * 2, "cut off twice"),
        ([OFF_SCHEMA] * 2, "broke the tool's schema"),
        ([MALFORMED] * 2, "verdict was malformed"),
        ([Reply([], "refusal", {"category": "cyber", "explanation": "No\nthanks"})], "refused (No thanks)"),
        ([Reply([], "refusal")], "refused"),
        ([Reply([], "model_context_window_exceeded")], "context window"),
        *(
            ([Reply([READ], stop)], f"reason: {stop}")
            for stop in ("stop_sequence", "compaction", "server_timeout", "x")
        ),
        ([Reply([READ], None)], "reason: none"),
        ([calls(READ)] * 8, "limit of 8 turns"),
        ([Reply([text("Wait.")], "pause_turn")] * 8, "limit of 8 turns"),
        ([calls({"type": "tool_use", "name": "read_file"})], "malformed tool call"),
        *(([error(status, "Nope")], f"answered {status}: Nope (req_fake)") for status in (400, 402, 403, 413)),
        ([error(401, f"Bad key {DUMMY_KEY}")], "Bad key [secret] (req_fake). Check ANTHROPIC_API_KEY"),
        ([error(404)], "Check `model`"),
        ([error(529)] * 3, "answered 529"),
        ([error(429, retry_after="3600")], "answered 429"),
        ([Raw("<h1>Bad gateway</h1>", 502, {"content-type": "text/html"})] * 3, "answered 502"),
        ([Raw("<h1>Sign in</h1>", headers={"content-type": "text/html"})], "not a Messages API reply"),
        ([Raw('{"content": [')], "not a Messages API reply"),
        ([Raw("{}")], "not a Messages API reply"),
        ([Raw("{", headers={"content-length": "99"})] * 3, "could not be reached"),
    ],
)
def test_a_failure_blocks_with_the_rules_own_fix_and_one_line(repo, steps, reason):
    result, requests = reviewed(repo, *steps)
    assert (result.agent.status, result.blocks, len(requests)) == ("failed", True, len(steps))
    assert reason in result.agent.reason
    assert result.findings == reviewed_with(repo, {}).findings


def test_parallel_calls_are_answered_in_one_message_and_errors_are_results(repo):
    uses = [READ, use("read_file", path="missing.tsx"), use("read_file", file=3)]
    results = reviewed(repo, calls(*uses), PASS)[1][1].results
    assert [result.get("is_error", False) for result in results] == [False, True, True]


def test_tools_run_only_when_the_turn_stopped_for_them(repo):
    [result] = reviewed(repo, Reply([READ]), PASS)[1][1].results
    assert result["content"].startswith("Not run")


def test_a_cut_off_answer_is_asked_for_again_with_more_room(repo):
    first, second = (request.body for request in reviewed(repo, CUT_OFF, PASS)[1])
    assert second == first | {"max_tokens": 2 * first["max_tokens"]}


def test_the_last_turn_is_announced(repo):
    repo.stage({"gate.toml": '[agent]\nmax_turns = 2\neffort = "default"'})
    last = reviewed(repo, calls(READ), PASS)[1][1].body
    assert "submit_verdict now" in last["messages"][-1]["content"][-1]["text"]
    assert "output_config" not in last


def test_a_short_retry_after_is_obeyed(repo, waits):
    reviewed(repo, error(429, retry_after="7"), PASS)
    assert waits == [7]


def test_the_deadline_stops_a_dripping_body(repo):
    repo.stage({"gate.toml": "[agent]\ndeadline_seconds = 0.5"})
    result, _ = reviewed(repo, Raw(" " * 100_000, drip_seconds=0.05))
    assert "deadline of 0.5 s" in result.agent.reason
    assert result.blocks


def test_a_server_that_is_down(repo):
    with FakeClaude() as stopped:
        pass
    assert reviewed_with(repo, stopped.env).agent.reason == "the API could not be reached"


def test_a_profile_that_does_not_exist(repo):
    with FakeClaude() as claude:
        result = reviewed_with(repo, {"ANTHROPIC_BASE_URL": claude.url, "ANTHROPIC_PROFILE": "missing"})
    assert (result.agent.status, result.blocks, claude.requests) == ("failed", True, [])


def test_a_file_name_that_is_not_utf8(repo):
    repo.stage({os.fsdecode(b"caf\xe9.tsx"): JUDGEMENT})
    result, requests = reviewed(repo, calls(use("list_files")), PASS)
    assert "caf\ufffd.tsx" in requests[1].results[0]["content"]
    assert not result.blocks
