import re
from collections.abc import Iterator

from gate.audits.a11y.support.structure import is_authored_role
from gate.core.rule import Hit, rule
from gate.project import aria, visibility
from gate.project.aria_tables import DECORATIVE, WIDGETS
from gate.project.names import may_be_given_props
from gate.project.tree import Content, Element
from gate.project.values import Closure, Unknown, options

_KEY_HANDLERS = ("onKeyDown", "onKeyUp", "onKeyPress", "onKeyDownCapture")
_NATIVE = aria.NATIVE_CONTROLS | {"label", "option", "summary", "details", "dialog", "audio", "video", "html", "body"}
_NATIVE |= {"canvas"}
# A handler that looks at what was clicked, or hands the click on, offers no action of its own.
_DELEGATES = re.compile(r"\.target\b|\{\s*target\b|\.(?:focus\w*|click|select|showPicker)\(\)")
_AS_BUTTON = 'Make it a <button type="button">'
_INSTEAD = dict.fromkeys(("tr", "td", "th", "li"), "Put a button or a link with the same action inside it")
_BACKDROP = re.compile(r"backdrop|overlay|scrim|(?:modal|dialog)\W*(?:background|mask)", re.IGNORECASE)


@rule(
    wcag=["2.1.1"],
    replaces=[
        "jsx-a11y/click-events-have-key-events",
        "jsx-a11y/no-static-element-interactions",
        "jsx-a11y/no-noninteractive-element-interactions",
        "jsx-a11y/interactive-supports-focus",
    ],
    judgement=True,
    on=["onClick"],
)
def click_handler(element: Element) -> Iterator[Hit]:
    """Something reacts to clicks but cannot be used from the keyboard.

    An element that is not a control needs a role, focus and a key handler, all three. Backdrops, handlers that only
    stop an event, and handlers that serve a real control inside are left alone.

    Bad:  <div onClick={open}>Parcel dispatched</div>
    Bad:  <span role="button" tabIndex={0} onClick={open}>Small</span>
    Good: <button type="button" onClick={open}>Parcel dispatched</button>
    Good: <div onClick={(event) => event.stopPropagation()}>Filters</div>
    """
    handlers = [option for option in options(element.get("onClick")) if option]
    if not handlers or element.tag in _NATIVE or "-" in element.tag or element.is_open or element.role is None:
        return
    missing = _missing(element)
    if not missing or all(_offers_no_action(element, handler) for handler in handlers):
        return
    if element.is_hidden or may_be_given_props(element) or _is_backdrop(element) or _serves_a_control(element):
        return
    is_forwarded = isinstance(handlers[0], Unknown) and handlers[0].is_from_props
    holds_children = any(_is_children(node) for node in element.tree.inside(element))
    if is_forwarded and holds_children and handlers[0].key.endswith(".onClick"):
        return
    yield Hit(
        element,
        f"renders a clickable `{element.tag}` that the keyboard cannot use",
        f"{_INSTEAD.get(element.tag, _AS_BUTTON)}, or add {' and '.join(missing)}.",
        needs_context=holds_children or is_forwarded,
    )


def _missing(element: Element) -> list[str]:
    role, is_managed = element.role, element.part is not None and bool(element.part.role)
    if is_managed or (element.tag in ("a", "area") and not element.lacks("href")) or element.has("contentEditable"):
        return []
    # A container's role says that the click is not its own; options are reached through their list.
    if role == "option" or (is_authored_role(element) and role not in WIDGETS and role not in ("img", "listitem")):
        return []
    # An item that only a script can focus is reached with the arrow keys, by a handler somewhere else.
    if aria.explicit_role(element) in DECORATIVE or (role not in ("button", "link") and aria.tab_index(element) == -1):
        return []
    around = list(element.ancestors()) if role in WIDGETS and role not in ("button", "link") else []
    has_keys = any(each.has(name) for each in (element, *around) for name in _KEY_HANDLERS)
    is_focusable = element.has("tabIndex") or any(each.has("aria-activedescendant") for each in around)
    # A row or a cell keeps its role: a table needs it.
    has_role = role in WIDGETS or element.tag in ("tr", "td", "th")
    needs = (('role="button"', has_role), ("tabIndex={0}", is_focusable), ("an `onKeyDown` handler", has_keys))
    return [need for need, is_met in needs if not is_met]


def _offers_no_action(element: Element, handler: object) -> bool:
    if isinstance(handler, Closure):
        function = handler.function
        source = element.tree.project.text(handler.frame.path)[function.start : function.end]
        return function.is_inert or bool(_DELEGATES.search(source))
    return bool(re.search(r"(?:stopPropagation|preventDefault|noop)>?$", repr(handler)))


def _is_backdrop(element: Element) -> bool:
    classes = visibility.class_names(element)
    covers = {"fixed", "inset-0"} <= classes or ({"absolute", "inset-0"} <= classes and not element.nodes)
    names = [*(created.jsx.name for created in element.trail), *classes, repr(element.get("className"))]
    return covers or any(_BACKDROP.search(name) and "backdrop-" not in name for name in names)


def _serves_a_control(element: Element) -> bool:
    """A key press on a control inside it, or on the label or link around it, has the same effect."""
    if any(ancestor.tag in ("label", "a") for ancestor in element.ancestors()):
        return True
    controls = [node for node in element.tree.inside(element) if isinstance(node, Element) and _may_be_control(node)]
    # A checkbox or a field with a handler of its own is about something else.
    controls = [control for control in controls if not control.has("onChange") and not control.has("onCheckedChange")]
    own = _source(element, element.get("onClick"))
    return any(not control.has("onClick") or _source(control, control.get("onClick")) == own for control in controls)


def _may_be_control(element: Element) -> bool:
    if not element.tag:
        return bool(re.search("Button|Link|Checkbox|Switch|Radio|Input", element.created.jsx.name))
    return aria.is_tabbable(element) or (element.is_open and element.tag in ("a", *aria.NATIVE_CONTROLS))


def _source(element: Element, handler: object) -> str:
    if isinstance(handler, Closure):
        return element.tree.project.text(handler.frame.path)[handler.function.start : handler.function.end]
    return repr(handler)


def _is_children(node: Element | Content) -> bool:
    return isinstance(node, Content) and isinstance(node.value, Unknown) and node.value.key.endswith(".children")
