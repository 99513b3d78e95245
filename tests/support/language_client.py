"""A client of the real `gate lsp`, over its pipes."""

import itertools
import json
import subprocess

from tests.support.repo import GATE


class LanguageClient:
    def __init__(self, root, capabilities=None, env=None):
        self.root, self.received, self._numbers = root.resolve(), [], itertools.count(1)
        self.process = subprocess.Popen([GATE, "lsp"], cwd=root, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.abilities = self.request("initialize", processId=None, capabilities=capabilities or {})["capabilities"]
        self.notify("initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def uri(self, path):
        return (self.root / path).as_uri()

    def notify(self, method, **params):
        self._send(method=method, params=params)

    def request(self, method, **params):
        self._send(id=(number := next(self._numbers)), method=method, params=params or None)
        answer = self.until(lambda message: message.get("id") == number and "method" not in message)
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, path, text):
        """Its first diagnostics."""
        document = {"uri": self.uri(path), "version": (version := next(self._numbers))}
        self.notify("textDocument/didOpen", textDocument=document | {"languageId": "typescriptreact", "text": text})
        return self.diagnostics(path, lambda params: params.get("version") == version)

    def edit(self, path, text):
        document = {"uri": self.uri(path), "version": (version := next(self._numbers))}
        self.notify("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])
        return self.diagnostics(path, lambda params: params.get("version") == version)

    def diagnostics(self, path, is_wanted=lambda params: True):
        def is_it(message):
            is_publication = message.get("method") == "textDocument/publishDiagnostics"
            return is_publication and message["params"]["uri"] == self.uri(path) and is_wanted(message["params"])

        return self.until(is_it)["params"]["diagnostics"]

    def until(self, is_wanted):
        while True:
            message = json.loads(self.process.stdout.read(int(self._headers()["Content-Length"])))
            assert message.get("method") != "window/showMessage" or message["params"]["type"] > 1, message
            if is_wanted(message):
                return message
            if "id" in message:
                self.received.append(message["method"])
                self._send(id=message["id"], result=None)

    def _headers(self):
        lines = itertools.takewhile(bytes.strip, self.process.stdout)
        headers = dict(line.decode().strip().split(": ") for line in lines)
        assert headers, "the server has stopped"
        return headers

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()
