"""The outcome of one run."""

from msgspec import Struct, field

from gate.core.agent_outcome import AgentOutcome
from gate.core.bundle_result import BundleResult
from gate.core.finding import Finding, Unchecked
from gate.core.left_out import LeftOut
from gate.core.loosening import Hidden, Loosening
from gate.core.request_counts import RequestCounts
from gate.core.unseen import UnknownPackage


class ReleaseCounts(Struct):
    name: str
    # By rule.
    findings: dict[str, int]


class Result(Struct, kw_only=True):
    # New findings only, by path and line.
    findings: list[Finding] = []
    unchecked: list[Unchecked] = []
    # The changed or named files that were not audited; of a whole tree, those that the settings did not ask to skip.
    left_out: list[LeftOut] = []
    left_out_stylesheets: list[LeftOut] = []
    # Most used first. Of a change, only the uses that it adds.
    unknown_packages: list[UnknownPackage] = []
    # The elements written in the files of a full audit, and how many of them gate could not see into.
    elements: int = 0
    unseen_elements: int = 0
    # What was compared, such as "the staged change".
    subject: str = ""
    # True when there is no earlier side, so that every finding counts.
    is_full_audit: bool = False
    files: int = 0
    existing: int = 0
    fixed: int = 0
    suppressed: int = 0
    # How a change weakens the gate itself, and all that this hides.
    loosened: list[Loosening] = []
    hidden: Hidden = Hidden()
    # Things to say once that are not findings, such as a theme that could be read only in part.
    notices: list[str] = []
    # Of each file with a finding, in a full audit of a repository that has a CODEOWNERS file.
    owners: dict[str, list[str]] | None = None
    # The oldest first, and the audited tree last. Empty unless they were asked for.
    releases: list[ReleaseCounts] = []
    # Set when the API audit had anything to look at.
    requests: RequestCounts | None = None
    strict: bool = False
    bundle: BundleResult | None = None
    agent: AgentOutcome = field(default_factory=AgentOutcome)

    @property
    def blocking(self) -> list[Finding]:
        """The findings that block unless Claude's verdict waives them all."""
        return [finding for finding in self.findings if self.strict or finding.severity == "error"]

    @property
    def blocks(self) -> bool:
        if self.strict and (self.unchecked or self.loosened):
            return True
        if self.bundle is not None and self.bundle.blocks:
            return True
        return bool(self.blocking) and not self.agent.passed
