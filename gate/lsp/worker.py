"""Runs the audits on a thread of their own, in steps, so that a newer edit overtakes what is left of an older one."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import FeatureNotificationError
from pygls.lsp.server import LanguageServer

from gate.core.errors import GateError
from gate.lsp.editor import Editor, Steps
from gate.lsp.places import Document
from gate.lsp.view import View

T = TypeVar("T")

_PAUSE_SECONDS = 0.2
_POLL_SECONDS = 1


class Worker:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._editor = Editor(server.workspace.position_codec)
        self._thread = ThreadPoolExecutor(1)
        # By URI, the last one edited last.
        self._documents: dict[str, Document] = {}
        self._has_disk_changed = False
        self._news = asyncio.Event()
        self._task = asyncio.create_task(self._follow())

    def document_changed(self, uri: str) -> None:
        document = self._server.workspace.get_text_document(uri)
        self._documents.pop(uri, None)
        self._documents[uri] = Document(uri, document.version, document.source)
        self._news.set()

    def document_closed(self, uri: str) -> None:
        self._documents.pop(uri, None)
        self._news.set()

    def disk_changed(self) -> None:
        self._has_disk_changed = True

    async def answer(self, uri: str, question: Callable[[View], T]) -> T | None:
        """None where gate has nothing to say of a file, or has said in a diagnostic why it cannot run."""
        documents = self._open_documents()

        def answer() -> T | None:
            with suppress(GateError):
                self._editor.show(documents)
                view = self._editor.view(uri)
                return question(view) if view and view.is_as_audited(view.path) else None
            return None

        return await self._on_thread(answer)

    def stop(self) -> None:
        self._task.cancel()
        self._thread.submit(self._editor.close)

    async def _follow(self) -> None:
        while True:
            if await self._has_news(_POLL_SECONDS) or self._has_disk_changed or await self._has_git_moved():
                try:
                    await self._catch_up()
                except Exception as error:
                    self._server.report_server_error(error, FeatureNotificationError)

    async def _has_git_moved(self) -> bool:
        return await self._on_thread(self._editor.has_git_moved)

    async def _catch_up(self) -> None:
        self._news.clear()
        await self._run(self._after_showing(self._open_documents()))
        if not await self._has_news(_PAUSE_SECONDS):
            has_disk_changed, self._has_disk_changed = self._has_disk_changed, False
            await self._run(self._editor.in_a_pause(has_disk_changed))

    def _after_showing(self, documents: list[Document]) -> Steps:
        self._editor.show(documents)
        yield from self._editor.at_once()

    async def _run(self, steps: Steps) -> None:
        while taken := await self._on_thread(lambda: _first(steps)):
            if isinstance(message := taken[0], types.ShowMessageParams):
                self._server.window_show_message(message)
            elif message is not None:
                self._server.text_document_publish_diagnostics(message)
            if self._news.is_set():
                return

    async def _has_news(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._news.wait(), seconds)
        return self._news.is_set()

    async def _on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _open_documents(self) -> list[Document]:
        return [*reversed(self._documents.values())]


def _first(steps: Iterator[T]) -> list[T]:
    for step in steps:
        return [step]
    return []
