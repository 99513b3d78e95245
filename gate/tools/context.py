"""What a tool can see and do."""

import os
from collections.abc import Callable, Mapping
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gate.core.config import Config
from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.patch import Edit
from gate.core.result import Result
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.tools.privacy import Privacy
from gate.tools.readable import Readable
from gate.tools.registry import Tool, ToolError
from gate.vcs.snapshot import Snapshot

if TYPE_CHECKING:
    from gate.engine.patches.check import Checker


def patch_id(finding_id: str) -> str:
    """Known in advance, so that Claude can try a patch and cite it in one turn."""
    return f"patch-{finding_id}"


class Context:
    """A tool receives this by having a parameter of this type."""

    # Set by whatever runs the tool, and so can run another.
    invoke: Callable[["Context", str, object], Any]

    def __init__(
        self,
        workspace: Workspace,
        snapshot: Snapshot,
        config: Config,
        tools: Mapping[str, Tool],
        *,
        task: str = "",
        under_review: Result | None = None,
    ) -> None:
        self.workspace = workspace
        self.repository = workspace.repository
        self.root = workspace.repository.root
        # The audited side of the change in the verdict loop, and the work tree everywhere else.
        self.snapshot = snapshot
        self.config = config
        self.tools = tools
        self.task = task
        # Only in the verdict loop: the run that Claude is asked about.
        self.under_review = under_review
        self.findings = list(under_review.findings) if under_review else []
        # For each finding, the last patch that passed its checks, by `patch_id`.
        self.patches: dict[str, tuple[Edit, ...]] = {}
        self.privacy = Privacy(workspace.repository)
        self.start_folder = Path.cwd() if Path.cwd().is_relative_to(self.root) else self.root

    def path(self, name: str | Path, *, may_be_ignored: bool = False) -> str:
        """A path as the snapshot names it. Refuses one that leaves the repository, is ignored or may hold secrets."""
        return self.privacy.confine(str(name), self.start_folder, may_be_ignored)

    def read(self, name: str | Path) -> str:
        """The text of a file in the snapshot, of any kind. It is for a team's tools, which choose what they return."""
        return self._text(self.path(name))

    def text(self, path: str) -> str:
        """The text of a file that Claude may be shown, by its path in `snapshot.files`."""
        if path in self.snapshot.files and path not in self._readable:
            kinds = "source, style, markup, documentation and the settings that gate reads"
            raise ToolError(f"{path} is not read: the tools read only {kinds}.")
        return self._text(path)

    def _text(self, path: str) -> str:
        try:
            text = self.snapshot.text(path)
        except Unreadable as error:
            raise ToolError(f"{path} cannot be read: {error}.") from None
        if reason := self.privacy.why_withheld(path, text):
            raise ToolError(f"{path} {reason}, so no tool may use it.")
        return text

    @cached_property
    def shown_snapshot(self) -> Snapshot:
        """The snapshot without the files that are withheld. Whatever follows imports for Claude reads this one."""
        withheld = [path for path in self.snapshot.files if not self.may_show_file(path)]
        return self.snapshot.with_overlay(dict.fromkeys(withheld)) if withheld else self.snapshot

    @cached_property
    def checker(self) -> "Checker":
        """One for every patch, since it keeps the audits of the unpatched code."""
        from gate.engine.patches.check import Checker

        return Checker(self.workspace, Project(self.snapshot, self.config, self.workspace.cache))

    @cached_property
    def _readable(self) -> Readable:
        return Readable(self.snapshot, self.config, self.workspace.cache)

    def with_config(self, config: Config) -> "Context":
        """For one audit under other settings, which adds its findings to this context's."""
        other = copy(self)
        other.config = config
        other.forget_what_was_worked_out()
        return other

    def see_work_tree_again(self) -> None:
        self.snapshot, self.findings = Snapshot.of_work_tree(self.repository), []
        self.forget_what_was_worked_out()

    def forget_what_was_worked_out(self) -> None:
        for name in ("shown_snapshot", "checker", "_readable"):
            vars(self).pop(name, None)

    def files_under(self, path: str) -> list[str]:
        """The snapshot's files in a folder, or the one file, without those that are ignored or secret."""
        inside = "" if path == "." else f"{path}/"
        found = [path] if path in self.snapshot.files else [p for p in self.snapshot.files if p.startswith(inside)]
        if not found:
            raise ToolError(f"There is no file or folder {path}. Find it with `list_files`.")
        return sorted(p for p in found if not self.privacy.why_withheld(p))

    def may_show(self, finding: Finding) -> bool:
        """False when the finding's file is withheld, since its message may quote that file."""
        return self.may_show_file(finding.path)

    def may_show_file(self, path: str) -> bool:
        if path not in self._readable:
            return False
        try:
            text = self.snapshot.text(path)
        except Unreadable:
            text = ""
        return not self.privacy.why_withheld(path, text)

    def secret(self, name: str) -> str:
        """An environment variable. Its value is masked in every result."""
        value = os.environ.get(name)
        if not value:
            raise ToolError(f"The environment variable {name} is not set.")
        self.privacy.secrets.add(value)
        return value

    def require_trust(self, doing: str) -> None:
        """Call this before anything that runs the repository's code."""
        if not self.workspace.may_run_code:
            raise ToolError(
                f"{doing} runs this repository's code, which the user has not allowed in this clone. "
                "If they trust it, they can run `gate init` here."
            )

    def call(self, name: str, /, **arguments: Any) -> Any:
        """Run another tool, within the caller's time limit, and return its value as plain data."""
        return self.invoke(self, name, arguments)
