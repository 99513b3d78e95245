"""How a project translates, learned from the calls that its markup already shows as text."""

import re
from collections.abc import Iterator
from contextlib import suppress

from gate.core.errors import Unreadable
from gate.project.project import Project
from gate.project.selection import SCRIPTS
from gate.syntax.tree.code import Code, Source
from gate.syntax.tree.jsx import text_shown
from gate.syntax.tree.names import declaration

_TEXT_PROP = re.compile(
    r"(?i)children|alt|content|text|.*(?:label|title|placeholder|tooltip|heading)(?:Text|Access|ForHandle)?"
)


def is_text_prop(name: str) -> bool:
    return bool(_TEXT_PROP.fullmatch(name))


def form_of(call: Code) -> str | None:
    """A call without its words, such as "_(msg`…`)". None if it is given nothing that can be a message."""
    callee, arguments = call["function"], call["arguments"]
    if call.kind != "call_expression" or not re.fullmatch(r"[\w$.]+", callee.text):
        return None
    if arguments.kind == "template_string":
        return f"{callee.text}`…`" if _has_words(arguments) else None
    first = arguments.part(0).bare
    if first.kind in ("string", "template_string"):
        message = '"…"' if _has_words(first) else None
    elif first.kind == "object":
        message = "{…}" if any(pair["value"].kind == "string" for pair in first.parts) else None
    elif first.kind == "member_expression":
        declared = declaration(first, first.text.partition(".")[0], "value")
        message = "messages.…" if declared and declared.scope.kind == "program" else None
    else:
        message = form_of(first)
    return message and f"{callee.text}({message})"


def _has_words(literal: Code) -> bool:
    parts = [literal.string] if literal.kind == "string" else literal.template_parts
    return any(type(part) is str and re.search(r"\w", part) for part in parts)


def forms_in_use(project: Project, callee: str, first_in: str) -> Iterator[str]:
    """Each way in which markup calls a function for its text, starting with one file."""
    pattern = rf"(?<=\{{)\s*{re.escape(callee)}(?=[(`])"
    for path in dict.fromkeys([first_in, *project.paths_ending(*SCRIPTS)]):
        with suppress(Unreadable):
            source = Source(path, project.text(path))
            for match in re.finditer(pattern, source.text) if callee in source.text else ():
                call = next(
                    (it for it in source.root.at(match.end()).ancestors() if it.kind == "call_expression"), None
                )
                if call and is_text_prop(text_shown(call)[0]) and (form := form_of(call)):
                    yield form
