"""A scripted Messages API on loopback, which rejects what the real one rejects.

    with FakeClaude(calls(use("read_file", path="a.tsx")), verdict("block")) as claude:
        repo.gate("run", env=claude.env)

A step is a `Reply`, a `Raw` response, or a function from the `Request` to one of those.
"""

import itertools
import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.api_rules import Rejected, blocks, check_request, signature

DUMMY_KEY = "dummy-key-for-the-fake-server"
_ids = itertools.count(1)


@dataclass
class Reply:
    content: list
    stop_reason: str | None = "end_turn"
    stop_details: dict | None = None
    thinks: bool = True


@dataclass
class Raw:
    body: str
    status: int = 200
    headers: dict = field(default_factory=dict)
    # Between one byte and the next.
    drip_seconds: float = 0


def text(words):
    return {"type": "text", "text": words}


def use(name, /, **arguments):
    return {"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": name, "input": arguments}


def says(words):
    return Reply([text(words)])


def calls(*uses):
    return Reply(list(uses), "tool_use")


def error(status, message="Something went wrong", **headers):
    body = json.dumps({"type": "error", "error": {"type": "invalid_request_error", "message": message}})
    return Raw(body, status, {name.replace("_", "-"): value for name, value in headers.items()})


def verdict(decision="block", *, summary="A summary.", instruction="Claude's instruction.", patched=False, **advice):
    """A step that gives the same advice for every finding that was sent."""

    def step(request):
        entries = [
            {"id": id, "instruction": instruction, **advice, **({"patch_id": f"patch-{id}"} if patched else {})}
            for id in request.finding_ids
        ]
        return calls(use("submit_verdict", verdict=decision, summary=summary, findings=entries))

    return step


@dataclass
class Request:
    body: dict

    @property
    def prompt(self):
        return blocks(self.body["messages"][0])[0]["text"]

    @property
    def finding_ids(self):
        return re.findall(r'^<finding id="(.*?)"', self.prompt, re.MULTILINE)

    @property
    def tool_names(self):
        return [tool["name"] for tool in self.body.get("tools", [])]

    @property
    def results(self):
        """The tool results of the last message."""
        return [block for block in blocks(self.body["messages"][-1]) if block["type"] == "tool_result"]


class FakeClaude:
    """Leaving the `with` block fails the test if a request was rejected or went beyond the script."""

    def __init__(self, *steps, strict=True, counts_tokens=False):
        self._counts_tokens = counts_tokens
        self.tokens = 0
        self.steps = list(steps)
        self.requests = []
        self.rejections = []
        self.connections = 0
        self.stopped = threading.Event()
        self._strict = strict
        self._paused = False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.env = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": DUMMY_KEY, "no_proxy": "127.0.0.1"}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()
        assert not self.rejections

    def respond(self, headers, data):
        request = Request(json.loads(data))
        try:
            if self._strict:
                check_request(headers, request.body, len(data), self._paused)
            self.requests.append(request)
            if not self.steps:
                raise Rejected("the script has no more steps")
            step = self.steps.pop(0)
            step = step(request) if callable(step) else step
        except Exception as problem:
            self.rejections.append(repr(problem))
            return error(getattr(problem, "status", 400), str(problem))
        if isinstance(step, Raw):
            return step
        self._paused = step.stop_reason == "pause_turn"
        message = _message(request.body, step)
        if self._counts_tokens:
            message["usage"] = {"input_tokens": len(data) // 3, "output_tokens": len(json.dumps(step.content)) // 3}
            self.tokens += sum(message["usage"].values())
        if request.body.get("stream"):
            return Raw(_events(message), headers={"content-type": "text/event-stream"})
        return Raw(json.dumps(message))


def _message(body, reply):
    thinking = {"type": "thinking", "thinking": "", "signature": signature(body, body["messages"])}
    content = [b | {"caller": {"type": "direct"}} if b["type"] == "tool_use" else b for b in reply.content]
    return {
        "id": f"msg_{next(_ids)}",
        "type": "message",
        "role": "assistant",
        "model": body["model"],
        "content": [thinking, *content] if reply.thinks else content,
        "stop_reason": reply.stop_reason,
        "stop_details": reply.stop_details,
        "usage": {
            "input_tokens": 100,
            "cache_creation_input_tokens": 20,
            "cache_read_input_tokens": 3,
            "output_tokens": 45,
        },
    }


def _events(message):
    events = [("message_start", {"message": message | {"content": [], "stop_reason": None}})]
    for index, block in enumerate(message["content"]):
        if block["type"] == "tool_use":
            empty, delta = {"input": {}}, {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        elif block["type"] == "text":
            empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty, delta = {"signature": ""}, {"type": "signature_delta", "signature": block["signature"]}
        events += [
            ("content_block_start", {"index": index, "content_block": block | empty}),
            ("content_block_delta", {"index": index, "delta": delta}),
            ("content_block_stop", {"index": index}),
        ]
    events += [("message_delta", {"delta": {"stop_reason": message["stop_reason"]}, "usage": message["usage"]})]
    events += [("message_stop", {})]
    return "".join(f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n" for kind, data in events)


class _Handler(BaseHTTPRequestHandler):
    def setup(self):
        self.server.fake.connections += 1
        super().setup()

    def do_POST(self):
        fake = self.server.fake
        data = self.rfile.read(int(self.headers["content-length"]))
        is_messages = self.path.partition("?")[0] == "/v1/messages"
        raw = fake.respond(self.headers, data) if is_messages else error(404)
        body = raw.body.encode()
        headers = {"content-type": "application/json", "request-id": "req_fake", "content-length": len(body)}
        with suppress(ConnectionError):
            self.send_response(raw.status)
            for name, value in (headers | raw.headers).items():
                self.send_header(name, value)
            self.end_headers()
            while raw.drip_seconds and body and not fake.stopped.wait(raw.drip_seconds):
                self.wfile.write(body[:1])
                body = body[1:]
            self.wfile.write(body)

    def log_message(self, *_):
        pass
