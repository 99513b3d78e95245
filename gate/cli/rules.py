"""`gate rules`: lists the rules, and tests the team's own."""

from pathlib import Path

import click

from gate.cli._rules import rules_in_force
from gate.engine.catalog import load_rules
from gate.engine.workspace import Workspace, read_config
from gate.report import rules_page
from gate.report.safe_text import json_text, one_line
from gate.report.wording import counted
from gate.vcs.snapshot import Snapshot

_JSON_FIELDS = ("id", "audit", "severity", "wcag", "act", "replaces", "judgement", "summary")


@click.command()
@click.option("--format", "format_name", type=click.Choice(["text", "json", "markdown"]), default="text")
@click.option("--test", is_flag=True, help="Run the Bad and Good examples of the team's own rules.")
def command(format_name: str, test: bool) -> int:
    """List the rules, with the severities in force here."""
    if test:
        return _test_examples()
    rules = rules_page.in_order(rules_in_force().values())
    if format_name == "json":
        click.echo(json_text([{field: getattr(rule, field) for field in _JSON_FIELDS} for rule in rules]), nl=False)
    elif format_name == "markdown":
        click.echo(rules_page.page(rules), nl=False)
    else:
        width = max(len(rule.id) for rule in rules)
        for rule in rules:
            click.echo(one_line(f"{rule.id:<{width}}  {rule.audit:<6}  {rule.severity:<7}  {rule.summary}"))
    return 0


def _test_examples() -> int:
    from gate.engine.examples import failed_examples

    tested = failed = 0
    with Workspace(Path.cwd()) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        config = read_config(snapshot)
        for rule in rules_page.in_order(load_rules(workspace, snapshot, config).values()):
            if rule.audit != "custom":
                continue
            examples = len(rule.examples("Bad")) + len(rule.examples("Good"))
            failures = failed_examples(workspace, snapshot, config, rule) if examples else []
            outcome = "FAILED" if failures else "ok" if examples else "no examples"
            click.echo(one_line(f"{rule.id}: {outcome}"))
            for failure in failures:
                click.echo(one_line(f"  - {failure}"))
            tested, failed = tested + examples, failed + len(failures)
    click.echo(f"{counted(tested, 'example')}, {failed} failed." if tested else "No rule of the team's has an example.")
    return int(failed > 0)
