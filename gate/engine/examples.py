"""Runs a rule on the Bad and Good examples of its documentation."""

import posixpath
import re

from msgspec.structs import replace

from gate.audits.custom.declared import EXAMPLE_NAME
from gate.core.cache import Cache
from gate.core.config import Config
from gate.core.rule import Rule
from gate.engine.audit.file_audit import Auditor
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.project.tokens.listing import app_themes
from gate.vcs.snapshot import Snapshot

_NAMED_FILE = re.compile(r"(?://|/\*)\s*(\S+\.(?:[jt]sx?|s?css))\s*(?:\*/)?\n")


def failed_examples(workspace: Workspace, snapshot: Snapshot, config: Config, rule: Rule) -> list[str]:
    """A sentence for each that went wrong. Examples see the repository's components and tokens."""
    config = replace(config, rules={rule.id: "error"}, overrides=())
    themes = app_themes(Project(snapshot, config, workspace.cache))
    default_path = posixpath.join(themes[0].folder if themes else "", EXAMPLE_NAME)
    failures = []
    for kind in ("Bad", "Good"):
        for code in rule.examples(kind):
            named = _NAMED_FILE.match(code)
            path, body = (named[1], code[named.end() :]) if named else (default_path, code)
            source = (
                f"export default function Example() {{ return (<>\n{body}\n</>); }}" if body.startswith("<") else body
            )
            project = Project(snapshot.with_overlay({path: source.encode()}), config, Cache(None))
            audit = Auditor(project, [rule]).audit(path)
            shown = " ".join(body.split())
            if audit.unchecked:
                failures.append(f"{kind} example `{shown}` could not be audited: {audit.unchecked}.")
            elif kind == "Bad" and not audit.findings:
                failures.append(f"Bad example `{shown}` gave no finding.")
            elif kind == "Good" and audit.findings:
                failures.append(f"Good example `{shown}` gave a finding: {audit.findings[0].message}.")
    return failures
