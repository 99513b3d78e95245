"""The edit that a design rule's advice spells out, as in "Use `text-muted`". It is for trying, and is never written."""

import re

from gate.core.patch import Edit
from gate.engine.fixes.target import Target
from gate.project.selection import SCRIPTS
from gate.syntax.css.colors import color_literals
from gate.syntax.css.statements import css_property
from gate.syntax.tree.code import Code
from gate.syntax.tree.jsx import ELEMENTS, Tag

_ADVISED = re.compile(r"Use `([^`]+)`")
_ENTRY = re.compile(r"[\w-]+(?:: |=)")
_CSS = ("var(", "theme(", "--alpha(")
_MEMBER = ("theme.", "token.", "alpha(")
_HOLDERS = frozenset({"pair", "jsx_attribute"})


def spelled_out(target: Target) -> list[Edit]:
    """Empty if following it takes more than gate can do."""
    if (advised := _ADVISED.match(target.finding.fix)) is None:
        return []
    new, (start, end) = advised[1], target.span
    if not target.path.endswith(SCRIPTS):
        return [target.edit(start, end, new)]
    code = target.source.root.at(start)
    holder = code if code.kind in _HOLDERS else code.enclosing(_HOLDERS)
    if _ENTRY.match(new):
        return [target.edit(holder.start, holder.end, new)] if holder else []
    if new.startswith(_MEMBER):
        return _as_member(target, code, new)
    old = target.text[start:end]
    is_class = target.finding.message.startswith(f"`{old}`")
    if is_class and new.startswith(_CSS) and "[" in old:
        # The colours are parts of an arbitrary value.
        at = old.index("[") + 1
        parts = color_literals(re.sub(r"[_:\]]", " ", old[at:]))
        return [target.edit(start + at + part.start, start + at + part.end, new) for part in parts]
    return [target.edit(start, end, new)] if is_class or new.startswith(_CSS) else _as_class(target, holder, new)


def _as_member(target: Target, code: Code, member: str) -> list[Edit]:
    string = next((it for it in (code, code.parent) if it.kind in ("string", "template_string")), code)
    if string.kind == "template_string":
        return [target.edit(*target.span, f"${{({{ {member.partition('.')[0]} }}) => {member}}}")]
    if string.text.strip("\"'") != target.text[slice(*target.span)]:
        return []
    return [target.edit(string.start, string.end, f"{{{member}}}" if string.parent.kind == "jsx_attribute" else member)]


def _as_class(target: Target, holder: Code, classes: str) -> list[Edit]:
    """Takes the place of an attribute, or of some of the entries of `style`."""
    if not (element := holder.enclosing(ELEMENTS)):
        return []
    tag = Tag(element)
    entries, own = tag.value("style").parts, tag.written("className")
    if target.finding.rule == "inline-style":
        finding = target.finding
        names = set(re.findall(r"`([\w-]+)`", finding.message)) - set(re.findall(r"`([\w-]+)`", finding.fix)[1:])
        gone = [it for it in entries if css_property(it["key"].string) in names]
    else:
        gone = [holder] * (holder in (*entries, *tag.items))
    if not gone or own[:1] == "{":
        return []
    ends = (it.end + target.text.startswith(",", it.end) for it in gone)
    edits = [target.edit(it.start, end, "") for it, end in zip(gone, ends, strict=True)]
    at = tag.attributes["className"].end - 1 if own else tag.opening["name"].end
    return [*edits, target.edit(at, at, f" {classes}" if own else f' className="{classes}"')]
