"""Code actions: each fix, a `gate-ignore` comment, and all the safe fixes at once."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lsprotocol import types

from gate.core.patch import Edit
from gate.engine.fixes.checked import checked_fixes
from gate.engine.fixes.plan import Plan, plan_fixes
from gate.engine.patches.ignore_comment import ignore_comment
from gate.lsp.diagnostics import diagnostic, range_of
from gate.lsp.sides import Judged
from gate.lsp.view import View
from gate.report.safe_text import one_line

FIX_ALL = "source.fixAll.gate"

_REASON = "TODO say why"
# Each fix costs an audit, and an editor asks whenever the cursor or the selection moves.
_MOST_FIXES = 3
_MOST_FINDINGS = 5


def code_actions(view: View, at: types.Range, only: Sequence[str] | None) -> list[types.CodeAction]:
    def is_asked_for(kind: str) -> bool:
        return any(f"{kind}.".startswith(f"{wanted}.") for wanted in only or ())

    findings, actions = view.session.glance(view.path).findings, list[types.CodeAction]()
    if not only or is_asked_for(types.CodeActionKind.QuickFix.value):
        here = sorted((it for it in findings if _meet(range_of(view, it.finding), at)), key=lambda it: not it.is_new)
        actions += (action for judged in here[:_MOST_FINDINGS] for action in _fixes(view, judged))
        actions += (action for judged in here[:_MOST_FINDINGS] for action in _ignoring(view, judged))
    if is_asked_for(FIX_ALL) and (edits := _safe_edits(view, findings)):
        actions.append(types.CodeAction("Apply gate's safe fixes", FIX_ALL, edit=_workspace_edit(view, edits)))
    return actions


def _meet(one: types.Range, other: types.Range) -> bool:
    return bool(one.start <= other.end and other.start <= one.end)


def _fixes(view: View, judged: Judged) -> Iterator[types.CodeAction]:
    project = view.session.sides.scratch_project()
    fixes = checked_fixes(view.session.workspace, project.snapshot, project.config, judged.finding, warm=project)
    for number, fix in enumerate(islice(fixes, _MOST_FIXES)):
        if all(view.is_as_audited(edit.path) for edit in fix.edits):
            yield _quick_fix(view, judged, fix.title, fix.edits, is_preferred=fix.is_safe and not number)


def _ignoring(view: View, judged: Judged) -> Iterator[types.CodeAction]:
    if edit := ignore_comment(view.session.sides.after, judged.finding, _REASON):
        yield _quick_fix(view, judged, f"Ignore {judged.finding.rule} here, with a comment", [edit])


def _quick_fix(
    view: View, judged: Judged, title: str, edits: Sequence[Edit], is_preferred: bool = False
) -> types.CodeAction:
    return types.CodeAction(
        title=one_line(title),
        kind=types.CodeActionKind.QuickFix,
        diagnostics=[diagnostic(view, judged)],
        is_preferred=is_preferred,
        edit=_workspace_edit(view, edits),
    )


def _safe_edits(view: View, findings: list[Judged]) -> list[Edit]:
    """Only in this file, since they may be applied unseen, on saving it."""
    project, wanted = view.session.sides.scratch_project(), [judged.finding for judged in findings]

    def planned() -> Plan:
        return plan_fixes(view.session.workspace, project.snapshot, project.config, wanted, warm=project)

    plan = planned()
    while elsewhere := [choice.finding for choice in plan.mended if choice.paths != {view.path}]:
        wanted = [finding for finding in wanted if finding not in elsewhere]
        plan = planned()
    return plan.edits


def _workspace_edit(view: View, edits: Sequence[Edit]) -> types.WorkspaceEdit:
    """With each document's version, so that an editor refuses it once the text has moved on."""
    changes = []
    for path in dict.fromkeys(edit.path for edit in edits):
        places = view.places_in(path)
        document = types.OptionalVersionedTextDocumentIdentifier(places.document.uri, places.document.version)
        changes.append(types.TextDocumentEdit(document, [places.text_edit(it) for it in edits if it.path == path]))
    return types.WorkspaceEdit(document_changes=changes)
