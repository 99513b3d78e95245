"""The team's own rules: those declared in gate.toml, and those in its plugins."""

import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from types import ModuleType
from typing import Any

from msgspec.structs import replace

from gate.audits.custom.declared import declared_rule
from gate.audits.custom.plugins import Plugin, described, load_plugins
from gate.core.config import Config
from gate.core.errors import GateError, Unreadable
from gate.core.rule import Hit, Rule
from gate.vcs.snapshot import Snapshot


def team_rules(snapshot: Snapshot, config: Config, may_run_code: bool) -> list[Rule]:
    rules = [declared_rule(table) for table in config.custom]
    for module in load_plugins(snapshot, config) if may_run_code else ():
        rules += plugin_rules(module)
    return rules


def plugin_rules(module: ModuleType) -> list[Rule]:
    found = {id(value): value for value in vars(module).values() if isinstance(value, Rule)}
    return [_guarded(rule, module) for rule in found.values() if rule.audit == "custom"]


def plugin_of(rule: Rule) -> Plugin | None:
    return getattr(rule.check, "plugin", None)


def _guarded(rule: Rule, module: ModuleType) -> Rule:
    """Whatever a plugin's code does wrong is put down to its rule, and what it prints stays out of the report."""

    def guard(function: Callable[[Any], Iterable[Any]], checks_hits: bool) -> Callable[[Any], list[Any]]:
        def run(subject: Any) -> list[Any]:
            try:
                with redirect_stdout(sys.stderr):
                    results = list(function(subject) or ())
                if checks_hits and not all(map(_is_hit, results)):
                    raise TypeError("a rule yields `Hit(at, message, fix)`, where `at` has a `start` and an `end`")
            except Unreadable:
                raise
            except (Exception, SystemExit) as error:
                path = getattr(getattr(subject, "file", subject), "path", None)
                where = f" on {path}" if isinstance(path, str) else ""
                cause = described(error, module.__file__ or "")
                raise GateError(f"the rule `{rule.id}` crashed{where}: {cause}") from error
            return results

        vars(run)["plugin"] = module.__plugin__
        return run

    subject = rule.subject
    if subject.__module__ == module.__name__:
        subject = type(subject.__name__, (), {"find": staticmethod(guard(subject.find, checks_hits=False))})
    return replace(rule, check=rule.check and guard(rule.check, checks_hits=True), subject=subject)


def _is_hit(hit: object) -> bool:
    if not isinstance(hit, Hit) or not isinstance(hit.message, str) or not isinstance(hit.fix, str):
        return False
    return all(isinstance(getattr(hit.at, edge, None), int) for edge in ("start", "end"))
