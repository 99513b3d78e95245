"""Keeps the values of withheld files out of findings. An audit follows imports, so a message may quote any file."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from gate.core.errors import GateError
from gate.core.finding import Finding
from gate.tools.context import Context
from gate.vcs.change import Change

_WITHHELD = "This breaks the rule. The details are not sent, since they come from a file that is withheld."


def showable(context: Context, findings: Iterable[Finding], limit: int) -> list[Finding]:
    """The first findings that are not in a withheld file, vetted."""
    return vetted(context, list(islice(filter(context.may_show, findings), limit)))


def vetted(context: Context, findings: Sequence[Finding]) -> list[Finding]:
    """Each finding, in the words that an audit finds for it when the withheld files are not there."""
    # A bundle finding holds names and sizes, and no values.
    in_source = [finding for finding in findings if finding.audit != "bundle"]
    if not in_source or context.shown_snapshot is context.snapshot:
        return list(findings)
    from gate.engine.run import run_audits

    change = Change("files", (), context.shown_snapshot, "", tuple({finding.path: None for finding in in_source}))
    again: list[Finding] = []
    # The settings may name a file that is withheld.
    with suppress(GateError):
        again = run_audits(context.workspace, change, context.config, {f.audit for f in in_source}).findings
    return [finding if finding.audit == "bundle" else _reworded(finding, again) for finding in findings]


def _reworded(finding: Finding, again: list[Finding]) -> Finding:
    twins = [other for other in again if _place(other) == _place(finding)]
    twins = [other for other in twins if other.message == finding.message] or twins
    if len({twin.message for twin in twins}) != 1:
        return replace(finding, message=_WITHHELD, fix="", trail=(), notes=())
    return replace(finding, message=twins[0].message, fix=twins[0].fix, trail=twins[0].trail, notes=twins[0].notes)


def _place(finding: Finding) -> tuple[str, str, int, int]:
    return finding.rule, finding.path, finding.line, finding.column
