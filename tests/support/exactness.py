"""The slow, plain way to judge a commit: audit every file of both sides with no memo, and compare."""

import msgspec

from gate.core.cache import Cache
from gate.core.result import Result
from gate.engine.audit.file_audit import Auditor
from gate.engine.catalog import load_rules
from gate.engine.change.introduced import introduced
from gate.engine.change.scope import reaches_other_files
from gate.engine.folding import fold_shared
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.project.selection import is_audited
from gate.vcs.change import staged_change

AUDITS = ("design", "a11y", "custom")


def comparable(findings):
    """Without what only a run adds."""
    plain = (msgspec.structs.replace(finding, id="", cause="") for finding in findings)
    return sorted((finding.path, finding.line, finding.column, repr(finding)) for finding in plain)


def _folded(parents, project, rules, findings):
    result = Result(findings=findings)
    fold_shared(parents, project, {rule.id: rule for rule in rules}, result)
    return result.findings


class FullAudits:
    """Judges the commits of one repository. Only a tree's finished audit and the parsing of a file are reused."""

    def __init__(self, root):
        self._root = root
        self._last = None, None
        self._parsed = None

    def of_staged_change(self):
        """The new findings, and all the findings after the change."""
        with Workspace(self._root, use_cache=False) as workspace:
            change = staged_change(workspace.repository)
            config = read_config(change.after)
            rules = [rule for rule in load_rules(workspace, change.after, config).values() if rule.audit in AUDITS]
            before = self._parsed = Project(change.before[0], config, Cache(None), sibling=self._parsed)
            after = Project(change.after, config, Cache(None), sibling=before)
            changed = before.snapshot.changed_paths(after.snapshot)
            earlier, later = self._audit(before, rules), self._audit(after, rules)
            everything = [finding for audit in later.values() for finding in audit.findings]
            # What a change takes out of an excluded folder was there before.
            if any(path not in before.snapshot.files for path in later):
                gone = before.snapshot.files.keys() - after.snapshot.files.keys() - earlier.keys()
                earlier = earlier | {path: Auditor(before, rules).audit(path) for path in gone if path.endswith("sx")}
            far_reaching = {rule.id for rule in rules if reaches_other_files(rule)}

            def blamable(findings):
                return [finding for finding in findings if finding.path in changed or finding.rule in far_reaching]

            earlier = {
                path: msgspec.structs.replace(audit, findings=blamable(audit.findings))
                for path, audit in earlier.items()
            }
            new, _ = introduced(before, after, rules, earlier, blamable(everything))
            return comparable(_folded([before], after, rules, new)), comparable(_folded([], after, rules, everything))

    def _audit(self, project, rules):
        tree = project.snapshot.files, project.config
        if self._last[0] != tree:
            auditor = Auditor(project, rules)
            paths = sorted(path for path in project.snapshot.files if is_audited(project, path))
            self._last = tree, {path: auditor.audit(path) for path in paths}
        return self._last[1]
