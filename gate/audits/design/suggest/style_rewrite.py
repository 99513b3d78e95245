"""Turns a `style` attribute into classes, where nothing else could then win over them."""

import re

from gate.audits.design.extract.styles import Styling
from gate.audits.design.suggest.style_classes import may_set
from gate.core.rule import Span
from gate.syntax.css.classes import UTILITIES
from gate.syntax.lower import facts as ir

# Classes outside `UTILITIES` that are known to set one property.
_SIMPLE = re.compile(
    r"block|inline(?:-\w+)?|grid|contents|table|hidden|static|fixed|absolute|relative|sticky|(?:in)?visible|(?:not-)?italic"
    r"|(?:upper|lower|normal-)case|capitalize|underline|group|peer|(?:grow|shrink|transition)(?:-\w+)?"
    r"|(?:whitespace|select|pointer-events|align|box)-[\w-]+"
)
_STYLES_DESCENDANTS = re.compile(r"space-[xy]-|divide-|\[&|\*:|prose")


def rewrite(styling: Styling, jsx: ir.Jsx, style: ir.Entry, classes: dict[str, str]) -> tuple[tuple[Span, str], ...]:
    """`classes` has a class for each property of the attribute."""
    text, existing = styling.file.text, jsx.attribute("className")
    if jsx.tag is not None or any(type(layer) is not dict for layer in jsx.attributes) or jsx.attribute("class"):
        return ()
    if "//" in text[style.start : style.end] or "/*" in text[style.start : style.end] or not _is_scanned(styling):
        return ()
    written = (
        re.fullmatch(r"""className=(["'])([^"'&]*)\1""", text[existing.start : existing.end]) if existing else None
    )
    if existing and not written:
        return ()
    # Of two declarations for one property the later wins, but of two classes Tailwind decides.
    others = [*(written[2].split() if written else ()), *classes.values()]
    if any(_is_contested(styling, jsx, name, [c for c in others if c is not own]) for name, own in classes.items()):
        return ()
    added = " ".join(classes.values())
    if existing is None or written is None:
        return ((Span(style.start, style.end), f'className="{added}"'),)
    end = existing.end - 1
    space = " " if written[2][-1:].strip() else ""
    removed = Span(len(text[: style.start].rstrip()), style.end)
    if "//" in text[text.rfind("\n", 0, removed.start) : removed.start]:
        return ()
    return (Span(end, end + 1), f"{space}{added}{written[1]}"), (removed, "")


def _is_scanned(styling: Styling) -> bool:
    theme = styling.theme
    return bool(theme.entries) and (theme.tailwind == 4 or styling.file.path.startswith(tuple(theme.content)))


def _is_contested(styling: Styling, jsx: ir.Jsx, name: str, others: list[str]) -> bool:
    """An inline style beats every selector. A class does not."""
    theme, file, family = styling.theme, styling.file, name.partition("-")[0]
    if theme.has_foreign_styles or not theme.element_styles.isdisjoint((f"{jsx.name} {family}", f"* {family}")):
        return True
    for other in map(theme.parse, others):
        base = "-".join(filter(None, (other.utility, other.value)))
        is_known = other.utility in UTILITIES or _SIMPLE.fullmatch(base)
        if not is_known or theme.defines_class(base) or may_set(name, other.utility, base):
            return True
    # A parent in another file may have `space-y-4`.
    if family in ("margin", "border") and (jsx.parent < 0 or file.facts.elements[jsx.parent].tag is not None):
        return True
    while jsx.parent >= 0:
        jsx = file.facts.elements[jsx.parent]
        found = _STYLES_DESCENDANTS.findall(file.text, jsx.start, jsx.end)
        if any(family in ("margin", "border") or not kind.startswith(("space", "divide")) for kind in found):
            return True
    return False
