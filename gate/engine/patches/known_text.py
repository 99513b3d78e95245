"""Expressions that give text although the source does not show it. For the comparison, each becomes a literal.

They are the project's own way of translating, and a name taken from what the component already shows.
"""

import re
from collections.abc import Iterator

from gate.core.rule import Span
from gate.core.text import without_layout
from gate.engine.patches.patch import Patch, Refused, variant
from gate.engine.patches.translations import form_of, forms_in_use, is_text_prop
from gate.project.project import Project
from gate.project.selection import SCRIPTS
from gate.syntax.tree.code import Code, Source
from gate.syntax.tree.jsx import ELEMENTS, Tag, text_shown
from gate.syntax.tree.names import declaration

_MESSAGE_PACKAGES = re.compile(r"@lingui/|(?:react-i18next|next-i18next|react-intl)$")
_MESSAGE_COMPONENTS = ("Trans", "FormattedMessage")
_NO_TEXT_PROP = re.compile(r"role|id|htmlFor|className|style|tabIndex|type|hidden|as|on[A-Z].*|aria-(?!label$).*")
_NO_NEW_TEXT = ("string", "number", "object", "array", "arrow_function", "undefined", "null", *ELEMENTS)


def with_known_text(patch: Patch) -> tuple[Project, Project]:
    """The two sides of the patch. Every offset, and every element's index, stays as it is."""
    old, new = {}, {}
    for path in (path for path in patch.paths if path.endswith(SCRIPTS)):
        before, after = Source(path, patch.before.text(path)), Source(path, patch.after.text(path))
        written = list(_overlapping(after.root, patch.written(path)))
        messages = {code.text for code in written if _is_new(code, before) and _is_message(patch.before, code)}
        echoes = [holder for code in written if (holder := _echo(patch, code, before))]
        if messages:
            old[path] = _masked(before.text, messages, [])
        if messages or echoes:
            new[path] = _masked(after.text, messages, echoes)
    return (
        variant(patch.before.snapshot.with_overlay(old), patch.before) if old else patch.before,
        variant(patch.after.snapshot.with_overlay(new), patch.before) if new else patch.after,
    )


def _overlapping(code: Code, spans: list[Span]) -> Iterator[Code]:
    for part in code.parts:
        if any(span.start < part.end and part.start < span.end for span in spans):
            yield part
            yield from _overlapping(part, spans)


def _is_new(code: Code, before: Source) -> bool:
    is_candidate = code.kind == "call_expression" or code.kind in ELEMENTS
    return is_candidate and code.source.text.count(code.text) > before.text.count(code.text)


def _is_message(project: Project, code: Code) -> bool:
    if _holds_markup(code):
        return False
    if code.kind in ELEMENTS:
        declared = declaration(code, Tag(code).name, "value")
        imported = declared.imported if declared else None
        return bool(imported and _MESSAGE_PACKAGES.match(imported.specifier) and imported.name in _MESSAGE_COMPONENTS)
    around = next((it for it in code.ancestors() if it.kind in ("jsx_expression", "pair", "arguments")), code)
    name = around.part(0).string if around.kind == "pair" else text_shown(around.part(0))[0]
    if around.kind == "arguments" or not _may_take_text(name) or (form := form_of(code)) is None:
        return False
    others = set()
    for other in forms_in_use(project, code["function"].text, code.path):
        if other == form:
            return True
        others.add(other)
    if others:
        raise Refused(f"This project writes {min(others)}, never {form}. Write it as the project does.")
    return False


def _may_take_text(name: str) -> bool:
    """A wrapper may call its prop anything."""
    return bool(name) and not _NO_TEXT_PROP.fullmatch(name)


def _holds_markup(code: Code) -> bool:
    return any(part.kind in ELEMENTS or _holds_markup(part) for part in code.parts)


def _echo(patch: Patch, code: Code, before: Source) -> Code | None:
    """What to replace, if a new name is an expression that the finding's component shows already."""
    name, holder = text_shown(code)
    if name == "children" or not _may_take_text(name) or code.kind in (*_NO_NEW_TEXT, "jsx_expression"):
        return None
    if code.path != patch.finding.path or len(holder.text) < 3 or _holds_markup(code):
        return None
    component = next((it for it in before.root.parts if it.start <= patch.span.start < it.end), before.root)
    wanted = without_layout(code.text)
    shown = (it for it in _overlapping(component, [Span(component.start, component.end)]) if it.kind == code.kind)
    return (
        holder if any(without_layout(it.text) == wanted and is_text_prop(text_shown(it)[0]) for it in shown) else None
    )


def _masked(text: str, messages: set[str], echoes: list[Code]) -> bytes:
    found = ((match.span(), code) for code in messages for match in re.finditer(rf"(?<![\w.$]){re.escape(code)}", text))
    masks = [(span, ("<>x</>" if code[0] == "<" else '"x"')) for span, code in found]
    for (start, end), literal in [*masks, *(((code.start, code.end), '"x"') for code in echoes)]:
        text = text[:start] + literal + re.sub(r"\S", " ", text[start + len(literal) : end]) + text[end:]
    return text.encode()
