from collections.abc import Sequence
from contextlib import suppress

from gate.core.errors import GateError, Unreadable
from gate.core.finding import Finding
from gate.core.patch import Edit
from gate.engine.patches.diff import unified_diff
from gate.engine.patches.patch import MAX_PATCH_CHARACTERS, Refused, Replacement, edits_for
from gate.tools.audit import audit_path
from gate.tools.context import Context, patch_id
from gate.tools.registry import ToolError, tool
from gate.tools.vetting import vetted


@tool
def try_patch(context: Context, finding_id: str, edits: list[Replacement], component_path: str = "") -> str:
    """Check that some edits mend one finding. They are applied in memory and audited; no file is written.

    A patch is checked only if the code parses, the finding is provably gone, every element is still there and usable
    (a tag may change), the edits stay within the components on the finding's trail and their imports, and no new
    finding appears. Otherwise the result says what to change.

    Args:
        finding_id: The id of the finding.
        edits: Each replaces the exact text `old` with `new` in the file at `path`. If `old` is there more than once,
            `line` says where it starts.
        component_path: The finding's file. Needed only if it is not one of the edited files and was not just audited.
    """
    from gate.engine.patches.check import check_patch

    if sum(len(edit.old) + len(edit.new) for edit in edits) > MAX_PATCH_CHARACTERS:
        raise ToolError(f"Refused. A patch may hold {MAX_PATCH_CHARACTERS} characters. Quote only what changes.")
    by_path: dict[str, list[Replacement]] = {}
    for edit in edits:
        path = context.path(edit.path)
        by_path.setdefault(path, []).append(Replacement(path, _with_lf(edit.old), _with_lf(edit.new), edit.line))
    finding = _finding(context, finding_id, [component_path] if component_path else list(by_path))
    try:
        smallest = [edit for path, inside in by_path.items() for edit in edits_for(context.text(path), inside)]
    except Refused as refusal:
        raise ToolError(f"Refused. {refusal}") from None
    try:
        check_patch(context.workspace, context.snapshot, context.config, finding, smallest)
    except Refused as refusal:
        raise ToolError(f"Refused. {_reason(context, refusal, finding, smallest)}") from None
    context.patches[patch_id(finding.id)] = tuple(smallest)
    return f"Checked. patch_id: {patch_id(finding.id)}\n{unified_diff(context.snapshot, smallest)}"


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


def _with_lf(text: str) -> str:
    return text.replace("\r\n", "\n")


def _finding(context: Context, finding_id: str, paths: Sequence[str]) -> Finding:
    from gate.engine.patches.check import SOURCE_AUDITS

    unaudited = list(paths)
    while not (found := [finding for finding in context.findings if finding.id == finding_id]):
        if not unaudited:
            raise ToolError(f"There is no finding `{finding_id}`. Use an id from an audit of the code as it is now.")
        with suppress(ToolError):
            audit_path(context, unaudited.pop(), SOURCE_AUDITS)
    return found[0]
