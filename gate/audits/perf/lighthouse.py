"""Runs the project's own Lighthouse in a browser that gate starts and stops."""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from gate.audits.bundle.commands import Deadline, log_ending, run, started
from gate.audits.bundle.errors import BuildFailed, NotMeasured
from gate.audits.bundle.install.installed import find_package
from gate.audits.perf.temporary import swept_folder
from gate.core.errors import GateError
from gate.core.files import user_id
from gate.core.process import temporary_variables

_RUN_SECONDS = 240
_BROWSERS = (
    *("google-chrome", "google-chrome-stable", "chromium", "chromium-browser"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        rf"{os.environ[name]}\Google\Chrome\Application\chrome.exe"
        for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        if name in os.environ
    ),
)
# Nothing but the page may use the processor or the network.
_QUIET = (
    *("--headless", "--no-first-run", "--no-default-browser-check", "--mute-audio", "--disable-extensions"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-default-apps"),
    *("--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--disable-dev-shm-usage"),
    *("--password-store=basic", "--use-mock-keychain", "--disable-breakpad"),
)
GET_LIGHTHOUSE = "`npm install --save-dev lighthouse@12.8` (Lighthouse 13 needs Node 22.19)"


class Lighthouse:
    def __init__(self, root: Path, near: list[Path], environment: dict[str, str]) -> None:
        """`near` are the folders from which the package is looked for, before PATH is."""
        packages = (find_package("lighthouse", folder, root) for folder in near if folder.is_relative_to(root))
        package, on_path = next(filter(None, packages), None), shutil.which("lighthouse")
        if package is None and on_path is None:
            raise GateError(f"Lighthouse is not installed. Add it to the project with {GET_LIGHTHOUSE}.")
        named = os.environ.get("CHROME_PATH")
        browser = next(filter(None, map(shutil.which, [named] if named else _BROWSERS)), None)
        if browser is None:
            raise GateError("Chrome was not found. Install Chrome or Chromium, or set CHROME_PATH to the program.")
        self._command = ["node", str(package / "cli" / "index.js")] if package else [str(on_path)]
        self._browser, self._environment = browser, environment

    def report(self, url: str, device: str) -> Any:
        """One load of the page, in a new profile. Raises `NotMeasured`."""
        deadline = Deadline(_RUN_SECONDS)
        with swept_folder() as folder:
            environment = self._environment | temporary_variables(folder)
            file = folder / "report.json"
            options = ["--only-categories=performance", "--output=json", f"--output-path={file}", "--locale=en-US"]
            options += ["--quiet", "--no-enable-error-reporting", "--disable-full-page-screenshot"]
            options += ["--preset=desktop"] if device == "desktop" else []
            with self._browsing(folder, environment, deadline) as port:
                try:
                    run("Lighthouse", [*self._command, url, f"--port={port}", *options], folder, environment, deadline)
                except BuildFailed:
                    # For a page that would not load, the report still says why.
                    if not file.exists():
                        raise
            try:
                return json.loads(file.read_bytes())
            except (OSError, ValueError):
                raise NotMeasured("Lighthouse wrote no report") from None

    @contextmanager
    def _browsing(self, folder: Path, environment: dict[str, str], deadline: Deadline) -> Iterator[str]:
        """Gives the debugging port. Lighthouse's own launcher would leave its browser running if it were killed."""
        options = [*_QUIET, f"--user-data-dir={folder / 'profile'}", "--remote-debugging-port=0"]
        # The sandbox refuses to start as root, as in most containers.
        options += ["--no-sandbox"] if user_id() == 0 else []
        command = [self._browser, *options, "about:blank"]
        with tempfile.TemporaryFile() as log, started(command, folder, environment, log) as browser:
            while not (port := _port(folder / "profile" / "DevToolsActivePort")):
                if browser.poll() is not None:
                    raise NotMeasured(f"{self._browser} did not start", log=log_ending(log, environment))
                deadline.check()
                time.sleep(0.05)
            yield port


def _port(file: Path) -> str:
    with suppress(OSError):
        port, is_whole, _ = file.read_text().partition("\n")
        return port if is_whole else ""
    return ""
