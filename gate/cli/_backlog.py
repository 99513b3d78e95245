"""`gate fix --claude`: what it says before, while and after Claude works."""

from collections import defaultdict
from pathlib import Path

import click

from gate.agent.backlog.items import Backlog, Item
from gate.agent.backlog.work import Work
from gate.agent.budget import OutOfTokens
from gate.agent.client import AgentFailure
from gate.engine.fixes.type_check import TypeChecker
from gate.engine.workspace import Workspace
from gate.report.safe_text import one_line
from gate.report.wording import counted
from gate.tools.privacy import Privacy

_RESUME = "Run it again to go on; nothing that was answered is asked again."


def work_through(backlog: Backlog, limit: int | None, *, ask_again: bool, checks_types: bool, is_preview: bool) -> int:
    with Workspace(Path.cwd()) as workspace:
        types = TypeChecker(workspace) if checks_types else None
        limit = backlog.config.agent.backlog_tokens if limit is None else limit
        work = Work(workspace, backlog, types, limit, ask_again=ask_again)
        if backlog.groups():
            _say(_plan(backlog, work, is_preview))
        if is_preview:
            return 0
        code, stop = 0, ""
        try:
            for _ in work.batches():
                _say(_progress(backlog, work))
        except OutOfTokens:
            stop = f"The next request might pass the limit of {limit:,} tokens (--max-tokens)."
        except AgentFailure as failure:
            code, stop = 2, f"Claude failed: {Privacy(workspace.repository).masked(str(failure))}."
        except KeyboardInterrupt:
            code, stop = 130, "Interrupted."
    for path, reason in types.unchecked.items() if types else ():
        _say(f"Claude's patches under {path} were not type-checked: {reason}")
    _report(backlog, work, stop)
    return code


def _plan(backlog: Backlog, work: Work, is_preview: bool) -> str:
    groups = backlog.groups()
    findings = [item.finding for group in groups for item in group]
    files = counted(len({finding.path for finding in findings}), "file")
    carried = f", of which the run that was cut short used {work.budget.used:,}" if work.budget.used else ""
    return (
        f"{'would send' if is_preview else 'sending'} {counted(len(findings), 'finding')} "
        f"({counted(len(groups), 'cause')}, in {files}) to Anthropic, for {backlog.config.agent.model}, with the code "
        "around each, CLAUDE.md and any source that Claude asks for. "
        f"That is roughly {max(round(work.estimated_tokens(), -3), 1000):,} tokens, and fewer if a wrapper mends many. "
        f"The limit is {work.budget.limit:,}{carried}."
    )


def _progress(backlog: Backlog, work: Work) -> str:
    mended, to_go = sum(item.is_mended for item in backlog.items), sum(item.is_open for item in backlog.items)
    left = len(backlog.items) - mended - to_go
    return f"{mended:,} mended, {left:,} left, {to_go:,} to go; {work.budget.used:,} of {work.budget.limit:,} tokens"


def _report(backlog: Backlog, work: Work, stop: str) -> None:
    mended = [item for item in backlog.items if item.is_mended]
    for item in mended:
        click.echo(one_line(f"{_place(item)}: fixed {item.finding.rule}"))
    by_reason: dict[str, list[Item]] = defaultdict(list)
    for item in backlog.items:
        if item.reason:
            by_reason[item.reason].append(item)
    for reason, items in by_reason.items():
        click.echo(one_line(f"Left ({reason}):"))
        for item in items:
            click.echo(one_line(f"  {_place(item)}: {item.finding.rule}"))
    left, to_go = sum(map(len, by_reason.values())), sum(item.is_open for item in backlog.items)
    cost = f"{counted(work.requests, 'request')}, {work.budget.used:,} tokens"
    review = f" Review and `git add` the {counted(len(work.written), 'file')} that it edited." if work.written else ""
    click.echo(f"Claude mended {counted(len(mended), 'finding')} and left {left:,} ({cost}).{review}")
    if stop:
        click.echo(one_line(f"{stop} Not reached: {counted(to_go, 'finding')}. {_RESUME}"))


def _place(item: Item) -> str:
    return f"{item.finding.path}:{item.finding.line}"


def _say(text: str) -> None:
    click.echo(one_line(f"gate: {text}"), err=True)
