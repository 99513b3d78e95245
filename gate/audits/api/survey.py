"""Finds the files that make requests, and judges each."""

import posixpath
from functools import cached_property, partial

import msgspec
from msgspec import Struct

from gate.audits.api.calls.finder import Finder
from gate.audits.api.judge import Judge, Verdict
from gate.audits.api.spec.operations import Spec
from gate.audits.api.stored import CONFIGURES, SENDS, Store
from gate.core.cache import digest
from gate.core.errors import Unreadable
from gate.core.finding import Unchecked
from gate.core.globs import matches
from gate.core.text import position
from gate.project.modules.import_index import files_mentioning
from gate.project.project import Project
from gate.project.selection import SCRIPTS, is_audited, is_machine_written
from gate.project.types.reader import Types
from gate.syntax.mentions import stem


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
        self._project, self._store = project, Store(project)
        self.spec_path = posixpath.normpath(project.config.api.spec or "")

    @cached_property
    def spec(self) -> SpecSurvey:
        """Raises `SpecError` if the spec cannot be used."""

        def survey() -> bytes:
            documents = self._judge()[0].documents
            broken = [
                Unchecked(place.path, f"line {place.line}: {why}") for place, why in sorted(documents.broken.items())
            ]
            return msgspec.msgpack.encode(SpecSurvey(list(documents.files), broken))

        return msgspec.msgpack.decode(self._store.remember("spec", survey), type=SpecSurvey)

    def files(self) -> dict[str, FileSurvey]:
        """From those that name a client, on to those that import a client or a wrapper."""
        project = self._project
        scripts = [
            path for path in project.snapshot.files if path.endswith(SCRIPTS) and is_audited(path, project.config)
        ]
        mentions = self._store.mentions(scripts)
        setups = sorted(path for path in scripts if mentions[path] & CONFIGURES)
        finder, found = Finder(Types(project), setups), dict[str, FileSurvey]()
        waiting = sorted(path for path in scripts if mentions[path] & SENDS)
        searched: set[str] = set()
        for path in waiting:
            if path in found or path not in mentions:
                continue
            name = f"{path} {project.snapshot.files[path]} {digest(*setups)}"
            data = self._store.remember(name, partial(self._file, finder, path))
            found[path] = msgspec.msgpack.decode(data, type=FileSurvey)
            for word in sorted(_import_words(path, found[path].carriers) - searched):
                searched.add(word)
                waiting += files_mentioning(project, word)
        wanted = project.config.api.paths
        return {path: found[path] for path in sorted(found) if not wanted or matches(wanted, path)}

    def _judge(self) -> tuple[Spec, Judge]:
        project = self._project

        def read(path: str) -> bytes:
            project.reads.add(path)
            if path not in project.snapshot.files and path not in project.snapshot.links:
                raise Unreadable("there is no such file, or it has not been added to git")
            return project.snapshot.read(path)

        def load() -> tuple[Spec, Judge]:
            spec = Spec(self.spec_path, read)
            return spec, Judge(spec, project.config.api)

        return project.remember("OpenAPI document", load)

    def _file(self, finder: Finder, path: str) -> bytes:
        found = FileSurvey()
        try:
            source = finder.source(path)
            if not is_machine_written(source.text):
                found.verdicts = [own for call in finder.calls_in(path) for own in self._judge()[1].verdicts(call)]
                if source.error_at >= 0:
                    line = position(source.text, source.error_at)[0]
                    found.unread = f"it has a syntax error at line {line}, so requests may have been missed"
            found.carriers = finder.carriers_in(path)
        except Unreadable as error:
            found.unread = str(error)
        except RecursionError:
            found.unread = "it is nested too deeply"
        return msgspec.msgpack.encode(found)


def _import_words(path: str, carriers: list[str]) -> set[str]:
    """What the outline of a file that imports one of these exports mentions."""
    if not carriers:
        return set()
    stems = {stem(path), stem(".")} if "/index." in f"/{path}" else {stem(path)}
    return (
        {name for name in carriers if name != "default"}
        | (stems if "default" in carriers else set())
        | {f"*{own}" for own in stems}
    )
