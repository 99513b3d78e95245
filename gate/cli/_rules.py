"""The rules in force where gate is run."""

from pathlib import Path

from msgspec.structs import replace

from gate.core.rule import Rule
from gate.engine.catalog import builtin_rules, load_rules
from gate.engine.workspace import Workspace, read_config
from gate.vcs.snapshot import Snapshot


def rules_in_force() -> dict[str, Rule]:
    """With the repository's own rules and severities. Outside a repository, the built-in ones."""
    folder = Path.cwd()
    if not any((parent / ".git").exists() for parent in (folder, *folder.parents)):
        return builtin_rules()
    with Workspace(folder) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        config = read_config(snapshot)
        rules = load_rules(workspace, snapshot, config)
    return {name: replace(rule, severity=config.rules.get(name, rule.severity)) for name, rule in rules.items()}
