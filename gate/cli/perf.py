"""`gate perf`: measures pages with Lighthouse, or records their baseline."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import msgspec

from gate.audits.perf.audit import audit_perf
from gate.audits.perf.records import RECORDS_PATH, keep, records_on_disk
from gate.cli._output import wants_colour
from gate.core.errors import GateError
from gate.core.perf_result import PerfResult
from gate.engine.workspace import Workspace, read_config
from gate.report import perf_table
from gate.report.safe_text import json_text, plain
from gate.report.terminal import render_table
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot

_EXIT_CODES = {"pass": 0, "fail": 1, "not-measured": 2}


def _choosing_pages(function: Callable[..., int]) -> Callable[..., int]:
    options = [
        click.option("--page", "pages", multiple=True, help="A URL, or a path in the folder. May be repeated."),
        click.option("--folder", type=click.Path(resolve_path=True), help="A built site to serve on loopback."),
        click.option("--runs", type=click.IntRange(1, 99), help="Loads of each page. Default: 5."),
    ]
    for option in reversed(options):
        function = option(function)
    return function


@click.group(invoke_without_command=True)
@_choosing_pages
@click.option("--record", is_flag=True, help=f"Add the medians to the history in {RECORDS_PATH}.")
@click.option("--format", "format_name", type=click.Choice(["text", "json"]), default="text")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Also write a report with the history.")
@click.pass_context
def command(context: click.Context, /, record: bool, format_name: str, html: Path | None, **chosen: Any) -> int:
    """Hold the pages' LCP, CLS and TBT against their baseline and budgets.

    It runs the project's own Lighthouse, and is for CI and manual use. Options replace [perf] in gate.toml.
    """
    if context.invoked_subcommand is not None:
        if any(chosen.values()) or record or html:
            raise click.UsageError(f"options go after `{context.invoked_subcommand}`.")
        return 0
    with Workspace(Path.cwd()) as workspace:
        result = _measure(workspace.repository, chosen)
        if format_name == "json":
            click.echo(json_text(msgspec.to_builtins(result)), nl=False)
        else:
            tables = [render_table(table, wants_colour()) for page in result.pages for table in perf_table.tables(page)]
            click.echo("\n\n".join([*tables, plain("\n".join(perf_table.verdicts(result)))]))
        keep(workspace.repository, result, to_commit=record, as_baseline=False)
        if html is not None:
            _write_page(workspace.repository, result, html)
    return _EXIT_CODES[result.status]


@command.command()
@_choosing_pages
def baseline(**chosen: Any) -> int:
    """Record the pages' medians in gate-perf.json, for later runs to be compared with."""
    with Workspace(Path.cwd()) as workspace:
        result = _measure(workspace.repository, chosen)
        for page in result.pages:
            if page.status == "not-measured":
                raise GateError(f"No baseline was recorded, as {page.page} was not measured: {page.reason}")
            click.echo(render_table(next(perf_table.tables(page)), wants_colour()) + "\n")
        keep(workspace.repository, result, to_commit=True, as_baseline=True)
    click.echo(f"These medians are now the baseline. Commit {RECORDS_PATH}.")
    return 0


def _measure(repository: Repository, chosen: dict[str, Any]) -> PerfResult:
    settings = read_config(Snapshot.of_work_tree(repository)).perf
    return audit_perf(repository, msgspec.structs.replace(settings, **{k: v for k, v in chosen.items() if v}))


def _write_page(repository: Repository, result: PerfResult, file: Path) -> None:
    from gate.report import perf_page
    from gate.report.perf_history import draw_history

    text = perf_page.render(result, draw_history(repository, records_on_disk(repository)))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise GateError(f"{file} cannot be written: {error.strerror}.") from None
