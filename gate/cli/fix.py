"""`gate fix`: applies the mechanical fixes, and the patches by Claude that gate has checked."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import click

from gate.agent.backlog.items import Backlog
from gate.agent.patches import CheckedPatch, checked_patches, content_digest
from gate.cli import run
from gate.cli._change import choose_change
from gate.cli._claude import check_claude_options, claude_options
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.engine.fixes.checked import proposals_for
from gate.engine.fixes.fix import Fix
from gate.engine.fixes.plan import plan_fixes
from gate.engine.fixes.together import Choice
from gate.engine.fixes.type_check import TypeChecker
from gate.engine.patches.diff import patched, unified_diff
from gate.engine.patches.patch import edits_between
from gate.engine.patches.work_tree import Rewrite, in_work_tree
from gate.engine.run import audits_of, run_audits
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.report.safe_text import one_line, plain
from gate.report.wording import counted
from gate.vcs.snapshot import Snapshot

# The bundle audit builds the app, and has no fixes.
_AUDITS = ("design", "a11y", "custom", "api")
_DIFF_COLORS = {"+": "green", "-": "red", "@": "cyan"}


@click.command(params=[option for option in run.command.params if option.name in ("only", "rule_ids")])
@click.argument("files", nargs=-1)
@click.option("--base", metavar="REF", help="Fix what HEAD adds to its merge base with REF.")
@click.option("--all", "everything", is_flag=True, help="Fix the whole work tree.")
@click.option("--unsafe", is_flag=True, help="Add the fixes whose words or look deserve a glance.")
@click.option("--no-type-check", is_flag=True, help="Do not run the project's TypeScript on the fixes.")
@click.option("--diff", is_flag=True, help="Print the changes, and write nothing.")
@click.option("--no-agent", is_flag=True, help="Leave out Claude's checked patches.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache, which also holds Claude's patches.")
@claude_options
def command(
    files: tuple[str, ...],
    base: str | None,
    everything: bool,
    only: tuple[str, ...],
    rule_ids: tuple[str, ...],
    unsafe: bool,
    no_type_check: bool,
    diff: bool,
    no_agent: bool,
    no_cache: bool,
    claude: bool,
    max_tokens: int | None,
    ask_again: bool,
) -> int:
    """Fix what `gate run` reports with the same arguments, where gate has a checked fix.

    It edits the work tree and stages nothing. It applies the checked patches and the waivers that the last
    `gate run` showed, and asks Claude only with --claude.
    """
    with Workspace(Path.cwd(), use_cache=not no_cache) as workspace:
        change = choose_change(workspace.repository, base, everything, files)
        config = read_config(change.after)
        check_claude_options(config)
        audits = [audit for audit in audits_of(workspace, change, config, only, rule_ids) if audit in _AUDITS]
        result = run_audits(workspace, change, config, audits, rule_ids)
        work_tree = change.after if change.after.kind == "work-tree" else Snapshot.of_work_tree(workspace.repository)
        rewrite, types = Rewrite(work_tree), None if no_type_check else TypeChecker(workspace)
        offered = [] if no_agent else checked_patches(workspace, change, config, result)
        patches = _usable(offered, rewrite, Project(work_tree, config, workspace.cache), types)
        start = patched(work_tree, [edit for _, edits, _ in patches for edit in edits]) if patches else work_tree
        rest = [finding for finding in result.findings if all(finding is not patch[0] for patch in patches)]
        current = in_work_tree(workspace, change.after, start, config, rest)
        plan = plan_fixes(workspace, start, config, current, unsafe=unsafe, types=types)
        for finding, error in plan.taken_back:
            _refuse(finding, f"its fix adds a type error at {error}")
        mended = [*plan.mended, *(Choice(finding, Fix("", edits)) for finding, edits, _ in patches)]
        mended = _gather(rewrite, edits_between(work_tree, plan.after), mended)
        if diff:
            _print_diff(work_tree, [edit for edits in rewrite.edits.values() for edit in edits])
        for finding, edits, _ in () if diff else patches:
            kind = "waiver" if finding.waive_reason else "checked patch"
            click.echo(one_line(f"Claude's {kind} for {finding.rule} at {finding.path}:{finding.line}:"))
            _print_diff(work_tree, edits)
        done = {id(choice.finding) for choice in plan.mended}
        left = [finding for finding in current if id(finding) not in done]
        backlog = Backlog(start, config, left) if claude else None
        failures = {} if diff else dict(rewrite.write())
    for path, reason in types.unchecked.items() if types else ():
        click.echo(one_line(f"gate: the fixes under {path} were not type-checked: {reason}"), err=True)
    for path, reason in failures.items():
        click.echo(one_line(f"gate: {path} was not written: {reason}."), err=True)
    mended = [choice for choice in mended if choice.paths.isdisjoint(failures)]
    for finding, fix in () if diff else mended:
        words = "" if fix.is_safe or not fix.title else f": {fix.title}"
        verb = "suppressed" if finding.waive_reason else "fixed"
        click.echo(one_line(f"{finding.path}:{finding.line}: {verb} {finding.rule}{words}"))
    click.echo(_summary(mended, 0 if claude else len(left), diff), err=diff)
    if not unsafe and any(proposals_for(finding.rule) for finding in left):
        click.echo("`--unsafe` adds the fixes whose words or look deserve a glance.", err=diff)
    if backlog and not failures:
        from gate.cli._backlog import work_through

        return work_through(backlog, max_tokens, ask_again=ask_again, checks_types=bool(types), is_preview=diff)
    return 2 if failures else 0


def _usable(
    offered: list[CheckedPatch], rewrite: Rewrite, on_disk: Project, types: TypeChecker | None
) -> list[CheckedPatch]:
    patches = [patch for patch in offered if _is_current(rewrite, patch)]
    errors = types.errors_added(on_disk, [edits for _, edits, _ in patches]) if types else {}
    for index, error in errors.items():
        _refuse(patches[index][0], f"Claude's patch adds a type error at {error}")
    return [patch for index, patch in enumerate(patches) if index not in errors]


def _is_current(rewrite: Rewrite, patch: CheckedPatch) -> bool:
    finding, _, digests = patch
    try:
        changed = [path for path, digest in digests.items() if content_digest(rewrite.original(path)) != digest]
    except StaleEdit as error:
        return _refuse(finding, str(error))
    return not changed or _refuse(finding, f"{changed[0]} has changed since Claude's patch was checked")


def _gather(rewrite: Rewrite, edits: list[Edit], mended: list[Choice]) -> list[Choice]:
    """Gives the fixes whose files can be written."""
    for path, in_file in groupby(edits, attrgetter("path")):
        try:
            rewrite.add(in_file)
        except StaleEdit as error:
            mended = [choice for choice in mended if path not in choice.paths or _refuse(choice.finding, str(error))]
    return mended


def _refuse(finding: Finding, reason: str) -> bool:
    click.echo(one_line(f"gate: {finding.rule} at {finding.path}:{finding.line} is not fixed: {reason}."), err=True)
    return False


def _print_diff(work_tree: Snapshot, edits: Sequence[Edit]) -> None:
    for line in plain(unified_diff(work_tree, edits)).split("\n")[:-1]:
        click.echo(click.style(line, fg=_DIFF_COLORS.get(line[:1])))


def _summary(fixed: list[Choice], manual: int, is_preview: bool) -> str:
    left = f" {counted(manual, 'finding')} must be fixed by hand." if manual else ""
    if not fixed:
        return f"Nothing to fix mechanically.{left}"
    files = {edit.path for _, fix in fixed for edit in fix.edits}
    amount = f"{counted(len(fixed), 'finding')} in {counted(len(files), 'file')}"
    return f"Would fix {amount}.{left}" if is_preview else f"Fixed {amount}; review and `git add` them.{left}"
