"""The checks that a patch must pass: first alone, in its own component, and then in an audit with any others."""

from collections.abc import Sequence

from gate.core.config import Config
from gate.core.finding import AUDITS, Finding
from gate.core.patch import Edit
from gate.engine.catalog import load_rules
from gate.engine.patches import literals, scope, soundness
from gate.engine.patches.audits import MOST_QUICK_READERS, Audits
from gate.engine.patches.patch import Edited, Patch, Refused
from gate.engine.patches.rendering import check_rendering
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot

SOURCE_AUDITS = tuple(audit for audit in AUDITS if audit != "bundle")

# A finding, and the edits that are meant to mend it.
Attempt = tuple[Finding, Sequence[Edit]]


class Checker:
    """Checks any number of patches to one project. Each check raises `Refused`, with the reason."""

    def __init__(
        self,
        workspace: Workspace,
        project: Project,
        *,
        is_thorough: bool = True,
        most_readers: int = MOST_QUICK_READERS,
    ) -> None:
        """A checker that is not thorough never audits the whole repository: see `Audits`."""
        self.project = project
        self._rules = load_rules(workspace, project.snapshot, project.config)
        self._audits = Audits(project, self._rules, is_thorough, most_readers)

    def check(self, finding: Finding, edits: Sequence[Edit]) -> None:
        """The edits provably mend the finding, and harm nothing else that gate can see."""
        self.check_alone(finding, edits)
        self.check_together([(finding, edits)])

    def check_alone(self, finding: Finding, edits: Sequence[Edit]) -> None:
        """The checks that need no audit, cheapest first."""
        if finding.audit not in SOURCE_AUDITS:
            raise Refused("Only a build can show that a bundle finding is gone. Give an instruction and no patch.")
        if not edits:
            raise Refused("It changes nothing.")
        scope.check_files(self.project, finding, [edit.path for edit in edits])
        patch = Patch(self.project, finding, edits)
        soundness.check_not_silenced(patch)
        soundness.check_parses(patch)
        soundness.check_imports(patch)
        scope.check_statements(patch)
        check_rendering(patch, self._rules[finding.rule])
        if finding.audit == "design":
            literals.check_replaced(patch)

    def check_together(self, attempts: Sequence[Attempt]) -> Edited:
        """One audit for patches that have each passed alone. They may collide, or add the same attribute."""
        edits = [edit for _, own in attempts for edit in own]
        return self.check_harmless(edits, [finding for finding, _ in attempts])

    def check_harmless(self, edits: Sequence[Edit], gone: Sequence[Finding] = ()) -> Edited:
        edited = Edited(self.project, edits)
        soundness.check_parses(edited)
        self._audits.check(edited, gone)
        soundness.check_still_on_a_page(edited)
        return edited


def check_patch(
    workspace: Workspace, snapshot: Snapshot, config: Config, finding: Finding, edits: Sequence[Edit]
) -> None:
    """Raises `Refused` unless the edits provably mend the finding and harm nothing else that gate can see."""
    Checker(workspace, Project(snapshot, config, workspace.cache)).check(finding, edits)


def check_together(workspace: Workspace, snapshot: Snapshot, config: Config, edits: Sequence[Edit]) -> None:
    """For the edits of several checked patches."""
    Checker(workspace, Project(snapshot, config, workspace.cache)).check_harmless(edits)
