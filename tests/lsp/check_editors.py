"""Real editors, which `make editors-test` installs."""

import json
import os
import re
import secrets
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.browser import chromium
from tests.support.commits import install_hook
from tests.support.marked import TAILWIND
from tests.support.repo import GATE, ROOT

EDITORS = ROOT / ".cache/editors/bin"
UI = "export const IconButton = (props) => (\n  <button {...props}>\n    <svg />\n  </button>\n);\n"
PAGE = """import { IconButton } from "./ui";

export const Page = () => (
  <main title="😀 é" className="p-4">
    <img src="old.png" />
    <IconButton aria-label="Close" />
  </main>
);
"""
SETTINGS = {
    "telemetry.telemetryLevel": "off",
    "update.mode": "none",
    "extensions.autoCheckUpdates": False,
    "extensions.autoUpdate": False,
    "typescript.disableAutomaticTypeAcquisition": True,
    "typescript.validate.enable": False,
    "json.schemaDownload.enable": False,
    "npm.fetchOnlinePackageInfo": False,
    "workbench.enableExperiments": False,
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "security.workspace.trust.startupPrompt": "always",
    "editor.cursorBlinking": "solid",
    "files.autoSave": "off",
    "editor.autoClosingBrackets": "never",
    "editor.quickSuggestions": {"other": False, "strings": False, "comments": False},
    "editor.codeActionsOnSave": {"source.fixAll.gate": "explicit"},
}


@pytest.fixture
def app(repo):
    repo.commit(TAILWIND | {".gitignore": "node_modules/", "src/ui.tsx": UI, "src/Page.tsx": PAGE})
    return repo


def test_neovim_with_the_lines_in_the_manual(app, tmp_path):
    settings = tmp_path / "init.lua"
    settings.write_text(re.search(r"(?s)```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text())[1])
    script = Path(__file__).with_name("in_neovim.lua")
    done = app.run(EDITORS / "nvim", "--headless", "-n", "-i", "NONE", "-u", settings, "-l", script)
    assert done.returncode == 0, done.stderr
    seen, old = json.loads(done.stdout), 'HINT img-alt <img src="old.png" />'
    assert seen == {
        "opened": [old],
        "typed": ["WARN hardcoded-color bg-[#1e3a8a]", old],
        "underlines": 1,
        "mended": [old],
        "text": PAGE.replace("p-4", "p-4 bg-brand"),
    }
    assert app.git("status", "--porcelain") == ""


@contextmanager
def code_server(folder, password):
    """Its address. It has no marketplace, and no gate on its PATH."""
    (folder / "data/User").mkdir(parents=True)
    (folder / "data/User/settings.json").write_text(json.dumps(SETTINGS))
    path = os.pathsep.join([str(EDITORS), os.defpath])
    environment = os.environ | {"PATH": path, "PASSWORD": password, "EXTENSIONS_GALLERY": "{}"}
    command = [EDITORS / "code-server", "--user-data-dir", folder / "data", "--config", folder / "config.yaml"]
    command += ["--disable-telemetry", "--disable-update-check", "--disable-proxy"]
    vsix = ROOT / "integrations/vscode/dist/gate.vsix"
    subprocess.run([*command, "--install-extension", vsix], env=environment, check=True)
    command += ["--bind-addr", "127.0.0.1:0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True) as it:
        try:
            yield next(found[0] for line in it.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
        finally:
            os.killpg(it.pid, signal.SIGKILL)


def test_the_extension_in_code_server(app, tmp_path):
    started, password = tmp_path / "started", secrets.token_hex()
    install_hook(app, f'#!/bin/sh\ntouch "{started}"\nexec "{GATE}" "$@"\n', "src/node_modules/.bin/gate")
    with code_server(tmp_path / "server", password) as address, chromium() as page:

        def press(*keys):
            for key in keys:
                page.call("press", "body", key)

        def go_to(place):
            press("Control+p")
            page.call("fill", ".quick-input-box input", place)
            page.call("click", ".quick-input-list .monaco-list-row:has-text('Page.tsx')")
            page.call("waitForSelector", ".editor-instance .monaco-editor.focused")

        def sees(selector, state="visible"):
            page.call("waitForSelector", selector, {"state": state})

        def screenshot(name):
            page.call("waitForFunction", "document.getAnimations().every((it) => it.playState !== 'running')")
            page.screenshot(ROOT / f".cache/code-server-{name}.png", whole_page=False)

        try:
            page.open(f"{address}/?folder={app.root}")
            page.call("fill", "input[name=password]", password)
            press("Enter")
            page.call("click", "text=No, I don't trust the authors")
            go_to("Page.tsx")
            assert not started.exists()
            page.call("click", ".statusbar-item:has-text('Restricted Mode')")
            page.call("click", ".workspace-trust-editor .monaco-button:text-is('Trust')")
            page.call("click", "text=You trust this folder")
            page.call("click", ".monaco-modal-editor-block .codicon-close:visible")

            go_to("Page.tsx:4:36")
            sees(".squiggly-hint")
            page.call("type", "body", " bg-[#1e3a8a]")
            sees(".squiggly-warning")
            go_to("Page.tsx:6:16")
            press(*["Delete"] * len(' aria-label="Close"'))
            sees(".squiggly-error")
            press("ArrowLeft", "ArrowLeft", "Control+k", "Control+i")
            sees(".monaco-hover:has-text('role button, no name'):has-text('button-name')")
            # A second time puts the focus in it, without which the editor may close it.
            press("Control+k", "Control+i")
            sees(".monaco-hover:focus-within")
            screenshot("hover")
            page.call("click", ".monaco-hover a:has-text('button-name')")
            sees(".view-line:has-text('A button or a tab has no accessible name')")

            go_to("Page.tsx:4:40")
            press("Control+.")
            sees(".action-widget .monaco-list-row:has-text('bg-brand')")
            screenshot("fixes")
            press("Enter")
            sees(".view-line:has-text('bg-brand')")
            sees(".squiggly-warning", "detached")
            assert app.git("status", "--porcelain") == ""

            press("Control+z")
            sees(".squiggly-warning")
            press("Control+s")
            sees(".tab.dirty", "detached")
            assert "p-4 bg-brand" in (app.root / "src/Page.tsx").read_text()
        finally:
            screenshot("last")
