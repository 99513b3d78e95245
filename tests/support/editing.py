"""An editor's side of the language server, in process and with no waiting."""

from itertools import chain

from lsprotocol import types
from pygls.workspace import PositionCodec, TextDocument

from gate.lsp.actions import code_actions
from gate.lsp.editor import Editor
from gate.lsp.hover import hover
from gate.lsp.places import Document


class Editing:
    """Files are named by their paths in the repository."""

    def __init__(self, repo):
        self.root, self.editor = repo.root.resolve(), Editor(PositionCodec())
        self.documents, self.diagnostics, self.messages = {}, {}, []

    def type(self, path, text=None):
        """Open or edit a file, and take only what is sent at once."""
        text = (self.root / path).read_bytes().decode() if text is None else text
        last = self.documents.pop(path, None)
        self.documents[path] = Document((self.root / path).as_uri(), last.version + 1 if last else 1, text)
        self._take(self.editor.at_once)

    def close(self, path):
        del self.documents[path]
        self._take(self.editor.at_once)

    def pause(self, has_disk_changed=False):
        self._take(lambda: chain(self.editor.at_once(), self.editor.in_a_pause(has_disk_changed)))

    def _take(self, steps):
        self.editor.show([*reversed(self.documents.values())])
        for step in filter(None, steps()):
            if isinstance(step, types.ShowMessageParams):
                self.messages.append(step.message)
            else:
                self.diagnostics[step.uri.removeprefix(f"{self.root.as_uri()}/")] = step.diagnostics

    def shown(self, path):
        """Such as "3 img-alt Error"."""
        return [f"{it.range.start.line + 1} {it.code or '-'} {it.severity.name}" for it in self.diagnostics[path]]

    def view(self, path):
        return self.editor.view(self.documents[path].uri)

    def position(self, path, words):
        """Of the last character of some words in a file."""
        document = TextDocument("file:///", self.documents[path].text)
        return document.client_position_at_offset(document.source.index(words) + len(words) - 1)

    def hover(self, path, words):
        found = hover(self.view(path), self.position(path, words))
        return found and found.contents.value.split("\n")[1:-1]

    def actions(self, path, words, only=None):
        at = self.position(path, words)
        return code_actions(self.view(path), types.Range(at, at), only)

    def apply(self, action):
        for change in action.edit.document_changes:
            path = change.text_document.uri.removeprefix(f"{self.root.as_uri()}/")
            assert change.text_document.version == self.documents[path].version
            document = TextDocument("file:///", self.documents[path].text)
            for edit in sorted(change.edits, key=lambda it: it.range.start, reverse=True):
                document.apply_change(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
            self.type(path, document.source)
