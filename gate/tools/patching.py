"""Turns Claude's replacements into edits, checks them and writes them."""

import posixpath
from collections.abc import Iterable, Sequence
from contextlib import suppress

from gate.core.config import CONFIG_PATH
from gate.core.errors import GateError, Unreadable
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.engine.patches.diff import unified_diff
from gate.engine.patches.patch import MAX_PATCH_CHARACTERS, Refused, Replacement, edits_for
from gate.tools.audit import audit_path
from gate.tools.context import Context
from gate.tools.registry import ToolError
from gate.tools.vetting import vetted
from gate.vcs.snapshot import Snapshot


def edits_of(context: Context, replacements: Sequence[Replacement]) -> tuple[Edit, ...]:
    paths = {name: context.path(name) for name in dict.fromkeys(each.path for each in replacements)}
    by_path: dict[str, list[Replacement]] = {}
    for each in replacements:
        old, new = (text.replace("\r\n", "\n") for text in (each.old, each.new))
        by_path.setdefault(paths[each.path], []).append(Replacement(paths[each.path], old, new, each.line))
    try:
        return tuple(edit for path, inside in by_path.items() for edit in edits_for(context.text(path), inside))
    except Refused as refusal:
        raise ToolError(f"Refused. {refusal}") from None


def checked_edits(
    context: Context, finding_id: str, replacements: Sequence[Replacement], component_path: str
) -> tuple[Edit, ...]:
    if sum(len(each.old) + len(each.new) for each in replacements) > MAX_PATCH_CHARACTERS:
        raise ToolError(f"Refused. A patch may hold {MAX_PATCH_CHARACTERS} characters. Quote only what changes.")
    finding = _finding(context, finding_id, [component_path] if component_path else [it.path for it in replacements])
    edits = edits_of(context, replacements)
    try:
        context.checker.check(finding, edits)
    except Refused as refusal:
        raise ToolError(f"Refused. {_reason(context, refusal, finding, edits)}") from None
    return edits


def refuse_own_settings(context: Context, paths: Iterable[str]) -> None:
    """The next audit would run a rewritten plugin, which is more than leave to write gives."""
    own = {posixpath.normpath(name).lower() for name in (CONFIG_PATH, *context.config.plugins)}
    for path in paths:
        if path.lower() in own:
            raise ToolError(f"{path} configures gate itself, so only the user may change it.")


def write_edits(context: Context, edits: Sequence[Edit]) -> str:
    """Gives the diff. Nothing is written if one of the files has changed since the edits were made."""
    from gate.engine.patches.work_tree import Rewrite

    paths = {edit.path for edit in edits}
    refuse_own_settings(context, paths)
    work_tree = Snapshot.of_work_tree(context.repository)
    if changed := paths & work_tree.changed_paths(context.snapshot):
        raise StaleEdit(min(changed), "has changed since it was read")
    diff, rewrite = unified_diff(work_tree, edits), Rewrite(work_tree)
    rewrite.add(edits)
    for path, reason in rewrite.write():
        raise StaleEdit(path, f"could not be written: {reason}")
    return diff


def _reason(context: Context, refusal: Refused, finding: Finding, edits: Sequence[Edit]) -> str:
    """A reason may quote any file that the code imports, so it is worked out again without those that are withheld."""
    from gate.engine.patches.check import check_patch

    if context.shown_snapshot is context.snapshot:
        return str(refusal)
    with suppress(GateError, Unreadable):
        try:
            check_patch(context.workspace, context.shown_snapshot, context.config, vetted(context, [finding])[0], edits)
        except Refused as again:
            return str(again)
    return "The reason lies in a file that is withheld. Give an instruction and no patch."


def _finding(context: Context, finding_id: str, paths: Sequence[str]) -> Finding:
    from gate.engine.patches.check import SOURCE_AUDITS

    unaudited = list(dict.fromkeys(paths))
    while not (found := [finding for finding in context.findings if finding.id == finding_id]):
        if not unaudited:
            raise ToolError(f"There is no finding `{finding_id}`. Use an id from an audit of the code as it is now.")
        path = context.path(unaudited.pop())
        with suppress(ToolError):
            audit_path(context, path, SOURCE_AUDITS)
    return found[0]
