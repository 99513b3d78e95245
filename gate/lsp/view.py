"""An open file, with its repository."""

from contextlib import suppress

from pygls.workspace import PositionCodec

from gate.core.errors import Unreadable
from gate.lsp.places import Document, Places
from gate.lsp.session import Session


class View:
    def __init__(self, session: Session, path: str, documents: dict[str, Document], codec: PositionCodec) -> None:
        """`documents` are all that are open in the repository, by path."""
        self.session, self.path, self.document = session, path, documents[path]
        self._documents, self._codec = documents, codec
        self._places: dict[str, Places] = {}

    @property
    def places(self) -> Places:
        return self.places_in(self.path)

    def places_in(self, path: str) -> Places:
        if path not in self._places:
            audited = ""
            with suppress(Unreadable):
                audited = self.session.sides.after.text(path)
            closed = Document((self.session.repository.root / path).as_uri(), None, audited)
            self._places[path] = Places(self._documents.get(path, closed), audited, self._codec)
        return self._places[path]

    def is_as_audited(self, path: str) -> bool:
        """False while a buffer does not parse, when no edit or offset can be trusted."""
        return path not in self._documents or not self.session.buffers.held_at(path)
