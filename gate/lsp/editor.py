"""All that an editor has open, in any number of repositories. One thread at a time may use it."""

import gc
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from gate.core.errors import GateError
from gate.lsp.diagnostics import diagnostics, failure
from gate.lsp.places import Document
from gate.lsp.session import Session
from gate.lsp.view import View
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.vcs.change import repository_path
from gate.vcs.git import Repository

# What to send, or None at a point where the rest may be given up for a newer edit.
Steps = Iterator[types.PublishDiagnosticsParams | types.ShowMessageParams | None]

_EDITS_A_COLLECTION = 10
# Going through all that is kept takes as long as several edits.
_COLLECTIONS_A_FULL_ONE = 10


class Editor:
    def __init__(self, codec: PositionCodec) -> None:
        self._codec = codec
        self._sessions: dict[Path, Session] = {}
        self._documents: Sequence[Document] = ()
        # By URI. None is a file that is no script or stylesheet, or is in no repository.
        self._homes: dict[str, tuple[Session, str] | None] = {}
        self._open: dict[Session, dict[str, Document]] = {}
        self._published: dict[str, tuple[Document, list[types.Diagnostic]]] = {}
        self._told_of_plugins: set[Session] = set()
        self._edits = self._collections = 0

    def show(self, documents: Sequence[Document]) -> None:
        """All that are open, the last one edited first."""
        if documents == self._documents:
            return
        self._homes = {it.uri: self._homes[it.uri] if it.uri in self._homes else self._home(it.uri) for it in documents}
        self._open = {}
        for document in documents:
            if home := self._homes[document.uri]:
                self._open.setdefault(home[0], {}).setdefault(home[1], document)
        for session in self._sessions.values():
            session.show({path: it.text for path, it in self._open.get(session, {}).items()})
        self._documents = documents

    def _home(self, uri: str) -> tuple[Session, str] | None:
        name = to_fs_path(uri)
        if name is None or not name.endswith(SCRIPTS + STYLESHEETS):
            return None
        try:
            repository = Repository(next(filter(Path.is_dir, Path(name).parents), Path(name).parent))
            if repository.root not in self._sessions:
                self._sessions[repository.root] = Session(repository.root)
            return self._sessions[repository.root], repository_path(repository, name)
        except GateError as error:
            print(f"gate: {name} is not checked. {error}", file=sys.stderr, flush=True)
            return None

    def view(self, uri: str) -> View | None:
        home = self._homes.get(uri)
        return View(*home, self._open[home[0]], self._codec) if home else None

    def has_git_moved(self) -> bool:
        return any(session.has_git_moved() for session in self._open)

    def at_once(self) -> Steps:
        """The documents that were opened, edited or closed."""
        for uri in self._published.keys() - self._homes.keys():
            del self._published[uri]
            yield types.PublishDiagnosticsParams(uri, [])
        for document in self._documents:
            last, _ = self._published.get(document.uri, (None, []))
            if last is not document and (view := self.view(document.uri)):
                self._edits += 1
                yield self._glance(view)
        if self._edits >= _EDITS_A_COLLECTION:
            self._collect_garbage()

    def in_a_pause(self, has_disk_changed: bool) -> Steps:
        """Each open file by itself, and then all of a repository's together."""
        for session in self._open:
            if has_disk_changed or session.is_disk_due():
                session.read_disk()
        for session, documents in self._open.items():
            views = [View(session, path, documents, self._codec) for path in documents]
            yield from map(self._glance, views)
            try:
                yield from self._notice_of_plugins(session)
                reports = yield from session.review()
                yield from (self._publish(view, diagnostics(view, reports[view.path])) for view in views)
            except Exception as error:
                for view in views:
                    yield self._publish(view, [failure(error)])

    def _notice_of_plugins(self, session: Session) -> Steps:
        is_held_back = session.sides.after.config.plugins and not session.workspace.may_run_code
        if is_held_back and session not in self._told_of_plugins:
            self._told_of_plugins.add(session)
            message = "gate has not run the plugins in gate.toml. If you trust this repository, run `gate init` in it."
            yield types.ShowMessageParams(types.MessageType.Warning, message)

    def _glance(self, view: View) -> types.PublishDiagnosticsParams | None:
        try:
            return self._publish(view, diagnostics(view, view.session.glance(view.path)))
        except Exception as error:
            return self._publish(view, [failure(error)])

    def _publish(self, view: View, found: list[types.Diagnostic]) -> types.PublishDiagnosticsParams | None:
        """None if the editor has them already."""
        document = view.document
        if self._published.get(document.uri) == (document, found):
            return None
        self._published[document.uri] = document, found
        return types.PublishDiagnosticsParams(document.uri, found, document.version)

    def _collect_garbage(self) -> None:
        self._edits, self._collections = 0, self._collections + 1
        for session in self._sessions.values():
            session.forget_old_versions()
        gc.collect(1 if self._collections % _COLLECTIONS_A_FULL_ONE else 2)

    def close(self) -> None:
        for session in self._sessions.values():
            session.workspace.close()
