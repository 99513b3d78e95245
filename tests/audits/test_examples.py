import pytest

from gate.engine.catalog import builtin_rules
from gate.engine.examples import failed_examples
from gate.engine.workspace import Workspace, read_config
from gate.vcs.snapshot import Snapshot
from tests.support.marked import TAILWIND

RULES = [rule for rule in builtin_rules().values() if rule.check]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_the_examples_in_a_rules_documentation_hold(repo, rule):
    repo.write(TAILWIND | {"gate.toml": '[design]\npalette = "forbid"\n'})
    assert rule.examples("Bad") and rule.examples("Good")
    with Workspace(repo.root) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        assert failed_examples(workspace, snapshot, read_config(snapshot), rule) == []


def test_every_accessibility_rule_names_its_criteria():
    assert [rule.id for rule in builtin_rules(["a11y"]).values() if not rule.wcag] == []
