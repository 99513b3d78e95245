"""The part of GitHub's REST API that holds a pull request's comments, on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN = "a dummy token"
BOT = {"login": "github-actions[bot]", "type": "Bot"}
ISSUES = "/repos/acme/shop/issues"


class FakeGitHub(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.comments = []
        # Whose token it is.
        self.user = BOT
        self.is_read_only = False

    def add(self, body, user):
        self.comments.append({"id": len(self.comments), "body": body, "user": user})
        return self.comments[-1]

    def answer(self, method, path, query, body):
        if (method, path) == ("GET", "/user"):
            return (403, {}) if self.user is BOT else (200, self.user)
        if (method, path) == ("GET", f"{ISSUES}/7/comments"):
            size, page = min(int(query.get("per_page", 30)), 100), int(query.get("page", 1))
            return 200, self.comments[size * (page - 1) : size * page]
        if self.is_read_only or len(body) > 65_536:
            return 403 if self.is_read_only else 422, {}
        if (method, path) == ("POST", f"{ISSUES}/7/comments"):
            return 201, self.add(body, self.user)
        if method == "PATCH" and path.startswith(f"{ISSUES}/comments/"):
            self.comments[int(path.rpartition("/")[2])]["body"] = body
            return 200, {}
        return 404, {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}").get("body", "")
        status, data = 401, {}
        if self.headers["Authorization"] == f"Bearer {TOKEN}":
            status, data = self.server.answer(self.command, address.path, dict(parse_qsl(address.query)), body)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())

    do_POST = do_PATCH = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def fake_github():
    with FakeGitHub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
