"""Click handlers that take nothing away from someone who uses the keyboard."""

import re

from gate.project.dom import aria, reach, visibility
from gate.project.dom.element import Element
from gate.project.evaluate.values import Closure

# A handler that looks at what was clicked, hands the click on, or is for touch screens, offers no action of its own.
_DELEGATES = re.compile(
    r"\.target\b|\{\s*target\b|\.(?:focus\w*|click|select|showPicker)\(\)|\bis(?:Mobile|Touch)\w* &&"
)
_BACKDROP = re.compile(r"backdrop|overlay|scrim|(?:modal|dialog)\W*(?:background|mask)", re.IGNORECASE)
_ARROW_KEYS = re.compile(r"""["']Arrow(?:Up|Down|Left|Right)["']|\bARROW_(?:UP|DOWN)\b""")
_CURRENT_ITEM = re.compile(r"selected|highlighted|active", re.IGNORECASE)


def offers_no_action(element: Element, handler: object) -> bool:
    if isinstance(handler, Closure):
        function = handler.function
        source = element.tree.project.text(handler.frame.path)[function.start : function.end]
        return function.is_inert or bool(_DELEGATES.search(source))
    return bool(re.search(r"(?:stopPropagation|preventDefault|noop)>?$", repr(handler)))


def is_backdrop(element: Element) -> bool:
    classes = visibility.class_names(element)
    covers = {"fixed", "inset-0"} <= classes or ({"absolute", "inset-0"} <= classes and not element.nodes)
    names = [*(created.jsx.name for created in element.trail), *classes, repr(element.get("className"))]
    return covers or any(_BACKDROP.search(name) and "backdrop-" not in name for name in names)


def serves_a_control(element: Element) -> bool:
    """A key press on a control inside it, or on the label or link around it, has the same effect."""
    if any(ancestor.tag in ("label", "a") for ancestor in element.ancestors()):
        return True
    controls = [node for node in reach.inside(element) if isinstance(node, Element) and _may_be_control(node)]
    # A checkbox or a field with a handler of its own is about something else.
    controls = [control for control in controls if not control.has("onChange") and not control.has("onCheckedChange")]
    own = _source(element, element.get("onClick"))
    return any(not control.has("onClick") or _source(control, control.get("onClick")) == own for control in controls)


def _may_be_control(element: Element) -> bool:
    if not element.tag:
        return bool(re.search("Button|Link|Checkbox|Switch|Radio|Input", element.created.jsx.name))
    return element.is_tabbable or (element.is_open and element.tag in ("a", *aria.NATIVE_CONTROLS))


def _source(element: Element, handler: object) -> str:
    if isinstance(handler, Closure):
        return element.tree.project.text(handler.frame.path)[handler.function.start : handler.function.end]
    return repr(handler)


def has_keys_elsewhere(element: Element) -> bool:
    """It shows its shortcut, or is an item that its file moves through with the arrow keys."""
    if any(isinstance(child, Element) and child.tag == "kbd" for child in element.nodes):
        return True
    text, jsx = element.tree.project.text(element.created.frame.path), element.created.jsx
    return bool(_CURRENT_ITEM.search(text, jsx.start, jsx.end) and _ARROW_KEYS.search(text))
