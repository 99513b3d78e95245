"""A package as one repository has it: where it is installed, how it is used, and its stub."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gate.audits.bundle.commands import clean_environment
from gate.audits.bundle.masking import without_variables
from gate.core.errors import GateError, Unreadable
from gate.core.files import write_atomically
from gate.core.progress import announce
from gate.core.text import source_text
from gate.learn.compare import Judge
from gate.learn.draft import Draft
from gate.learn.edits import merged
from gate.learn.installed import find_installed
from gate.learn.learner import Learner
from gate.learn.session import session_with
from gate.learn.usage import Usage
from gate.learn.write import blocks_of
from gate.project.modules.exports import exported_names
from gate.project.modules.manifests import dependencies, package_folders
from gate.project.modules.paths import join
from gate.project.modules.stubs import stubs_for
from gate.project.project import Project
from gate.project.supplied.described import ANY_EXPORT
from gate.project.supplied.files import BUILT_IN_FOLDER, TEAM_FOLDER
from gate.syntax.manifest import package_of

_SPECIFIER = re.compile(r"(?:@\w[\w.-]*/)?\w[\w.-]*(?:/\w[\w.-]*)*")


class Package:
    def __init__(self, project: Project, specifier: str, folder: Path) -> None:
        if not _SPECIFIER.fullmatch(specifier):
            raise GateError(f"`{specifier}` is not the name of a package. Give it as imported: `gate learn @acme/ui`.")
        self._project, self._specifier, self.name = project, specifier, package_of(specifier)
        self._root = project.snapshot.repository.root
        self.environment = clean_environment(project.snapshot.repository)
        users = [self._root / it for it in package_folders(project) if self.name in dependencies(project, it)]
        nearest = sorted((home for home in users if folder.is_relative_to(home)), reverse=True)
        self.installed = find_installed(self.name, self._root, [*nearest, *users, folder])
        self._home = self.installed.home.relative_to(self._root).as_posix().removesuffix(".")
        stubs = [stub.path for stub in stubs_for(project, join(self._home, "_"), self.name)]
        self.replaces_built_in = any(path.startswith(BUILT_IN_FOLDER) for path in stubs)
        self.stub_path = next((it for it in stubs if it.startswith(TEAM_FOLDER)), f"{TEAM_FOLDER}{self.name}.tsx")

    def stub_text(self) -> str:
        """As it is on disk now. Empty if there is none."""
        file = self._root / self.stub_path
        try:
            return source_text(file.read_bytes()).replace("\r\n", "\n") if file.exists() else ""
        except (OSError, Unreadable) as error:
            raise GateError(f"{self.stub_path} cannot be read: {error}.") from None

    def stub_exports(self) -> list[str]:
        snapshot = self._project.snapshot.with_overlay({self.stub_path: self.stub_text().encode()})
        return exported_names(Project(snapshot, self._project.config, self._project.cache), self.stub_path)

    @contextmanager
    def learner(self, seconds: float) -> Iterator[Learner]:
        usage = Usage(self._project, self.name)
        # Where the repository takes its components from subpaths, the rest would only cost time.
        named = [*usage.modules, *([self._specifier] if self._specifier != self.name else [])]
        choices = [sorted(set(named))] if named else [[self.name], self.installed.subpaths]
        announce(f"loading {self.name} {self.installed.version}")
        for modules in filter(None, choices):
            with session_with(self.installed, modules, self.environment) as session:
                errors = [self.masked(f"{module} fails with {it}") for module, it in session.catalog.errors.items()]
                if session.catalog.components:
                    for error in errors:
                        announce(f"{error}, so it is left out")
                    judge = Judge(self._project, self._home, self.name, self.stub_path)
                    yield Learner(session, judge, usage.uses, seconds)
                    return
            if errors:
                raise GateError(f"{errors[0]}.\nInstall what it lacks, or write {self.stub_path} by hand.")
        raise GateError(
            f"{self.name} exports no component. If a subpath does, name it: `gate learn {self.name}/button`."
        )

    def masked(self, text: str) -> str:
        return without_variables(text, self.environment)

    def save(self, draft: Draft) -> list[str]:
        """Returns the exports for which the team's own text was kept."""
        blocks = blocks_of(draft)
        if self.replaces_built_in:
            # The two have contexts of their own, so a label of one would not reach a control of the other.
            blocks[ANY_EXPORT] = f"export const {ANY_EXPORT} = Unknown;"
        result = merged(self.stub_text(), f"{self.name} {self.installed.version}", blocks, self.stub_exports())
        try:
            file = self._root / self.stub_path
            ending = "\r\n" if file.exists() and b"\r\n" in file.read_bytes() else "\n"
            write_atomically(file, result.text.replace("\n", ending).encode())
        except OSError as error:
            raise GateError(f"{self.stub_path} cannot be written: {error.strerror}.") from None
        return result.kept
