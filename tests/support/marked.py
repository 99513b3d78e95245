"""Runs the audits in process on source in which `/* ! rule */` marks each line that should have a finding."""

import re
from collections import Counter

from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.vcs.change import staged_change, whole_tree

TAILWIND = {
    "package.json": '{"devDependencies": {"tailwindcss": "^4.1.0"}}',
    "src/index.css": '@import "tailwindcss";\n@theme { --color-brand: #1e3a8a; }\n',
}


def run(repo, choose=whole_tree, only=("a11y",), use_cache=False):
    with Workspace(repo.root, use_cache=use_cache) as workspace:
        change = choose(workspace.repository)
        return run_audits(workspace, change, read_config(change.after), only)


def places(result):
    return [f"{finding.path}:{finding.line} {finding.rule}" for finding in result.findings]


def staged(repo, files, only=("a11y",)):
    """The result of staging these files."""
    repo.stage(files)
    return run(repo, staged_change, only)


def check(repo, files):
    """Assert that the findings are exactly the marked ones, and return them."""
    files = {"src/Page.tsx": files} if isinstance(files, str) else files
    repo.write(files)
    expected = Counter(
        f"{path}:{number} {rule}"
        for path, text in files.items()
        for number, line in enumerate(text.split("\n"), 1)
        for rules in re.findall(r"/\* ! ([\w -]+) \*/", line)
        for rule in rules.split()
    )
    result = run(repo)
    found = Counter(places(result))
    assert (found - expected, expected - found) == ({}, {}), f"false: {found - expected}, missed: {expected - found}"
    assert result.unchecked == []
    return result.findings
