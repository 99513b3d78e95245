"""Finds the rules. There is no list: a rule is any `Rule` in a module of an audit."""

import importlib
import os
from collections.abc import Collection
from functools import cache

import gate.audits
from gate.core.config import CONFIG_PATH, Config, did_you_mean
from gate.core.errors import GateError
from gate.core.finding import AUDITS
from gate.core.rule import Rule
from gate.engine.workspace import Workspace
from gate.vcs.snapshot import Snapshot


def builtin_rules(audits: Collection[str] = AUDITS) -> dict[str, Rule]:
    return {rule.id: rule for audit in audits if audit != "custom" for rule in _rules_of(audit)}


@cache
def _rules_of(audit: str) -> list[Rule]:
    files = sorted(os.listdir(os.path.join(gate.audits.__path__[0], audit)))
    names = ["rules"] if "rules.py" in files else [file[:-3] for file in files if file.endswith(".py")]
    modules = [importlib.import_module(f"gate.audits.{audit}.{name}") for name in names if name != "__init__"]
    return [value for module in modules for value in vars(module).values() if isinstance(value, Rule)]


def load_rules(workspace: Workspace, snapshot: Snapshot, config: Config) -> dict[str, Rule]:
    """The built-in rules and the team's."""
    rules = builtin_rules()
    if config.custom or config.plugins:
        from gate.audits.custom.rules import team_rules

        for rule in team_rules(snapshot, config, workspace.may_run_code):
            if rules.setdefault(rule.id, rule) is not rule:
                raise GateError(f"Two rules are named `{rule.id}`. Rename yours.")
    if workspace.may_run_code or not config.plugins:
        for name in (*config.rules, *(name for override in config.overrides for name in override.rules)):
            if name not in rules:
                hint = did_you_mean(name, list(rules)) or " `gate rules` lists them."
                raise GateError(f"{CONFIG_PATH}: there is no rule `{name}`.{hint}")
    return rules
