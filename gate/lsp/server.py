"""The protocol's messages."""

import gc
import os
import signal
import sys
from importlib.metadata import version

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from gate.lsp.actions import FIX_ALL, code_actions
from gate.lsp.hover import hover
from gate.lsp.view import View
from gate.lsp.worker import Worker


class _Server(LanguageServer):
    worker: Worker


# pygls would apply a partial change by Python's idea of a line, which also ends at a form feed or U+2028.
_server = _Server("gate", version("gate"), types.TextDocumentSyncKind.Full)


def serve() -> None:
    # Unwinding would wait for the thread that reads stdin, and there is nothing to clean up.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    # Whatever a plugin prints must stay out of the protocol.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    gc.freeze()
    _server.start_io(stdout=output)


@_server.feature(types.INITIALIZE)
def _initialize(_: types.InitializeParams) -> None:
    _server.worker = Worker(_server)


@_server.feature(types.INITIALIZED)
def _watch_files(_: types.InitializedParams) -> None:
    able = _server.client_capabilities.workspace
    if able and able.did_change_watched_files and able.did_change_watched_files.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*")])
        registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        _server.client_register_capability(types.RegistrationParams([registration]))


@_server.feature(types.SHUTDOWN)
def _shut_down(_: None) -> None:
    _server.worker.stop()


@_server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@_server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
    _server.worker.document_changed(params.text_document.uri)


@_server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: types.DidCloseTextDocumentParams) -> None:
    _server.worker.document_closed(params.text_document.uri)


@_server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(_: types.DidSaveTextDocumentParams) -> None:
    _server.worker.disk_changed()


@_server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _files_changed(params: types.DidChangeWatchedFilesParams) -> None:
    if any({".git", "node_modules"}.isdisjoint(change.uri.split("/")) for change in params.changes):
        _server.worker.disk_changed()


@_server.feature(types.TEXT_DOCUMENT_HOVER)
async def _hover(params: types.HoverParams) -> types.Hover | None:
    return await _server.worker.answer(params.text_document.uri, lambda view: hover(view, params.position))


@_server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix, FIX_ALL]))
async def _code_actions(params: types.CodeActionParams) -> list[types.CodeAction] | None:
    def actions(view: View) -> list[types.CodeAction]:
        return code_actions(view, params.range, params.context.only)

    return await _server.worker.answer(params.text_document.uri, actions)
