"""`gate fix`: applies the mechanical fixes, and the patches by Claude that gate has checked."""

from collections.abc import Sequence
from pathlib import Path

import click

from gate.agent.patches import CheckedPatch, checked_patches, content_digest
from gate.cli import run
from gate.cli._change import choose_change
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.engine.patches.diff import unified_diff
from gate.engine.patches.work_tree import Rewrite, in_work_tree
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.report.safe_text import one_line, plain
from gate.report.wording import counted
from gate.vcs.snapshot import Snapshot

# The bundle audit builds the app, and has no fixes.
_AUDITS = ("design", "a11y", "custom", "api")
_DIFF_COLORS = {"+": "green", "-": "red", "@": "cyan"}


@click.command(params=[option for option in run.command.params if option.name == "only"])
@click.argument("files", nargs=-1)
@click.option("--base", metavar="REF", help="Fix what HEAD adds to its merge base with REF.")
@click.option("--all", "everything", is_flag=True, help="Fix the whole work tree.")
@click.option("--diff", is_flag=True, help="Print the changes, and write nothing.")
@click.option("--no-agent", is_flag=True, help="Leave out Claude's checked patches.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache, which also holds Claude's patches.")
def command(
    files: tuple[str, ...],
    base: str | None,
    everything: bool,
    only: tuple[str, ...],
    diff: bool,
    no_agent: bool,
    no_cache: bool,
) -> int:
    """Fix what `gate run` reports with the same arguments, where that leaves the look unchanged.

    It edits the work tree and stages nothing. It never asks Claude, but applies the checked patches that the last
    `gate run` showed.
    """
    with Workspace(Path.cwd(), use_cache=not no_cache) as workspace:
        change = choose_change(workspace.repository, base, everything, files)
        config = read_config(change.after)
        result = run_audits(workspace, change, config, [audit for audit in only if audit in _AUDITS])
        work_tree = change.after if change.after.kind == "work-tree" else Snapshot.of_work_tree(workspace.repository)
        patches = [] if no_agent else checked_patches(workspace, change, config, result)
        rewrite = Rewrite(work_tree)
        patched = [patch for patch in patches if _add_patch(rewrite, patch)]
        done = {id(finding) for finding, _, _ in patched}
        fixable = [finding for finding in result.findings if finding.edits and id(finding) not in done]
        current = in_work_tree(workspace, change.after, work_tree, config, fixable)
        fixed = [finding for finding in current if finding.edits and _add(rewrite, finding, finding.edits)]
        if diff:
            _print_diff(work_tree, [edit for edits in rewrite.edits.values() for edit in edits])
        for finding, edits, _ in () if diff else patched:
            click.echo(one_line(f"Claude's checked patch for {finding.rule} at {finding.path}:{finding.line}:"))
            _print_diff(work_tree, edits)
        failures = {} if diff else dict(rewrite.write())
    for path, reason in failures.items():
        click.echo(one_line(f"gate: {path} was not written: {reason}."), err=True)
    fixed = [finding for finding in (*fixed, *(patch[0] for patch in patched)) if finding.path not in failures]
    for finding in () if diff else fixed:
        click.echo(one_line(f"{finding.path}:{finding.line}: fixed {finding.rule}"))
    manual = sum(not finding.edits and id(finding) not in done for finding in result.findings)
    click.echo(_summary(fixed, manual, diff), err=diff)
    return 2 if failures else 0


def _add_patch(rewrite: Rewrite, patch: CheckedPatch) -> bool:
    finding, edits, digests = patch
    try:
        changed = [path for path, digest in digests.items() if content_digest(rewrite.original(path)) != digest]
    except StaleEdit as error:
        return _refuse(finding, str(error))
    if changed:
        return _refuse(finding, f"{changed[0]} has changed since Claude's patch was checked")
    return _add(rewrite, finding, edits)


def _add(rewrite: Rewrite, finding: Finding, edits: Sequence[Edit]) -> bool:
    try:
        rewrite.add(edits)
    except StaleEdit as error:
        return _refuse(finding, str(error))
    return True


def _refuse(finding: Finding, reason: str) -> bool:
    click.echo(one_line(f"gate: {finding.rule} at {finding.path}:{finding.line} is not fixed: {reason}."), err=True)
    return False


def _print_diff(work_tree: Snapshot, edits: Sequence[Edit]) -> None:
    for line in plain(unified_diff(work_tree, edits)).split("\n")[:-1]:
        click.echo(click.style(line, fg=_DIFF_COLORS.get(line[:1])))


def _summary(fixed: list[Finding], manual: int, is_preview: bool) -> str:
    left = f" {counted(manual, 'finding')} must be fixed by hand." if manual else ""
    if not fixed:
        return f"Nothing to fix mechanically.{left}"
    amount = f"{counted(len(fixed), 'finding')} in {counted(len({finding.path for finding in fixed}), 'file')}"
    return f"Would fix {amount}.{left}" if is_preview else f"Fixed {amount}; review and `git add` them.{left}"
