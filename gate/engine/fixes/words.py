"""Words that the source already has, and the ways to make them an element's name. None is ever invented."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from gate.audits.a11y.support.naming import working_prop
from gate.engine.fixes.fix import Fix
from gate.engine.fixes.target import Target
from gate.engine.patches.translations import form_of
from gate.project.evaluate.stub_calls import ADVICE
from gate.syntax.tree.code import Code
from gate.syntax.tree.jsx import TEXT, Tag

NAMING_RULES = ("form-label", "button-name", "link-name", "menuitem-name")
_LONGEST = 60
# An address, an example or Markdown says what a value may be, and not what the control is.
_NO_NAME = re.compile(
    r"(?i)\S@|://|\w\.\w\w|\]\(|^(?:e\.?g|ex|for example)\b|\betc\b|^[^\W\d]?[\W\d]*$|^\S*[_/]\S*$|^#"
)
# A stub's advice shows the prop that names its component: `inputProps={{ "aria-label": "…" }}`, or "Give it `x`".
_ADVISED = re.compile(r'([\w-]+)=("…"|\{\{.*"…".*\}\})|^Give it `(\w+)`')


class Words(NamedTuple):
    """A literal, or else an expression."""

    text: str
    is_literal: bool

    def shown(self) -> str:
        return f'"{self.text}"' if self.is_literal else f"`{self.text}`"


def words_in(code: Code) -> Words | None:
    """Those of an attribute's value or of an expression, if they can be a name."""
    if code.kind == "string":
        return _literal(html.unescape(code.text[1:-1]) if code.parent.kind == "jsx_attribute" else code.string)
    return Words(re.sub(r"\s*\n\s*", " ", code.text), False) if _is_text(code) else None


def words_between(tag: Tag) -> Words | None:
    """Its own text or its one expression, apart from any elements beside that, such as an icon."""
    own = [child for child in tag.children if child.kind in TEXT or child.kind == "jsx_expression"]
    own = [child for child in own if child.text.strip("{}\"' ") and "<" not in child.text]
    if not own:
        return None
    if all(child.kind in TEXT for child in own):
        written = tag.code.source.text[own[0].start : own[-1].end]
        return None if "<" in written or "{" in written else _literal(html.unescape(written))
    return words_in(own[0].part(0)) if len(own) == 1 else None


def _literal(text: str) -> Words | None:
    text = " ".join(text.split())
    return Words(text, True) if len(text) <= _LONGEST and not _NO_NAME.search(text) else None


def _is_text(code: Code) -> bool:
    code = code.bare
    if code.kind == "string":
        return _literal(code.string) is not None
    if code.kind == "template_string":
        return (
            "\n" not in code.text
            and _literal(" ".join(it for it in code.template_parts if type(it) is str)) is not None
        )
    if code.kind == "ternary_expression":
        return _is_text(code["consequence"]) and _is_text(code["alternative"])
    if code.kind == "binary_expression":
        return code["operator"].text in ("||", "??") and _is_text(code["left"]) and _is_text(code["right"])
    is_variable = code.kind in ("identifier", "member_expression") and "(" not in code.text
    return (is_variable and code.text != "children") or form_of(code) is not None


def named_with(target: Target, words: Words, source: str, after: str = "key") -> Iterator[Fix]:
    """By each prop that may carry a name to the element. `source` says where the words are from."""
    tag, layout = target.tag, target.layout
    for prop, template in dict.fromkeys(_props(target)):
        if tag is None or prop in tag.attributes:
            continue
        if template == '"…"':
            value = _quoted(words.text, layout.quote) if words.is_literal else f"{{{words.text}}}"
        else:
            literal = re.sub(rf"[\\{layout.code_quote}]", r"\\\g<0>", words.text).join([layout.code_quote] * 2)
            start, _, end = template.replace('"', layout.code_quote).partition(
                f"{layout.code_quote}…{layout.code_quote}"
            )
            value = f"{start}{literal if words.is_literal else words.text}{end}"
        yield Fix(f"Add {prop}={value}, from {source}", tuple(layout.retag(tag, {prop: value}, after=after)))


def _quoted(text: str, quote: str) -> str:
    quote = min((quote, *"\"'"), key=text.count)
    escaped = re.sub(r"&(?=#?\w+;)", "&amp;", text).replace(quote, html.escape(quote))
    return f"{quote}{escaped}{quote}"


def _props(target: Target) -> Iterator[tuple[str, str]]:
    if (element := target.unnamed) is None:
        return
    if prop := working_prop(element) if element.calls else "aria-label":
        yield prop, '"…"'
    for prop, template, plain in _ADVISED.findall(element.text(ADVICE) or ""):
        yield prop or plain, template or '"…"'
