"""Names a control with the words of its tooltip, which a screen reader does not take for a name."""

import re
from collections.abc import Iterator

from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.target import Target
from gate.engine.fixes.words import NAMING_RULES, Words, named_with, words_between, words_in
from gate.syntax.tree.jsx import ELEMENTS, Tag

_TOOLTIP = re.compile(r"(?i)tooltip|tippy")
_OWN_PROPS = ("tooltip", "tooltipText", "tooltipContent", "data-tooltip", "data-tooltip-content", "data-tip")
_CONTENT = ("content", "title", "label", "text", "tooltip", "message")
_MOST_WRAPPERS = 3


@proposal(*NAMING_RULES, rank=40)
def tooltip_name(target: Target) -> Iterator[Fix]:
    # A field's tooltip is a hint, or says why it is disabled.
    for words in filter(None, _tooltips(target.tag)) if target.tag else ():
        if target.unnamed is not None and target.unnamed.role not in ("textbox", "spinbutton"):
            yield from named_with(target, words, "its tooltip")


def _tooltips(tag: Tag) -> Iterator[Words | None]:
    yield from (words_in(tag.value(name)) for name in _OWN_PROPS)
    yield from (words_in(it["value"]) for it in tag.value("tooltipProps").parts if it["key"].text in _CONTENT)
    for _ in range(_MOST_WRAPPERS):
        parent = tag.parent
        if parent is None:
            return
        if _TOOLTIP.search(tag.name) and tag.name.endswith("Trigger"):
            yield from _popup_words(parent)
        if parent.only_child is None:
            return
        if _TOOLTIP.search(parent.name):
            yield from (words_in(parent.value(name)) for name in _CONTENT)
        tag = parent


def _popup_words(root: Tag) -> Iterator[Words | None]:
    """In the trigger's sibling, through any portal or paragraph."""
    for child in root.children:
        inner = Tag(child) if child.kind in ELEMENTS and not Tag(child).name.endswith("Trigger") else None
        while inner is not None:
            yield words_between(inner)
            inner = inner.only_child
