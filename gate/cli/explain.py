"""`gate explain`: prints a rule's manual."""

import click

from gate.cli._rules import rules_in_force
from gate.core.config import did_you_mean
from gate.core.errors import GateError
from gate.report import rules_page
from gate.report.safe_text import plain


@click.command()
@click.argument("name", metavar="RULE")
def command(name: str) -> None:
    """Say what a rule reports and why, with examples.

    RULE may also be the name of a rule that it replaces, such as jsx-a11y/alt-text.
    """
    rules = rules_in_force()
    found = [rules[name]] if name in rules else [rule for rule in rules.values() if name in rule.replaces]
    if not found:
        raise GateError(f"There is no rule `{name}`.{did_you_mean(name, list(rules))} `gate rules` lists them.")
    click.echo(plain("\n\n\n".join(map(rules_page.as_text, found))))
