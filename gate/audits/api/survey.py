"""Finds the files that make requests, and judges each."""

import posixpath
import re
from functools import partial

from msgspec import Struct

from gate.audits.api.calls.finder import Finder
from gate.audits.api.calls.generated import is_client_code, may_be_called
from gate.audits.api.judge import Judge, Verdict
from gate.audits.api.spec.operations import Spec
from gate.core.cache import digest
from gate.core.errors import Unreadable
from gate.core.finding import Unchecked
from gate.core.globs import matches
from gate.core.text import position
from gate.project.modules.importers import WHOLE, files_importing, importers
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS, is_audited
from gate.project.types.reader import Types

_SENDS = re.compile(
    r"""\bo?fetch\b|axios|["']ky\b|XMLHttpRequest|@hey-api/client|@reduxjs/toolkit/\S*query|\.injectEndpoints\b"""
)
_CONFIGURES = re.compile(
    r"\.interceptors\b|\.defaults\.(?:baseURL|params|headers|transform)|\.setConfig\(|openapi-fetch|\bonRequest\b"
)
# As a name that `importers` takes, all of a file's exports.
_EVERY_EXPORT = "="


class FileSurvey(Struct, array_like=True):
    verdicts: list[Verdict] = []
    # The exports through which other files can make requests.
    carriers: list[str] = []
    unread: str = ""


class SpecSurvey(Struct, array_like=True):
    files: list[str]
    broken: list[Unchecked]


class Survey:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.spec_path = posixpath.normpath(project.config.api.spec or "")

    def spec(self) -> SpecSurvey:
        """Raises `SpecError` if the spec cannot be used."""

        def survey() -> SpecSurvey:
            documents = self._judge()[0].documents
            broken = [
                Unchecked(place.path, f"line {place.line}: {why}") for place, why in sorted(documents.broken.items())
            ]
            return SpecSurvey(list(documents.files), broken)

        return self._project.recall(("API spec",), SpecSurvey, survey)

    def files(self) -> dict[str, FileSurvey]:
        """From those that name a client, on to those that import a client or a wrapper."""
        project = self._project
        senders, setups = _client_files(project)
        types, found, waiting = Types(project), dict[str, FileSurvey](), list(senders)
        for path in waiting:
            if path not in found:
                question = "API calls", path, digest(*setups)
                found[path] = project.recall(question, FileSurvey, partial(self._file, types, setups, path))
                if found[path].carriers:
                    waiting += _users(project, path, *found[path].carriers)
        wanted = project.config.api.paths
        return {path: found[path] for path in sorted(found) if not wanted or matches(wanted, path)}

    def _judge(self) -> tuple[Spec, Judge]:
        project = self._project

        def read(path: str) -> bytes:
            try:
                return project.data(path)
            except Unreadable:
                if project.exists(path) or path in project.snapshot.links:
                    raise
                raise Unreadable("there is no such file, or it has not been added to git") from None

        def load() -> tuple[Spec, Judge]:
            spec = Spec(self.spec_path, read)
            return spec, Judge(spec, project.config.api)

        return project.remember("OpenAPI document", load)

    def _file(self, types: Types, setups: list[str], path: str) -> FileSurvey:
        finder, found, is_own = Finder(types, setups), FileSurvey(), is_audited(self._project, path)
        # A file that is left out has no findings, and matters only as a way to a request.
        if not (is_own or files_importing(self._project, path, WHOLE)):
            return found
        try:
            if is_client_code(self._project, path):
                return FileSurvey(carriers=[_EVERY_EXPORT])
            source = finder.source(path)
            if is_own:
                found.verdicts = [own for call in finder.calls_in(path) for own in self._judge()[1].verdicts(call)]
            if is_own and source.error_at >= 0:
                line = position(source.text, source.error_at)[0]
                found.unread = f"it has a syntax error at line {line}, so requests may have been missed"
            found.carriers = finder.carriers_in(path)
        except Unreadable as error:
            found.unread = str(error)
        except RecursionError:
            found.unread = "it is nested too deeply"
        return found


@memoized
def _client_files(project: Project) -> tuple[list[str], list[str]]:
    """Those that may send a request, and those that may set up a client."""
    uses = {
        path: _may_use_clients(project, path) for path in project.paths_ending(*SCRIPTS) if may_be_called(project, path)
    }
    return [path for path, (sends, _) in uses.items() if sends], [path for path, (_, sets) in uses.items() if sets]


@memoized
def _may_use_clients(project: Project, path: str) -> tuple[bool, bool]:
    """Whether a file may send a request, and whether it may set up a client, by its text alone."""
    try:
        text = project.text(path)
    except Unreadable:
        # It is looked at, so that it is listed as unchecked.
        return True, False
    sets_up = _CONFIGURES.search(text) and is_audited(project, path) and not is_client_code(project, path)
    return bool(_SENDS.search(text)), bool(sets_up)


@memoized
def _users(project: Project, path: str, *names: str) -> list[str]:
    return [user for user, _ in importers(project, path, set(names)) if may_be_called(project, user)]
