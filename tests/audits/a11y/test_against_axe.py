"""Compares gate with axe-core on an app of real Radix components, rendered in Chromium."""

import json
import re
import shutil
import subprocess

import pytest

from tests.support import tailwind
from tests.support.browser import chromium
from tests.support.marked import run
from tests.support.node import installed
from tests.support.repo import FIXTURES, Repo

APP = FIXTURES / "apps/radix"
AXE_NAMING_RULES = (
    *("button-name", "link-name", "label", "select-name", "image-alt", "svg-img-alt", "frame-title", "empty-heading"),
    *("aria-input-field-name", "aria-toggle-field-name", "aria-command-name", "aria-dialog-name"),
)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with chromium() as page:
        repo = Repo(tmp_path_factory.mktemp("radix"))
        shutil.copytree(APP, repo.root, dirs_exist_ok=True)
        findings = run(repo).findings
        modules = installed(APP) / "node_modules"
        (repo.root / "node_modules").symlink_to(modules)
        options = ["--bundle", "--outfile=out.js", "--loader:.css=empty", "--log-level=error"]
        subprocess.run([modules / ".bin/esbuild", "src/main.tsx", *options], cwd=repo.root, check=True)
        words = re.findall(r"[^\s\"]+", "".join(file.read_text() for file in APP.glob("src/**/*.tsx")))
        (repo.root / "out.css").write_text(tailwind.compiled(4, repo.root, words))
        page.open(repo.root / "index.html")
        page.call("waitForSelector", "img:not([alt])")
        yield page, findings


def line_of(page, node, component):
    """Each child of the component's root is written on a line of its own."""
    root = f"#{component.lower()}"
    element = f"document.querySelector({json.dumps(node['target'][0])}).closest('{root} > div')"
    index = page.evaluate(f"[...document.querySelector('{root}').children].indexOf({element})")
    lines = (APP / f"src/{component}.tsx").read_text().split("\n")
    return None if index < 0 else [n for n, line in enumerate(lines, 1) if line.startswith("      <div>")][index]


def test_axe_confirms_every_naming_finding_and_gate_finds_nine_in_ten_of_its(app):
    page, findings = app
    nodes = [node for rule in page.axe(*AXE_NAMING_RULES)["violations"] for node in rule["nodes"]]
    by_axe = {line_of(page, node, "Names") for node in nodes}
    naming = [finding for finding in findings if re.search("-(name|alt|label)$", finding.rule)]
    by_gate = {finding.line for finding in naming}
    assert {finding.path for finding in naming} == {"src/Names.tsx"}
    assert by_gate - by_axe == set()
    assert len(by_gate) >= 0.9 * len(by_axe) >= 20, f"missed lines {by_axe - by_gate}"


def test_contrast_ratios_agree_with_axe(app):
    page, findings = app
    by_axe = {}
    for is_dark in (True, False):
        page.evaluate(f"document.documentElement.classList.toggle('dark', {json.dumps(is_dark)})")
        for node in page.axe("color-contrast")["violations"][0]["nodes"]:
            by_axe[line_of(page, node, "Colors")] = node["any"][0]["data"]["contrastRatio"]
    by_axe.pop(None, None)
    contrast = [finding for finding in findings if finding.rule == "color-contrast"]
    by_gate = {finding.line: float(re.search(r"of ([\d.]+):1", finding.message)[1]) for finding in contrast}
    assert len(by_gate) > 10
    assert by_gate == pytest.approx(by_axe, abs=0.05)
