"""Audits Claude Code's edits as it makes them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from gate.core.finding import AUDITS
from gate.core.result import Result
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.report.wording import counted
from gate.tools.audit import described
from gate.tools.catalog import open_workspace
from gate.tools.context import Context
from gate.tools.limits import stdout_to_stderr
from gate.tools.vetting import showable
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

# Claude Code takes 10,000.
_MAX_CHARACTERS = 9000
# More than can fit in them.
_MAX_FINDINGS = 200


def feedback_on_edit(event: dict[str, Any]) -> str:
    """The findings that one edit introduced, for Claude Code to read. Empty when there is nothing to say."""
    name = event["tool_input"].get("file_path")
    file = Path(event.get("cwd", ""), name or "").resolve()
    if not name or not _is_in_work_tree(file.parent):
        return ""
    with open_workspace(file.parent, require_init=True) as workspace:
        path = file.relative_to(workspace.repository.root).as_posix()
        context, result = _audit(workspace, lambda after: _before_edit(after, path, event))
        lines = [f"{file.path} could not be audited: {file.reason}." for file in result.unchecked if file.path == path]
        if result.findings:
            lines.append(f"gate: this edit introduced {counted(len(result.findings), 'finding')}. Mend each one now.")
        for finding in showable(context, sorted(result.findings, key=lambda f: f.severity != "error"), _MAX_FINDINGS):
            facts = described(finding)
            entry = "{severity}[{rule}] {path}:{line}:{column}: {message}\n  fix: {fix}".format_map(facts)
            entry += "".join(f"\n  note: {note}" for note in facts["notes"])
            if sum(map(len, lines)) + len(entry) > _MAX_CHARACTERS:
                lines.append("The rest are left out. gate's audit tools list them.")
                break
            lines.append(entry)
        return context.privacy.masked("\n".join(lines))


def status_line(folder: Path) -> str:
    """Counts the findings that a commit of the whole work tree would add."""
    if not _is_in_work_tree(folder):
        return ""
    with open_workspace(folder, require_init=True) as workspace:
        result = _audit(workspace, _head)[1]
    blocking = f", {len(result.blocking)} blocking" if result.blocking else ""
    unchecked = f", {counted(len(result.unchecked), 'unchecked file')}" if result.unchecked else ""
    return f"{counted(len(result.findings), 'open finding')}{blocking}{unchecked}"


def _audit(workspace: Workspace, before: Callable[[Snapshot], Snapshot]) -> tuple[Context, Result]:
    after = Snapshot.of_work_tree(workspace.repository)
    config = read_config(after)
    change = Change("edit", (before(after),), after, "the edit")
    with stdout_to_stderr():
        result = run_audits(workspace, change, config, tuple(audit for audit in AUDITS if audit != "bundle"))
    return Context(workspace, after, config, {}), result


def _is_in_work_tree(folder: Path) -> bool:
    return ".git" not in folder.parts and any((place / ".git").exists() for place in (folder, *folder.parents))


def _head(after: Snapshot) -> Snapshot:
    return Snapshot.of_commit(after.repository, after.repository.commit_id("HEAD"))


def _before_edit(after: Snapshot, path: str, event: dict[str, Any]) -> Snapshot:
    if path not in after.files:
        return after
    response = event.get("tool_response")
    response = response if isinstance(response, dict) else {}
    if response.get("type") == "create":
        return after.with_overlay({path: None})
    original = response.get("originalFile")
    if not isinstance(original, str):
        original = _undone(after.text(path), event["tool_input"])
    if original is not None:
        return after.with_overlay({path: original.encode("utf-8", "replace")})
    head = _head(after)
    return after.with_overlay({path: head.read(path) if path in head.files else None})


def _undone(text: str, tool_input: dict[str, Any]) -> str | None:
    """The text before the edits, if there is only one way to undo them."""
    for edit in reversed(tool_input.get("edits") or [tool_input]):
        old, new = edit.get("old_string"), edit.get("new_string")
        if old is None or not new or text.count(new) != 1:
            return None
        text = text.replace(new, old)
    return text
