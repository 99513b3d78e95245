"""Click handlers that take nothing away from someone who uses the keyboard."""

import re
from collections.abc import Callable
from functools import reduce

from gate.project.dom import aria, reach, visibility
from gate.project.dom.aria_tables import LINKS
from gate.project.dom.element import Element, holder_of
from gate.project.evaluate.libraries.stub_helpers import HANDLER
from gate.project.evaluate.libraries.styled import StyledClass
from gate.project.evaluate.values import Closure, External, Unknown, as_text
from gate.project.project import Project
from gate.project.render.nodes import Content
from gate.syntax.lower import facts as ir
from gate.syntax.lower.origins import unaliased

# What a stylesheet, which gate does not apply, or a package calls the layer behind a dialog.
_BACKDROP = re.compile(r"backdrop(?!-)|overlay|scrim|(?:modal|dialog)\W*(?:background|mask)", re.IGNORECASE)
_PACKAGE_CONTROL = re.compile("Button|Link|Checkbox|Switch|Radio|Input")
_DEVICE_QUERY = re.compile(r"\b(?:matchMedia|maxTouchPoints|ontouchstart|useMedia(?:Query)?)\b")
_ARROW_KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
_STATES = ("aria-selected", "aria-current", "style")
_COMPARED_KEY = re.compile(r"(?:\.key\s*[=!]==?|\bcase)\s+([A-Za-z_$][\w$.]*)")


def offers_no_action(element: Element, handler: object) -> bool:
    if handler is HANDLER:
        # An empty trigger only marks where a popup opens, and a control inside one passes its events up.
        return not element.nodes or any(map(_may_take_focus, reach.inside(element)))
    if isinstance(handler, External):
        return "noop" in (*handler.names, *handler.package.split("/"))
    if not isinstance(handler, Closure):
        return False
    from gate.syntax.tree.handlers import only_delegates

    function, path = handler.function, handler.frame.path
    if function.is_inert or _is_for_touch(handler, element.tree.project):
        return True
    return only_delegates(path, element.tree.project.text(path), function.start, function.end, not element.nodes)


def _may_take_focus(node: Element | Content) -> bool:
    if isinstance(node, Content):
        return isinstance(node.value, Unknown) and len(node.value.props_path or ()) == 1
    return not node.tag or _may_be_control(node)


def _is_for_touch(handler: Closure, project: Project) -> bool:
    """As in `() => isMobile && reveal()`, where the condition comes from a function that asks about the device."""
    body, frame = handler.function.body, handler.frame
    source = body.left if type(body) is ir.Binary and body.operator == "&&" else None
    while type(source := unaliased(frame.facts.bindings, source)) is ir.Member:
        source = source.target
    if type(source) is not ir.Call:
        return False
    asker = frame.evaluator.alone(frame.path, handler.index).evaluate(source.callee)
    if isinstance(asker, External):
        return bool(_DEVICE_QUERY.search(".".join(asker.names)))
    return isinstance(asker, Closure) and bool(_DEVICE_QUERY.search(project.text(asker.frame.path)))


def is_backdrop(element: Element) -> bool:
    classes = visibility.class_names(element)
    if "inset-0" in classes and ("fixed" in classes or ("absolute" in classes and not element.nodes)):
        return True
    pieces = [piece for piece, _ in visibility.class_pieces(element.get("className"))]
    styles = [piece.declared for piece in pieces if type(piece) is StyledClass]
    if any(_covers(element, it) for it in (*styles, lambda name: as_text(visibility.style_of(element, name)))):
        return True
    names = [element.exported_name, *classes, *map(visibility.module_class, pieces)]
    holds_dialog = (isinstance(it, Element) and it.role in ("dialog", "alertdialog") for it in element.each_child())
    return any(map(_BACKDROP.search, names)) or any(holds_dialog)


def _covers(element: Element, declared: Callable[[str], str | None]) -> bool:
    is_out_of_flow = declared("position") == "fixed" or (declared("position") == "absolute" and not element.nodes)
    return is_out_of_flow and (declared("inset") == "0" or declared("top") == declared("left") == "0")


def serves_a_control(element: Element) -> bool:
    """A key press on a control inside it, or on the label or link around it, has the same effect."""
    if any(ancestor.tag in ("label", "a") for ancestor in element.ancestors()):
        return True
    controls = (node for node in reach.shown_inside(element) if isinstance(node, Element) and _may_be_control(node))
    # A checkbox or a field with a handler of its own is about something else.
    controls = (control for control in controls if not control.has("onChange") and not control.has("onCheckedChange"))
    own = _source(element, element.get("onClick"))
    return any(
        _source(it, it.get("onClick")) == own if _has_own_click(it) else not _leads_elsewhere(it, element)
        for it in controls
    )


def _leads_elsewhere(control: Element, holder: Element) -> bool:
    """A link has an action of its own, which is that of its holder only if the holder shows nothing else."""
    if control.tag != "a" and control.role not in LINKS:
        return False
    holders = (holder_of(node) for node in reach.shown_inside(holder) if isinstance(node, Content))
    return any(it is None or all(around.tag != "a" for around in it.lineage) for it in holders)


def holds_controls(element: Element) -> bool:
    """Or a third-party component, which may be one."""
    inside = (node for node in reach.shown_inside(element) if isinstance(node, Element))
    return any(_may_be_control(it) or it.tag == "label" or not (it.tag or it.is_provider) for it in inside)


def _has_own_click(control: Element) -> bool:
    return control.has("onClick") and control.get("onClick") is not HANDLER


def _may_be_control(element: Element) -> bool:
    if not element.tag:
        return bool(_PACKAGE_CONTROL.search(element.exported_name))
    return element.is_tabbable or (element.is_open and element.tag in ("a", *aria.NATIVE_CONTROLS))


def _source(element: Element, handler: object) -> str:
    if isinstance(handler, Closure):
        return element.tree.project.text(handler.frame.path)[handler.function.start : handler.function.end]
    return repr(handler)


def has_keys_elsewhere(element: Element) -> bool:
    """It shows its shortcut, or is an item that its file moves through with the arrow keys."""
    if any(isinstance(child, Element) and child.tag == "kbd" for child in element.nodes):
        return True
    return _may_show_selection(element) and _handles_arrow_keys(element)


def _may_show_selection(element: Element) -> bool:
    """Its look or its state changes at run time."""
    classes = visibility.class_pieces(element.get("className")) if element.has("className") else ()
    states = (name for name in element.attribute_names if name in _STATES or name.startswith("data-"))
    return any(not is_certain for _, is_certain in classes) or any(
        element.has(name) and element.text(name) is None for name in states
    )


def _handles_arrow_keys(element: Element) -> bool:
    frame = element.created.frame
    text = element.tree.project.text(frame.path)
    if any(key in text for key in (f"{quote}{key}{quote}" for key in _ARROW_KEYS for quote in "\"'")):
        return True
    slots = {binding.name: slot for slot, binding in enumerate(frame.facts.bindings) if binding.owner == ir.MODULE}
    constants = (written.split(".") for written in _COMPARED_KEY.findall(text))
    values = (reduce(frame.member, members, frame.lookup(slots[name])) for name, *members in constants if name in slots)
    return any(value in _ARROW_KEYS for value in values)
