"""`gate bundle`: shows the bundle against the last release, records that release, or accepts growth."""

import math
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from gate.audits.bundle.audit import measure_change, with_threshold
from gate.audits.bundle.rules import bundle_size
from gate.cli._output import wants_colour
from gate.core.bundle_result import BundleResult
from gate.core.config import Config
from gate.core.errors import GateError
from gate.core.finding import Finding
from gate.engine.audit.suppress import apply_settings
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.report.bundle_table import tables
from gate.report.safe_text import json_text, one_line, plain
from gate.report.tables import Table
from gate.report.terminal import render_table
from gate.vcs.change import staged_change, whole_tree

_EXIT_CODES = {"pass": 0, "not-applicable": 0, "fail": 1, "not-measured": 2}
_STATS_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group(invoke_without_command=True)
@click.option("--staged", is_flag=True, help="Measure the staged change, with no time limit, for the hook to reuse.")
@click.option("--baseline", type=_STATS_FILE, help="A stats file to compare with --current, with no build.")
@click.option("--current", type=_STATS_FILE, help="A stats file to compare with --baseline.")
@click.option(
    "--threshold-kb", type=click.FloatRange(0, 1e9), metavar="KB", help="The budget, in place of gate.toml's."
)
@click.option("--rows", type=click.IntRange(1), default=10, show_default=True, help="The most rows in a table.")
@click.option("--format", "format_name", type=click.Choice(["text", "json"]), default="text")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.pass_context
def command(
    context: click.Context,
    staged: bool,
    baseline: Path | None,
    current: Path | None,
    threshold_kb: float | None,
    rows: int,
    format_name: str,
    no_cache: bool,
) -> int:
    """Build the work tree and the last release, and show where the bundle grew.

    Both are built outside the repository, where dependencies may be installed from the lockfile.
    """
    if context.invoked_subcommand is not None:
        return 0
    if threshold_kb is not None and math.isnan(threshold_kb):
        raise click.BadParameter("it must be a number.", param_hint="--threshold-kb")
    findings: list[Finding] = []
    if baseline and current and not staged:
        from gate.audits.bundle.judge.stats_comparison import compare_stats

        result = compare_stats(baseline, current, with_threshold(_config_if_any(), threshold_kb).bundle)
    elif baseline or current:
        raise click.UsageError("--baseline and --current go together, and without --staged.")
    else:
        with Workspace(Path.cwd(), use_cache=not no_cache) as workspace:
            change = staged_change(workspace.repository) if staged else whole_tree(workspace.repository)
            config = with_threshold(read_config(change.after), threshold_kb)
            result, found = measure_change(change, config, workspace.cache)
            project = Project(change.after, config, workspace.cache)
            findings, _ = apply_settings(project, ((bundle_size, finding) for finding in found))
    if format_name == "json":
        click.echo(json_text(msgspec.to_builtins(result) | {"findings": msgspec.to_builtins(findings)}), nl=False)
    else:
        click.echo("\n\n".join(_blocks(result, findings, rows)))
    return _EXIT_CODES[result.status]


@command.command("baseline")
def record() -> None:
    """Record the last release, or HEAD if there is none, in gate-bundle.json.

    Committed, it serves shallow clones, repositories with no tags, and a hook that cannot build the release.
    """
    from gate.audits.bundle.recording import record_baseline

    with Workspace(Path.cwd()) as workspace:
        change = whole_tree(workspace.repository)
        click.echo(plain("\n".join(record_baseline(change, read_config(change.after), workspace.cache))))


@command.command()
@click.option("--reason", required=True, help="Why the growth is worth it.")
def accept(reason: str) -> None:
    """Record the work tree's growth as deliberate, in .gate/accepted/, until the next release."""
    from gate.audits.bundle.recording import accept_growth

    if not reason.strip():
        raise click.BadParameter("it is empty.", param_hint="--reason")
    with Workspace(Path.cwd()) as workspace:
        change = whole_tree(workspace.repository)
        lines = accept_growth(change, read_config(change.after), workspace.cache, reason.strip())
        click.echo(plain("\n".join(lines)))


def _config_if_any() -> Config:
    """Stats files can be compared outside a repository."""
    try:
        workspace = Workspace(Path.cwd(), use_cache=False)
    except GateError:
        return Config()
    with workspace:
        return read_config(whole_tree(workspace.repository).after)


def _blocks(result: BundleResult, findings: list[Finding], rows: int) -> Iterator[str]:
    for table in tables(result, rows):
        yield render_table(Table(*table), wants_colour())
    for finding in findings:
        place = f"{finding.path}:{finding.line}:{finding.column}"
        lines = [f"{finding.severity}[{finding.rule}]: {finding.message}", f"  --> {place}", f"   = fix: {finding.fix}"]
        yield "\n".join(map(one_line, lines))
    yield plain(f"bundle[{result.status}]: {result.summary}")
