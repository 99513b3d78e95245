"""`gate run`: audits a change and sets the exit code."""

from pathlib import Path

import click

from gate.cli._change import choose_change
from gate.cli._judge import judge
from gate.cli._output import Reports, format_option, output_option
from gate.cli._pre_commit import Batches
from gate.core.config import did_you_mean
from gate.core.finding import AUDITS
from gate.engine.owners import owners_of
from gate.engine.run import audits_of
from gate.engine.workspace import Workspace, read_config


def _names(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name.strip() for value in values for name in value.split(","))


def _audits(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    names = _names(context, option, values)
    for name in names:
        if name not in AUDITS:
            raise click.BadParameter(f"`{name}` is not one of {', '.join(AUDITS)}.{did_you_mean(name, list(AUDITS))}")
    return tuple(audit for audit in AUDITS if audit in names or not names)


@click.command()
@click.argument("files", nargs=-1)
@click.option("--base", metavar="REF", help="Audit HEAD against its merge base with REF.")
@click.option("--all", "everything", is_flag=True, help="Audit the whole work tree; every finding counts.")
@click.option("--only", metavar="AUDITS", multiple=True, callback=_audits, help=f"Some of {','.join(AUDITS)}.")
@click.option("--rule", "rule_ids", metavar="RULES", multiple=True, callback=_names, help="Only these rules.")
@click.option("--releases", metavar="N", type=click.IntRange(min=1), help="With --all, count the last N releases too.")
@format_option
@output_option
@click.option("--no-agent", is_flag=True, envvar="GATE_NO_AGENT", help="Do not ask Claude. Also: GATE_NO_AGENT=1.")
@click.option("--strict", is_flag=True, help="Warnings, unchecked files and a loosened gate block too.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
def command(
    files: tuple[str, ...],
    base: str | None,
    everything: bool,
    only: tuple[str, ...],
    rule_ids: tuple[str, ...],
    releases: int | None,
    format_name: str | None,
    outputs: list[tuple[str, Path]],
    no_agent: bool,
    strict: bool,
    no_cache: bool,
) -> int:
    """Audit the staged change, or FILES, in which every finding counts.

    In GitHub Actions and GitLab CI the default is the pull request or the push.
    """
    if releases and not everything:
        raise click.UsageError("--releases goes with --all.")
    with Workspace(Path.cwd(), use_cache=not no_cache) as workspace:
        arguments = repr((base, everything, only, rule_ids, format_name, outputs, strict))
        batches = Batches(workspace.repository, files, arguments)
        if (exit_code := batches.earlier_exit_code()) is not None:
            return exit_code
        change = choose_change(workspace.repository, base, everything, files)
        config = read_config(change.after)
        only = audits_of(workspace, change, config, only, rule_ids)
        result = judge(workspace, change, config, only, strict=strict, may_ask=not no_agent, rule_ids=rule_ids)
        if result.is_full_audit:
            result.owners = owners_of(change.after, {finding.path for finding in result.findings})
        if releases:
            from gate.engine.releases import add_releases

            add_releases(workspace, change.after, config, result, releases, only, rule_ids)
        Reports(result, workspace, change.after, config).write(format_name, outputs)
        batches.remember(change, int(result.blocks))
    return int(result.blocks)
