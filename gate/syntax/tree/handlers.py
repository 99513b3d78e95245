"""What an event handler does with its event."""

import re
from collections.abc import Iterator
from functools import lru_cache

from gate.syntax.tree.code import Code, Source

_HANDS_ON = ("focus", "click", "select", "showPicker")
_PATTERN_NAMES = ("identifier", "shorthand_property_identifier_pattern")


def only_delegates(path: str, text: str, start: int, end: int, is_blank: bool) -> bool:
    """The handler hands the click on to another element, or acts according to which element was clicked.

    A blank area, such as the padding below an editor, may hand it on by any method of a ref.
    """
    if not any(word in text[start:end] for word in ("target", "current", *_HANDS_ON)):
        return False
    source = _source(path, text)
    handler = source.wrap(source.root.node.named_descendant_for_byte_range(start, end))
    calls = handler.calls()
    if any(map(_hands_on, calls)) or (is_blank and calls and all(map(_is_on_ref, calls))):
        return True
    return any(_is_tested(use, handler, set()) for use in _targets(handler))


_source = lru_cache(maxsize=4)(Source)


def _hands_on(call: Code) -> bool:
    method = call["function"]["property"].text
    return method == "focus" or (method in _HANDS_ON and not call["arguments"].parts)


def _is_on_ref(call: Code) -> bool:
    return call["function"]["object"].bare["property"].text == "current"


def _targets(handler: Code) -> Iterator[Code]:
    """Each place that reads the `target` of the handler's event."""
    for parameter in handler.parameters()[:1]:
        event = parameter["pattern"] or parameter
        for word in handler.search(r"\btarget\b", "property_identifier", "shorthand_property_identifier_pattern"):
            around = word.parent
            if around["object"].bare.text == event.text:
                yield around
                continue
            pattern, named = (around.parent, around["value"]) if around.kind == "pair_pattern" else (around, word)
            if pattern is event or pattern.parent["value"].bare.text == event.text:
                yield from _uses(named, handler)


def _uses(pattern: Code, handler: Code) -> Iterator[Code]:
    for name in pattern.search(r"[\w$]+", *_PATTERN_NAMES):
        yield from (use for use in handler.search(re.escape(name.text), "identifier") if use.text == name.text)


def _is_tested(use: Code, handler: Code, seen: set[Code]) -> bool:
    if use in seen:
        return False
    seen.add(use)
    for around in use.ancestors():
        if around is handler:
            break
        is_short_circuit = around["operator"].text == "&&" and around["left"].holds(use)
        if is_short_circuit or around["condition"].holds(use) or around["property"].text in ("closest", "matches"):
            return True
        if around.kind == "variable_declarator":
            return any(_is_tested(later, handler, seen) for later in _uses(around["name"], handler))
    return False
