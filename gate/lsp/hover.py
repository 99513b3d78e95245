"""What is under the cursor: a component's call, or a token."""

import re
from contextlib import suppress

from lsprotocol import types

from gate.core.errors import Unreadable
from gate.core.text import position
from gate.lsp.component_hover import component_at
from gate.lsp.token_hover import token_at
from gate.lsp.view import View
from gate.project.source_file import SourceFile
from gate.report.safe_text import one_line


def hover(view: View, at: types.Position) -> types.Hover | None:
    with suppress(Unreadable, RecursionError):
        file, offset = SourceFile(view.session.sides.after, view.path), view.places.offset(at)
        if found := component_at(file, offset) or token_at(file, offset):
            span, rows = found
            where = view.places.range(*position(file.text, span.start), *position(file.text, span.end))
            return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, _code_block(rows)), where)
    return None


def _code_block(rows: list[str]) -> str:
    """No text of the user's can end it, and so become a link."""
    text = "\n".join(map(one_line, rows))
    fence = "`" * (1 + max([2, *map(len, re.findall("`+", text))]))
    return f"{fence}text\n{text}\n{fence}"
