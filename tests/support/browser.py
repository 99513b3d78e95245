"""A page in headless Chromium, with axe-core. It can load only files and loopback addresses.

with chromium() as page:
    page.open(tmp_path / "report.html", dark=True)
    assert page.violations() == []
"""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.node import installed
from tests.support.repo import FIXTURES


class Page:
    def __init__(self, process):
        self._process = process

    def call(self, method, *arguments):
        """Any method of Playwright's `Page`, such as `call("click", "text=Save")`."""
        self._process.stdin.write(json.dumps([method, *arguments]) + "\n")
        self._process.stdin.flush()
        line = self._process.stdout.readline()
        assert line, "Chromium did not start, or has stopped"
        answer = json.loads(line)
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def open(self, target, dark=False, width=1280):
        """Load a `Path` or a loopback URL."""
        url = target.resolve().as_uri() if isinstance(target, Path) else target
        self.call("open", url, "dark" if dark else "light", width)

    def evaluate(self, expression):
        """The value of a JavaScript expression, awaited."""
        return self.call("evaluate", expression)

    def axe(self, *rules):
        """The whole result of axe-core (`violations`, `passes`, `incomplete`), for these rules or its default ones."""
        return self.call("axe", {"runOnly": rules} if rules else {})

    def violations(self, *rules):
        return [f"{rule['id']}: {node['html']}" for rule in self.axe(*rules)["violations"] for node in rule["nodes"]]

    def problems(self):
        """Script errors, console errors and refused requests since `open`."""
        return self.call("problems")

    def screenshot(self, path, whole_page=True):
        self.call("screenshot", str(path), whole_page)


@contextmanager
def chromium():
    """Starting takes a second, so open many pages in one block. Skips the test when there is no Chromium."""
    executable = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if executable is None:
        pytest.skip("Chromium is not on PATH")
    environment = os.environ | {"NODE_PATH": str(installed(FIXTURES / "browser") / "node_modules")}
    command = ["node", Path(__file__).with_suffix(".cjs"), executable]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        yield Page(process)
