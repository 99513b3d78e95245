"""No stub goes without a test against its package, or a reason why it has none."""

import re

from gate.core.cache import Cache
from gate.core.config import Config
from gate.engine.workspace import Workspace
from gate.project.modules.resolve import resolve
from gate.project.modules.stubs import stubs_for
from gate.project.project import Project
from gate.project.supplied.files import BUILT_IN_FOLDER, built_in_stubs
from gate.vcs.snapshot import Snapshot
from tests.stubs.test_stubs import LIBRARIES
from tests.support.repo import FIXTURES

# Another name for a stub claims nothing of its own, nor does one that leaves things unknown.
_EXPORTED = r"\*(?: as \w+)?|\{ (?:\w+ as )?default \}|\{ Unknown as \w+(?:, Unknown as \w+)* \}"
_ALIAS = re.compile(rf'(?:\s*(?://.*|export \{{\}};|export (?:{_EXPORTED}) from "[^"]+";))+\s*')


def test_every_stub_is_tested_or_excused(repo):
    versions = {version for library in LIBRARIES.values() for version in library.versions}
    repo.write({f"{it}/package.json": (FIXTURES / "libraries" / it / "package.json").read_text() for it in versions})
    with Workspace(repo.root, use_cache=False) as workspace:
        project = Project(Snapshot.of_work_tree(workspace.repository), Config(), Cache(None))
        tested = {
            stub
            for library in LIBRARIES.values()
            for version in library.versions
            for module in (library.package, *(module for module, _ in library.imports.values()))
            for stub in _with_imports(project, stubs_for(project, f"{version}/cases.tsx", module)[0].path)
        }
        aliases = {stub for stub in built_in_stubs() if _ALIAS.fullmatch(project.text(stub))}
    entries = (entry for library in LIBRARIES.values() for entry in library.untested)
    excused = {BUILT_IN_FOLDER + file for entry in entries for file in entry.files}
    untested = set(built_in_stubs()) - tested
    missing, needless = untested - aliases - excused, excused - untested
    assert not missing, f"Test these, or list them in an [[untested]]: {' '.join(sorted(missing))}"
    assert not needless, f"These need no excuse: {' '.join(sorted(needless))}"


def _with_imports(project, stub):
    found = [stub]
    for path in found:
        for specifier in re.findall(r'from "([^"]+)"', project.text(path)):
            by_package = (it.path for it in stubs_for(project, path, specifier))
            if (target := resolve(project, path, specifier) or next(by_package, None)) and target not in found:
                found.append(target)
    return found
